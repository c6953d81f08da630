#include "editor/model/map_edits.hpp"

#include <fmt/format.h>

#include "editor/model/part_edits.hpp"
#include "editor/model/picking.hpp"
#include "editor/model/snapping.hpp"
#include "geometry/axis.hpp"
#include "level/review.hpp"

namespace foothold::editor {
namespace {

Rect kept_within(Rect box, const Rect& bounds) {
    box.x = std::max(std::min(box.x, bounds.right() - box.width), bounds.x);
    box.y = std::max(std::min(box.y, bounds.bottom() - box.height), bounds.y);
    return box;
}

/// It stays where it is over a pit, and in a wall that reaches the top of the level.
Rect on_ground_below(const Level& level, const Rect& box) {
    Rect free = lifted_out_of_solids(box, level);
    if (free.y < level.bounds.y) return box;
    std::optional<Length> ground;
    const auto consider = [&](const auto& block) {
        const bool is_below = overlaps_along<Axis::x>(free, block.box) && block.box.y >= free.centre().y;
        if (is_below) ground = std::min(block.box.y, ground.value_or(block.box.y));
    };
    std::ranges::for_each(level.blocks, consider);
    std::ranges::for_each(level.live_blocks, consider);
    std::ranges::for_each(level.slopes, consider);
    if (ground) free.y = *ground - free.height;
    return free;
}

}  // namespace

std::vector<Landmark> landmarks_of(const Document& document) {
    std::vector<Landmark> landmarks;
    if (const PlacedPart* spawn = document.find(the_spawn)) landmarks.push_back({Landmark::Type::start, spawn->box});
    for (const Trigger& trigger : document.level().triggers) {
        if (trigger.type == TriggerType::goal) landmarks.push_back({Landmark::Type::finish, trigger.box});
    }
    return landmarks;
}

Landmark landmark_at(const Document& document, Landmark::Type type, Point place) {
    const Level& level = document.level();
    const Size player = level.tuning.size();
    const Size size = type == Landmark::Type::start ? player : Size{player.height, player.height * 2};
    const Rect box = rect_at(snapped(place - Point{size.width / 2, size.height / 2}, 1_px), size);
    return {type, on_ground_below(level, kept_within(box, level.bounds))};
}

Landmark landed(const Level& level, Landmark landmark) {
    const Rect box = kept_within(rect_at(snapped(landmark.box.position(), 1_px), landmark.box.size()), level.bounds);
    return {landmark.type,
            landmark.type == Landmark::Type::start ? on_ground_below(level, box) : on_nearby_ground(level, box)};
}

bool place_landmark(Workbench& bench, const Landmark& landmark) {
    const Document& document = bench.document();
    if (landmark.type == Landmark::Type::start)
        return bench.edit("move of the start",
                          [&](JsonText& json) { place_spawn(json, document.kinds(), landmark.box); });
    // Taking out further goals shifts the indexes of the triggers.
    bench.select({});
    return bench.edit("move of the finish", [&](JsonText& json) { set_finish(json, document.roles(), landmark.box); });
}

bool give_role(Workbench& bench, std::size_t entry, std::string_view role) {
    const RoleEntry before = bench.document().roles().at(entry);
    // The name of a kind lasts only until the edit.
    const std::string wanted(role);
    if (!bench.edit("change of a role", [&](JsonText& json) { set_role(json, before, wanted); })) return false;

    const RoleList& list = bench.document().roles();
    const auto after = std::ranges::find(list, before.key, &RoleEntry::key);
    if (after == list.end()) return true;
    const bool is_overruled = !wanted.empty() && after->role != wanted;
    bench.tell(fmt::format("{} is {}: {}{}", after->name, is_overruled ? "still" : "now", label_of_role(after->role),
                           is_overruled      ? ". " + std::string(after->rule)
                           : after->is_mixed ? ", but for what has a role of its own"
                                             : ""),
               is_overruled);
    return true;
}

std::vector<RoleChoice> roles_to_offer(const Document& document, const RoleEntry& entry) {
    std::vector<RoleChoice> choices = choices_for(entry);
    for (const Tool& tool : document.tools()) {
        if (!tool.named_kind || entry.is_image) continue;
        const std::string_view name = tool.named_kind->name;
        if (std::ranges::count(choices, name, &RoleChoice::role) == 0) choices.push_back({name, name});
    }
    return choices;
}

}  // namespace foothold::editor
