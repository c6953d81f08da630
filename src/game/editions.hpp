#pragma once

#include <map>

#include "import/load_level.hpp"
#include "sim/replay.hpp"

// The files that belong to a level by their place and name.

namespace foothold {

/// When a level's play changes, its old edition is kept as earlier/NAME.json, then earlier/NAME.2.json, and so on.
/// Returns these from the oldest. No other file in the folder changes the list.
std::vector<LevelRequest> numbered_editions(const LevelRequest& level);

/// The level that a file in `earlier` is an edition of: the one whose name covers the most of the file's name.
/// Nothing for any other file.
std::optional<LevelRequest> level_of_edition(const LevelRequest& edition);

/// Finds every edition of a level, also those named earlier/NAME.ANYTHING.json. It lists each folder only once.
class EditionIndex {
public:
    std::vector<LevelRequest> editions_of(const LevelRequest& level);

private:
    /// The sorted file names of each folder.
    std::map<std::filesystem::path, std::vector<std::string>> listings_;
};

/// Puts NAME.json before NAME.2.json, and that before NAME.10.json.
void sort_editions(std::vector<LevelRequest>& editions);

/// A level's fastest known route, from which its medals follow, is records/NAME.json.
std::filesystem::path record_file_of(const LevelRequest& level);
/// Nothing if there is none that reaches the goal. Whether it still fits the level is for the caller to ask.
std::optional<Replay> solvers_record(const LevelRequest& level);
/// The same if it still finishes the level, which it does not at one of `dead_ends`. Only such a record gives medals.
std::optional<Replay> fitting_record(const LevelRequest& level, const World& world,
                                     std::span<const std::size_t> dead_ends);

}  // namespace foothold
