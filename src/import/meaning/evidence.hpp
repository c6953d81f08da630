#pragma once

#include "import/meaning/rules.hpp"
#include "import/meaning/vocabulary.hpp"
#include "import/source_map.hpp"

namespace foothold::importing {

/// Where a word stands. Tags count as properties.
enum class Source : std::uint8_t { name, type, property };

/// What a layer, a tile or an object says about itself.
struct Evidence : Meaning {
    Source source = Source::name;
    /// The name, class or property that says so, as it is written.
    std::string word{};
    /// Whether a property says that it does not collide.
    bool passable = false;

    [[nodiscard]] bool says_solid() const { return role == Role::solid && weight > Weight::hint; }
    [[nodiscard]] bool says_solid_firmly() const { return role == Role::solid && weight >= Weight::firm; }
    /// Whether it says that the thing is only drawn. A word such as `foreground` does not.
    [[nodiscard]] bool says_backdrop() const { return role == Role::scenery && weight > Weight::hint; }
};

/// The rule under which one word of a thing counts.
Rule rule_for(const Evidence& evidence);

/// Of all that a thing says, this returns what has the highest rule.
Evidence evidence_of(const Traits& traits);
/// A tile that says nothing itself may have shapes that do.
Evidence evidence_of(const Tile& tile);
/// For a layer and the groups around it: by the first to be sure, or else by the first to say anything.
Evidence evidence_of(const std::vector<const Traits*>& lineage);

/// Whether a property is one of those that `evidence_of` reads, and not a key of a part.
bool tells_role(const Property& property);
/// Nothing for a value that is neither, such as other text.
std::optional<bool> truth_of(const Property& property);

/// By `as_key` of its name.
const Property* find_property(const Traits& traits, std::string_view key);
/// Whether it has that property, and not as `false` or 0.
bool says(const Traits& traits, std::string_view key);

/// Gives an `exit` to each door or portal that refers to another object, and one back to a door that has none.
void join_portals(SourceMap& map);

}  // namespace foothold::importing
