#include "views/scene/cues.hpp"

#include <utility>

#include "sim/conditions.hpp"

namespace foothold {
namespace {

constexpr Ticks scrape_ticks = 10;

/// A stomp that counts starts the enemy's recovery.
Cue cue_of_stomp(const World& world, const Machinery& machinery, std::size_t enemy) {
    const bool counted = state_of(world, PartRef::entity(enemy), machinery).countdown >= recovery_ticks - 1;
    const Rect box = world.entity_box(enemy, machinery);
    return {counted ? CueType::hit : CueType::bounce, to_spot({box.centre().x, box.y})};
}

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

void add_countdown_cues(const World& world, const Machinery& machinery, std::vector<Cue>& cues) {
    const std::optional<Countdown> countdown = running_countdown(world, machinery);
    if (!countdown) return;
    // The ticking doubles for the last second.
    const Ticks beat = ticks_per_second / (countdown->left <= ticks_per_second ? 4 : 2);
    if (countdown->left % beat == 0) cues.push_back({CueType::tick, {}});
    if (countdown->left == 1) cues.push_back({CueType::switch_back, {}});
}

}  // namespace

std::optional<Countdown> running_countdown(const World& world, const Machinery& machinery) {
    std::optional<Countdown> latest;
    for (std::size_t at = 0; machinery.busy && at < machinery.parts.size(); ++at) {
        const auto source = static_cast<PartIndex>(at);
        const Ticks left = World::ticks_until_undone(source, machinery);
        if (left == 0) continue;
        const Signal& signal = world.view_of(source).signal;
        const Countdown countdown{left, signal.duration_ticks};
        const auto rank = [](Countdown it) { return std::pair(it.whole - it.left, it.left); };
        if (countdown.whole == 0 || (latest && rank(countdown) >= rank(*latest))) continue;
        // A time whose end will change nothing would only hurry the player.
        const auto is_held_longer = [&](const std::string& id) { return world.is_outlasted(source, id, machinery); };
        if (!std::ranges::all_of(signal.targets, is_held_longer)) latest = countdown;
    }
    return latest;
}

bool gives_way_to_cue(const World& world, const State& state, Event event) {
    if (event.type == EventType::lever) return world.level().triggers[event.index].traits().is_weighed;
    return event.type == EventType::stomp && world.entity_present(event.index, state);
}

void CueFinder::add_body_cues(const World& world, const State& state, const Rect& sight, std::vector<Cue>& cues) {
    if (world.bodies().empty()) return;
    const std::map<std::size_t, BodyState> earlier = std::exchange(last_bodies_, {});
    world.for_each_entity_in(sight, state.machinery, [&](std::size_t at) {
        const BodyState* const body = world.body_of(at, state.machinery);
        if (body == nullptr) return;
        const Entity& entity = world.level().entities[at];
        const Rect box = world.entity_box(at, state.machinery);
        const auto found = earlier.find(at);
        if (!overlaps(box, sight)) return;
        if (!world.entity_present(at, state)) {
            if (entity.traits().pushable && found != earlier.end())
                cues.push_back({CueType::thud, to_spot(box.centre())});
            return;
        }
        last_bodies_[at] = *body;
        if (found == earlier.end()) return;
        const BodyState& before = found->second;
        if (body->chasing && !before.chasing) cues.push_back({CueType::notice, to_spot(box.centre())});
        if (entity.hop > Speed{} && before.grounded && !body->grounded && body->motion.y < Length{})
            cues.push_back({CueType::hop, feet_of(rect_at(before.position, box.size()))});
        if (entity.traits().pushable && body->grounded && !before.grounded && before.motion.y > Length{})
            cues.push_back({CueType::thud, feet_of(box)});
    });
}

void CueFinder::add_plate_cues(const World& world, const Machinery& machinery, const Rect& sight,
                               std::vector<Cue>& cues) {
    const std::map<std::size_t, bool> earlier = std::exchange(last_plates_down_, {});
    world.trigger_index().for_each_overlapping(sight, [&](std::size_t at, const Rect& /*area*/) {
        if (!world.level().triggers[at].traits().is_weighed) return;
        const bool down = state_of(world, PartRef::trigger(at), machinery).running;
        last_plates_down_[at] = down;
        if (const auto before = earlier.find(at); before != earlier.end() && before->second != down)
            cues.push_back({down ? CueType::plate_down : CueType::plate_up, feet_of(world.trigger_box(at, machinery))});
    });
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
        } else if (event.type == EventType::stomp && gives_way_to_cue(world, state, event)) {
            cues.push_back(cue_of_stomp(world, state.machinery, event.index));
        }
    }
    if (player.pushing && player.position.x != before.position.x && state.tick % scrape_ticks == 0)
        cues.push_back({CueType::push, to_spot({player.facing > 0 ? box.x - box.width / 3 : box.right() + box.width / 3,
                                                box.bottom()})});
    if (player.swimming != before.swimming && player.alive() && before.alive() && state.tick > 1)
        cues.push_back({CueType::splash, player.swimming ? feet_of(world.player_box(before.position)) : feet_of(box)});

    if (std::exchange(last_clock_, state.machinery.clock) + 1 != state.machinery.clock) {
        // A death has put things back, which makes no sound.
        last_bodies_.clear();
        last_plates_down_.clear();
        return cues;
    }
    add_body_cues(world, state, sight, cues);
    add_plate_cues(world, state.machinery, sight, cues);
    add_cannon_cues(world, state, sight, cues);
    add_countdown_cues(world, state.machinery, cues);
    return cues;
}

}  // namespace foothold
