#include "sim/idling.hpp"

#include <algorithm>

#include "sim/step.hpp"

namespace foothold {
namespace {

constexpr Ticks longest_idling = 20 * ticks_per_second;

}  // namespace

std::string Fate::words() const { return kind == Kind::falls ? "falls out of the level" : "is killed by a hazard"; }

Point Idler::place_in(const Rect& area) {
    workspace_.surroundings.follow(start_.machinery);
    if (work_left_ > 0) workspace_.surroundings.cover(world_->player_box(standing_in(area, world_->tuning().size())));
    // The way out of a wall may try the edge of each block against every other.
    const std::int64_t blocks = std::ssize(workspace_.surroundings.obstacles());
    work_left_ -= blocks * blocks;
    return work_left_ > 0 ? place_of_return(*world_, workspace_.surroundings, area, spawn()) : spawn();
}

bool Idler::is_steerable(const Rect& way) const {
    return world_->live_block_index().any_overlapping(padded(way, touching_distance), [&](std::size_t at) {
        const LiveBlock& block = world_->level().live_blocks[at];
        return block.moves() || block.blink || world_->is_named(block.link.id);
    });
}

bool Idler::touches_still_saw() const {
    return std::ranges::any_of(workspace_.surroundings.entities(), [&](std::uint32_t at) {
        const Entity& entity = world_->level().entities[at];
        return entity.is_enemy() && !world_->entity_shuttle(at).moves() && world_->entity_part(at) == no_part &&
               overlaps(entity.box, world_->player_box(state_.player.position));
    });
}

std::optional<Fate> Idler::fate_after(std::span<const Event> events) const {
    for (const Event event : events) {
        if (subject_of(event.type) != Subject::trigger) continue;
        const Trigger& trigger = world_->level().triggers[event.index];
        if (event.type == EventType::goal) {
            return Fate{trigger.type == TriggerType::door ? Fate::Kind::leaves : Fate::Kind::lives, event.index};
        }
        if (event.type == EventType::trigger_enter && trigger.type == TriggerType::hazard) {
            return Fate{.kind = Fate::Kind::is_hurt,
                        .certain = world_->trigger_part(event.index) == no_part && !trigger.moves() && !trigger.blink};
        }
    }
    if (touches_still_saw()) return Fate{Fate::Kind::is_hurt};
    if (state_.player.position.y >= world_->level().bounds.bottom()) return Fate{Fate::Kind::falls};
    const bool is_settled =
        state_.player.grounded && !state_.machinery.busy && workspace_.surroundings.live_obstacles().empty() &&
        state_.tick > 1 && workspace_.trail.size() == 1 &&
        std::ranges::none_of(workspace_.surroundings.triggers(),
                             [&](std::uint32_t at) { return world_->level().triggers[at].moves(); });
    return is_settled || !state_.player.alive() ? std::optional(Fate{}) : std::nullopt;
}

Fate Idler::fate_from(Point position) {
    if (work_left_ <= 0) return {};
    state_ = start_;
    state_.player = {.position = position, .shield_ticks = longest_idling + 1};
    Rect way = world_->player_box(position);
    while (state_.tick < longest_idling && work_left_ > 0) {
        const std::optional<Fate> fate = fate_after(step(*world_, state_, {}, workspace_));
        way = hull(way, world_->player_box(state_.player.position));
        const Surroundings& near = workspace_.surroundings;
        work_left_ -= 100 + std::ssize(state_.machinery.parts) +
                      (std::ssize(state_.machinery.walks) + std::int64_t{state_.machinery.awake.count()} * 8) * 50 +
                      (std::ssize(near.obstacles()) + std::ssize(near.triggers()) + std::ssize(near.entities())) * 16;
        if (fate) return {fate->kind, fate->door, fate->certain && !is_steerable(way)};
    }
    return {};
}

std::vector<Finding> Idler::find_deadly_returns() {
    const Level& level = world_->level();
    std::vector<Finding> findings;
    if (const Fate fate = fate_from(spawn()); fate.is_death()) {
        findings.push_back({Severity::warning, level.spawn_origin.offset,
                            "a player who stands still at the spawn " + fate.words() + "; move it to safe ground",
                            world_->player_box(spawn())});
    }
    for (const Trigger& checkpoint : level.triggers) {
        if (checkpoint.type != TriggerType::checkpoint) continue;
        const Point place = place_in(checkpoint.box);
        const Fate fate = fate_from(place);
        if (!fate.is_death() || !fate.certain) continue;
        findings.push_back({Severity::warning, checkpoint.origin.offset,
                            "a player who returns to this checkpoint, at " + to_string(place.x) + ", " +
                                to_string(place.y) + ", and stands still " + fate.words() +
                                "; put the middle of its bottom edge on safe ground",
                            checkpoint.box});
    }
    return findings;
}

}  // namespace foothold
