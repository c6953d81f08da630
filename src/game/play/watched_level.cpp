#include "game/play/watched_level.hpp"

#include <utility>

#include "game/disk.hpp"
#include "import/load_level.hpp"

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
    loaded_ = load_level(request_, disk());
    loaded_.source = {};
    watcher_.watch(loaded_.files);
    print_diagnostics(loaded_.diagnostics);
    if (loaded_.level) world_ = std::make_shared<const World>(std::move(*loaded_.level));
    return std::exchange(loaded_.level, std::nullopt).has_value();
}

std::optional<Pack> WatchedLevel::open_as_project() {
    // A pipe cannot be read again for the other levels.
    std::error_code error;
    if (loaded_.level_names.empty() || !std::filesystem::is_regular_file(request_.file, error)) return std::nullopt;
    Pack pack;
    pack.about.name = to_utf8(request_.file.stem());
    pack.about.theme = theme_around(request_.file);
    for (const std::string& name : loaded_.level_names) pack.levels.push_back({request_.file, name, request_.solid});
    if (request_.level.empty()) request_ = pack.levels.front();
    return pack;
}

}  // namespace foothold
