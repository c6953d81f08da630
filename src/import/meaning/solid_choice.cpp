#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "import/build/steps.hpp"
#include "import/documents.hpp"
#include "import/meaning/casting.hpp"
#include "import/wording.hpp"

namespace foothold::importing {
namespace {

constexpr std::size_t most_candidates = 40;
/// A weaker claim holds beside stronger ones only if it covers this many times as much as they do.
constexpr double outweighing = 4;
constexpr double outweighing_for_a_guess = 8;

/// Whether this is the art of the IntGrid just below it, which has the same name.
bool is_twin(const CastLayer& cast, const Casting& casting) {
    return cast.layer->kind == LayerKind::generated_tiles && &cast != casting.data() &&
           std::prev(&cast)->layer->kind == LayerKind::values &&
           std::prev(&cast)->layer->traits.name == cast.layer->traits.name;
}

/// Whether it turns solid when its whole layer does.
bool follows_layer(const Item& item) {
    if (item.role != Role::none && item.by_itself) return false;
    return item.object != nullptr ? item.area > 0 : !item.is_value() || item.own.role != Role::scenery;
}

void make_solid(Item& item, bool by_itself) {
    item.role = Role::solid;
    item.by_itself = by_itself;
}

std::vector<std::string> flags_for(const CastLayer& cast) {
    std::vector<std::string> flags{as_flag("--solid", cast.layer->traits.name)};
    for (const Item& item : cast.items) {
        if (item.is_value()) flags.push_back(as_flag("--solid", name_of_value(*cast.layer, *item.tile)));
    }
    return flags;
}

void add_names(const Traits& traits, std::set<std::string>& names) {
    names.insert({lower_case(traits.name), lower_case(traits.type)});
    for (const std::string& tag : traits.tags) names.insert(lower_case(tag));
    for (const Property& property : traits.properties) {
        if (truth_of(property).value_or(false)) names.insert(lower_case(property.name));
    }
}

std::set<std::string> names_of_item(const Item& item, const Layer& layer) {
    std::set<std::string> names;
    if (item.object != nullptr) add_names(item.object->traits, names);
    if (item.tile != nullptr) add_names(item.tile->traits, names);
    if (item.is_value()) {
        const std::string prefix = lower_case(layer.traits.name) + ":";
        const std::string number = std::to_string(item.tile->value);
        names.insert({number, prefix + number, prefix + lower_case(item.tile->traits.name)});
    }
    return names;
}

/// Returns whether the name matched anything.
bool apply_name(const std::string& written, const SourceMap& map, Casting& casting) {
    const std::string name = lower_case(written);
    const auto layer_is_named = [&](const CastLayer& cast) {
        return cast.layer->kind != LayerKind::picture && !is_twin(cast, casting) &&
               std::ranges::any_of(map.lineage(*cast.layer),
                                   [&](const Traits* it) { return lower_case(it->name) == name; });
    };
    bool matched = false;
    for (CastLayer& cast : casting) {
        const bool whole_layer = layer_is_named(cast);
        matched = matched || whole_layer;
        for (Item& item : cast.items) {
            if (whole_layer && follows_layer(item)) make_solid(item, false);
            if (name.empty() || !names_of_item(item, *cast.layer).contains(name)) continue;
            matched = true;
            item.own.word = written;
            if (item.object == nullptr || item.area > 0) make_solid(item, true);
        }
    }
    return matched;
}

void apply_names(const std::vector<std::string>& names, const SourceMap& map, Casting& casting) {
    for (const std::string& name : names) {
        if (apply_name(name, map, casting)) continue;
        std::vector<std::string> choices;
        for (const CastLayer& cast : casting) {
            if (cast.layer->kind != LayerKind::picture) std::ranges::copy(flags_for(cast), std::back_inserter(choices));
        }
        throw ImportError(
            fmt::format("`--solid` names {}, but no layer, value, class or property is called that{}{}",
                        in_backticks(name), choices.empty() ? "" : "; choose from ", listed(choices, most_candidates)),
            0);
    }
}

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

/// A layer of `platforms` that lost to a stronger claim is the art of what won, if it lies on it. If it lies elsewhere,
/// players will expect to stand on it; as one-way blocks, it at least bars nobody's way.
void keep_uncovered_platforms(Casting& casting) {
    const auto lost = [](const CastLayer& cast) {
        return meaning_of_name(cast.verdict.word).role == Role::platform && !cast.layer->cells.empty() &&
               std::ranges::none_of(cast.items, [](const Item& it) { return it.role != Role::none; });
    };
    if (std::ranges::none_of(casting, lost)) return;
    std::vector<Rect> boxes;
    for (const CastLayer& cast : casting) {
        for (const Item& item : cast.items) {
            if (is_block(item.role) && item.object != nullptr)
                boxes.push_back(padded(to_rect(area_around(item.object->outline)), one_unit));
        }
        for (const Cell& cell : cast.layer->cells) {
            if (is_block(cast.item_of(cell).role)) boxes.push_back(to_rect(area_of(*cast.layer, cell)));
        }
    }
    const SpatialIndex blocks(boxes);
    for (CastLayer& cast : casting) {
        const auto covered = [&](const Cell& cell) { return touches(blocks, to_rect(area_of(*cast.layer, cell))); };
        if (!lost(cast) || std::ranges::any_of(cast.layer->cells, covered)) continue;
        for (Item& item : cast.items) item.role = item.claim == Claim::named ? Role::one_way : Role::none;
    }
}

bool is_free(const Item& item) { return item.role == Role::none && follows_layer(item); }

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
    if (cast.verdict.role == Role::scenery && cast.verdict.weight > Weight::hint) score /= 16;
    if (cast.layer->kind == LayerKind::generated_tiles) score /= 16;
    // Bare shapes that mean nothing else, or a layer that is hidden, are usually there to collide.
    const bool nameless_shapes = std::ranges::all_of(cast.items, [](const Item& it) {
        return it.is_bare_shape() && it.object->traits.name.empty() && it.object->traits.type.empty();
    });
    if (nameless_shapes || !cast.layer->showing.visible) score *= 4;
    return {room > 0, cast.layer->kind == LayerKind::values && cast.verdict.role != Role::scenery, score};
}

void guess(Casting& casting, const Taken& taken, Reporter& reporter) {
    std::vector<std::pair<std::tuple<bool, bool, double>, CastLayer*>> candidates;
    for (CastLayer& cast : casting) {
        if (area_where(cast, is_free) > 0 && !is_twin(cast, casting))
            candidates.emplace_back(likelihood_of(cast), &cast);
    }
    std::ranges::stable_sort(candidates, std::greater{}, [](const auto& candidate) { return candidate.first; });
    if (candidates.empty()) {
        if (taken.area == 0)
            reporter.warning(0, "nothing in the map is solid; draw the ground on a layer named `collision`");
        return;
    }
    CastLayer& best = *candidates.front().second;
    if (area_where(best, is_free) <= taken.area * outweighing_for_a_guess) return;
    if (taken.area > 0 && (best.verdict.role == Role::scenery || !std::get<0>(candidates.front().first))) return;

    for (Item& item : best.items) {
        if (is_free(item)) make_solid(item, false);
    }
    std::vector<std::string> flags;
    for (const auto& candidate : candidates) std::ranges::copy(flags_for(*candidate.second), std::back_inserter(flags));
    reporter.warning(0, fmt::format("the map does not say what is solid, so layer {} is a guess; name that layer "
                                    "`collision`, or choose with one or more of: {}",
                                    in_backticks(best.layer->traits.name), listed(flags, most_candidates)));
}

/// Where platforms are all there is to stand on, they are the ground. Returns whether there were any.
bool make_platforms_solid(Casting& casting) {
    bool any = false;
    for (CastLayer& cast : casting) {
        for (Item& item : cast.items) {
            if (item.role != Role::one_way || item.own.role != Role::platform || item.count == 0) continue;
            if (item.property("path") != nullptr || meaning_of_property(item.own.word).role != Role::platform) continue;
            make_solid(item, true);
            any = true;
        }
    }
    return any;
}

}  // namespace

void choose_solids(const SourceMap& map, const std::vector<std::string>& names, Casting& casting, Reporter& reporter) {
    if (!names.empty()) return apply_names(names, map, casting);
    const Taken taken = take_best_claims(casting);
    keep_uncovered_platforms(casting);
    if (taken.deliberately || (taken.area == 0 && make_platforms_solid(casting))) return;
    guess(casting, taken, reporter);
}

std::string name_of_value(const Layer& layer, const Tile& value) {
    return value.traits.name.empty() ? fmt::format("{}:{}", layer.traits.name, value.value) : value.traits.name;
}

}  // namespace foothold::importing
