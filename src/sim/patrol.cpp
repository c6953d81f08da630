#include "sim/patrol.hpp"

#include "sim/world.hpp"

namespace foothold {
namespace {

/// In its own widths, each way. It keeps a level with many walkers quick to load.
constexpr int longest_walk = 256;
constexpr int flight_length = 4;

/// The blocks that stand still in `area` at the start.
std::vector<Obstacle> ground_in(const Rect& area, const World& world) {
    std::vector<Obstacle> ground(world.side_walls().begin(), world.side_walls().end());
    const Level& level = world.level();
    world.block_index().for_each_overlapping(area, [&](std::size_t at, const Rect& box) {
        ground.push_back({.box = box, .one_way = level.blocks[at].type == BlockType::one_way});
    });
    world.live_block_index().for_each_overlapping(area, [&](std::size_t at, const Rect& box) {
        const LiveBlock& block = level.live_blocks[at];
        if (block.link.active && !block.moves()) {
            ground.push_back({.box = box, .one_way = block.type == BlockType::one_way});
        }
    });
    return ground;
}

/// How far `box` can walk in `direction` with neither a wall ahead nor its toes over a ledge.
Length walkable(const Rect& box, int direction, const std::vector<Obstacle>& ground) {
    std::vector<std::pair<Length, Length>> floors;  // where each starts and ends, measured from the toes
    for (const Obstacle& floor : ground) {
        if (floor.box.y < box.bottom() || floor.box.y > box.bottom() + collision_offset) continue;
        const Length start = gap_ahead<Axis::x>(box, floor.box, direction);
        floors.emplace_back(start, start + floor.box.width);
    }
    std::ranges::sort(floors);
    Length reach;
    for (const auto& [start, end] : floors) {
        if (start <= reach) reach = std::max(reach, end);
    }
    reach = std::min(reach, box.width * longest_walk);
    return abs(sweep<Axis::x>(box, reach * direction, {ground}, Length{}).distance);
}

Shuttle walker_patrol(const Entity& walker, const World& world) {
    // One that was placed a little into the ground stands on it.
    const Length sunk = walker.box.height / 2;
    Rect box = moved_along<Axis::y>(walker.box, -sunk);
    const Length depth = std::max(world.level().bounds.bottom() - box.y, box.height);
    const std::vector<Obstacle> below = ground_in(hull(box, moved_along<Axis::y>(box, depth)), world);
    const Sweep fall = sweep<Axis::y>(box, depth, {below}, Length{});
    if (fall.blocker == nullptr) return {walker.box.position(), walker.travel};
    box.y += fall.distance;

    const Length range = box.width * longest_walk;
    const std::vector<Obstacle> ground =
        ground_in(padded({box.x - range, box.y, range * 2 + box.width, box.height}, touching_distance), world);
    const int ahead = walker.facing == Facing::right ? 1 : -1;
    const Length behind = walkable(box, -ahead, ground);
    Travel travel = walker.travel;
    travel.path = {{box.x + walkable(box, ahead, ground) * ahead, box.y}};
    return {{box.x - behind * ahead, box.y}, travel, behind};
}

Shuttle flyer_patrol(const Entity& flyer) {
    const Length distance =
        (flyer.facing == Facing::up || flyer.facing == Facing::left ? -flyer.box.width : flyer.box.width) *
        flight_length;
    const bool vertical = flyer.facing == Facing::up || flyer.facing == Facing::down;
    Travel travel = flyer.travel;
    travel.path = {flyer.box.position() + (vertical ? Point{{}, distance} : Point{distance, {}})};
    return {flyer.box.position(), travel};
}

}  // namespace

Shuttle patrol_of(const Entity& entity, const World& world) {
    if (entity.travel.path.empty() && entity.type == EntityType::walker) return walker_patrol(entity, world);
    if (entity.travel.path.empty() && entity.type == EntityType::flyer) return flyer_patrol(entity);
    return {entity.box.position(), entity.travel};
}

}  // namespace foothold
