#include "level/spikes.hpp"

namespace foothold {

SupportFinder::SupportFinder(const Level& level) {
    std::vector<Rect> boxes;
    const auto add = [&](const Rect& box, BlockType type) {
        boxes.push_back(box);
        solid_.push_back(type == BlockType::solid);
    };
    for (const Block& block : level.blocks) add(block.box, block.type);
    for (const LiveBlock& block : level.live_blocks) {
        if (!block.moves()) add(block.box, block.type);
    }
    blocks_ = SpatialIndex(boxes);
}

std::optional<Facing> SupportFinder::facing_of(const Rect& box) const {
    const Point middle = box.centre();
    const std::array<std::pair<Facing, Point>, 4> probes{{{Facing::up, {middle.x, box.bottom()}},
                                                          {Facing::down, {middle.x, box.y - one_unit}},
                                                          {Facing::right, {box.x - one_unit, middle.y}},
                                                          {Facing::left, {box.right(), middle.y}}}};
    for (const auto& probe : probes) {
        bool supported = false;
        blocks_.for_each_overlapping(rect_at(probe.second, {one_unit, one_unit}), [&](std::size_t at, const Rect&) {
            supported = supported || solid_[at] || probe.first == Facing::up;
        });
        if (supported) return probe.first;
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
