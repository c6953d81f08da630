#pragma once

#include <unordered_map>

#include "formats/map_file.hpp"
#include "import/meaning/evidence.hpp"

// Gives everything in a map its role, and notes the rule that decided it.

namespace foothold::importing {

/// One object, or all the cells of one tile on one layer.
struct Item {
    const Layer* layer = nullptr;
    const Object* object = nullptr;
    const Tile* tile = nullptr;
    std::size_t count = 0;
    /// In square pixels.
    double area = 0;
    /// What it says of itself, and what its layer says.
    Evidence own{};
    Evidence inherited{};

    Role role = Role::none;
    Rule rule = Rule::nothing;
    /// The best reason to make it solid, which counts only if the map has no far better ones.
    Rule solid_by = Rule::nothing;
    /// Whether `role` comes from `own`, and not from its layer.
    bool by_itself = false;
    /// Whether the player starts at it. So it may at a door.
    bool is_start = false;
    /// The role as the map's own file writes it, and the kind if that is one.
    std::string told_role{};
    SharedKind kind{};

    void assign(Role given, Rule by) { std::tie(role, rule) = std::pair(given, by); }
    [[nodiscard]] bool is_told() const { return !told_role.empty(); }
    [[nodiscard]] bool is_hidden() const { return !kind && told_role == "hidden"; }
    [[nodiscard]] bool is_value() const { return tile != nullptr && tile->value != 0; }
    [[nodiscard]] bool is_point() const { return object != nullptr && area == 0; }
    [[nodiscard]] bool has_shapes() const { return tile != nullptr && !tile->shapes.empty(); }
    /// A rectangle or a polygon, drawn for no other reason than to mean something.
    [[nodiscard]] bool is_bare_shape() const { return object != nullptr && object->stamps.empty(); }
    /// A label or a path, which is not what its layer is.
    [[nodiscard]] bool is_note() const {
        return is_bare_shape() && own.role == Role::scenery && own.weight == Weight::firm;
    }
    [[nodiscard]] const Evidence& evidence() const { return by_itself ? own : inherited; }
    /// Returns the size that its kind gives to an object that is only a point, if the kind has both sides.
    [[nodiscard]] std::optional<Vec> size_from_kind() const;
    /// An object has those of its tile already.
    [[nodiscard]] const Traits& traits() const { return object != nullptr ? object->traits : tile->traits; }
};

struct AssignedLayer {
    const Layer* layer = nullptr;
    Evidence evidence{};
    /// Whether this is the art of the IntGrid just below it, which has the same name.
    bool is_twin = false;
    /// For a layer of objects, in their order.
    std::vector<Item> items{};
    std::unordered_map<std::uint32_t, std::size_t> item_by_tile{};

    [[nodiscard]] const Item& item_of(const Cell& cell) const { return items[item_by_tile.at(cell.tile)]; }
};

/// The role of everything in a map, layer by layer. It points into the map.
using RoleAssignment = std::vector<AssignedLayer>;

/// Returns the items of all layers, less the values that no cell has.
std::vector<Item*> items_in(RoleAssignment& assignment);

// These are the steps, in order. What the author tells comes in before the last.

/// Gives out every role but `solid`.
RoleAssignment assign_roles(const SourceMap& map);
/// Makes solid what has the best reasons. Where the map does not say, it guesses.
void choose_solids(RoleAssignment& assignment);
/// Keeps the likeliest start, and takes doors and flags for the finish only if there is no surer one.
void settle_start_and_finish(RoleAssignment& assignment);

/// Whether it takes a role that is given to its whole layer.
bool follows_layer(const Item& item, Role role = Role::solid);
/// The layers that could be the ground, from the likeliest.
std::vector<const AssignedLayer*> possible_floors(const RoleAssignment& assignment);

}  // namespace foothold::importing
