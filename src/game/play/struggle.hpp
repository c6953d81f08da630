#pragma once

#include "geometry/rect.hpp"

namespace foothold {

/// Notices when the player keeps dying in one spot.
class Struggle {
public:
    /// Returns true once for each spot, when it is time to offer help.
    bool note_death(const Rect& player) {
        constexpr int deaths_before_help = 4;
        if (deaths_ == 0 || !overlaps(spot_, player)) {
            spot_ = padded(player, player.height * 8);
            deaths_ = 0;
        }
        return ++deaths_ == deaths_before_help;
    }

private:
    Rect spot_;
    int deaths_ = 0;
};

}  // namespace foothold
