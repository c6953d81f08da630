#include "level/spikes.hpp"

namespace foothold {

SupportFinder::SupportFinder(const Level& level) {
    std::vector<Rect> solids;
    std::vector<Rect> one_ways;
    const auto add = [&](const Rect& box, BlockType type) {
        (type == BlockType::solid ? solids : one_ways).push_back(box);
    };
    for (const Block& block : level.blocks) add(block.box, block.type);
    for (const LiveBlock& block : level.live_blocks) {
        if (!block.moves() && !block.slope) add(block.box, block.type);
    }
    solids_ = SpatialIndex(solids);
    one_ways_ = SpatialIndex(one_ways);
}

std::optional<Facing> SupportFinder::facing_of(const Rect& box) const {
    const Point middle = box.centre();
    const std::array<std::pair<Facing, Point>, 4> probes{{{Facing::up, {middle.x, box.bottom()}},
                                                          {Facing::down, {middle.x, box.y - one_unit}},
                                                          {Facing::right, {box.x - one_unit, middle.y}},
                                                          {Facing::left, {box.right(), middle.y}}}};
    for (const auto& [facing, point] : probes) {
        const Rect probe = rect_at(point, {one_unit, one_unit});
        if (solids_.any_overlapping(probe) || (facing == Facing::up && one_ways_.any_overlapping(probe))) return facing;
    }
    return std::nullopt;
}

Rect half_next_to_support(Rect cell, Facing facing) {
    const bool upright = facing == Facing::up || facing == Facing::down;
    (upright ? cell.height : cell.width) = (upright ? cell.height : cell.width) / 2;
    if (facing == Facing::up) cell.y += cell.height;
    if (facing == Facing::left) cell.x += cell.width;
    return cell;
}

}  // namespace foothold
