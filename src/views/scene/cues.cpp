#include "views/scene/cues.hpp"

#include <utility>

namespace foothold {
namespace {

void add_cannon_cues(const World& world, const State& state, const Rect& sight, std::vector<Cue>& cues) {
    world.entity_index().for_each_overlapping(sight, [&](std::size_t at, const Rect& /*lane*/) {
        const Entity& cannon = world.level().entities[at];
        if (!cannon.traits().fires) return;
        const bool fires =
            world.entity_present(at, state) && world.ticks_until_shot(at, state.machinery) == cannon.period_ticks;
        if (fires && overlaps(cannon.box, sight))
            cues.push_back({CueType::cannon, to_spot(muzzle_of(cannon).centre())});
        world.any_shot_in(sight, at, state.machinery, [&](const Shot& shot) {
            if (shot.ends) cues.push_back({CueType::impact, to_spot(shot.box.centre())});
            return false;
        });
    });
}

}  // namespace

std::optional<Countdown> running_countdown(const World& world, const Machinery& machinery) {
    std::optional<Countdown> soonest;
    for (std::size_t at = 0; machinery.busy && at < machinery.parts.size(); ++at) {
        const PartRef owner = world.owner_of(static_cast<PartIndex>(at));
        const Ticks left = owner.list == Subject::trigger ? world.ticks_until_undone(owner.index, machinery) : 0;
        if (left == 0 || (soonest && left >= soonest->left)) continue;
        const Trigger& lever = world.level().triggers[owner.index];
        // A time whose end will change nothing would only hurry the player.
        const auto is_held_longer = [&](const std::string& id) {
            return world.is_outlasted(owner.index, id, machinery);
        };
        if (!std::ranges::all_of(lever.targets, is_held_longer)) soonest = Countdown{left, lever.duration_ticks};
    }
    return soonest;
}

std::vector<Cue> CueFinder::update(const World& world, const State& state, std::span<const Event> events,
                                   const Rect& sight) {
    const Player& player = state.player;
    const Player before = std::exchange(last_player_, player);
    const Rect box = world.player_box(player.position);
    std::vector<Cue> cues;
    for (const Event event : events) {
        if (event.type == EventType::jump && player.swimming) {
            cues.push_back({CueType::swim, to_spot(box.centre())});
        } else if (event.type == EventType::jump && !before.spent.has(Ability::air_jump) &&
                   player.spent.has(Ability::air_jump)) {
            cues.push_back({CueType::air_jump, feet_of(box)});
        } else if (event.type == EventType::trigger_enter &&
                   world.level().triggers[event.index].type == TriggerType::secret &&
                   found_secrets_.insert(event.index).second) {
            cues.push_back({CueType::secret, to_spot(box.centre())});
        }
    }
    if (player.swimming != before.swimming && player.alive() && before.alive() && state.tick > 1)
        cues.push_back({CueType::splash, player.swimming ? feet_of(world.player_box(before.position)) : feet_of(box)});

    if (std::exchange(last_clock_, state.machinery.clock) + 1 != state.machinery.clock) return cues;
    add_cannon_cues(world, state, sight, cues);
    if (const std::optional<Countdown> countdown = running_countdown(world, state.machinery)) {
        // The ticking doubles for the last second.
        const Ticks beat = ticks_per_second / (countdown->left <= ticks_per_second ? 4 : 2);
        if (countdown->left % beat == 0) cues.push_back({CueType::tick, {}});
        if (countdown->left == 1) cues.push_back({CueType::switch_back, {}});
    }
    return cues;
}

}  // namespace foothold
