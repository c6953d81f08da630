#include "import/meaning/assignment.hpp"

#include <algorithm>

#include "import/build/cutter.hpp"
#include "level/keys.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

/// A layer with more cells than these is no start and no flag: it is called something like `above player`, or `final`.
constexpr std::size_t most_start_cells = 4;
constexpr std::size_t most_flag_cells = 48;

Evidence evidence_of_layer(const SourceMap& map, const Layer& layer) {
    if (layer.kind == LayerKind::generated_tiles) return {};
    Evidence evidence = evidence_of(map.lineage(layer));
    if (evidence.role == Role::platform) evidence.role = Role::solid;
    if (layer.showing.parallax != Vec{1, 1} && evidence.source != Source::property && !evidence.says_solid_firmly())
        return {{Role::scenery, Weight::plain}};
    const bool is_hint = evidence.weight == Weight::hint;
    const bool far_fetched = (evidence.role == Role::spawn && layer.cells.size() > most_start_cells) ||
                             (evidence.role == Role::goal && is_hint && layer.cells.size() > most_flag_cells) ||
                             (is_enemy(evidence.role) && is_hint && !layer.cells.empty());
    return far_fetched ? Evidence{} : evidence;
}

Item item_for(const Object& object, const SourceMap& map) {
    const Vec size = area_around(object.outline).size;
    Item item{.object = &object, .count = 1, .own = evidence_of(object.traits)};
    item.area = object.outline.filled ? size.x * size.y : (size.x + size.y) * map.tile_size;
    if (object.stamps.empty()) return item;
    item.tile = &map.tiles[object.stamps.front().tile];
    // The shapes on its tile may say what it is.
    if (item.own.role == Role::none && !item.own.passable && evidence_of(item.tile->traits).role == Role::none)
        item.own = evidence_of(*item.tile);
    return item;
}

void gather_items(const SourceMap& map, AssignedLayer& assigned) {
    const Layer& layer = *assigned.layer;
    for (const Object& object : layer.objects) assigned.items.push_back(item_for(object, map));
    const auto item_of = [&](std::uint32_t tile) -> Item& {
        const auto [found, is_new] = assigned.item_by_tile.try_emplace(tile, assigned.items.size());
        if (is_new) {
            const Evidence own = evidence_of(map.tiles[tile]);
            // Rules put a tile tagged `stone` on walls and in the distance alike.
            const bool only_looks =
                layer.kind == LayerKind::generated_tiles && own.role == Role::solid && !own.says_solid_firmly();
            assigned.items.push_back({.tile = &map.tiles[tile], .own = only_looks ? Evidence{} : own});
        }
        return assigned.items[found->second];
    };
    for (const std::uint32_t tile : layer.palette) item_of(tile);
    for (const Cell& cell : layer.cells) {
        Item& item = item_of(cell.tile);
        ++item.count;
        item.area += layer.cell_size.x * layer.cell_size.y;
    }
}

/// In the maps of other games, a crate is a wall or a picture: a cell, or an object that it or its layer says is one.
bool is_pushable(const Item& item) {
    return item.object != nullptr && as_key(item.traits().type) == name_of(EntityType::crate) &&
           !item.own.says_solid_firmly() && !item.own.passable && !item.inherited.says_solid_firmly() &&
           !item.inherited.says_backdrop();
}

/// Whether a tile of which nothing else is known has a picture with a telling name.
bool is_told_by_picture(const Item& item) {
    if (item.own.role != Role::none || item.inherited.role != Role::none || item.own.passable || item.tile == nullptr)
        return false;
    constexpr std::array pictured_roles{role_of(EntityType::coin), Role::spikes, Role::hazard, Role::ladder};
    const Meaning pictured = meaning_of_name(item.tile->picture_name);
    return pictured.weight == Weight::firm && std::ranges::count(pictured_roles, pictured.role) > 0;
}

/// The role that an item has whatever its layer is, if any.
Role own_role(const Item& item) {
    const Evidence& own = item.own;
    const bool only_named = own.source == Source::name;
    if (item.inherited.says_backdrop() && item.tile != nullptr && only_named && own.role != Role::spawn)
        return Role::none;
    if (item.object == nullptr && is_enemy(own.role) && own.weight == Weight::hint) return Role::none;
    if (own.role != Role::platform) return is_special(own.role) ? own.role : Role::none;
    return own.passable || (only_named && !item.is_value() && item.inherited.says_solid()) ? Role::none : Role::one_way;
}

Role role_from_layer(const Item& item) {
    const Role role = item.inherited.role;
    if (!is_special(role) || item.is_note() || (item.own.role == Role::scenery && !is_terrain(role))) return Role::none;
    if (item.is_value()) return item.own.role == Role::none ? role : Role::none;
    const bool outranks_solid = (is_terrain(role) && role != Role::water) || is_enemy(role) || role == Role::secret;
    return item.own.says_solid_firmly() && !outranks_solid ? Role::none : role;
}

bool has_key(const Item& item, std::string_view key) {
    return says(item.traits(), key) && !std::holds_alternative<bool>(find_property(item.traits(), key)->value);
}

/// Returns the role of the first of `keys` that only one type has, and that the item has too.
Role role_told_by(const auto& keys, const Item& item) {
    for (const KeyFacts& key : keys) {
        if (key.tells_kind && has_key(item, key.name)) return from_name<Role>(key.of).value_or(Role::solid);
    }
    return Role::none;
}

/// The role that Foothold's own keys give to an item whose words leave room for it.
Role role_by_keys(const Item& item) {
    if (item.role != Role::none && item.role != Role::goal && (item.role != Role::spawn || item.by_itself))
        return Role::none;
    if (has_key(item, "lock")) return Role::solid;
    const bool leads_within = has_key(item, "exit") && (item.own.weight == Weight::exact ||
                                                        texts_in(*find_property(item.traits(), "exit")).empty());
    if (has_key(item, "to") || leads_within) return Role::door;
    if (item.role != Role::none) return Role::none;
    for (const Role role : {role_told_by(keys_of<LiveBlock>(), item), role_told_by(keys_of<Trigger>(), item),
                            role_told_by(keys_of<Entity>(), item)}) {
        if (role != Role::none) return role;
    }
    return has_key(item, "text") && !item.own.says_solid() ? Role::zone : Role::none;
}

/// What is left of its role, given that some roles are nothing without a key or an area.
Role workable_role(const Item& item) {
    const Role role = item.role;
    if ((role == Role::lever || role == Role::plate) && !has_key(item, "targets") && !has_key(item, "target"))
        return Role::none;
    // Other games mark a secret place in the open with a shape of that name.
    if (role == Role::secret && item.is_bare_shape() && item.own.weight != Weight::exact) return Role::none;
    return item.is_point() ? role_of_point(role) : role;
}

Rule why_only_drawn(const Item& item) {
    if (item.own.passable || item.inherited.passable) return Rule::passable;
    return item.own.role == Role::scenery || item.inherited.role == Role::scenery ? Rule::scenery_word : Rule::nothing;
}

void assign_role(Item& item) {
    if (is_pushable(item)) item.own = {{role_of(EntityType::crate), Weight::exact}, Source::type, item.traits().type};
    const bool by_picture = is_told_by_picture(item);
    if (by_picture) item.own = {meaning_of_name(item.tile->picture_name), Source::name, item.tile->picture_name};
    item.assign(own_role(item), by_picture ? Rule::picture_name : rule_for(item.own));
    item.by_itself = item.role != Role::none;
    if (!item.by_itself) item.assign(role_from_layer(item), Rule::layer_role);
    // Without `to`, a door is what the maps of other games mean by it.
    if (item.role == Role::door) item.role = Role::goal;

    if (const Role by_keys = role_by_keys(item); by_keys != Role::none) return item.assign(by_keys, Rule::own_keys);
    item.role = workable_role(item);
    if (item.role != Role::none) return;
    item.rule = why_only_drawn(item);
    item.by_itself = false;
}

}  // namespace

std::optional<Vec> Item::size_from_kind() const {
    if (!kind || !is_point() || !kind->gives("width") || !kind->gives("height")) return std::nullopt;
    return std::visit([](const auto& part) { return to_area(part.box).size; }, kind->part);
}

bool follows_layer(const Item& item, Role role) {
    if (role == Role::scenery) return true;
    if (is_special(item.role) && item.by_itself) return false;
    return item.is_point() ? !is_terrain(role) : !item.is_value() || !item.own.says_backdrop();
}

std::vector<Item*> items_in(RoleAssignment& assignment) {
    std::vector<Item*> items;
    for (AssignedLayer& assigned : assignment) {
        for (Item& item : assigned.items) {
            if (item.count > 0) items.push_back(&item);
        }
    }
    return items;
}

RoleAssignment assign_roles(const SourceMap& map) {
    RoleAssignment assignment;
    for (const Layer& layer : map.layers) {
        const Layer* const below = assignment.empty() ? nullptr : assignment.back().layer;
        const bool is_twin = layer.kind == LayerKind::generated_tiles && below != nullptr &&
                             below->kind == LayerKind::values && below->traits.name == layer.traits.name;
        AssignedLayer& assigned =
            assignment.emplace_back(AssignedLayer{&layer, evidence_of_layer(map, layer), is_twin});
        gather_items(map, assigned);
        for (Item& item : assigned.items) {
            item.layer = &layer;
            item.inherited = assigned.evidence;
            if (layer.kind != LayerKind::picture) assign_role(item);
        }
    }
    return assignment;
}

}  // namespace foothold::importing
