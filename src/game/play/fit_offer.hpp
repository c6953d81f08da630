#pragma once

#include <atomic>
#include <future>

#include "fit/fit.hpp"
#include "game/door_finder.hpp"
#include "game/named_paths.hpp"
#include "platform/non_copyable.hpp"
#include "views/ui/ui.hpp"

namespace foothold {

/// A warning's words, for a map that cannot be played because of `why`.
std::string advice_to_fit(const LevelRequest& map, std::string_view why);

/// The last words of a fit: a way to the goal does not show that the map is read as it was meant.
std::string advice_to_edit(const LevelRequest& map, const Fit& fit);

/// Writes the map's own file if it needs a change, unless someone has saved it meanwhile. On failure it prints why,
/// and returns false.
bool save_fit(const Fit& fit, const NamedPaths& named);

/// Finds out in the background whether a map can be played. If not, it offers to run `fit`, and does so.
class FitOffer : NonCopyable {
public:
    /// `named` must outlive this.
    explicit FitOffer(const NamedPaths& named) : named_(named) {}
    ~FitOffer() { stop(); }

    /// After each load of a map.
    void review(const LevelRequest& map, std::shared_ptr<const World> world, DoorFinder doors);
    [[nodiscard]] bool is_open() const { return !why_.empty() && !fit_.valid(); }
    /// Does nothing unless `is_open`. The map reloads once its file is written.
    void accept();
    /// Returns what there is to tell, when a fit has ended.
    std::vector<std::string> poll();
    void draw(const Ui& ui, bool at_top) const;

private:
    void stop();

    const NamedPaths& named_;
    LevelRequest map_;
    /// The threads use it, so it is not shared with the game.
    DoorFinder doors_;
    std::string why_;
    std::atomic<bool> cancelled_ = false;
    std::future<std::string> review_;
    std::future<Fit> fit_;
};

}  // namespace foothold
