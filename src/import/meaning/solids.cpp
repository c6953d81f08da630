#include <algorithm>

#include "import/build/cutter.hpp"
#include "import/meaning/assignment.hpp"

namespace foothold::importing {
namespace {

/// Less certain ground is solid beside surer ground only if it covers this many times as much.
constexpr double outweighing = 4;
constexpr double outweighing_for_a_guess = 8;

/// What the rest of a layer says about how to take each of its tiles.
struct LayerContext {
    /// Some tiles or values say that they are solid, so the others probably are not.
    bool marked = false;
    /// Most tiles have shapes, so those without are probably not solid.
    bool shaped = false;
};

LayerContext context_of(const AssignedLayer& assigned) {
    LayerContext context;
    std::size_t shaped = 0;
    for (const Item& item : assigned.items) {
        if (item.is_value() ? item.own.role == Role::solid : !item.is_bare_shape() && item.own.says_solid_firmly())
            context.marked = true;
        if (item.has_shapes()) shaped += item.count;
    }
    context.shaped = shaped * 2 > assigned.layer->cells.size() + assigned.layer->objects.size();
    return context;
}

Rule solid_by_itself(const Item& item, LayerContext context) {
    if (item.own.says_solid_firmly()) return rule_for(item.own);
    if (item.is_value() && item.own.role == Role::solid)
        return item.inherited.says_solid_firmly() ? Rule::collision_layer : Rule::ground_word;
    const bool is_shaped_among_marked =
        context.marked && item.tile != nullptr && (item.has_shapes() || is_slope(*item.tile));
    if (item.own.says_solid())
        return item.is_bare_shape() || is_shaped_among_marked ? Rule::ground_shape : Rule::ground_word;
    if (!item.has_shapes()) return Rule::nothing;
    // A tile object's shape is as likely to be the hit box of a creature.
    if (item.object != nullptr) return Rule::marked_behind;
    return is_shaped_among_marked ? Rule::ground_shape : Rule::tile_shape;
}

Rule solid_by_layer(const Item& item, LayerContext context) {
    const Evidence& layer = item.inherited;
    if (!layer.says_solid() || (item.is_value() && (context.marked || item.own.says_backdrop()))) return Rule::nothing;
    if (layer.source == Source::property) return Rule::collision_layer;
    if (layer.says_solid_firmly())
        return context.marked && !item.is_bare_shape() ? Rule::ground_layer : Rule::collision_layer;
    if (item.is_bare_shape()) return Rule::ground_shape;
    return context.shaped && !item.has_shapes() ? Rule::nothing : Rule::ground_layer;
}

void find_reason_to_be_solid(Item& item, LayerContext context) {
    // An image layer has no outline, so it counts as a point.
    if (item.role != Role::none || item.rule == Rule::passable || item.is_point() || item.is_note()) return;
    Rule own = solid_by_itself(item, context);
    // A bare shape that says that it is solid was drawn to collide, whatever its layer is called.
    if (item.inherited.role == Role::scenery && (!item.is_bare_shape() || own == Rule::nothing))
        own = std::max(own, item.inherited.says_backdrop() ? Rule::marked_behind : Rule::marked_in_front);
    const Rule inherited = solid_by_layer(item, context);
    if (own == Rule::nothing && inherited == Rule::nothing) return;
    item.by_itself = inherited == Rule::nothing || certainty_of(own) > certainty_of(inherited) ||
                     (certainty_of(own) == certainty_of(inherited) && item.own.role == Role::solid);
    item.solid_by = item.by_itself ? own : inherited;
    if (item.rule == Rule::nothing) item.rule = Rule::outweighed;
}

bool might_be_solid(const Item& item, Certainty certainty) {
    return item.solid_by != Rule::nothing && certainty_of(item.solid_by) == certainty;
}

template <typename Wanted>
double area_where(const AssignedLayer& assigned, const Wanted& wanted) {
    double area = 0;
    for (const Item& item : assigned.items) area += wanted(item) ? item.area : 0;
    return area;
}

/// What has been taken for solid so far.
struct Ground {
    double area = 0;
    /// Whether a layer as a whole, or a tile's property, said so: then the map does say what is solid.
    bool is_deliberate = false;
    /// Whether a layer of its own holds the collision, so that nothing else does.
    bool is_complete = false;
};

void take_ground(Certainty certainty, AssignedLayer& assigned, Ground& ground) {
    const auto is_probable = [](const Item& item) { return might_be_solid(item, Certainty::probable); };
    const bool is_only_collision =
        assigned.evidence.says_solid_firmly() && std::ranges::none_of(assigned.items, is_probable);
    for (Item& item : assigned.items) {
        if (!might_be_solid(item, certainty) || item.count == 0) continue;
        item.assign(Role::solid, item.solid_by);
        ground.area += item.area;
        const bool by_mark =
            item.is_value() ? item.own.role == Role::solid : item.object == nullptr && item.own.says_solid_firmly();
        ground.is_deliberate = ground.is_deliberate || assigned.evidence.says_solid() || by_mark;
        ground.is_complete = ground.is_complete || is_only_collision;
    }
}

Ground take_surest_ground(RoleAssignment& assignment) {
    Ground ground;
    for (const Certainty certainty : {Certainty::sure, Certainty::probable, Certainty::doubtful, Certainty::guess}) {
        double area = 0;
        for (const Item* item : items_in(assignment)) area += might_be_solid(*item, certainty) ? item->area : 0;
        const bool holds = certainty == Certainty::guess ? ground.area == 0 : area > ground.area * outweighing;
        if (!holds || ground.is_complete) continue;
        for (AssignedLayer& assigned : assignment) take_ground(certainty, assigned, ground);
    }
    return ground;
}

/// Counts the cells of the wanted items that have no such cell just above them, nor the map's edge if `edge_covers`.
template <typename Wanted>
std::size_t count_tops(const AssignedLayer& assigned, const Wanted& wanted, bool edge_covers) {
    std::vector<std::pair<double, double>> filled;
    for (const Cell& cell : assigned.layer->cells) {
        if (wanted(assigned.item_of(cell))) filled.emplace_back(cell.x, cell.y);
    }
    std::ranges::sort(filled);
    std::size_t tops = 0;
    for (std::size_t at = 0; at < filled.size(); ++at) {
        const auto [x, y] = filled[at];
        const bool covered =
            (edge_covers && y == 0) || (at > 0 && filled[at - 1] == std::pair(x, y - assigned.layer->cell_size.y));
        tops += covered ? 0 : 1;
    }
    return tops;
}

void add_block_boxes(const AssignedLayer& assigned, std::vector<Rect>& boxes) {
    for (const Item& item : assigned.items) {
        if (is_block(item.role) && item.object != nullptr)
            boxes.push_back(padded(to_rect(area_around(item.object->outline)), one_unit));
    }
    for (const Cell& cell : assigned.layer->cells) {
        if (is_block(assigned.item_of(cell).role)) boxes.push_back(to_rect(area_of(*assigned.layer, cell)));
    }
}

/// Shapes called `platforms` are mostly solid, but a layer called `platform` is named as a class is.
bool is_platforms(const AssignedLayer& assigned) {
    return meaning_of_name(assigned.evidence.word).role == Role::platform &&
           (!assigned.layer->cells.empty() || assigned.evidence.word == "platform");
}

/// A layer of `platforms` beside other ground is the art of that ground, if it lies on it. If it lies elsewhere,
/// players will expect to stand on it and to jump through it.
void settle_platforms(RoleAssignment& assignment) {
    if (std::ranges::none_of(assignment, is_platforms)) return;
    std::vector<Rect> boxes;
    double ground_area = 0;
    for (const AssignedLayer& assigned : assignment) {
        if (is_platforms(assigned)) continue;
        ground_area += area_where(assigned, [](const Item& it) { return is_block(it.role); });
        add_block_boxes(assigned, boxes);
    }
    const SpatialIndex ground(boxes);
    const auto any = [](const Item& /*item*/) { return true; };
    for (AssignedLayer& assigned : assignment) {
        const std::vector<Cell>& cells = assigned.layer->cells;
        const auto covered = [&](const Cell& cell) {
            return ground.any_overlapping(to_rect(area_of(*assigned.layer, cell)));
        };
        if (!is_platforms(assigned) || boxes.empty() || std::ranges::any_of(cells, covered)) continue;
        const bool is_thin =
            count_tops(assigned, any, false) * 8 >= cells.size() * 7 && area_where(assigned, any) <= ground_area;
        for (Item& item : assigned.items) {
            const bool is_platform = might_be_solid(item, item.is_bare_shape() ? Certainty::sure : Certainty::probable);
            if (is_platform && (item.role == Role::none || is_thin)) item.assign(Role::one_way, Rule::loose_platforms);
        }
    }
}

bool is_nameless_shape(const Item& item) {
    const Traits& traits = item.traits();
    return item.is_bare_shape() && traits.name.empty() && traits.type.empty() && traits.properties.empty();
}

/// Where the ground is drawn as shapes, so are the things on it, on layers with names such as `pipes`. Shapes of a
/// tile or less only mark where something is.
void take_like_shapes(RoleAssignment& assignment, const Ground& ground) {
    const auto is_ground = [](const Item* item) { return item->role == Role::solid && item->is_bare_shape(); };
    if (ground.is_complete || std::ranges::none_of(items_in(assignment), is_ground)) return;
    const auto is_like = [&](const Item& item) {
        const bool says_nothing = item.inherited.role == Role::none || item.inherited.role == Role::solid;
        return says_nothing && !item.inherited.passable && item.role != Role::one_way && is_nameless_shape(item) &&
               item.object->outline.filled && item.area < ground.area;
    };
    const auto is_large = [](const Item& it) { return it.area > it.layer->cell_size.x * it.layer->cell_size.y * 1.2; };
    for (AssignedLayer& assigned : assignment) {
        if (!std::ranges::all_of(assigned.items, is_like) || std::ranges::none_of(assigned.items, is_large)) continue;
        for (Item& item : assigned.items) {
            if (item.role == Role::none) item.assign(Role::solid, Rule::like_the_ground);
        }
    }
}

bool is_free(const Item& item) { return item.role == Role::none && !item.is_told() && follows_layer(item); }

/// How much there would be to stand on, in pixels, if the layer were solid.
double standing_room(const AssignedLayer& assigned) {
    double room = static_cast<double>(count_tops(assigned, is_free, true)) * assigned.layer->cell_size.x;
    for (const Item& item : assigned.items) {
        if (item.object != nullptr && is_free(item)) room += area_around(item.object->outline).size.x;
    }
    return room;
}

/// Higher for the layer that is likelier to be the ground.
std::tuple<bool, bool, double> likelihood_of(const AssignedLayer& assigned) {
    const Layer& layer = *assigned.layer;
    double room = standing_room(assigned);
    if (assigned.evidence.says_backdrop()) room /= 16;
    if (layer.kind == LayerKind::generated_tiles) room /= 16;
    // Bare shapes that mean nothing else, or a layer that is hidden, are usually there to collide.
    if (std::ranges::all_of(assigned.items, is_nameless_shape) || !layer.showing.visible) room *= 4;
    return {room > 0, layer.kind == LayerKind::values && assigned.evidence.role != Role::scenery, room};
}

void guess_ground(RoleAssignment& assignment, const Ground& ground) {
    const std::vector<const AssignedLayer*> candidates = possible_floors(assignment);
    if (candidates.empty()) return;
    AssignedLayer& best = assignment[static_cast<std::size_t>(candidates.front() - assignment.data())];
    if (area_where(best, is_free) <= ground.area * outweighing_for_a_guess) return;
    if (ground.area > 0 && (best.evidence.role == Role::scenery || standing_room(best) == 0)) return;
    for (Item& item : best.items) {
        if (is_free(item)) item.assign(Role::solid, Rule::most_to_stand_on);
    }
}

/// Returns whether there were any.
bool make_platforms_solid(RoleAssignment& assignment) {
    std::vector<Item*> platforms = items_in(assignment);
    std::erase_if(platforms, [](const Item* item) {
        return item->role != Role::one_way || item->own.role != Role::platform || says(item->traits(), "path") ||
               meaning_of_property(item->own.word).role != Role::platform;
    });
    for (Item* item : platforms) item->assign(Role::solid, Rule::only_platforms);
    return !platforms.empty();
}

}  // namespace

std::vector<const AssignedLayer*> possible_floors(const RoleAssignment& assignment) {
    std::multimap<std::tuple<bool, bool, double>, const AssignedLayer*, std::greater<>> ranked;
    for (const AssignedLayer& assigned : assignment) {
        if (area_where(assigned, is_free) > 0 && !assigned.is_twin && assigned.layer->kind != LayerKind::picture)
            ranked.emplace(likelihood_of(assigned), &assigned);
    }
    std::vector<const AssignedLayer*> layers;
    for (const auto& [rank, assigned] : ranked) layers.push_back(assigned);
    return layers;
}

void choose_solids(RoleAssignment& assignment) {
    for (AssignedLayer& assigned : assignment) {
        const LayerContext context = context_of(assigned);
        for (Item& item : assigned.items) find_reason_to_be_solid(item, context);
    }
    const Ground ground = take_surest_ground(assignment);
    settle_platforms(assignment);
    take_like_shapes(assignment, ground);
    if (!ground.is_deliberate && (ground.area > 0 || !make_platforms_solid(assignment)))
        guess_ground(assignment, ground);
}

}  // namespace foothold::importing
