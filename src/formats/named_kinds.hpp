#pragma once

#include <limits>
#include <map>
#include <memory>

#include "formats/given_keys.hpp"

// The `kinds` of a level or a pack. Only readers and the editor know of them: a `Level` has its parts written out.

namespace foothold {

using AnyKindOfPart = std::variant<LiveBlock, Trigger, Entity>;

/// A name for a part less its position.
struct NamedKind {
    std::string name;
    /// A part that gives nothing else. A block or a trigger has zero for a side that the kind leaves open.
    AnyKindOfPart part{};
    /// They include those of the kind that it builds on, and one of our own types as the `type`.
    GivenKeys keys{};
    /// If not, its error has been reported, and the parts that use it add none.
    bool is_sound = false;

    [[nodiscard]] bool gives(std::string_view key) const { return value_given(keys, key) != nullptr; }
    /// Returns our own type that it comes down to.
    [[nodiscard]] std::string_view type() const;
    /// Returns the key of the list that its parts belong in.
    [[nodiscard]] std::string_view list() const;
};

using SharedKind = std::shared_ptr<const NamedKind>;

/// The kinds that one file can use: its own, and those of the files around it. A copy costs next to nothing.
class NamedKinds {
public:
    /// Returns these with the `kinds` of `holder` added, which win over any of the same name.
    [[nodiscard]] NamedKinds with_those_of(JsonValue holder, Reporter& reporter) const;

    /// Null if there is none of that name.
    [[nodiscard]] SharedKind find(std::string_view name) const;
    /// Returns the kind that an object has for its `type`, or null.
    [[nodiscard]] SharedKind of_part(JsonValue object) const;
    /// Returns up to `count` of the sound ones, in the order of their names.
    [[nodiscard]] std::vector<SharedKind> first(std::size_t count) const;
    [[nodiscard]] std::vector<SharedKind> all() const { return first(std::numeric_limits<std::size_t>::max()); }
    [[nodiscard]] bool empty() const { return scope_ == nullptr; }
    /// Only copies have the same.
    [[nodiscard]] std::shared_ptr<const void> identity() const { return scope_; }

private:
    struct Scope {
        std::map<std::string, SharedKind, std::less<>> kinds;
        std::shared_ptr<const Scope> outer;
    };

    std::shared_ptr<const Scope> scope_;
};

/// Returns the types of blocks, triggers and entities.
std::span<const std::string_view> part_types();

/// These are the types that only a legend has.
inline constexpr auto marker_types = name_list("empty", "spawn", "spikes", "slope");

/// Whether it names one of Foothold's own types, as no kind may.
bool is_own_type(std::string_view name);

/// Reports a `type` that is neither one of `own_types` nor one of `kinds`. If `list` is given, a kind must belong in
/// it.
bool check_type(JsonValue type, std::span<const std::string_view> own_types, const NamedKinds& kinds,
                std::string_view list, Reporter& reporter);

}  // namespace foothold
