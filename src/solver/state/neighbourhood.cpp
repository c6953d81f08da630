#include "solver/state/neighbourhood.hpp"

#include "sim/jump_measures.hpp"
#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

void add_traveller(Neighbourhood& near, Subject list, std::size_t at, PartIndex part, std::int64_t period,
                   bool patrols) {
    if (period > 0) near.travellers.push_back({list, static_cast<std::uint32_t>(at), part, period, patrols});
}

void add_shuttle(Neighbourhood& near, Subject list, std::size_t at, PartIndex part, const Shuttle& shuttle,
                 Start start) {
    add_traveller(near, list, at, part, shuttle.period_ticks(), false);
    if (shuttle.moves() && (!shuttle.repeats() || start == Start::on_ride))
        near.irregulars.push_back(near.travellers.back());
}

}  // namespace

std::optional<std::int64_t> MovingPart::phase(const World& world, const Machinery& machinery) const {
    const PartState state = part == no_part ? PartState{} : machinery.parts[static_cast<std::size_t>(part)];
    if (!state.active || (state.used && list != Subject::trigger)) return std::nullopt;
    if (list == Subject::entity) return machinery.clock % period;
    if (list == Subject::trigger) {
        return world.trigger_stride(index, machinery).from_phase.units() /
               world.trigger_shuttle(index).stride().units();
    }
    // One that stands still is told from one that passes the same place.
    if (!state.running) return period + state.travel_mark % period;
    const std::int64_t time = machinery.clock - state.travel_mark;
    return world.block_shuttle(index).repeats() ? time % period : std::min(time, period / 2 + 1);
}

MovingPart::Leg MovingPart::leg(const World& world, const Machinery& machinery) const {
    if (list == Subject::entity) return Leg::under_way;
    const Level& level = world.level();
    const Travel& travel = is_block() ? level.live_blocks[index].travel : level.triggers[index].travel;
    const Start start = is_block() ? level.live_blocks[index].start : level.triggers[index].start;
    if (!travel.repeats && box(world, machinery).position() == travel.path.stops().back()) return Leg::arrived;
    return start == Start::at_once || machinery.parts[static_cast<std::size_t>(part)].running ? Leg::under_way
                                                                                              : Leg::parked;
}

Rect MovingPart::box(const World& world, const Machinery& machinery) const {
    if (list == Subject::trigger) return world.trigger_box(index, machinery);
    if (is_block()) return world.live_block_at(index, machinery).box;
    return patrols ? world.entity_box(index, machinery) : world.patrol(index).area;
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
        bytes_ += sizeof(Neighbourhood) * 3 +
                  (found->travellers.capacity() + found->irregulars.capacity()) * sizeof(MovingPart) +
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
    world_->slope_index().for_each_overlapping(within_move, [&](std::size_t at, const Rect&) {
        found.one_way = found.one_way || level.slopes[at].type == BlockType::one_way;
    });
    world_->trigger_index().for_each_overlapping(within_jump, [&](std::size_t at, const Rect& journey) {
        const Trigger& trigger = level.triggers[at];
        add_shuttle(found, Subject::trigger, at, world_->trigger_part(at), world_->trigger_shuttle(at), trigger.start);
        if (!overlaps(journey, within_move)) return;
        found.ladder = found.ladder || trigger.type == TriggerType::ladder;
        found.door =
            found.door || (trigger.type == TriggerType::door && (trigger.ends_level() || !trigger.exit.empty()));
    });
    world_->live_block_index().for_each_overlapping(within_jump, [&](std::size_t at, const Rect& journey) {
        const LiveBlock& block = level.live_blocks[at];
        const auto part = static_cast<PartIndex>(at);
        add_shuttle(found, Subject::live_block, at, part, world_->block_shuttle(at), block.start);
        found.one_way = found.one_way || (block.type == BlockType::one_way && overlaps(journey, within_move));
        if (block.crumble_ticks > 0 || !block.lock.empty()) found.perishables.push_back(part);
    });
    found.moving_block = std::ranges::any_of(found.travellers, &MovingPart::is_block);
    world_->entity_index().for_each_overlapping(within_jump, [&](std::size_t at, const Rect& journey) {
        const Entity& entity = level.entities[at];
        const PartIndex part = world_->entity_part(at);
        const bool fires = entity.type == EntityType::cannon;
        add_traveller(found, Subject::entity, at, part,
                      fires ? entity.period_ticks : world_->entity_shuttle(at).period_ticks(), !fires);
        if (const std::int32_t walk = world_->patrol(at).walk; walk >= 0)
            found.walks.push_back(static_cast<std::size_t>(walk));
        found.stompable = found.stompable || (kind_of(entity.type).traits.stompable && overlaps(journey, within_move));
        if (part != no_part) found.perishables.push_back(part);
    });
    return found;
}

void list_moves(const World& world, const State& state, const Neighbourhood& near, std::vector<Keys>& moves) {
    const Player& player = state.player;
    const Keys held = state.last_keys;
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
    // Falling faster can only save time.
    const bool time_matters = state.machinery.busy || !near.travellers.empty();
    if (time_matters && !near.ladder && player.velocity.y > Speed{} && world.tuning().fast_fall > Ratio{1000})
        add_with_each_direction({Key::down});

    const bool charged = player.has_dash || player.grounded || player.climbing;
    if (charged && player.dash_cooldown_ticks <= 1 && !held.has(Key::dash) && world.abilities(state.machinery).dash) {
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
