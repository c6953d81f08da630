#pragma once

#include "game/background_search.hpp"
#include "game/play/ghost.hpp"
#include "views/ui/ui.hpp"

namespace foothold {

/// The solver in the game: a badge that says whether the level can be finished, and on request a ghost that shows how.
class RouteGuide {
public:
    /// Searches from the spawn, for the badge alone.
    void check(const std::shared_ptr<const World>& world, std::vector<std::size_t> dead_ends);
    /// Searches from where the player is and shows the way; or, if it is showing one, stops.
    void toggle(const std::shared_ptr<const World>& world, const State& from, std::vector<std::size_t> dead_ends);
    void dismiss();

    /// Once a frame.
    void poll();
    /// Once a tick.
    void tick();

    void draw_route(const Stage& stage, double blend) const;
    void draw_badge(const Ui& ui) const;

private:
    enum class Mode { off, badge, route };

    void start(Mode mode, const std::shared_ptr<const World>& world, const State& from,
               std::vector<std::size_t> dead_ends);

    BackgroundSearch search_;
    Mode mode_ = Mode::off;
    std::shared_ptr<const World> world_;
    State from_;
    std::optional<Solution> solution_;
    std::optional<Ghost> ghost_;
};

}  // namespace foothold
