#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "level/level.hpp"
#include "sim/key_script.hpp"
#include "sim/simulation.hpp"
#include "sim/state.hpp"

namespace foothold {

struct Assists {
    /// How fast the game is shown, in percent. The simulation does not know.
    int game_speed_percent = 100;
    bool no_damage = false;

    [[nodiscard]] bool any() const { return *this != Assists{}; }
    bool operator==(const Assists&) const = default;
};

/// How a run ended.
struct Outcome {
    Ticks ticks = 0;
    bool goal = false;
    int deaths = 0;
    int coins = 0;
    /// To three decimals.
    Point position;

    bool operator==(const Outcome&) const = default;
};

struct Replay {
    KeyScript keys;
    Assists assists{};
    /// If false, the level's setting of this name is turned off, as it was for all runs of format 1.
    bool keep_ground_speed = true;
    /// For people; `level_fingerprint` is what is checked.
    std::string level_name{};
    std::optional<std::uint64_t> level_fingerprint{};
    std::optional<Outcome> outcome{};
};

Outcome outcome_of(const State& state);

/// The state before the replay's first tick.
State start_of(const Replay& replay, const World& world);

/// Plays the replay until its keys end or the goal is reached.
State play_through(const World& world, const Replay& replay);

/// The same run, naming its level and its outcome.
Replay record_replay(const World& world, Replay run);

/// Why the replay would not play in `world` as it was recorded, or nothing if it would.
std::optional<std::string> why_stale(const Replay& replay, const World& world);

/// Whether an earlier release recorded it on this very level, and it now ends otherwise.
bool rests_on_old_rule(const Replay& replay, const World& world);

/// Identifies what a level is to play. Its name, theme, view, texts and art do not count, nor do the order of its
/// lists or ids that nothing refers to. Replays store it, so it must never change for a level that loads today.
std::uint64_t fingerprint(const Level& level);

}  // namespace foothold
