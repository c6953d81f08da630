#include "platform/file_watcher.hpp"

#include <algorithm>
#include <utility>

namespace foothold {

FileWatcher::Watched FileWatcher::inspect(const std::filesystem::path& file) {
    // For a missing file both give fixed values, which is a condition like any other. A pipe's time would change
    // with every read.
    std::error_code missing;
    if (std::filesystem::is_other(file, missing)) return {file, {}};
    return {file, std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

void FileWatcher::watch(const std::vector<std::filesystem::path>& files) {
    const std::vector<Watched> before = std::exchange(watched_, {});
    for (const std::filesystem::path& file : files) {
        const auto known = std::ranges::find(before, file, &Watched::file);
        watched_.push_back(known == before.end() ? inspect(file) : *known);
    }
}

bool FileWatcher::poll() {
    bool changed = false;
    for (Watched& watched : watched_) {
        const Watched now = inspect(watched.file);
        changed = std::exchange(watched, now) != now || changed;
    }
    return changed;
}

}  // namespace foothold
