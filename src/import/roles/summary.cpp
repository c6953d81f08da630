#include "import/roles/summary.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "import/build/cutter.hpp"
#include "import/roles/telling.hpp"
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
    if (item.is_value()) return "value " + in_backticks(name_of_value(item));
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
void add_skipped(const AssignedLayer& assigned, std::vector<std::string>& skipped) {
    const auto plays = [](const Item& item) { return item.role != Role::none && item.count > 0; };
    const Layer& layer = *assigned.layer;
    if (layer.kind == LayerKind::generated_tiles || layer.kind == LayerKind::picture ||
        (layer.cells.empty() && assigned.items.empty()))
        return;
    if (std::ranges::none_of(assigned.items, plays))
        return skipped.push_back("layer " + in_backticks(layer.traits.name));
    for (const Item& item : assigned.items) {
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

void note_goals(const AssignedLayer& assigned, MapReading& reading) {
    for (const Item& item : assigned.items) {
        if (item.object == nullptr) continue;
        const Area area = area_around(item.object->outline);
        if (item.role == Role::goal && item.area == 0) reading.goal_points.push_back(to_point(area.position));
        if (item.own.flag == WordFlag::sign &&
            std::ranges::count(meanings_in(item.own.word), Role::goal, &Meaning::role) > 0 && item.area > 0)
            reading.goal_signs.push_back(to_rect(area));
    }
}

}  // namespace

void note_doubts(const RoleAssignment& assignment, MapReading& reading) {
    for (const AssignedLayer* assigned : possible_floors(assignment)) {
        if (assigned->layer->kind != LayerKind::values)
            reading.other_floors.emplace_back(assigned->layer->traits.name, assigned->evidence.says_backdrop());
        for (const Item& item : assigned->items) {
            if (item.is_value() && item.count > 0 && item.role == Role::none && !item.is_told())
                reading.other_floors.emplace_back(name_of_value(item), item.own.role == Role::scenery);
        }
    }
    for (const AssignedLayer& assigned : assignment) {
        const auto is_named = [](const Item& it) {
            return it.role == Role::solid && certainty_of(it.rule) == Certainty::probable;
        };
        if (std::ranges::count(assigned.items, Rule::most_to_stand_on, &Item::rule) > 0)
            reading.guessed_floor = assigned.layer->traits.name;
        if (std::ranges::any_of(assigned.items, is_named)) reading.named_floors.push_back(assigned.layer->traits.name);
        note_goals(assigned, reading);
    }
}

std::vector<std::string> summarise(const RoleAssignment& assignment) {
    Labels labels;
    std::vector<std::string> skipped;
    for (const AssignedLayer& assigned : assignment) {
        for (const Item& item : assigned.items) {
            if (item.role != Role::none && item.count > 0)
                labels[heading_of(item.role)].push_back(label_of(item, *assigned.layer));
        }
        add_skipped(assigned, skipped);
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
                        "; `foothold edit`, or `roles` in the map's own file, can say otherwise");
    }
    std::erase(lines, "");
    return lines;
}

}  // namespace foothold::importing
