#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/replay.hpp"
#include "text/diagnostic.hpp"

// What the game keeps in the user's data folder. Ghosts are ordinary replays.

namespace foothold {

inline constexpr int save_format = 1;

/// For each of `all_keys`, the names of what presses it.
using ControlNames = std::array<std::vector<std::string>, all_keys.size()>;

struct Settings {
    static constexpr int loudest = 10;

    int music_volume = 8;
    int effects_volume = 8;
    bool full_screen = false;
    bool show_ghost = true;
    bool shake_and_flash = true;
    bool rumble = true;
    Assists assists;
    /// By SDL's names for key positions.
    ControlNames keyboard{{{"Left", "A"},
                           {"Right", "D"},
                           {"Up", "W"},
                           {"Down", "S"},
                           {"Space"},
                           {"X", "Left Shift", "Right Shift"},
                           {"K"}}};
    /// By SDL's names for buttons. The left stick always steers as well.
    ControlNames gamepad{{{"dpleft"}, {"dpright"}, {"dpup"}, {"dpdown"}, {"a"}, {"x", "b", "rightshoulder"}, {}}};

    bool operator==(const Settings&) const = default;
};

/// `theirs` with the changes that led from `before` to `ours`.
Settings merged(const Settings& before, const Settings& ours, Settings theirs);

/// A level that has been finished, or left by a door.
struct LevelRecord {
    std::optional<Ticks> best_ticks;
    std::optional<Ticks> best_assisted_ticks;
    /// The most in one run.
    int coins = 0;
    int secrets = 0;
    bool finished = true;

    bool operator==(const LevelRecord&) const = default;
};

/// By the names that `Profile` gives levels.
using Progress = std::map<std::string, LevelRecord>;

/// Whether a saved file says that its format is beyond `newest`.
bool is_from_newer_version(std::string_view text, int newest);

// Each returns nothing if it reported an error.
std::optional<Settings> read_settings(std::string_view text, Reporter& reporter);
std::optional<Progress> read_progress(std::string_view text, Reporter& reporter);

std::string write_settings(const Settings& settings);
std::string write_progress(const Progress& progress);

/// Sixteen hexadecimal digits. Saved files are named by it, so it is FNV-1a: `std::hash` may differ between builds.
inline std::string checksum_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF2'9CE4'8422'2325U;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100'0000'01B3U;
    return fmt::format("{:016x}", hash);
}

}  // namespace foothold
