#pragma once

#include <memory>

#include "game/pack.hpp"
#include "game/timing.hpp"
#include "platform/file_watcher.hpp"
#include "sim/world.hpp"

namespace foothold {

/// A level that is loaded again whenever one of its files is saved. Diagnostics go to the terminal as well.
class WatchedLevel {
public:
    explicit WatchedLevel(LevelRequest request);

    /// Returns true if a save has given a new world. After a faulty save, the last good one stays.
    bool poll(Duration elapsed);

    [[nodiscard]] const LevelRequest& request() const { return request_; }
    /// Null if it has never loaded.
    [[nodiscard]] const std::shared_ptr<const World>& world() const { return world_; }
    [[nodiscard]] bool is_map() const { return loaded_.imported; }
    /// Of the latest attempt.
    [[nodiscard]] const Diagnostics& diagnostics() const { return loaded_.diagnostics; }
    [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return loaded_.files; }
    /// For an LDtk project: its levels, of which `request` from now on names the loaded one. Otherwise nothing.
    std::optional<Pack> open_as_project();

private:
    bool load();

    LevelRequest request_;
    FileWatcher watcher_;
    Duration since_poll_{};
    bool changing_ = false;
    std::shared_ptr<const World> world_;
    /// The latest attempt, less its level and its text.
    LoadedLevel loaded_;
};

}  // namespace foothold
