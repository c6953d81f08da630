#pragma once

#include <filesystem>

#include "game/play/conversation.hpp"
#include "game/play/run_playback.hpp"

namespace foothold {

/// What the command line asked of one level's play.
struct SessionOptions {
    bool trace = false;
    std::optional<std::filesystem::path> record{};
    /// Its keys are played instead of the player's.
    std::optional<Replay> replay{};
};

/// How a player comes into a level, other than at its spawn.
struct Arrival {
    Player player;
    /// What is held and goes on being held, so that it is no new press.
    Keys keys;
};

/// One attempt at a level, with its trace, recording and replay. It knows nothing of windows or clocks.
class Session {
public:
    Session(std::shared_ptr<const World> world, Assists assists, SessionOptions options);

    /// Advances by one tick, in which none of `shut_doors` opens. Not to be called once `ended`.
    std::span<const Event> tick(Keys live_keys, std::span<const std::size_t> shut_doors = {});
    /// Takes the place of a tick, and returns true, while the player stands and listens. So talk costs no time.
    bool waits_for_talk(Keys keys);
    [[nodiscard]] bool stands_still() const { return ended() || keys_in_talk_; }
    /// At the goal, or at the end of a replay.
    [[nodiscard]] bool ended() const;

    void restart();
    /// Switches to a world that has just been saved. The player keeps their place and speed; all else starts anew.
    void reload(std::shared_ptr<const World> world);
    /// Starts the player here instead of at the spawn, if there is room.
    void arrive(const Arrival& arrival);
    /// Returns how the player comes into the next level through this door, unless that is at its spawn.
    [[nodiscard]] std::optional<Arrival> arrival_through(const Trigger& door) const;
    /// Takes over a saved run that has been played to its end. The next tick brings the player back to its checkpoint.
    void resume(const RunPlayback& playback);
    void change_assists(Assists assists);
    /// Writes the recording, if one is being made. Returns false, having said why, if that or an earlier write failed.
    bool end_recording();

    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] const World& world() const { return simulation_.world(); }
    [[nodiscard]] const State& state() const { return simulation_.state(); }
    [[nodiscard]] const Conversation& talk() const { return talk_; }
    /// For `KeyLatch`.
    [[nodiscard]] Keys last_keys() const { return ended() ? Keys{} : keys_in_talk_.value_or(state().last_keys); }
    /// Where the player is drawn, between the last two ticks.
    [[nodiscard]] Point previous_position() const { return previous_position_; }

    [[nodiscard]] bool is_replay() const { return options_.replay.has_value(); }
    /// Whether any assist has been on in this attempt.
    [[nodiscard]] bool assisted() const { return run_.replay.assists.any(); }
    [[nodiscard]] Assists assists() const { return assists_; }
    /// Whether the attempt began at the spawn and has not been resumed, so that its time means something.
    [[nodiscard]] bool from_spawn() const { return from_spawn_; }
    [[nodiscard]] bool resumed() const { return resumed_; }
    /// All that is needed to bring the attempt about again. Its replay names no level and no outcome.
    [[nodiscard]] const SavedRun& run() const { return run_; }
    /// The attempt so far, unless its keys alone would not bring it about again.
    [[nodiscard]] std::optional<Replay> as_replay() const;

private:
    /// The simulation knows no shut doors, so a tick that opens one is corrected. That may take Up out of `keys`.
    std::span<const Event> advance(Keys& keys, std::span<const std::size_t> shut_doors);
    /// Does it, and notes it in the run.
    void carry_out(InterventionType type);
    void set_no_damage(bool on);
    void set_held_keys(Keys keys);

    Simulation simulation_;
    SessionOptions options_;
    Assists assists_;
    std::optional<KeyPlayback> playback_;
    SavedRun run_;
    /// The events of a tick that met a shut automatic door, less those of going through it.
    std::vector<Event> corrected_events_;
    Conversation talk_;
    /// The world waits while it has a value.
    std::optional<Keys> keys_in_talk_;
    Point previous_position_;
    /// The wall at a level's edge has stopped the player by the end of the tick that takes them through it.
    Velocity previous_velocity_;
    bool from_spawn_ = true;
    bool resumed_ = false;
    bool reproducible_ = true;
    bool write_failed_ = false;
};

}  // namespace foothold
