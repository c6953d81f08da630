#include <algorithm>

#include "geometry/slope.hpp"
#include "import/build/cutter.hpp"
#include "import/build/layout.hpp"

namespace foothold::importing {
namespace {

/// From and to, along an edge.
using Stretch = std::pair<Length, Length>;

bool is_upright(Facing side) { return side == Facing::left || side == Facing::right; }

Stretch stretch_of(const Rect& box, Facing side) {
    return is_upright(side) ? Stretch{box.y, box.bottom()} : Stretch{box.x, box.right()};
}

Facing side_towards(const Rect& own, const Rect& other) {
    const std::array<std::pair<Length, Facing>, 4> gaps{{{other.x - own.right(), Facing::right},
                                                         {own.x - other.right(), Facing::left},
                                                         {other.y - own.bottom(), Facing::down},
                                                         {own.y - other.bottom(), Facing::up}}};
    return std::ranges::max(gaps).second;
}

Facing opposite(Facing side) {
    if (is_upright(side)) return side == Facing::left ? Facing::right : Facing::left;
    return side == Facing::up ? Facing::down : Facing::up;
}

/// A sixteenth of a tile: how far a door at the side reaches into the level, since the bounds there are walls.
Length lip_of(const Layout& layout) { return to_length(layout.tile.to_double() / own_tile_size); }

/// The band of `depth` just inside one side of `box`.
Rect inner_band(Rect box, Facing side, Length depth) {
    if (side == Facing::right) box.x = box.right() - depth;
    if (side == Facing::down) box.y = box.bottom() - depth;
    (is_upright(side) ? box.width : box.height) = depth;
    return box;
}

void add_blocked(const Layout& layout, const Rect& bounds, Facing side, Point shift, std::vector<Stretch>& blocked) {
    const Rect band = inner_band(bounds, side, lip_of(layout));
    for (const LiveBlock& slope : layout.level.live_blocks) {
        if (slope.slope && overlaps(slope.box, band))
            blocked.push_back(
                stretch_of(moved(detail::slope_as_met<Axis::y>(slope.box, slope.rises(), band), shift), side));
    }
    for (const Block& block : layout.level.blocks) {
        if (block.type == BlockType::solid && overlaps(block.box, band))
            blocked.push_back(stretch_of(moved(block.box, shift), side));
    }
}

std::vector<Stretch> open_stretches(Stretch shared, std::vector<Stretch> blocked, Length least) {
    blocked.emplace_back(shared.second, shared.second);
    std::ranges::sort(blocked);
    std::vector<Stretch> open;
    Length reached = shared.first;
    for (const auto& [from, to] : blocked) {
        if (std::min(from, shared.second) - reached >= least) open.emplace_back(reached, std::min(from, shared.second));
        reached = std::max(reached, to);
    }
    return open;
}

/// Narrowed so that a player who touches it is wholly within the opening, and so fits on the other side.
Stretch narrowed(Stretch opening, Length player, Length lip) {
    const Length middle = to_length((opening.first + opening.second).to_double() / 2);
    // One who stands flush on the floor must still overlap it.
    const Length inset = player - Length::thousandths(1);
    return {std::min(opening.first + inset, middle - lip), std::max(opening.second - inset, middle + lip)};
}

void add_doors(Layout& layout, Facing side, Stretch shared, std::vector<Stretch> blocked, Trigger door) {
    Level& level = layout.level;
    const Length player = is_upright(side) ? level.tuning.height : level.tuning.width;
    // The top and the bottom are open, so those doors lie outside: the head or the feet have to cross the edge.
    const Rect band = is_upright(side) ? inner_band(level.bounds, side, lip_of(layout))
                                       : inner_band(padded(level.bounds, layout.tile), side, layout.tile);
    add_blocked(layout, level.bounds, side, {}, blocked);
    door.type = TriggerType::door;
    door.automatic = true;
    for (Stretch stretch : open_stretches(shared, std::move(blocked), player)) {
        // Whoever falls past a door dies, so those stay wide.
        if (side != Facing::down) stretch = narrowed(stretch, player, lip_of(layout));
        const auto [from, to] = stretch;
        door.box =
            is_upright(side) ? Rect{band.x, from, band.width, to - from} : Rect{from, band.y, to - from, band.height};
        level.triggers.push_back(door);
    }
}

/// From where a player first touches the door to two lips inside the neighbour.
Point arrival_offset(const Layout& layout, const Layout& neighbour, const Rect& other, Facing side, Point shift) {
    const Rect& own = layout.level.bounds;
    const Size leaving = layout.level.tuning.size();
    const Size arriving = neighbour.level.tuning.size();
    const Length lip = lip_of(layout);
    const Length margin = lip_of(neighbour) * 2;
    switch (side) {
        case Facing::right: return {other.x + margin - (own.right() - lip - leaving.width), -shift.y};
        case Facing::left: return {other.right() - margin - arriving.width - (own.x + lip), -shift.y};
        case Facing::down: return {-shift.x, other.y + margin - (own.bottom() - leaving.height)};
        case Facing::up: break;
    }
    return {-shift.x, other.bottom() - margin - arriving.height - own.y};
}

}  // namespace

void add_edge_doors(Layout& layout, const Layout& neighbour, Point shift, const std::string& to) {
    const Rect& own = layout.level.bounds;
    Rect other = moved(neighbour.level.bounds, shift);
    const Facing side = side_towards(own, other);
    // Where the two overlap, the neighbour begins at this level's edge.
    const std::array beyond{own.y - other.y, other.bottom() - own.bottom(), own.x - other.x,
                            other.right() - own.right()};
    const Length depth = beyond.at(static_cast<std::size_t>(side));
    if (depth < layout.tile) return;
    other = inner_band(other, side, std::min(depth, is_upright(side) ? other.width : other.height));
    const Rect arrival = moved(other, Point{} - shift);
    const Stretch ours = stretch_of(layout.level.bounds, side);
    const Stretch theirs = stretch_of(other, side);
    std::vector<Stretch> blocked;
    add_blocked(neighbour, arrival, opposite(side), shift, blocked);
    add_doors(layout, side, {std::max(ours.first, theirs.first), std::min(ours.second, theirs.second)},
              std::move(blocked),
              {.box = {}, .to = to, .offset = arrival_offset(layout, neighbour, arrival, side, shift)});
}

void add_onward_doors(Layout& layout, const std::string& to) {
    add_doors(layout, Facing::right, stretch_of(layout.level.bounds, Facing::right), {}, {.box = {}, .to = to});
}

}  // namespace foothold::importing
