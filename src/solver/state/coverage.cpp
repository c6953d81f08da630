#include "solver/state/coverage.hpp"

#include "solver/state/positions.hpp"

namespace foothold::solver {

Coverage::Coverage(const World& world, const State& start)
    : world_(&world), entities_(start.collected_coins), triggers_(start.occupied_triggers) {
    while (side_ * 2 < std::max(world.tuning().width, world.tuning().height)) side_ = side_ * 2;
    if (start.checkpoint.trigger >= 0) triggers_.insert(static_cast<std::size_t>(start.checkpoint.trigger));
}

void Coverage::visit(Point position) {
    const Rect box = world_->player_box(position);
    Rect& around = boxes_.try_emplace(Hash().add(square(position, side_)).value(), box).first.value();
    around = hull(around, box);
}

std::vector<PartRef> Coverage::missed() const {
    const std::vector<Trigger>& triggers = world_->level().triggers;
    const auto is_goal = [&](std::size_t at) { return triggers[at].type == TriggerType::goal; };
    const auto is_touched_goal = [&](std::size_t at) { return is_goal(at) && triggers_.has(at); };
    std::vector<PartRef> parts;
    world_->for_each_part_in(padded({}, max_coordinate * 4), [&](PartRef part) {
        if (!world_->view_of(part).kind.traits.to_reach || has(part)) return;
        // A goal ends play, so one that is drawn in several pieces is reached if any of them is.
        if (part.list == Subject::entity || !is_goal(part.index) ||
            !world_->trigger_index().any_overlapping(padded(triggers[part.index].box, one_unit), is_touched_goal))
            parts.push_back(part);
    });
    std::ranges::sort(parts);
    return parts;
}

std::vector<Rect> Coverage::area() const {
    const auto round_down = [&](Length at) { return side_ * bucket(at, side_); };
    std::vector<Rect> strips;
    for (const auto& [key, box] : boxes_) {
        for (Length y = round_down(box.y); y < box.bottom(); y += side_)
            strips.push_back(
                rect_between({round_down(box.x), y}, {round_down(box.right() - one_unit) + side_, y + side_}));
    }
    std::ranges::sort(strips, {}, [](const Rect& strip) { return std::pair(strip.y, strip.x); });
    std::vector<Rect> joined;
    for (const Rect& strip : strips) {
        if (joined.empty() || joined.back().y != strip.y || joined.back().right() < strip.x) joined.push_back(strip);
        joined.back() = hull(joined.back(), strip);
    }
    return joined;
}

}  // namespace foothold::solver
