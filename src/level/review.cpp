#include "level/review.hpp"

#include "geometry/slope.hpp"
#include "geometry/spatial_index.hpp"
#include "text/characters.hpp"

namespace foothold {
namespace {

/// The solid blocks that are in `area` on the first tick.
std::vector<Rect> solids_at_start(const Level& level, const Rect& area) {
    std::vector<Rect> solids;
    for (const Block& block : level.blocks) {
        if (block.type == BlockType::solid && overlaps(block.box, area)) solids.push_back(block.box);
    }
    for (const LiveBlock& block : level.live_blocks) {
        const Rect box = rect_at(Shuttle(block.box.position(), block.travel).position_at(0), block.box.size());
        if (block.type == BlockType::solid && block.link.active && overlaps(box, area)) solids.push_back(box);
    }
    for (const LiveBlock& slope : level.slopes) {
        if (slope.type == BlockType::solid && overlaps(slope.box, area))
            solids.push_back(detail::slope_as_met<Axis::y>(slope.box, slope.rises(), area));
    }
    return solids;
}

/// What is left of `pieces` outside `cover`.
std::vector<Rect> uncovered(const std::vector<Rect>& pieces, const Rect& cover) {
    std::vector<Rect> rest;
    for (const Rect& piece : pieces) {
        if (!overlaps(piece, cover)) {
            rest.push_back(piece);
            continue;
        }
        const Length top = std::max(piece.y, cover.y);
        const Length bottom = std::min(piece.bottom(), cover.bottom());
        for (const Rect& side : {rect_between(piece.position(), {piece.right(), top}),
                                 rect_between({piece.x, bottom}, {piece.right(), piece.bottom()}),
                                 rect_between({piece.x, top}, {cover.x, bottom}),
                                 rect_between({cover.right(), top}, {piece.right(), bottom})}) {
            if (side.width > Length{} && side.height > Length{}) rest.push_back(side);
        }
    }
    return rest;
}

/// Whether `solids` hide all of `box`. One that it takes very many of them to hide is taken to be in the open.
bool is_buried(const Rect& box, const std::vector<Rect>& solids, const SpatialIndex& index) {
    constexpr int most_covers = 256;
    std::vector<Rect> open{box};
    for (int covers = 0; covers < most_covers && !open.empty(); ++covers) {
        const auto cover_with = [&](std::size_t at) {
            open = uncovered(open, solids[at]);
            return true;
        };
        // Most things are in the open, which a look at one point shows.
        if (!index.any_overlapping(rect_at(open.back().centre(), {one_unit, one_unit}), cover_with)) return false;
    }
    return open.empty();
}

/// A reader keeps a faulty part without a size, and has reported it.
bool is_stand_in(const Rect& box) { return box.width == Length{}; }

std::vector<Finding> find_blocks_that_never_start(const Level& level) {
    if (std::ranges::any_of(level.triggers, is_stand_in, &Trigger::box)) return {};
    const Ids targets = switched_ids(level);
    std::vector<Finding> findings;
    for (const LiveBlock& block : level.live_blocks) {
        if (!block.moves() || block.start != Start::on_switch || targets.contains(block.link.id) ||
            is_stand_in(block.box))
            continue;
        findings.push_back(
            {Severity::warning, block.origin.offset,
             "this block waits for a switch to `start` it, but none does; put its `id` in a switch's `targets`",
             block.box});
        if (findings.size() == most_findings) break;
    }
    return findings;
}

class PlacementReview {
public:
    explicit PlacementReview(const Level& level) : level_(level) {}

    /// A thing that only touches the bounds is fine: walls and floors are often put just outside.
    bool check_in_bounds(const Rect& area, std::string_view what, Origin origin) {
        if (overlaps(padded(level_.bounds, one_unit), area)) return true;
        warn(area, what, origin, " is outside the level's bounds; move it, or make `bounds` larger");
        return false;
    }

    void check_reachable(const Rect& area, std::string_view what, Origin origin) {
        if (!check_in_bounds(area, what, origin)) return;
        if (!index_) {
            for (const Block& block : level_.blocks) {
                if (block.type == BlockType::solid) solids_.push_back(block.box);
            }
            index_.emplace(solids_);
        }
        if (findings_.size() < most_findings && is_buried(area, solids_, *index_)) {
            warn(area, what, origin, " is buried in a solid block, where the player cannot touch it; move it out");
        }
    }

    std::vector<Finding> take_findings() { return std::move(findings_); }

private:
    void warn(const Rect& area, std::string_view what, Origin origin, std::string_view problem) {
        if (findings_.size() == most_findings) return;
        findings_.push_back(
            {Severity::warning, origin.offset,
             "the " + std::string(what) + " at " + to_string(area.x) + ", " + to_string(area.y) + std::string(problem),
             area});
    }

    const Level& level_;
    std::vector<Rect> solids_;
    std::optional<SpatialIndex> index_;
    std::vector<Finding> findings_;
};

}  // namespace

Rect lifted_out_of_solids(Rect box, const Level& level) {
    std::vector<Rect> solids = solids_at_start(level, hull(box, moved(box, {{}, -max_coordinate * 2})));
    // From the lowest top upwards, one pass finds the first free place.
    std::ranges::sort(solids, std::greater{}, &Rect::y);
    for (const Rect& solid : solids) {
        if (overlaps(solid, box)) box.y = solid.y - box.height;
    }
    return box;
}

std::vector<Finding> settle_spawn(Level& level) {
    const Rect start = rect_at(level.spawn, level.tuning.size());
    const auto finding = [&](Severity severity, std::string message) {
        return std::vector<Finding>{{severity, level.spawn_origin.offset, std::move(message), start}};
    };
    if (start.x < level.bounds.x || start.right() > level.bounds.right() || start.y >= level.bounds.bottom() ||
        (level.ceiling && start.y < level.bounds.y)) {
        return finding(Severity::error, "the `spawn` is outside the level's bounds; move it, or make `bounds` larger");
    }

    const Length most_lift = start.height * 2;
    const Rect box = lifted_out_of_solids(start, level);
    if (box == start) return {};
    if (start.y - box.y > most_lift) {
        return finding(Severity::error, "the `spawn` is deep inside a solid block; move it into the open");
    }
    level.spawn = box.position();
    return finding(Severity::warning, "the `spawn` is sunk in a solid block, so it was lifted by " +
                                          to_string(start.y - box.y) +
                                          " px; its top belongs at y = " + to_string(box.y));
}

std::vector<Finding> find_likely_slips(const Level& level) {
    PlacementReview review(level);
    for (const Block& block : level.blocks) {
        if (!is_stand_in(block.box)) review.check_in_bounds(block.box, "block", block.origin);
    }
    for (const LiveBlock& block : level.live_blocks) {
        if (!is_stand_in(block.box))
            review.check_in_bounds(travelled_area(block.box, block.travel), "block", block.origin);
    }
    for (const Trigger& trigger : level.triggers) {
        if (!is_stand_in(trigger.box))
            review.check_reachable(travelled_area(trigger.box, trigger.travel), name_of(trigger.type), trigger.origin);
    }
    for (const Entity& entity : level.entities) {
        // These may well be built into a wall.
        if (is_stand_in(entity.box) || entity.traits().fires || entity.type == EntityType::prop) continue;
        review.check_reachable(travelled_area(entity.box, entity.travel), name_of(entity.type), entity.origin);
    }

    std::vector<Finding> findings = review.take_findings();
    std::ranges::move(find_blocks_that_never_start(level), std::back_inserter(findings));
    std::ranges::move(find_unmet_needs(level), std::back_inserter(findings));
    if (std::ranges::none_of(level.triggers, &Trigger::ends_level)) {
        findings.push_back({Severity::warning, 0,
                            "the level has no goal, so it cannot be finished; add a trigger of type `goal`, or a `G` "
                            "to the grid"});
    }
    return findings;
}

}  // namespace foothold
