#pragma once

#include "sim/state.hpp"
#include "views/viewport.hpp"

namespace foothold {

/// The zoom at which a canvas shows a level's `view`, with our art on whole pixels where that is possible.
double zoom_for(const Level& level, int width, int height);

/// Follows the player smoothly, looks ahead, and leaves the bounds only for a player who is above their open top. It
/// moves once a tick, like the world, and is blended between ticks in the same way, so the two never judder against
/// each other.
class Camera {
public:
    /// Goes straight to the player on the next `follow`.
    void cut() { placed_ = false; }
    void follow(const Level& level, const Player& player, int width, int height);

    [[nodiscard]] Viewport viewport(const Level& level, double blend, int width, int height) const;

private:
    Spot centre_;
    Spot last_centre_;
    Spot lead_;
    /// The highest that the view may reach between those two.
    double top_ = 0;
    Point player_;
    Point last_player_;
    /// The height to look at. It ignores jumps that end where they began.
    double ground_line_ = 0;
    bool placed_ = false;
};

}  // namespace foothold
