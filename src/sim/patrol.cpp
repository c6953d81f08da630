#include "sim/patrol.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "geometry/spatial_index.hpp"
#include "level/review.hpp"
#include "sim/world.hpp"

namespace foothold {
namespace {

/// In its own widths, each way.
constexpr int longest_walk = 256;
constexpr int flight_length = 4;

Rect top_of(const Rect& box) { return {box.x, box.y, box.width, one_unit}; }

/// Turned so that `direction` points down: a wall is then a floor, and one search serves for both.
Rect turned(const Rect& box, int direction) {
    return {box.y, direction > 0 ? box.x : -box.right(), box.height, box.width};
}

/// Joins the tops that meet, so that a floor of many blocks is one.
SpatialIndex joined(std::vector<Rect> tops) {
    std::ranges::sort(tops, {}, [](const Rect& top) { return std::pair(top.y, top.x); });
    std::size_t count = 0;
    for (const Rect top : tops) {
        const bool meets = count > 0 && tops[count - 1].y == top.y && tops[count - 1].right() >= top.x;
        tops[meets ? count - 1 : count] = meets ? hull(tops[count - 1], top) : top;
        count += meets ? 0 : 1;
    }
    tops.resize(count);
    return SpatialIndex(tops);
}

struct Landing {
    Length gap;
    std::optional<std::size_t> top{};
};

/// The first of `tops` that is less than `depth` below `box`.
Landing first_below(const Rect& box, Length depth, const SpatialIndex& tops) {
    Rect way{box.x, box.bottom(), box.width, depth};
    std::optional<std::size_t> found;
    tops.for_each_overlapping(way, [&](std::size_t at, const Rect& top) {
        way.height = top.y - way.y;
        found = at;
    });
    return {way.height, found};
}

/// The blocks at the start, as walkers see them. Only their faces are kept, so that a walker costs the same however
/// many blocks lie below it or round it.
class Ground {
public:
    Ground(const World& world, const Rect& walked)
        : world_(world), level_(world.level()), switched_(switched_ids(level_)) {
        const Level& level = level_;
        std::vector<Rect> floors;
        std::array<std::vector<Rect>, 2> walls;
        const auto add = [&](const Rect& box, BlockType type) {
            if (!overlaps(box, walked)) return;
            floors.push_back(top_of(box));
            if (type != BlockType::solid) return;
            for (const int direction : {-1, 1})
                walls.at(direction > 0 ? 1 : 0).push_back(top_of(turned(box, direction)));
        };
        for (const Obstacle& wall : world.side_walls()) add(wall.box, BlockType::solid);
        for (const Block& block : level.blocks) add(block.box, block.type);
        add_slope_walls(-1, walls[0]);
        add_slope_walls(1, walls[1]);
        list_belts();
        std::vector<Rect> fickle_floors;
        std::vector<Rect> fickle_walls;
        for (const LiveBlock& block : level.live_blocks) {
            if (block.moves()) continue;
            if (block.link.active) add(block.box, block.type);
            if (!block.changes_by_itself() && !switched_.contains(block.link.id)) continue;
            if (block.link.active) fickle_floors.push_back(top_of(block.box));
            if (block.type == BlockType::solid) fickle_walls.push_back(block.box);
        }
        floors_ = joined(std::move(floors));
        walls_ = {joined(std::move(walls[0])), joined(std::move(walls[1]))};
        fickle_floors_ = SpatialIndex(fickle_floors);
        fickle_walls_ = SpatialIndex(fickle_walls);
        list_decks();
    }

    Patrol patrol_of(const Entity& walker) {
        // One that was placed a little into the ground stands on it.
        const Length sunk = walker.box.height / 2;
        const Rect raised = moved_along<Axis::y>(walker.box, -sunk);
        Landing floor = first_below(raised, std::max(level_.bounds.bottom() - raised.y, raised.height), floors_);
        world_.slope_index().for_each_overlapping(
            {raised.x, raised.bottom(), raised.width, floor.gap}, [&](std::size_t at, const Rect& /*box*/) {
                // The grid puts a walker on a cell's bottom edge, which may be deep in a slope.
                const Length gap = world_.slope(at).met_by<Axis::y>(raised).y - raised.bottom();
                if (gap >= -raised.height && gap < floor.gap) floor = {gap, at};
            });
        if (const Landing deck = first_below(raised, sunk + raised.height, deck_index_); deck.top) {
            const Rect middle{raised.centre().x - one_unit, raised.y, one_unit * 2, raised.height};
            const bool level_with_floor = floor.top && floor.gap == deck.gap;
            if (level_with_floor ? !first_below(middle, deck.gap + one_unit, floors_).top
                                 : !floor.top || abs(deck.gap - sunk) < abs(floor.gap - sunk)) {
                return ride(walker, moved_along<Axis::y>(raised, deck.gap), decks_[*deck.top]);
            }
        }
        if (!floor.top) return {{walker.box.position(), walker.travel}, walker.box};
        const Rect box = moved_along<Axis::y>(raised, floor.gap);
        Patrol patrol = between(walker, box, walkable(box, -1), walkable(box, 1));
        if (world_.slope_index().any_overlapping(padded(patrol.area, touching_distance)))
            patrol = over_hills(walker, box);
        const Rect soles{patrol.area.x, patrol.area.y + box.height, patrol.area.width,
                         patrol.area.height - box.height + touching_distance};
        return watched(patrol, fickle_floors_.any_overlapping(soles));
    }

private:
    /// The top of a moving block.
    struct Deck {
        Rect box;
        std::int32_t block;
    };

    /// A slope is a wall from its high side, and from both if it is steep.
    void add_slope_walls(int direction, std::vector<Rect>& walls) const {
        for (const LiveBlock& slope : level_.slopes) {
            const bool is_wall = direction != slope.rises() || slope.box.height > slope.box.width;
            if (is_wall && slope.type == BlockType::solid) walls.push_back(top_of(turned(slope.box, direction)));
        }
    }

    void list_belts() {
        std::vector<Rect> belts;
        for (const auto* blocks : {&level_.live_blocks, &level_.slopes}) {
            for (const LiveBlock& block : *blocks) {
                if (block.belt != Speed{}) belts.push_back(travelled_area(block.box, block.travel));
            }
        }
        belts_ = SpatialIndex(belts);
    }

    void list_decks() {
        for (std::size_t at = 0; at < level_.live_blocks.size(); ++at) {
            const LiveBlock& block = level_.live_blocks[at];
            if (!block.moves() || !block.link.active) continue;
            // With a head start it is not where it is written, and an author may mean either place.
            for (const Point place :
                 {block.box.position(), Shuttle(block.box.position(), block.travel).position_at(0)}) {
                decks_.push_back({top_of(rect_at(place, block.box.size())), static_cast<std::int32_t>(at)});
            }
        }
        deck_index_ = SpatialIndex::of(decks_);
    }

    /// The ends of the unbroken floor at `toes`. Each floor is measured once, however many walk on it.
    std::pair<Length, Length> floor_at(Point toes) {
        const auto known = measured_floors_.lower_bound({toes.y, toes.x});
        if (known != measured_floors_.end() && known->first.first == toes.y && known->second <= toes.x) {
            return {known->second, known->first.second};
        }
        const auto end = [&](int direction) {
            return toes.x + floor_ahead(rect_at(toes, {}), direction, max_coordinate * 4,
                                        [&](const Rect& area, const auto& visit) {
                                            floors_.for_each_overlapping(
                                                area, [&](std::size_t /*at*/, const Rect& top) { visit(top); });
                                        }) *
                                direction;
        };
        const std::pair ends{end(-1), end(1)};
        measured_floors_[{toes.y, ends.second}] = ends.first;
        return ends;
    }

    Length walkable(const Rect& box, int direction) {
        const Length toes = direction > 0 ? box.right() : box.x;
        const auto [left, right] = floor_at({toes, box.bottom()});
        const Length floor = std::min(direction > 0 ? right - toes : toes - left, box.width * longest_walk);
        return first_below(turned(box, direction), floor, walls_.at(direction > 0 ? 1 : 0)).gap;
    }

    static Patrol between(const Entity& walker, const Rect& box, Length to_left, Length to_right) {
        const bool rightwards = walker.facing == Facing::right;
        const Point left{box.x - to_left, box.y};
        const Point right{box.x + to_right, box.y};
        Travel travel = walker.travel;
        travel.path = Path({rightwards ? right : left});
        const Shuttle shuttle(rightwards ? left : right, travel, rightwards ? to_left : to_right);
        return {shuttle, shuttle.area(box.size())};
    }

    Patrol over_hills(const Entity& walker, const Rect& box) {
        // It sets out from the corner that stands on a slope, if one does.
        Point toes{box.centre().x, box.bottom()};
        world_.slope_index().for_each_overlapping(
            padded(box, touching_distance), [&](std::size_t at, const Rect& slope) {
                const Obstacle hill = world_.slope(at);
                if (rests_against<Axis::y>(box, 1, {{&hill, 1}}))
                    toes.x = std::clamp(hill.rises > 0 ? box.right() : box.x, slope.x, slope.right());
            });
        std::vector<Point> corners{toes};
        for (const int direction : {-1, 1}) {
            std::ranges::reverse(corners);
            follow_hills(
                world_, toes, box.size(), direction, box.width * longest_walk,
                [&](const Rect& it) { return walkable(it, direction); }, corners);
        }
        Patrol patrol = between(walker, box, std::max(box.x - corners.front().x, Length{}),
                                std::max(corners.back().x - box.right(), Length{}));
        for (const Point corner : corners)
            patrol.area = hull(patrol.area, {box.x, corner.y - box.height, box.width, box.height});
        patrol.hills = Path(std::move(corners));
        return patrol;
    }

    Patrol ride(const Entity& walker, const Rect& placed, const Deck& deck) {
        const LiveBlock& block = level_.live_blocks[static_cast<std::size_t>(deck.block)];
        const Rect box = moved(placed, block.box.position() - deck.box.position());
        Patrol patrol = between(walker, box, std::max(box.x - block.box.x, Length{}),
                                std::max(block.box.right() - box.right(), Length{}));
        patrol.carrier = deck.block;
        const Rect journey = travelled_area(block.box, block.travel);
        patrol.area = moved(patrol.area, journey.position() - block.box.position());
        patrol.area.width += journey.width - block.box.width;
        patrol.area.height += journey.height - block.box.height;
        const bool switched_away = block.start != Start::on_switch && switched_.contains(block.link.id);
        return watched(patrol, switched_away || block.goes_by_cells() || block.blink || !block.lock.empty());
    }

    /// Gives it state if a block can ever take it off its patrol.
    Patrol watched(Patrol patrol, bool may_fall) {
        patrol.on_belts = belts_.any_overlapping(moved_along<Axis::y>(patrol.area, touching_distance));
        if (may_fall || patrol.on_belts || fickle_walls_.any_overlapping(patrol.area)) patrol.walk = walks_++;
        if (may_fall) patrol.area.height += std::max(level_.bounds.bottom() - patrol.area.y, Length{});
        return patrol;
    }

    const World& world_;
    const Level& level_;
    Ids switched_;
    SpatialIndex floors_;
    /// From height and right end to left end.
    std::map<std::pair<Length, Length>, Length> measured_floors_;
    /// For walking left, and right.
    std::array<SpatialIndex, 2> walls_;
    SpatialIndex belts_;
    SpatialIndex fickle_floors_;
    SpatialIndex fickle_walls_;
    std::vector<Deck> decks_;
    SpatialIndex deck_index_;
    std::int32_t walks_ = 0;
};

Travel flight_of(const Entity& flyer) {
    const Length distance =
        (flyer.facing == Facing::up || flyer.facing == Facing::left ? -flyer.box.width : flyer.box.width) *
        flight_length;
    const bool vertical = flyer.facing == Facing::up || flyer.facing == Facing::down;
    Travel travel = flyer.travel;
    travel.path = Path({flyer.box.position() + (vertical ? Point{{}, distance} : Point{distance, {}})});
    return travel;
}

}  // namespace

std::vector<Patrol> plan_patrols(const World& world) {
    const Level& level = world.level();
    std::optional<Rect> walked;
    for (const Entity& entity : level.entities) {
        if (!entity.keeps_to_the_ground()) continue;
        const Rect reach = padded(entity.box, std::max(entity.box.width * (longest_walk + 1), entity.box.height * 2));
        walked = hull(walked.value_or(reach), hull(reach, moved(reach, {{}, level.bounds.bottom() - entity.box.y})));
    }
    std::optional<Ground> ground;
    if (walked) ground.emplace(world, *walked);

    std::vector<Patrol> patrols;
    patrols.reserve(level.entities.size());
    for (const Entity& entity : level.entities) {
        const bool flies_to_and_fro = entity.traits().flies && entity.travel.path.empty();
        const Shuttle shuttle(entity.box.position(), flies_to_and_fro ? flight_of(entity) : entity.travel);
        patrols.push_back(entity.keeps_to_the_ground() ? ground->patrol_of(entity)
                                                       : Patrol{shuttle, shuttle.area(entity.box.size())});
        if (entity.traits().fires) patrols.back().area = hull(entity.box, lane_of(entity, world));
    }
    return patrols;
}

}  // namespace foothold
