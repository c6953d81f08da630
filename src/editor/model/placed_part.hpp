#pragma once

#include <array>
#include <set>

#include "formats/named_kinds.hpp"
#include "level/keys.hpp"
#include "level/level.hpp"
#include "text/json_text.hpp"
#include "text/new_json.hpp"

namespace foothold::editor {

/// From back to front.
enum class PartKind : std::uint8_t { bounds, room, cell, block, trigger, entity, spawn };

inline constexpr std::array listed_kinds{PartKind::block, PartKind::trigger, PartKind::entity, PartKind::room};

/// The level's key for that kind.
std::string_view key_of(PartKind kind);

/// Names a thing that can be selected, by where the text has it.
struct PartRef {
    PartKind kind = PartKind::block;
    /// Its index in its list, or a cell's column.
    std::int32_t item = 0;
    std::int32_t row = 0;

    auto operator<=>(const PartRef&) const = default;
};

inline constexpr PartRef the_bounds{PartKind::bounds};
inline constexpr PartRef the_spawn{PartKind::spawn};

using Selection = std::set<PartRef>;

using AnyPart = std::variant<LiveBlock, Trigger, Entity, Room>;

/// What all parts have in common.
struct PlacedPart {
    PartRef ref;
    Rect box;
    /// It is one of our own, such as `one_way`, also for a part of a kind.
    std::string_view type;
    std::vector<Point> path{};
    /// Whether it may have a `path`.
    bool can_travel = false;
    /// For a cell: all those that the game makes one thing of.
    std::optional<Rect> piece{};
    /// Whether the level was read without it, so that `box` is only what its text suggests.
    bool is_faulty = false;
    /// The kind that its `type` names, if that is none of our own.
    SharedKind named_kind{};

    /// Whether its kind has a value for `key`.
    [[nodiscard]] bool inherits(std::string_view key) const { return named_kind && named_kind->gives(key); }
};

/// A part of a listed `kind` that gives nothing but its `type`, and something to start from for the keys that it needs.
/// An unknown type stands for the first.
AnyPart usual_part(PartKind kind, std::string_view type);

/// The same for a kind, which has the last word.
AnyPart usual_part(const NamedKind& kind);

/// Returns the list that the parts of a kind are in.
PartKind list_of(const NamedKind& kind);

NewJson member_for(const WrittenKey& key);

constexpr std::string_view first_sentence(std::string_view help) {
    return help.substr(0, std::min(help.find(". "), help.size() - 1));
}

/// Those of the lists, the bounds and the spawn, in the order of their refs.
std::vector<PlacedPart> placed_parts(const Level& level);

/// The objects in the lists of `json` that are not among `parts`, which are in order.
std::vector<PlacedPart> parts_missing_from(const std::vector<PlacedPart>& parts, const JsonText& json);

/// What an object gives for `key`, kept within the limits; zero if that is no number.
Length written_length(JsonValue object, std::string_view key);

/// Finds the objects of parts in the text, each in constant time.
class PartObjects {
public:
    explicit PartObjects(const JsonText& json);

    /// For a part of a listed kind.
    [[nodiscard]] JsonValue operator[](PartRef ref) const {
        return of(ref.kind).at(static_cast<std::size_t>(ref.item));
    }
    [[nodiscard]] const std::vector<JsonValue>& of(PartKind kind) const {
        return lists_.at(static_cast<std::size_t>(kind));
    }

private:
    std::array<std::vector<JsonValue>, 7> lists_;
};

inline bool is_listed(PartRef ref) { return std::ranges::count(listed_kinds, ref.kind) > 0; }

}  // namespace foothold::editor
