#pragma once

#include "game/kept_runs.hpp"
#include "game/play/session.hpp"

namespace foothold {

/// Decides whether the run of one session is worth saving, and saves it. Without a slot it does nothing.
class RunKeeper {
public:
    /// Both must outlive it.
    RunKeeper(KeptRuns& runs, const Session& session) : runs_(runs), session_(session) {}

    /// From now on the run is kept there. What it has done so far counts as saved.
    void use_slot(RunSlot slot);
    /// Saves the run if it has gone on since it was last saved, and has something to lose.
    void keep(bool has_found_secret);
    void forget();
    /// The session has begun again in a level that was reloaded.
    void note_reload();

private:
    KeptRuns& runs_;
    const Session& session_;
    std::optional<RunSlot> slot_;
    /// It is worked out before play, because that takes more than a frame in a huge level.
    std::uint64_t fingerprint_ = 0;
    /// A game that has stood still since must not overwrite what another copy has saved meanwhile.
    Ticks saved_tick_ = 0;
};

}  // namespace foothold
