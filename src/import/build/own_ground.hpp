#pragma once

#include "level/level.hpp"

namespace foothold::importing {

/// Tells the ground that a map was made to be played on from its outside: the top of the map, and the roof of a cave
/// or a building. A map has a roof if long, unbroken ceilings cover half of its width, and neither its marked start nor
/// many of its things are on top of them.
class OwnGround {
public:
    /// `trusts_spawn` says that the author put the level's spawn where it is.
    OwnGround(const Level& level, Length tile, bool trusts_spawn);

    /// Whether a player with this box is inside.
    [[nodiscard]] bool has(const Rect& place) const { return place.bottom() > top_at(place.centre().x); }
    /// The underside of the roof there, or else the top of the map.
    [[nodiscard]] Length top_at(Length x) const;

private:
    Length left_;
    Length column_width_;
    std::vector<Length> tops_;
};

}  // namespace foothold::importing
