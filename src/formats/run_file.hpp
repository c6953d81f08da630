#pragma once

#include "sim/replay.hpp"
#include "text/diagnostic.hpp"
#include "text/names.hpp"

// A run that was left unfinished. It is stored as what was done, and never as a `State`: a replay of its keys, and the
// few things that the game did to it between ticks. So the format stays the same when `State` gains a member.

namespace foothold {

inline constexpr int run_format = 1;

/// What a player brings along who comes into a level elsewhere than at its spawn.
struct Entrance {
    Point position{};
    Velocity velocity{};
    Speed kept_speed{};
    Ticks jump_hold_ticks = 0;
    int facing = 1;
    bool sprung = false;

    bool operator==(const Entrance&) const = default;
};

enum class InterventionType : std::uint8_t { no_damage_on, no_damage_off, door_stays_shut, back_to_checkpoint };
template <>
inline constexpr auto names_of<InterventionType> =
    name_list("no_damage_on", "no_damage_off", "door_stays_shut", "back_to_checkpoint");

/// Something that the game did to a run, and that no keys would repeat.
struct Intervention {
    /// So many ticks had been played.
    Ticks tick = 0;
    InterventionType type{};

    bool operator==(const Intervention&) const = default;
};

struct SavedRun {
    /// Its `assists` are the most help that the run has had. When no damage was on is among the interventions.
    Replay replay{};
    /// These keys were already down before the first tick.
    Keys held{};
    std::optional<Entrance> entrance{};
    /// They are in order, and none is later than the last tick.
    std::vector<Intervention> interventions{};
};

// Each returns nothing if it reported an error.
/// The replay of the result has its level's fingerprint and its outcome.
std::optional<SavedRun> read_run(std::string_view text, Reporter& reporter);
/// Reads the file that names the level in which a pack was left, as the pack would name it.
std::optional<std::string> read_bookmark(std::string_view text, Reporter& reporter);

std::string write_run(const SavedRun& run);
std::string write_bookmark(std::string_view level);

}  // namespace foothold
