#pragma once

#include <memory>

#include "formats/load_level.hpp"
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
    /// Of the latest attempt.
    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& files() const { return files_; }

private:
    bool load();

    LevelRequest request_;
    FileWatcher watcher_;
    Duration since_poll_{};
    bool changing_ = false;
    std::shared_ptr<const World> world_;
    Diagnostics diagnostics_;
    std::vector<std::filesystem::path> files_;
};

}  // namespace foothold
