#include "editor/model/picking.hpp"

#include "editor/model/snapping.hpp"
#include "geometry/axis.hpp"

namespace foothold::editor {
namespace {

constexpr Length ground_pull = 8_px;
constexpr Length room_rim = 6_px;

void move_side(Length& low, Length& size, int side, Length by, Length snap) {
    if (side == 0 || by == Length{}) return;
    const Length high = low + size;
    const Length least = std::min(snap, size);
    if (side < 0) low = std::min(snapped(low + by, snap), high - least);
    size = side < 0 ? high - low : std::max(snapped(high + by, snap) - low, least);
}

}  // namespace

const PlacedPart* part_at(const Document& document, Point point) {
    const auto area = [](const PlacedPart& part) { return Room{part.piece.value_or(part.box)}.area(); };
    const PlacedPart* best = nullptr;
    for (const PlacedPart& part : document.parts()) {
        if (part.ref == the_bounds || !holds(part.box, point)) continue;
        // Within a room is where all else is drawn, so it is picked by its rim.
        if (part.ref.kind == PartKind::room && holds(padded(part.box, -room_rim), point)) continue;
        if (best == nullptr || area(part) <= area(*best)) best = &part;
    }
    return best;
}

Selection parts_within(const Document& document, const Rect& area) {
    Selection parts;
    for (const PlacedPart& part : document.parts()) {
        const bool is_within = part.piece ? holds(area, part.box.centre()) : contains(area, part.box);
        if (part.ref != the_bounds && is_within) parts.insert(part.ref);
    }
    return parts;
}

Rect handle_area(const Rect& box, Handle handle, Length reach) {
    const Point centre = box.centre() + Point{(box.width + reach) / 2 * handle.x, (box.height + reach) / 2 * handle.y};
    return padded(rect_at(centre, {}), reach);
}

Rect resized(const Rect& box, Handle handle, Point by, Length snap) {
    Rect result = box;
    move_side(result.x, result.width, handle.x, by.x, snap);
    move_side(result.y, result.height, handle.y, by.y, snap);
    return result;
}

Rect on_nearby_ground(const Level& level, Rect box) {
    // A flat part, such as a plate, would otherwise need a click very near the ground.
    const Length most_drop = std::max(ground_pull, ground_pull * 2 - box.height);
    std::optional<Length> drop;
    const auto consider = [&](const Rect& block) {
        const Length gap = block.y - box.bottom();
        if (!overlaps_along<Axis::x>(box, block) || gap > most_drop || -gap > box.height / 2 + ground_pull) return;
        drop = std::min(gap, drop.value_or(gap));
    };
    for (const Block& block : level.blocks) consider(block.box);
    for (const LiveBlock& block : level.live_blocks) consider(block.box);
    box.y += drop.value_or(Length{});
    return box;
}

}  // namespace foothold::editor
