#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>

#include "import/load_level.hpp"
#include "sim/world.hpp"

namespace foothold {

/// Where a door of `from` leads; nothing if that is no file.
std::optional<LevelRequest> target_of(const Trigger& door, const LevelRequest& from);

/// A level of a `LevelGraph`.
struct CheckedLevel {
    LevelRequest request;
    /// Its `level` has gone to `world`, which is null if there was an error.
    LoadedLevel loaded;
    std::unique_ptr<const World> world{};
    /// The level that each door leads to, by the door's index among the triggers.
    std::map<std::size_t, CheckedLevel*> doors{};
    /// The doors that are no finish.
    std::vector<std::size_t> dead_ends{};
    std::vector<Finding> findings{};

    /// The name that players see, or else the file's.
    [[nodiscard]] std::string title() const;
};

/// Some levels and all that their doors lead to, in memory together.
class LevelGraph {
public:
    /// Levels that are among `checked` are read if a door leads there, but their own doors are not followed. The others
    /// are added to it.
    LevelGraph(std::span<const LevelRequest> firsts, const FileSource& files, std::set<std::string>& checked);

    /// There is one for each of `firsts`.
    [[nodiscard]] const std::vector<CheckedLevel*>& firsts() const { return firsts_; }
    /// Each comes once: the first ones, and then the others in the order in which doors lead to them.
    [[nodiscard]] const std::vector<CheckedLevel*>& unchecked() const { return unchecked_; }

private:
    CheckedLevel* read(const LevelRequest& request, const FileSource& files, std::set<std::string>& checked);

    std::vector<std::unique_ptr<CheckedLevel>> levels_;
    std::map<std::string, CheckedLevel*> by_key_;
    std::vector<CheckedLevel*> firsts_;
    std::vector<CheckedLevel*> unchecked_;
};

struct Pack;

/// All that can be played of a game, each level with its `dead_ends`. The first ones are those that the pack lists.
LevelGraph levels_of_game(const Pack& pack);

}  // namespace foothold
