#include "game/play/run_keeper.hpp"

#include <utility>

namespace foothold {

void RunKeeper::use_slot(RunSlot slot) {
    slot_ = std::move(slot);
    note_reload();
}

void RunKeeper::keep(bool has_found_secret) {
    const State& state = session_.state();
    if (!slot_ || session_.ended() || std::exchange(saved_tick_, state.tick) == state.tick) return;
    // With none of these, going on would be the same as starting afresh, but would set no time.
    if (state.checkpoint.trigger < 0 && state.collected_coins.count() == 0 && !has_found_secret) return;
    SavedRun run = session_.run();
    run.replay.level_name = session_.world().level().name;
    run.replay.level_fingerprint = fingerprint_;
    run.replay.outcome = outcome_of(state);
    runs_.keep(*slot_, std::move(run));
}

void RunKeeper::forget() {
    if (slot_) runs_.forget(*slot_);
    saved_tick_ = 0;
}

void RunKeeper::note_reload() {
    if (slot_) fingerprint_ = fingerprint(session_.world().level());
    saved_tick_ = session_.state().tick;
}

}  // namespace foothold
