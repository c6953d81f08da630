#include <algorithm>
#include <set>

#include "import/build/cutter.hpp"
#include "import/meaning/casting.hpp"

namespace foothold::importing {
namespace {

/// A weaker claim holds beside stronger ones only if it covers this many times as much as they do.
constexpr double outweighing = 4;
constexpr double outweighing_for_a_guess = 8;

/// What has been taken for solid so far.
struct Taken {
    double area = 0;
    /// Whether a layer as a whole, or a tile's property, said so: then the map does say what is solid.
    bool deliberately = false;
    /// Whether a layer of its own holds the collision, so that nothing else does.
    bool conclusively = false;
};

void take_claims(Claim claim, Casting& casting, Taken& taken) {
    for (CastLayer& cast : casting) {
        const bool by_layer = cast.verdict.role == Role::solid && cast.verdict.weight > Weight::hint;
        const bool only_collision = by_layer && cast.verdict.weight >= Weight::firm &&
                                    std::ranges::find(cast.items, Claim::named, &Item::claim) == cast.items.end();
        for (Item& item : cast.items) {
            if (item.claim != claim || item.count == 0) continue;
            item.role = Role::solid;
            taken.area += item.area;
            const bool by_mark = item.object == nullptr && item.own.role == Role::solid &&
                                 (item.is_value() || item.own.weight >= Weight::firm);
            taken.deliberately = taken.deliberately || by_layer || by_mark;
            taken.conclusively = taken.conclusively || only_collision;
        }
    }
}

template <typename Wanted>
double area_where(const CastLayer& cast, const Wanted& wanted) {
    double area = 0;
    for (const Item& item : cast.items) area += wanted(item) ? item.area : 0;
    return area;
}

Taken take_best_claims(Casting& casting) {
    Taken taken;
    for (const Claim claim : {Claim::firm, Claim::named, Claim::in_front, Claim::behind}) {
        double area = 0;
        for (const CastLayer& cast : casting)
            area += area_where(cast, [&](const Item& it) { return it.claim == claim; });
        const bool holds = claim == Claim::behind ? taken.area == 0 : area > taken.area * outweighing;
        if (holds && !taken.conclusively) take_claims(claim, casting, taken);
    }
    return taken;
}

/// Whether a layer of `platforms` is mostly one tile thick.
bool floats(const Layer& layer) {
    std::set<std::pair<double, double>> filled;
    for (const Cell& cell : layer.cells) filled.emplace(cell.x, cell.y);
    const auto is_borne = [&](const Cell& cell) { return filled.contains({cell.x, cell.y + layer.cell_size.y}); };
    return std::ranges::count_if(layer.cells, is_borne) * 8 <= std::ssize(layer.cells);
}

void add_block_boxes(const CastLayer& cast, std::vector<Rect>& boxes) {
    for (const Item& item : cast.items) {
        if (is_block(item.role) && item.object != nullptr)
            boxes.push_back(padded(to_rect(area_around(item.object->outline)), one_unit));
    }
    for (const Cell& cell : cast.layer->cells) {
        if (is_block(cast.item_of(cell).role)) boxes.push_back(to_rect(area_of(*cast.layer, cell)));
    }
}

/// A layer of `platforms` beside other ground is the art of that ground, if it lies on it. If it lies elsewhere,
/// players will expect to stand on it and to jump through it.
void settle_platforms(Casting& casting) {
    const auto is_platforms = [](const CastLayer& cast) {
        // Shapes called `platforms` are mostly solid, but a layer called `platform` is named as a class is.
        return meaning_of_name(cast.verdict.word).role == Role::platform &&
               (!cast.layer->cells.empty() || cast.verdict.word == "platform");
    };
    if (std::ranges::none_of(casting, is_platforms)) return;
    std::vector<Rect> boxes;
    double ground_area = 0;
    for (const CastLayer& cast : casting) {
        if (is_platforms(cast)) continue;
        ground_area += area_where(cast, [](const Item& it) { return is_block(it.role); });
        add_block_boxes(cast, boxes);
    }
    const SpatialIndex ground(boxes);
    for (CastLayer& cast : casting) {
        const auto covered = [&](const Cell& cell) {
            return ground.any_overlapping(to_rect(area_of(*cast.layer, cell)));
        };
        if (!is_platforms(cast) || boxes.empty() || std::ranges::any_of(cast.layer->cells, covered)) continue;
        const bool thin =
            floats(*cast.layer) && area_where(cast, [](const Item& /*it*/) { return true; }) <= ground_area;
        for (Item& item : cast.items) {
            if ((item.claim == Claim::named || (item.claim == Claim::firm && item.is_bare_shape())) &&
                (item.role == Role::none || thin))
                item.role = Role::one_way;
        }
    }
}

bool is_nameless_shape(const Item& item) {
    const Traits& traits = item.traits();
    return item.is_bare_shape() && traits.name.empty() && traits.type.empty() && traits.properties.empty();
}

/// Where the ground is drawn as shapes, so are the things on it, on layers with names such as `pipes`. Shapes of a
/// tile or less only mark where something is.
void take_like_shapes(Casting& casting, const Taken& taken) {
    const auto is_ground = [](const Item& item) { return item.role == Role::solid && item.is_bare_shape(); };
    if (taken.conclusively ||
        std::ranges::none_of(casting, [&](const CastLayer& it) { return std::ranges::any_of(it.items, is_ground); }))
        return;
    const auto is_like = [&](const Item& item) {
        return item.role != Role::one_way && is_nameless_shape(item) && item.object->outline.filled &&
               item.area < taken.area;
    };
    for (CastLayer& cast : casting) {
        const Vec tile = cast.layer->cell_size;
        const bool says_nothing =
            (cast.verdict.role == Role::none || cast.verdict.role == Role::solid) && !cast.verdict.passable;
        const auto is_large = [&](const Item& item) { return item.area > tile.x * tile.y * 1.2; };
        if (!says_nothing || !std::ranges::all_of(cast.items, is_like) || std::ranges::none_of(cast.items, is_large))
            continue;
        for (Item& item : cast.items) item.role = Role::solid;
    }
}

bool is_free(const Item& item) { return item.role == Role::none && !item.told && follows_layer(item); }

/// How much there would be to stand on, in pixels, if the layer were solid.
double standing_room(const CastLayer& cast) {
    const Layer& layer = *cast.layer;
    double room = 0;
    for (const Item& item : cast.items) {
        if (item.object != nullptr && is_free(item)) room += area_around(item.object->outline).size.x;
    }
    std::vector<std::pair<double, double>> filled;
    for (const Cell& cell : layer.cells) {
        if (is_free(cast.item_of(cell))) filled.emplace_back(cell.x, cell.y);
    }
    std::ranges::sort(filled);
    for (std::size_t at = 0; at < filled.size(); ++at) {
        const auto [x, y] = filled[at];
        const bool covered = y == 0 || (at > 0 && filled[at - 1] == std::pair(x, y - layer.cell_size.y));
        room += covered ? 0 : layer.cell_size.x;
    }
    return room;
}

/// Higher for the layer that is likelier to be the ground.
std::tuple<bool, bool, double> likelihood_of(const CastLayer& cast) {
    const double room = standing_room(cast);
    double score = room;
    if (cast.is_backdrop()) score /= 16;
    if (cast.layer->kind == LayerKind::generated_tiles) score /= 16;
    // Bare shapes that mean nothing else, or a layer that is hidden, are usually there to collide.
    if (std::ranges::all_of(cast.items, is_nameless_shape) || !cast.layer->showing.visible) score *= 4;
    return {room > 0, cast.layer->kind == LayerKind::values && cast.verdict.role != Role::scenery, score};
}

void guess(Casting& casting, const Taken& taken) {
    const std::vector<const CastLayer*> candidates = possible_floors(casting);
    if (candidates.empty()) return;
    CastLayer& best = casting[static_cast<std::size_t>(candidates.front() - casting.data())];
    if (area_where(best, is_free) <= taken.area * outweighing_for_a_guess) return;
    if (taken.area > 0 && (best.verdict.role == Role::scenery || standing_room(best) == 0)) return;
    for (Item& item : best.items) {
        if (!is_free(item)) continue;
        item.role = Role::solid;
        item.guessed = true;
    }
}

/// Where platforms are all there is to stand on, they are the ground. Returns whether there were any.
bool make_platforms_solid(Casting& casting) {
    bool any = false;
    for (CastLayer& cast : casting) {
        for (Item& item : cast.items) {
            if (item.role != Role::one_way || item.own.role != Role::platform || item.count == 0) continue;
            if (says(item.traits(), "path") || meaning_of_property(item.own.word).role != Role::platform) continue;
            item.role = Role::solid;
            any = true;
        }
    }
    return any;
}

}  // namespace

std::vector<const CastLayer*> possible_floors(const Casting& casting) {
    std::multimap<std::tuple<bool, bool, double>, const CastLayer*, std::greater<>> ranked;
    for (const CastLayer& cast : casting) {
        if (area_where(cast, is_free) > 0 && !is_twin(cast, casting) && cast.layer->kind != LayerKind::picture)
            ranked.emplace(likelihood_of(cast), &cast);
    }
    std::vector<const CastLayer*> layers;
    for (const auto& [rank, cast] : ranked) layers.push_back(cast);
    return layers;
}

void choose_solids(Casting& casting) {
    const Taken taken = take_best_claims(casting);
    settle_platforms(casting);
    take_like_shapes(casting, taken);
    if (!taken.deliberately && (taken.area > 0 || !make_platforms_solid(casting))) guess(casting, taken);
}

}  // namespace foothold::importing
