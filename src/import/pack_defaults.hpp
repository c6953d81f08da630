#pragma once

#include "formats/level_defaults.hpp"
#include "text/file_source.hpp"

namespace foothold {

/// A level's pack is the nearest pack.json, in its own folder or in so many above it.
inline constexpr int most_folders_up_to_pack = 2;
/// The earlier editions of levels are in a folder of this name.
inline constexpr std::string_view editions_folder = "earlier";

struct PackDefaults {
    /// Empty if the level takes nothing from any pack, whatever that may come to say.
    std::filesystem::path file{};
    LevelDefaults defaults{};
    /// A level cannot be played as it is meant to be while there are any. The pack's other faults are not among them.
    Diagnostics errors{};
};

/// Returns the `player` and the `kinds` of the pack around a level's file. An earlier edition takes neither, so that it
/// still plays the same after they have changed.
PackDefaults pack_defaults_for(const std::filesystem::path& level, const FileSource& files);

}  // namespace foothold
