#include "platform/file_watcher.hpp"

#include <algorithm>
#include <utility>

#include "platform/operating_system.hpp"

namespace foothold {

FileWatcher::Watched FileWatcher::inspect(const std::filesystem::path& file) {
    // For a missing file both give fixed values, which is a condition like any other. A pipe's time would change
    // with every read.
    std::error_code missing;
    if (std::filesystem::is_other(file, missing)) return {file, {}};
    return {file, write_time(file), std::filesystem::file_size(file, missing)};
}

void FileWatcher::watch(const std::vector<std::filesystem::path>& files) {
    std::vector<Watched> before = std::exchange(watched_, {});
    std::ranges::sort(before, {}, &Watched::file);
    for (const std::filesystem::path& file : files) {
        const auto known = std::ranges::lower_bound(before, file, {}, &Watched::file);
        watched_.push_back(known == before.end() || known->file != file ? inspect(file) : *known);
    }
}

bool FileWatcher::poll() {
    constexpr std::size_t most_at_once = 16;
    bool changed = false;
    const std::size_t count = std::min(watched_.size(), most_at_once);
    for (std::size_t at = next_; at < next_ + count; ++at) {
        Watched& watched = watched_[at % watched_.size()];
        const Watched now = inspect(watched.file);
        changed = std::exchange(watched, now) != now || changed;
    }
    // A file that is being written is looked at again.
    if (!changed) next_ += count;
    return changed;
}

}  // namespace foothold
