#include "game/play/run_playback.hpp"

#include <utility>

namespace foothold {

bool try_entering(const World& world, State& state, const Entrance& entrance) {
    State moved = state;
    moved.player.velocity = entrance.velocity;
    moved.player.kept_speed = entrance.kept_speed;
    moved.player.jump_hold_ticks = entrance.jump_hold_ticks;
    moved.player.facing = entrance.facing;
    moved.player.sprung = entrance.sprung;
    if (!try_placing_player(world, moved, entrance.position)) return false;
    state = std::move(moved);
    return true;
}

void intervene(State& state, InterventionType type) {
    switch (type) {
        case InterventionType::no_damage_on: state.no_damage = true; return;
        case InterventionType::no_damage_off: state.no_damage = false; return;
        case InterventionType::door_stays_shut: state.finished = false; return;
        // The next tick is then the last of a death, which puts everything back but is not counted.
        case InterventionType::back_to_checkpoint: state.player.respawn_ticks = 1; return;
    }
}

RunPlayback::RunPlayback(std::shared_ptr<const World> world, SavedRun run)
    : simulation_(std::move(world)),
      run_(std::move(run)),
      keys_(run_.replay.keys),
      is_same_level_(run_.replay.level_fingerprint == fingerprint(simulation_.world().level())) {
    State& start = simulation_.state();
    start = start_of(run_.replay, simulation_.world());
    start.no_damage = false;
    start.last_keys = run_.held;
    if (run_.entrance) try_entering(simulation_.world(), start, *run_.entrance);
    repeat_interventions();
}

void RunPlayback::advance(Ticks ticks) {
    for (; ticks > 0 && !done(); --ticks) {
        for (const Event event : simulation_.advance(keys_.next().value_or(Keys{}))) note_secret(event);
        repeat_interventions();
    }
}

bool RunPlayback::done() const {
    return !is_same_level_ || state().finished || state().tick == run_.replay.keys.ticks();
}

double RunPlayback::share_done() const {
    return done() ? 1 : static_cast<double>(state().tick) / run_.replay.keys.ticks();
}

std::string RunPlayback::obstacle() const {
    if (!is_same_level_) return "This level has changed since you left it";
    if (state().finished || state().tick == KeyScript::max_ticks || outcome_of(state()) != run_.replay.outcome)
        return "Your run no longer plays as it was saved";
    return {};
}

void RunPlayback::repeat_interventions() {
    const std::vector<Intervention>& all = run_.interventions;
    while (next_intervention_ < all.size() && all[next_intervention_].tick == state().tick)
        intervene(simulation_.state(), all[next_intervention_++].type);
}

void RunPlayback::note_secret(Event event) {
    if (event.type == EventType::trigger_enter &&
        simulation_.world().level().triggers[event.index].type == TriggerType::secret &&
        std::ranges::count(secrets_entered_, event.index, &Event::index) == 0)
        secrets_entered_.push_back(event);
}

}  // namespace foothold
