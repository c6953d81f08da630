#include "sim/replay.hpp"

namespace foothold {
namespace {

std::string describe(const Outcome& outcome) {
    return (outcome.goal ? "at the goal" : "short of the goal") + (" on tick " + std::to_string(outcome.ticks)) +
           " at " + to_string(outcome.position.x) + ", " + to_string(outcome.position.y) + " (deaths " +
           std::to_string(outcome.deaths) + ", coins " + std::to_string(outcome.coins) + ")";
}

/// A level that has turned `keep_ground_speed` off since is still the same level to a run that had it off.
bool is_of_level(const Replay& replay, const Level& level) {
    if (replay.level_fingerprint == fingerprint(level)) return true;
    if (replay.keep_ground_speed || level.tuning.keep_ground_speed) return false;
    Level before = level;
    before.tuning.keep_ground_speed = true;
    return replay.level_fingerprint == fingerprint(before);
}

}  // namespace

Outcome outcome_of(const State& state) {
    const auto to_three_decimals = [](Length value) {
        return Length::thousandths(value.units() / Length::thousandths(1).units());
    };
    const Point position = state.player.position;
    return {state.tick,
            state.finished,
            state.deaths,
            state.collected_coins.count(),
            {to_three_decimals(position.x), to_three_decimals(position.y)}};
}

State start_of(const Replay& replay, const World& world) {
    State state = initial_state(world);
    state.no_damage = replay.assists.no_damage;
    state.keep_ground_speed = state.keep_ground_speed && replay.keep_ground_speed;
    return state;
}

State play_through(const World& world, const Replay& replay) {
    State state = start_of(replay, world);
    Workspace workspace(world);
    for (const KeyRun& run : replay.keys.runs()) {
        for (Ticks tick = 0; tick < run.ticks && !state.finished; ++tick) step(world, state, run.keys, workspace);
    }
    return state;
}

Replay record_replay(const World& world, Replay run) {
    run.level_name = world.level().name;
    run.level_fingerprint = fingerprint(world.level());
    run.outcome = outcome_of(play_through(world, run));
    return run;
}

std::optional<std::string> why_stale(const Replay& replay, const World& world) {
    if (replay.level_fingerprint && !is_of_level(replay, world.level())) {
        return "it was recorded on a different level, or the level's gameplay has changed since";
    }
    if (!replay.outcome) return std::nullopt;
    const Outcome now = outcome_of(play_through(world, replay));
    if (now == *replay.outcome) return std::nullopt;
    const std::string cause = replay.keep_ground_speed
                                  ? "its outcome has changed"
                                  : "its outcome has changed, probably because a rule of the game has been corrected "
                                    "since an earlier release recorded it";
    return cause + ": it was recorded ending " + describe(*replay.outcome) + ", but now ends " + describe(now);
}

bool rests_on_old_rule(const Replay& replay, const World& world) {
    return !replay.keep_ground_speed && is_of_level(replay, world.level()) && why_stale(replay, world);
}

}  // namespace foothold
