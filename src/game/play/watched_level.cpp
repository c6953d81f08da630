#include "game/play/watched_level.hpp"

#include <utility>

#include "game/disk.hpp"

namespace foothold {
namespace {

constexpr Duration poll_period = std::chrono::milliseconds(30);

}  // namespace

WatchedLevel::WatchedLevel(LevelRequest request) : request_(std::move(request)) {
    watcher_.watch({request_.file});
    load();
}

bool WatchedLevel::poll(Duration elapsed) {
    since_poll_ += elapsed;
    if (since_poll_ < poll_period) return false;
    since_poll_ = {};
    // Waiting for one quiet poll lets a save in place finish, instead of reading it half-written.
    const bool was_changing = std::exchange(changing_, watcher_.poll());
    return was_changing && !changing_ && load();
}

bool WatchedLevel::load() {
    LoadedLevel loaded = load_level(request_, disk());
    files_ = std::move(loaded.files);
    watcher_.watch(files_);
    diagnostics_ = std::move(loaded.diagnostics);
    print_diagnostics(diagnostics_);
    if (loaded.level) world_ = std::make_shared<const World>(std::move(*loaded.level));
    return loaded.level.has_value();
}

}  // namespace foothold
