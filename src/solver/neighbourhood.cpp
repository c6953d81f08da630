#include "solver/neighbourhood.hpp"

#include "sim/jump_measures.hpp"
#include "solver/hashing.hpp"
#include "solver/positions.hpp"

namespace foothold::solver {

Neighbourhoods::Neighbourhoods(const World& world)
    : world_(&world), side_(world.tuning().width + world.tuning().height) {
    const JumpMeasures jump = measure_jump(world.tuning());
    jump_reach_ = std::max(jump.reach * 3 / 4, jump.full_height);
}

const Neighbourhood& Neighbourhoods::around(Point position) {
    const std::int64_t column = bucket(position.x, side_);
    const std::int64_t row = bucket(position.y, side_);
    const auto [entry, added] = known_.try_emplace(Hash().add(column, row).value());
    Neighbourhood& found = entry->second;
    if (added) {
        const Size player = world_->tuning().size();
        found = survey({side_ * column, side_ * row, side_ + player.width, side_ + player.height});
        bytes_ += sizeof(found) * 2 + found.travellers.capacity() * sizeof(Neighbourhood::Traveller) +
                  found.perishables.capacity() * sizeof(PartIndex);
    }
    return found;
}

Neighbourhood Neighbourhoods::survey(const Rect& area) const {
    const Level& level = world_->level();
    const Rect within_move = padded(area, side_ / 2);
    const Rect within_jump = padded(area, jump_reach_);
    Neighbourhood found;
    world_->block_index().for_each_overlapping(within_move, [&](std::size_t at, const Rect&) {
        found.one_way = found.one_way || level.blocks[at].type == BlockType::one_way;
    });
    world_->trigger_index().for_each_overlapping(within_move, [&](std::size_t at, const Rect&) {
        const Trigger& trigger = level.triggers[at];
        found.ladder = found.ladder || trigger.type == TriggerType::ladder;
        found.door = found.door || (trigger.type == TriggerType::door && trigger.ends_level());
    });
    world_->live_block_index().for_each_overlapping(within_jump, [&](std::size_t at, const Rect& journey) {
        const LiveBlock& block = level.live_blocks[at];
        const auto part = static_cast<PartIndex>(at);
        const std::int64_t period = world_->block_shuttle(at).period_ticks();
        found.one_way = found.one_way || (block.type == BlockType::one_way && overlaps(journey, within_move));
        if (period > 0) found.travellers.push_back({part, period, true});
        if (block.crumble_ticks > 0 || !block.lock.empty()) found.perishables.push_back(part);
    });
    world_->entity_index().for_each_overlapping(within_jump, [&](std::size_t at, const Rect&) {
        const PartIndex part = world_->entity_part(at);
        const std::int64_t period = world_->entity_shuttle(at).period_ticks();
        if (period > 0) found.travellers.push_back({part, period, false});
        if (part != no_part) found.perishables.push_back(part);
    });
    return found;
}

}  // namespace foothold::solver
