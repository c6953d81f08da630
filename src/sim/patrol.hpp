#pragma once

#include <functional>
#include <vector>

#include "geometry/ledges.hpp"
#include "level/level.hpp"

namespace foothold {

class World;

/// Where an entity goes.
struct Patrol {
    /// As if its carrier stayed where the level puts it.
    Shuttle shuttle;
    /// All that it can ever cover.
    Rect area;
    /// The moving block that a walker was placed on, or -1.
    std::int32_t carrier = -1;
    /// Its place in `Machinery::walks` if blocks that come and go can affect it, and otherwise -1.
    std::int32_t walk = -1;
    /// For a walker among slopes, the corners of the ground from left to right. Its shuttle then gives only its x.
    Path hills{};
    /// Whether a belt may carry it.
    bool on_belts = false;
    /// For a cannon, its place among the world's lanes if it has one, and otherwise -1.
    std::int32_t lane = -1;
    /// Its place in `Machinery::bodies`, or -1. A body may leave its `area`, and only a flying one uses its shuttle.
    std::int32_t body = -1;

    [[nodiscard]] bool keeps_to_its_shuttle() const { return carrier < 0 && walk < 0 && body < 0 && hills.empty(); }
};

/// Each entity's journey: its `path` if it has one. Otherwise a walker drops to the ground and turns at walls and
/// ledges, a flyer goes four times its size and back, and the rest stay still.
/// A cannon's area is the lane of its shots. It needs only the world's blocks.
std::vector<Patrol> plan_patrols(const World& world);

/// Follows the ground from `toes` in `direction`, over flat floors and gentle slopes, as far as `box` would fit and at
/// most `most`. `flat_ahead(box)` is how far a box can walk on the level. Adds the corners to `corners`.
void follow_hills(const World& world, Point toes, Size size, int direction, Length most,
                  const std::function<Length(const Rect&)>& flat_ahead, std::vector<Point>& corners);
/// The highest ground under `box`.
Length top_of_hills(const Path& hills, const Rect& box);

/// The first shot of a cannon, as it leaves, and all that it covers.
Rect muzzle_of(const Entity& cannon);
Rect lane_of(const Entity& cannon, const World& world);

}  // namespace foothold
