#include "import/build/cutter.hpp"
#include "import/build/layout.hpp"

namespace foothold::importing {
namespace {

bool is_ladder(const Trigger& trigger) { return trigger.traits().climbable; }

/// Other games let a climber through a solid floor, so one that a ladder crosses gets a hole with a one-way top.
void pierce_floors(Level& level, Length tile, Length thickness) {
    const SpatialIndex triggers = SpatialIndex::of(level.triggers);
    for (std::size_t at = 0; at < level.blocks.size(); ++at) {
        const auto [floor, type, origin] = level.blocks[at];
        std::optional<Rect> hole;
        triggers.for_each_overlapping(floor, [&, box = floor](std::size_t index, const Rect& ladder) {
            const Rect way = padded(ladder, std::max(level.tuning.width + tile / 8 - ladder.width, Length{}) / 2);
            if (is_ladder(level.triggers[index]) && ladder.y <= box.y + thickness && ladder.bottom() > box.bottom() &&
                ladder.centre().x > box.x && ladder.centre().x < box.right())
                hole = to_rect(to_area(
                    rect_between({std::max(way.x, box.x), box.y}, {std::min(way.right(), box.right()), box.bottom()})));
        });
        if (!hole || type != BlockType::solid || origin.item >= 0) continue;
        level.blocks[at] = {rect_at(hole->position(), {hole->width, thickness}), BlockType::one_way, origin};
        for (const Rect& side : {rect_between(floor.position(), {hole->x, floor.bottom()}),
                                 rect_between({hole->right(), floor.y}, {floor.right(), floor.bottom()})}) {
            if (side.width > Length{}) level.blocks.push_back({side, type, origin});
        }
    }
}

/// A trigger never blocks, so a ladder that comes up through a floor would leave a hole in it.
void cap_ladders(Level& level, Length tile, Length thickness) {
    const SpatialIndex blocks = SpatialIndex::of(level.blocks);
    const SpatialIndex triggers = SpatialIndex::of(level.triggers);
    std::vector<Block> caps;
    for (const Trigger& ladder : level.triggers) {
        if (!is_ladder(ladder) || !ladder.link.active || ladder.box.y <= level.bounds.y) continue;
        // A ladder may be narrower than the hole that it leads through.
        const Rect reach{ladder.box.x - tile / 2, ladder.box.y - one_unit, ladder.box.width + tile, thickness};
        const Rect above{ladder.box.centre().x, ladder.box.y - one_unit, one_unit, one_unit * 2};
        Rect cap{ladder.box.x, ladder.box.y, ladder.box.width, thickness};
        bool beside_floor = false;
        bool covered = false;
        blocks.for_each_overlapping(reach, [&](std::size_t /*at*/, const Rect& box) {
            covered = covered || overlaps(box, above);
            if (box.y != cap.y) return;
            beside_floor = true;
            cap = rect_between({std::min(cap.x, box.right()), cap.y}, {std::max(cap.right(), box.x), cap.bottom()});
        });
        triggers.for_each_overlapping(above, [&](std::size_t at, const Rect& box) {
            covered = covered || (is_ladder(level.triggers[at]) && box.y < cap.y);
        });
        if (beside_floor && !covered) caps.push_back({cap, BlockType::one_way, ladder.origin});
    }
    level.blocks.insert(level.blocks.end(), caps.begin(), caps.end());
}

}  // namespace

void fit_ladders(Level& level, Length tile) {
    if (std::ranges::none_of(level.triggers, is_ladder)) return;
    const Length thickness = to_length(tile.to_double() / 4);
    pierce_floors(level, tile, thickness);
    cap_ladders(level, tile, thickness);
}

}  // namespace foothold::importing
