#include "solver/state/neighbourhood.hpp"

#include "solver/state/positions.hpp"

namespace foothold::solver {

const Neighbourhood& Neighbourhoods::around(Point position) {
    const Neighbourhood*& found = known_[Hash().add(square(position, side_)).value()];
    if (found != nullptr) return *found;

    const Level& level = world_->level();
    const Rect area{side_ * bucket(position.x, side_), side_ * bucket(position.y, side_), side_ + level.tuning.width,
                    side_ + level.tuning.height};
    const Rect within_move = padded(area, side_ / 2);
    Neighbourhood& near = all_.emplace_back();
    near.one_way = world_->block_index().any_overlapping(
                       within_move, [&](std::size_t at) { return level.blocks[at].type == BlockType::one_way; }) ||
                   world_->slope_index().any_overlapping(
                       within_move, [&](std::size_t at) { return level.slopes[at].type == BlockType::one_way; });
    world_->for_each_part_in(padded(area, radius_), [&](PartRef part) { add(part, within_move, near); });
    bytes_ += sizeof(Neighbourhood) * 3 + (near.moving.size() + near.stateful.size()) * sizeof(MovingPart) * 2;
    return *(found = &near);
}

void Neighbourhoods::add(PartRef part, const Rect& within_move, Neighbourhood& near) const {
    const Level& level = world_->level();
    const PartView view = world_->view_of(part);
    const KindTraits& traits = view.kind.traits;
    if (const std::int64_t period = period_of(*world_, part); period > 0 && !traits.for_show)
        near.moving.push_back({part, period});
    if (can_be_lost(*world_, part)) near.losable.push_back(part);
    if (view.state != no_part) near.stateful.push_back(view.state);

    if (!overlaps(world_->area_of(part), within_move)) return;
    near.ladder = near.ladder || traits.climbable;
    near.stompable = near.stompable || can_be_stomped(*world_, part);
    if (part.list == Subject::live_block && level.live_blocks[part.index].type == BlockType::one_way)
        near.one_way = true;
    if (part.list != Subject::trigger) return;
    const Trigger& trigger = level.triggers[part.index];
    near.door = near.door || !trigger.to.empty() || !trigger.exit.empty();
    if (trigger.push.y < Length{}) near.updrafts.push_back(part.index);
}

}  // namespace foothold::solver
