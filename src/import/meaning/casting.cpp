#include "import/meaning/casting.hpp"

#include <algorithm>
#include <tuple>

#include "import/build/cutter.hpp"
#include "level/keys.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

/// More cells than this cannot mean a spawn: the layer is called something like `above player`.
constexpr std::size_t most_spawn_cells = 4;

/// What the rest of a layer says about how to take each of its tiles.
struct Company {
    /// Some tiles or values say that they are solid, so the others probably are not.
    bool marked = false;
    /// Most tiles have shapes, so those without are probably not solid.
    bool shaped = false;
};

bool says_solid(const Judgement& verdict) { return verdict.role == Role::solid && verdict.weight > Weight::hint; }
bool says_solid_firmly(const Judgement& verdict) {
    return verdict.role == Role::solid && verdict.weight >= Weight::firm;
}

Judgement judge_layer(const SourceMap& map, const Layer& layer) {
    if (layer.kind == LayerKind::generated_tiles) return {};
    Judgement verdict = judge(map.lineage(layer));
    if (verdict.role == Role::platform) verdict.role = Role::solid;
    const bool only_named = verdict.evidence != Evidence::property;
    if (layer.showing.parallax != Vec{1, 1} && only_named && !says_solid_firmly(verdict)) {
        return {{Role::scenery, Weight::plain}};
    }
    const bool far_fetched = (verdict.role == Role::spawn && layer.cells.size() > most_spawn_cells) ||
                             (is_enemy(verdict.role) && verdict.weight == Weight::hint && !layer.cells.empty());
    return far_fetched ? Judgement{} : verdict;
}

Item item_for(const Object& object, const SourceMap& map) {
    const Vec size = area_around(object.outline).size;
    Item item{.object = &object, .count = 1, .own = judge(object.traits)};
    item.area = object.outline.filled ? size.x * size.y : (size.x + size.y) * map.tile_size;
    if (object.stamps.empty()) return item;
    item.tile = &map.tiles[object.stamps.front().tile];
    // The shapes on its tile may say what it is.
    if (item.own.role == Role::none && !item.own.passable && judge(item.tile->traits).role == Role::none)
        item.own = judge(*item.tile);
    return item;
}

void gather_items(const SourceMap& map, CastLayer& cast) {
    const Layer& layer = *cast.layer;
    for (const Object& object : layer.objects) cast.items.push_back(item_for(object, map));
    const auto item_of = [&](std::uint32_t tile) -> Item& {
        const auto [found, is_new] = cast.item_by_tile.try_emplace(tile, cast.items.size());
        if (is_new) {
            const Judgement own = judge(map.tiles[tile]);
            // Rules put a tile tagged `stone` on walls and in the distance alike.
            const bool only_looks =
                layer.kind == LayerKind::generated_tiles && own.role == Role::solid && !says_solid_firmly(own);
            cast.items.push_back({.tile = &map.tiles[tile], .own = only_looks ? Judgement{} : own});
        }
        return cast.items[found->second];
    };
    for (const std::uint32_t tile : layer.palette) item_of(tile);
    for (const Cell& cell : layer.cells) {
        Item& item = item_of(cell.tile);
        ++item.count;
        item.area += layer.cell_size.x * layer.cell_size.y;
    }
}

Company company_of(const CastLayer& cast) {
    Company company;
    std::size_t shaped = 0;
    for (const Item& item : cast.items) {
        if (item.is_value() ? item.own.role == Role::solid : !item.is_bare_shape() && says_solid_firmly(item.own)) {
            company.marked = true;
        }
        if (item.has_shapes()) shaped += item.count;
    }
    company.shaped = shaped * 2 > cast.layer->cells.size() + cast.layer->objects.size();
    return company;
}

/// The role that an item has whatever its layer is, if any.
Role own_role(Item& item, const Judgement& layer) {
    if (item.own.role == Role::none && layer.role == Role::none && !item.own.passable && item.tile != nullptr) {
        const Meaning pictured = meaning_of_name(item.tile->picture_name);
        if (pictured.weight == Weight::firm &&
            (pictured.role == role_of(EntityType::coin) || pictured.role == Role::spikes ||
             pictured.role == Role::hazard || pictured.role == Role::ladder)) {
            item.own = {pictured, Evidence::name, item.tile->picture_name};
        }
    }
    const Judgement& own = item.own;
    const bool only_named = own.evidence == Evidence::name;
    const bool for_show = layer.role == Role::scenery && layer.weight > Weight::hint && item.tile != nullptr;
    if (for_show && only_named && own.role != Role::spawn) return Role::none;
    if (item.object == nullptr && is_enemy(own.role) && own.weight == Weight::hint) return Role::none;
    if (own.role == Role::platform) {
        return own.passable || (only_named && !item.is_value() && says_solid(layer)) ? Role::none : Role::one_way;
    }
    return is_special(own.role) ? own.role : Role::none;
}

Role role_from_layer(const Item& item, const Judgement& layer) {
    if (!is_special(layer.role) || (item.own.role == Role::scenery && !is_terrain(layer.role))) return Role::none;
    if (item.is_value()) return item.own.role == Role::none ? layer.role : Role::none;
    const bool outranks_solid =
        (is_terrain(layer.role) && layer.role != Role::water) || is_enemy(layer.role) || layer.role == Role::secret;
    return says_solid_firmly(item.own) && !outranks_solid ? Role::none : layer.role;
}

const std::vector<std::pair<std::string_view, Role>>& roles_told_by_keys() {
    static const auto all = [] {
        std::vector<std::pair<std::string_view, Role>> roles;
        const auto add = [&](const auto& keys) {
            for (const KeyFacts& key : keys) {
                if (key.tells_kind) roles.emplace_back(key.name, from_name<Role>(key.of).value_or(Role::solid));
            }
        };
        add(keys_of<LiveBlock>());
        add(keys_of<Trigger>());
        add(keys_of<Entity>());
        return roles;
    }();
    return all;
}

/// An object with no area cannot be ground, and hurts as a saw does.
Role role_of_point(Role role) {
    if (role == Role::hazard || role == Role::spikes) return role_of(EntityType::saw);
    return is_terrain(role) ? Role::none : role;
}

/// Foothold's own keys can give a role, and some roles are nothing without them.
Role role_by_keys(const Item& item, Role role) {
    const auto has = [&](std::string_view key) {
        return says(item.traits(), key) && !std::holds_alternative<bool>(find_property(item.traits(), key)->value);
    };
    const bool undecided = role == Role::none || role == Role::goal || (role == Role::spawn && !item.by_itself);
    if (undecided && has("lock")) return Role::solid;
    const bool leads_within =
        has("exit") && (item.own.weight == Weight::exact || texts_in(*find_property(item.traits(), "exit")).empty());
    if (undecided && (has("to") || leads_within)) return Role::door;
    for (const auto& [key, told] : roles_told_by_keys()) {
        if (role == Role::none && has(key)) return told;
    }
    if (role == Role::none && has("text") && !says_solid(item.own)) return Role::zone;
    if ((role == Role::lever || role == Role::plate) && !has("targets") && !has("target")) return Role::none;
    // Other games mark a secret place in the open with a shape of that name.
    if (role == Role::secret && item.is_bare_shape() && item.own.weight != Weight::exact) return Role::none;
    return item.object == nullptr || item.area > 0 ? role : role_of_point(role);
}

Claim own_claim(const Item& item, const Judgement& layer) {
    if (says_solid_firmly(item.own)) return Claim::firm;
    if (item.is_value() && item.own.role == Role::solid) return says_solid_firmly(layer) ? Claim::firm : Claim::named;
    if (says_solid(item.own)) return item.is_bare_shape() ? Claim::firm : Claim::named;
    if (!item.has_shapes()) return Claim::none;
    // A tile object's shape is as likely to be the hit box of a creature.
    return item.object == nullptr ? Claim::named : Claim::behind;
}

Claim claim_from_layer(const Item& item, const Judgement& layer, Company company) {
    if (!says_solid(layer)) return Claim::none;
    if (item.is_value() && (company.marked || item.own.role == Role::scenery)) return Claim::none;
    if (layer.evidence == Evidence::property || item.is_bare_shape()) return Claim::firm;
    if (says_solid_firmly(layer)) return company.marked ? Claim::named : Claim::firm;
    return company.shaped && !item.has_shapes() ? Claim::none : Claim::named;
}

void weigh_claim(Item& item, const Judgement& layer, Company company) {
    if (item.own.passable || (item.object != nullptr && item.area == 0)) return;
    Claim own = own_claim(item, layer);
    if (own == Claim::named && company.marked && item.tile != nullptr && (item.has_shapes() || is_slope(*item.tile)))
        own = Claim::firm;
    if (layer.passable) return;
    const bool drawn_to_collide = own == Claim::firm && item.is_bare_shape();
    if (layer.role == Role::scenery && !drawn_to_collide) {
        own = std::min(own, layer.weight == Weight::hint ? Claim::in_front : Claim::behind);
    }
    const Claim inherited = claim_from_layer(item, layer, company);
    item.claim = std::max(own, inherited);
    item.by_itself = own > inherited || (own == inherited && item.own.role == Role::solid);
}

/// In the maps of other games, a crate is a wall or a picture: a cell, or an object that it or its layer says is one.
bool is_pushable(const Item& item, const Judgement& layer) {
    if (item.object == nullptr || as_key(item.traits().type) != name_of(EntityType::crate)) return false;
    const bool is_backdrop = layer.role == Role::scenery && layer.weight > Weight::hint;
    return !says_solid_firmly(item.own) && !item.own.passable && !says_solid_firmly(layer) && !is_backdrop;
}

void cast_item(Item& item, const Judgement& layer, Company company) {
    if (is_pushable(item, layer))
        item.own = {{role_of(EntityType::crate), Weight::exact}, Evidence::type, item.traits().type};
    Role role = own_role(item, layer);
    item.by_itself = role != Role::none;
    // A label or a path is not what its layer is.
    const bool is_note = item.is_bare_shape() && item.own.role == Role::scenery && item.own.weight == Weight::firm;
    if (role == Role::none && !is_note) role = role_from_layer(item, layer);
    // Without `to`, a door is what the maps of other games mean by it.
    if (role == Role::door) role = Role::goal;
    item.role = role_by_keys(item, role);
    if (item.role == Role::none && !is_note) weigh_claim(item, layer, company);
}

Weight weight_of(const Item& item, const CastLayer& cast) {
    const Judgement& verdict = item.by_itself ? item.own : cast.verdict;
    if (item.told) return Weight::exact;
    return verdict.role == Role::door ? Weight::hint : verdict.weight;
}

bool touch(const Object& a, const Object& b) {
    const Area one = area_around(a.outline);
    const Area other = area_around(b.outline);
    const Vec gap = one.position - other.position;
    return gap.x <= other.size.x && -gap.x <= one.size.x && gap.y <= other.size.y && -gap.y <= one.size.y;
}

Item* keep_one_spawn(Casting& casting) {
    Item* best = nullptr;
    std::tuple<bool, bool, Weight, std::int64_t> best_rank;
    for (CastLayer& cast : casting) {
        for (Item& item : cast.items) {
            if (item.role != Role::spawn || item.count == 0) continue;
            const std::int64_t place = item.object != nullptr ? item.object->text_offset : cast.layer->text_offset;
            const std::tuple rank{item.told, item.by_itself, weight_of(item, cast), -place};
            item.role = Role::none;
            if (best == nullptr || rank > best_rank) std::tie(best, best_rank) = std::pair(&item, rank);
        }
    }
    if (best != nullptr) best->role = Role::spawn;
    return best;
}

/// The door called `main`, or else the leftmost of several.
Item* way_in(Casting& casting) {
    std::vector<Item*> doors;
    for (CastLayer& cast : casting) {
        for (Item& item : cast.items) {
            const bool leads_out = item.role == Role::goal || (item.role == Role::door && says(item.traits(), "to"));
            if (item.object != nullptr && leads_out && !item.told && item.own.aside == Aside::doorway)
                doors.push_back(&item);
        }
    }
    const auto rank = [](const Item* door) {
        const std::string& name = door->object->traits.name;
        return std::pair(lower_case(name) != "main" && meaning_of_name(name).role != Role::spawn,
                         area_around(door->object->outline).position.x);
    };
    if (doors.empty() || (doors.size() == 1 && rank(doors.front()).first)) return nullptr;
    return std::ranges::min(doors, {}, rank);
}

}  // namespace

Casting cast_roles(const SourceMap& map) {
    Casting casting;
    for (const Layer& layer : map.layers) {
        CastLayer& cast = casting.emplace_back(CastLayer{&layer, judge_layer(map, layer)});
        gather_items(map, cast);
        const Company company = company_of(cast);
        if (layer.kind == LayerKind::picture) continue;
        for (Item& item : cast.items) cast_item(item, cast.verdict, company);
    }
    return casting;
}

void settle_spawn_and_goals(Casting& casting) {
    Item* spawn = keep_one_spawn(casting);
    if (spawn == nullptr) spawn = way_in(casting);
    if (spawn != nullptr) spawn->is_start = true;
    std::vector<Item*> doubtful;
    bool any_sure = false;
    for (CastLayer& cast : casting) {
        for (Item& item : cast.items) {
            if (item.role != Role::goal || item.count == 0) continue;
            const bool sure = weight_of(item, cast) > Weight::hint;
            any_sure = any_sure || sure;
            if (!sure) doubtful.push_back(&item);
        }
    }
    for (Item* item : doubtful) {
        const bool at_start = spawn != nullptr && spawn->object != nullptr && item->object != nullptr &&
                              touch(*spawn->object, *item->object);
        if (any_sure || at_start || says(item->traits(), "locked")) item->role = Role::none;
    }
}

}  // namespace foothold::importing
