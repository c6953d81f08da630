#pragma once

#include "formats/run_file.hpp"

namespace foothold {

// Play and the playback of a saved run both go through these two, so they cannot disagree.

/// Starts the player at the entrance. Returns false, having changed nothing, if there is no room.
bool try_entering(const World& world, State& state, const Entrance& entrance);
void intervene(State& state, InterventionType type);

/// Plays a saved run again, unseen, to find the state that it had. It can stop and go on, as a run may be days long.
class RunPlayback {
public:
    /// `run` has a fingerprint and an outcome.
    RunPlayback(std::shared_ptr<const World> world, SavedRun run);

    /// Plays at most so many ticks.
    void advance(Ticks ticks);
    [[nodiscard]] bool done() const;
    /// It goes from 0 to 1.
    [[nodiscard]] double share_done() const;
    /// Once it is done, this says why the run cannot go on. It is empty if the run can.
    [[nodiscard]] std::string obstacle() const;

    [[nodiscard]] const SavedRun& run() const { return run_; }
    [[nodiscard]] const State& state() const { return simulation_.state(); }
    /// The events of entering a secret. A `State` does not remember those.
    [[nodiscard]] std::span<const Event> secrets_entered() const { return secrets_entered_; }

private:
    void repeat_interventions();
    void note_secret(Event event);

    Simulation simulation_;
    SavedRun run_;
    KeyPlayback keys_;
    bool is_same_level_;
    std::size_t next_intervention_ = 0;
    std::vector<Event> secrets_entered_;
};

}  // namespace foothold
