#pragma once

#include "import/meaning/vocabulary.hpp"
#include "import/source_map.hpp"

namespace foothold::importing {

/// From the weakest to the strongest. Tags count as properties.
enum class Evidence : std::uint8_t { name, type, property };

/// What a layer, a tile or an object says about itself.
struct Judgement : Meaning {
    Evidence evidence = Evidence::name;
    /// The name, class or property that says so, as it is written.
    std::string word{};
    /// Whether a property says that it does not collide.
    bool passable = false;
};

Judgement judge(const Traits& traits);
/// A tile that says nothing itself may have shapes that do.
Judgement judge(const Tile& tile);
/// For a layer and the groups around it: by the first to be sure, or else by the first to say anything.
Judgement judge(const std::vector<const Traits*>& lineage);

/// Whether a property is one of those that `judge` reads, and not a key of a part.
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
