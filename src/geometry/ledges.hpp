#pragma once

#include "sweep.hpp"

namespace foothold {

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
