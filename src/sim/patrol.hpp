#pragma once

#include <vector>

#include "geometry/sweep.hpp"
#include "level/level.hpp"

namespace foothold {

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
};

/// Each entity's journey: its `path` if it has one. Otherwise a walker drops to the ground and turns at walls and
/// ledges, a flyer goes four times its size and back, and the rest stay still.
std::vector<Patrol> plan_patrols(const Level& level, std::span<const Obstacle> side_walls);

/// How far, up to `most`, `box` can walk in `direction` before its toes are over a ledge.
/// `for_each_block(area, visit)` calls `visit(box)` for the blocks in an area.
template <typename ForEachBlock>
Length floor_ahead(const Rect& box, int direction, Length most, const ForEachBlock& for_each_block) {
    Length reach;
    for (Length before = -one_unit; before < reach && reach < most;) {
        before = reach;
        const Length toes = direction > 0 ? box.right() + before : box.x - before - one_unit;
        for_each_block(Rect{toes, box.bottom(), one_unit, touching_distance}, [&](const Rect& floor) {
            if (floor.y >= box.bottom())
                reach = std::max(reach, gap_ahead<Axis::x>(box, floor, direction) + floor.width);
        });
    }
    return std::min(reach, most);
}

}  // namespace foothold
