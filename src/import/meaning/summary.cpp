#include <algorithm>
#include <map>
#include <span>

#include "import/build/cutter.hpp"
#include "import/meaning/casting.hpp"
#include "text/characters.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

constexpr std::size_t most_listed = 6;

using Labels = std::map<std::string_view, std::vector<std::string>>;

std::string_view heading_of(Role role) {
    if (role == Role::one_way) return "one-way";
    if (role == Role::spikes || role == Role::hazard) return "deadly";
    return is_enemy(role) ? "enemy" : name_of(role);
}

std::string label_of_object(const Item& item) {
    const Traits& traits = item.object->traits;
    if (traits.type.empty() && traits.name.empty()) return {};
    return in_backticks(traits.type.empty() ? traits.name : traits.type) + " objects";
}

std::string label_of(const Item& item, const Layer& layer) {
    const std::string layer_name = in_backticks(layer.traits.name);
    if (item.is_value()) return "value " + in_backticks(name_of_value(layer, *item.tile));
    if (item.object != nullptr && (item.role == Role::door || item.role == Role::zone) &&
        !label_of_object(item).empty()) {
        return label_of_object(item);
    }
    if (!item.by_itself || item.own.word.empty()) {
        return (item.by_itself ? "tile shapes on layer " : "layer ") + layer_name;
    }
    if (item.object != nullptr) return in_backticks(item.own.word) + " objects";
    return in_backticks(item.own.word) + " tiles on layer " + layer_name;
}

/// The layer as a whole if nothing on it has a role; otherwise the values and the named objects that have none.
void add_skipped(const CastLayer& cast, std::vector<std::string>& skipped) {
    const auto plays = [](const Item& item) { return item.role != Role::none && item.count > 0; };
    const Layer& layer = *cast.layer;
    if (layer.kind == LayerKind::generated_tiles || layer.kind == LayerKind::picture ||
        (layer.cells.empty() && cast.items.empty()))
        return;
    if (std::ranges::none_of(cast.items, plays)) return skipped.push_back("layer " + in_backticks(layer.traits.name));
    for (const Item& item : cast.items) {
        if (item.role != Role::none || item.count == 0) continue;
        if (item.is_value()) skipped.push_back(label_of(item, layer));
        if (item.object != nullptr && !label_of_object(item).empty()) skipped.push_back(label_of_object(item));
    }
}

/// Takes what it lists out of `labels`.
std::string line_for(std::span<const std::string_view> headings, Labels& labels) {
    std::string line;
    for (const std::string_view heading : headings) {
        const auto found = labels.find(heading);
        if (found == labels.end()) continue;
        line += (line.empty() ? "" : "; ") + std::string(heading) + ": " + listed(found->second, most_listed);
        labels.erase(found);
    }
    return line;
}

void note_goals(const CastLayer& cast, MapReading& reading) {
    for (const Item& item : cast.items) {
        if (item.object == nullptr) continue;
        const Area area = area_around(item.object->outline);
        if (item.role == Role::goal && item.area == 0) reading.goal_points.push_back(to_point(area.position));
        if (item.own.aside == Aside::sign &&
            std::ranges::count(meanings_in(item.own.word), Role::goal, &Meaning::role) > 0 && item.area > 0)
            reading.goal_signs.push_back(to_rect(area));
    }
}

}  // namespace

void note_doubts(const Casting& casting, MapReading& reading) {
    for (const CastLayer* cast : possible_floors(casting)) {
        if (cast->layer->kind != LayerKind::values)
            reading.other_floors.emplace_back(cast->layer->traits.name, cast->is_backdrop());
        for (const Item& item : cast->items) {
            if (item.is_value() && item.count > 0 && item.role == Role::none && !item.told)
                reading.other_floors.emplace_back(name_of_value(*cast->layer, *item.tile),
                                                  item.own.role == Role::scenery);
        }
    }
    for (const CastLayer& cast : casting) {
        const auto is_named = [](const Item& it) {
            return it.role == Role::solid && it.claim == Claim::named && !it.told;
        };
        if (std::ranges::any_of(cast.items, &Item::guessed)) reading.guessed_floor = cast.layer->traits.name;
        if (std::ranges::any_of(cast.items, is_named)) reading.named_floors.push_back(cast.layer->traits.name);
        note_goals(cast, reading);
    }
}

std::vector<std::string> summarise(const Casting& casting) {
    Labels labels;
    std::vector<std::string> skipped;
    for (const CastLayer& cast : casting) {
        for (const Item& item : cast.items) {
            if (item.role != Role::none && item.count > 0)
                labels[heading_of(item.role)].push_back(label_of(item, *cast.layer));
        }
        add_skipped(cast, skipped);
    }
    std::vector<std::string_view> entities;
    for (const KindRow& kind : kinds_of<EntityType>) {
        if (!kind.traits.enemy) entities.push_back(kind.name);
    }
    entities.emplace_back("enemy");
    std::vector<std::string> lines{
        line_for(name_list("solid"), labels),
        line_for(name_list("one-way", "deadly", "ladder", "water", "wind", "secret"), labels),
        line_for(name_list("spawn", "goal", "door", "checkpoint", "switch", "plate", "zone"), labels),
        line_for(entities, labels)};
    // A role that none of those lines names still gets one.
    for (const auto& [heading, unlisted] : labels)
        lines.push_back(std::string(heading) + ": " + listed(unlisted, most_listed));
    if (!skipped.empty()) {
        lines.push_back("skipped, or only drawn: " + listed(skipped, most_listed * 2) +
                        "; `roles` in the map's own file can say otherwise");
    }
    std::erase(lines, "");
    return lines;
}

}  // namespace foothold::importing
