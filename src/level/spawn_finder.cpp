#include "level/spawn_finder.hpp"

#include <algorithm>
#include <tuple>

#include "geometry/slope.hpp"
#include "level/pockets.hpp"
#include "level/shuttle.hpp"

namespace foothold {
namespace {

constexpr int search_tiles = 3;
/// How far away an enemy should be: further than one walks while a player gets their bearings.
constexpr int calm_tiles = 10;
constexpr std::int64_t most_places_on_a_block = 64;
constexpr std::size_t most_places = 200'000;

}  // namespace

SpawnFinder::SpawnFinder(const Level& level, Length tile) : level_(level), tile_(tile), size_(level.tuning.size()) {
    std::vector<Rect> obstacles;
    std::vector<Rect> dangers;
    std::vector<Rect> enemies;
    for (const Block& block : level.blocks) {
        if (block.type == BlockType::solid) obstacles.push_back(block.box);
    }
    for (const LiveBlock& block : level.live_blocks) {
        if (block.type != BlockType::solid || !block.link.active) continue;
        obstacles.push_back(rect_at(Shuttle(block.box.position(), block.travel).position_at(0), block.box.size()));
    }
    for (const Trigger& trigger : level.triggers) {
        if (trigger.automatic) obstacles.push_back(trigger.box);
        if (trigger.traits().deadly || trigger.ends_level()) dangers.push_back(trigger.box);
    }
    for (const Entity& entity : level.entities) {
        if (entity.is_enemy() || entity.traits().throws) dangers.push_back(travelled_area(entity.box, entity.travel));
        if (entity.is_enemy()) enemies.push_back(dangers.back());
    }
    obstacles_ = SpatialIndex(obstacles);
    dangers_ = SpatialIndex(dangers);
    enemies_ = SpatialIndex(enemies);
    slopes_ = SpatialIndex::of(level.slopes);
}

std::optional<Point> SpawnFinder::nearest_free(Point wanted) const {
    constexpr std::size_t most_edges = 256;
    const Rect& bounds = level_.bounds;
    const Rect nearby = padded(rect_at(wanted, size_), tile_ * search_tiles);
    std::vector<Length> xs{wanted.x, bounds.x, bounds.right() - size_.width};
    std::vector<Length> ys{wanted.y};
    obstacles_.for_each_overlapping(nearby, [&](std::size_t /*at*/, const Rect& box) {
        if (xs.size() > most_edges) return;
        xs.insert(xs.end(), {box.x - size_.width, box.right()});
        ys.insert(ys.end(), {box.y - size_.height, box.bottom()});
    });
    slopes_.for_each_overlapping(rect_at(wanted, size_), [&](std::size_t at, const Rect& /*box*/) {
        const Length top = slope_under(at, rect_at(wanted, size_)).y;
        ys.push_back(Length::rounded(top.to_double() - 0.001) - size_.height);
    });
    std::optional<std::pair<Length, Point>> best;
    for (const Length x : xs) {
        for (const Length y : ys) {
            // Going down could put the player under the floor.
            const std::pair candidate{abs(x - wanted.x) + abs(y - wanted.y) * (y > wanted.y ? 3 : 1), Point{x, y}};
            const Rect box = rect_at({x, y}, size_);
            if ((!best || candidate < *best) && contains(nearby, box) && is_free(box)) best = candidate;
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

std::optional<Point> SpawnFinder::safest(const std::function<bool(const Rect&)>& is_preferred) const {
    const std::vector<Rect> places = standing_places();
    Pockets pockets(level_, tile_);
    // The grid is coarse, so the middle of one who stands may count as within the floor.
    const auto inside = [&](const Rect& place) {
        return pockets.is_open(place.centre()) ? place.centre() : Point{place.centre().x, place.y};
    };
    for (const Rect& place : places) pockets.credit(inside(place), 1);
    constexpr std::int64_t worth_of_a_part = 25;
    for (const Entity& entity : level_.entities) pockets.credit(entity.box.centre(), worth_of_a_part);
    for (const Trigger& trigger : level_.triggers) pockets.credit(trigger.box.centre(), worth_of_a_part);

    const auto rank = [&](const Rect& place) {
        const Rect around{place.x - tile_ * calm_tiles, place.y - tile_ * 2, place.width + tile_ * calm_tiles * 2,
                          place.height + tile_ * 2};
        const bool roomy = !obstacles_.any_overlapping(moved(place, {{}, -tile_}));
        // The top of a wall is no place to start.
        const bool is_floor = obstacles_.any_overlapping(moved(place, {tile_ * 2, tile_})) &&
                              obstacles_.any_overlapping(moved(place, {tile_, tile_}));
        return std::tuple(is_preferred(place), !dangers_.any_overlapping(padded(place, tile_ / 2)),
                          place.y >= level_.bounds.y, pockets.worth_at(inside(place)),
                          !enemies_.any_overlapping(around), roomy, is_floor, -place.x, place.y);
    };
    const auto best = std::ranges::max_element(places, {}, rank);
    return best == places.end() ? std::nullopt : std::optional(best->position());
}

bool SpawnFinder::is_free(const Rect& box) const {
    const Rect& bounds = level_.bounds;
    return box.x >= bounds.x && box.right() <= bounds.right() && box.y < bounds.bottom() && box.y >= -max_coordinate &&
           !obstacles_.any_overlapping(box) &&
           !slopes_.any_overlapping(
               box,
               [&](std::size_t at) {
                   return level_.slopes[at].type == BlockType::solid && overlaps(slope_under(at, box), box);
               });
}

Rect SpawnFinder::slope_under(std::size_t slope, const Rect& box) const {
    return detail::slope_as_met<Axis::y>(level_.slopes[slope].box, level_.slopes[slope].rises(), box);
}

std::vector<Rect> SpawnFinder::standing_places() const {
    std::vector<Rect> places;
    for (const Block& block : level_.blocks) {
        const Length left = std::max(block.box.x, level_.bounds.x);
        const Length width = std::min(block.box.right(), level_.bounds.right()) - left;
        const std::int64_t count = std::clamp<std::int64_t>(width.units() / tile_.units(), 1, most_places_on_a_block);
        for (std::int64_t at = 0; at < count && places.size() < most_places; ++at) {
            const Length x = left + width * (at * 2 + 1) / (count * 2) - size_.width / 2;
            const Rect place = rect_at({Length::rounded(x.to_double()), block.box.y - size_.height}, size_);
            if (width > Length{} && is_free(place)) places.push_back(place);
        }
    }
    return places;
}

}  // namespace foothold
