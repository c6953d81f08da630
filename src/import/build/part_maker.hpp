#pragma once

#include <map>

#include "import/build/key_reader.hpp"
#include "import/meaning/assignment.hpp"
#include "level/parts.hpp"

namespace foothold::importing {

/// A part that has yet to be given its place. Its `path` counts from there.
using Part = std::variant<LiveBlock, Trigger, Entity>;

/// Makes blocks, triggers and entities out of items, with their properties as the keys of the level format.
class PartMaker {
public:
    /// `scale` is the size of the map's tiles against the game's own.
    PartMaker(const SourceMap& map, const RoleAssignment& assignment, const MapFile& own, double scale,
              KeyReader& keys);

    /// The properties are those of the object, its tile, its kind, its layer and its groups, the first counting most.
    std::optional<Part> make(const Item& item, const Layer& layer, Role role);

    /// Whether any switch has, or in another room may have, this id among its `targets`.
    [[nodiscard]] bool is_target(const std::string& id) const { return targets_.contains(id); }

private:
    void note_links(const Traits& traits);
    void note_links(const NamedKind& kind);
    [[nodiscard]] std::string id_of(const Object& object) const;
    [[nodiscard]] std::vector<std::string> ids_in(const Property& property) const;
    [[nodiscard]] std::optional<Route> route_in(const Property& property, const Item& item) const;
    void add_keys(const Traits& traits, const Item& item, Role role, bool meant, std::vector<Key>& keys) const;
    void add_drawn(const Item& item, Role role, std::vector<Key>& keys) const;
    void add_defaults(Role role, std::vector<Key>& keys) const;

    const SourceMap& map_;
    double scale_;
    KeyReader& keys_;
    std::map<std::string, const Object*> objects_;
    std::map<std::string, int> name_counts_;
    /// The objects that a property refers to, which need an id of their own.
    std::set<std::string> referred_;
    std::set<std::string> targets_;
};

}  // namespace foothold::importing
