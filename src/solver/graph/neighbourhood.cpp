#include "solver/graph/neighbourhood.hpp"

#include "sim/jump_measures.hpp"
#include "solver/graph/positions.hpp"

namespace foothold::solver {

std::optional<std::int64_t> Traveller::phase(const Machinery& machinery) const {
    Ticks time = machinery.clock;
    if (part != no_part) {
        const PartState& state = machinery.parts[static_cast<std::size_t>(part)];
        if (!state.active || state.used) return std::nullopt;
        // One that stands still is told from one that passes the same place.
        if (is_block && !state.running) return period + state.travel_mark % period;
        if (is_block) time -= state.travel_mark;
    }
    return time % period;
}

Rect Traveller::box(const World& world, const Machinery& machinery) const {
    return is_block ? world.live_block_at(index, machinery).box : world.entity_box(index, machinery);
}

Neighbourhoods::Neighbourhoods(const World& world)
    : world_(&world), side_(world.tuning().width + world.tuning().height) {
    const JumpMeasures jump = measure_jump(world.tuning());
    jump_reach_ = std::max(jump.reach * 3 / 4, jump.full_height);
}

const Neighbourhood& Neighbourhoods::around(Point position) {
    const std::int64_t column = bucket(position.x, side_);
    const std::int64_t row = bucket(position.y, side_);
    const Neighbourhood*& found = known_[Hash().add(column, row).value()];
    if (found == nullptr) {
        const Size player = world_->tuning().size();
        found =
            &surveyed_.emplace_back(survey({side_ * column, side_ * row, side_ + player.width, side_ + player.height}));
        bytes_ += sizeof(Neighbourhood) * 3 + found->travellers.capacity() * sizeof(Traveller) +
                  found->perishables.capacity() * sizeof(PartIndex);
    }
    return *found;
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
        if (period > 0) found.travellers.push_back({true, static_cast<std::uint32_t>(at), part, period});
        found.moving_block = found.moving_block || period > 0;
        if (block.crumble_ticks > 0 || !block.lock.empty()) found.perishables.push_back(part);
    });
    world_->entity_index().for_each_overlapping(within_jump, [&](std::size_t at, const Rect& journey) {
        const PartIndex part = world_->entity_part(at);
        const std::int64_t period = world_->entity_shuttle(at).period_ticks();
        const std::int32_t walk = world_->patrol(at).walk;
        if (period > 0) found.travellers.push_back({false, static_cast<std::uint32_t>(at), part, period});
        if (walk >= 0) found.walks.push_back(static_cast<std::size_t>(walk));
        found.enemy = found.enemy || (level.entities[at].is_enemy() && overlaps(journey, within_move));
        if (part != no_part) found.perishables.push_back(part);
    });
    return found;
}

void list_moves(const Tuning& tuning, const Player& player, Keys held, const Neighbourhood& near,
                std::vector<Keys>& moves) {
    moves.clear();
    const auto add_with_each_direction = [&](Keys keys) {
        for (const int direction : {0, player.facing, -player.facing}) {
            keys.set(Key::left, direction < 0);
            keys.set(Key::right, direction > 0);
            if (keys != held) moves.push_back(keys);
        }
    };
    add_with_each_direction({});
    add_with_each_direction({Key::jump});
    if (near.ladder || near.door) add_with_each_direction({Key::up});
    if (near.ladder) {
        add_with_each_direction({Key::down});
        add_with_each_direction({Key::up, Key::jump});
    }
    if (near.one_way && player.grounded && !held.has(Key::jump)) add_with_each_direction({Key::down, Key::jump});

    const bool charged = player.has_dash || player.grounded || player.climbing;
    if (tuning.dash && charged && player.dash_cooldown_ticks <= 1 && !held.has(Key::dash)) {
        add_with_each_direction({Key::dash});
        add_with_each_direction({Key::dash, Key::up});
        if (!player.grounded) add_with_each_direction({Key::dash, Key::down});
    }
}

Length scale_of(const Tuning& tuning) {
    const Length size = std::min(tuning.width, tuning.height);
    const Length stride = in_one_tick(tuning.run_speed);
    // A large, slow player needs finer steps than its size suggests, and a small, fast one coarser.
    return stride > Length{} ? std::clamp(size, stride * 2, stride * 8) : size;
}

}  // namespace foothold::solver
