#pragma once

#include <optional>
#include <vector>

#include "camera/spot.hpp"
#include "sim/state.hpp"

namespace foothold {

/// Notices a player who goes to and fro over an edge that would move the camera. Going over and coming back once is
/// ordinary play. Bobbing starts when the same edge is soon crossed the same way again, and all that lay between fits
/// in one view. It ends when the player stays on one side, strays, or crosses another edge.
class BobbingDetector {
public:
    struct Bobbing {
        /// Around all the places that the player passes through.
        Rect places;
        /// Around the way of the player's middle, during one swing.
        Rect swing;
        /// Which ways the edges are crossed.
        bool sideways = false;
        bool upright = false;
        /// How long one swing takes.
        Ticks period = 0;
    };

    /// Once a tick. `place` is the area that the camera would keep to, and `middle` is that of the player.
    void update(const Rect& place, Point middle, Spot view);

    [[nodiscard]] const std::optional<Bobbing>& bobbing() const { return bobbing_; }

private:
    struct Crossing {
        Rect from;
        Rect to;
        bool sideways = false;
        Ticks tick = 0;
        /// Around the way of the player's middle, until the next crossing.
        Rect way;
    };

    /// The swing that `next` completes, if it repeats a recent crossing.
    [[nodiscard]] std::optional<Bobbing> swing_ended_by(const Crossing& next, Spot view) const;
    [[nodiscard]] bool has_ended(const Bobbing& bobbing, Point middle, Spot view) const;

    /// The recent ones, with the oldest first.
    std::vector<Crossing> crossings_;
    std::optional<Bobbing> bobbing_;
    std::optional<Rect> place_;
    Point middle_;
    Ticks tick_ = 0;
};

}  // namespace foothold
