#include "level/review.hpp"

#include <set>

#include "geometry/spatial_index.hpp"
#include "level/shuttle.hpp"
#include "level/suggestion.hpp"
#include "level/text.hpp"

namespace foothold {
namespace {

/// More than anyone reads, and it bounds the work that a generated level can cause.
constexpr std::size_t most_findings = 1000;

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
    return solids;
}

/// Whether fixed solid blocks hide all of `box`, judged at its centre and just inside its corners.
bool is_buried(const Rect& box, const Level& level, const SpatialIndex& blocks) {
    const Point far{box.right() - one_unit, box.bottom() - one_unit};
    const std::array probes{box.centre(), box.position(), far, Point{box.x, far.y}, Point{far.x, box.y}};
    return std::ranges::all_of(probes, [&](Point probe) {
        bool solid = false;
        blocks.for_each_overlapping(rect_at(probe, {one_unit, one_unit}), [&](std::size_t at, const Rect& /*box*/) {
            solid = solid || level.blocks[at].type == BlockType::solid;
        });
        return solid;
    });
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
        if (!blocks_) blocks_ = SpatialIndex::of(level_.blocks);
        if (is_buried(area, level_, *blocks_)) {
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
    std::optional<SpatialIndex> blocks_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> settle_spawn(Level& level) {
    const Rect start = rect_at(level.spawn, level.tuning.size());
    const auto finding = [&](Severity severity, std::string message) {
        return std::vector<Finding>{{severity, level.spawn_origin.offset, std::move(message), start}};
    };
    if (start.x < level.bounds.x || start.right() > level.bounds.right() || start.y >= level.bounds.bottom()) {
        return finding(Severity::error, "the `spawn` is outside the level's bounds; move it, or make `bounds` larger");
    }

    const Length most_lift = start.height * 2;
    std::vector<Rect> solids = solids_at_start(level, hull(start, moved(start, {{}, -most_lift})));
    // From the lowest top upwards, one pass finds the first free place.
    std::ranges::sort(solids, std::greater{}, &Rect::y);
    Rect box = start;
    for (const Rect& solid : solids) {
        if (solid.y < box.bottom() && box.y < solid.bottom()) box.y = solid.y - box.height;
    }
    if (box == start) return {};
    if (start.y - box.y > most_lift) {
        return finding(Severity::error, "the `spawn` is deep inside a solid block; move it into the open");
    }
    level.spawn = box.position();
    return finding(Severity::warning, "the `spawn` is sunk in a solid block, so it was lifted by " +
                                          to_string(start.y - box.y) +
                                          " px; its top belongs at y = " + to_string(box.y));
}

std::vector<Finding> check_links(const Level& level) {
    std::set<std::string_view> ids;
    std::set<std::string_view> key_ids;
    for (const LiveBlock& block : level.live_blocks) ids.insert(block.link.id);
    for (const Trigger& trigger : level.triggers) ids.insert(trigger.link.id);
    for (const Entity& entity : level.entities) {
        ids.insert(entity.link.id);
        if (entity.type == EntityType::key) key_ids.insert(entity.link.id);
    }
    ids.erase("");
    key_ids.erase("");

    std::vector<Finding> findings;
    const auto require = [&](const std::set<std::string_view>& known, const std::string& id, Origin origin,
                             const std::string& key, const std::string& holder) {
        if (known.contains(id) || findings.size() == most_findings) return;
        std::vector<std::string_view> choices;
        std::copy_n(known.begin(), std::min(known.size(), most_findings), std::back_inserter(choices));
        findings.push_back({Severity::error, origin.offset,
                            "`" + key + "` names " + in_backticks(id) + ", but " + holder + " has that `id`" +
                                suggestion(id, choices)});
    };
    for (const LiveBlock& block : level.live_blocks) {
        if (!block.lock.empty()) require(key_ids, block.lock, block.origin, "lock", "no key");
    }
    for (const Trigger& trigger : level.triggers) {
        for (const std::string& id : trigger.targets) require(ids, id, trigger.origin, "targets", "nothing");
    }
    return findings;
}

std::vector<Finding> find_likely_slips(const Level& level) {
    PlacementReview review(level);
    for (const Block& block : level.blocks) review.check_in_bounds(block.box, "block", block.origin);
    for (const LiveBlock& block : level.live_blocks) {
        review.check_in_bounds(travelled_area(block.box, block.travel), "block", block.origin);
    }
    for (const Trigger& trigger : level.triggers)
        review.check_reachable(trigger.box, name_of(trigger.type), trigger.origin);
    for (const Entity& entity : level.entities) {
        review.check_reachable(travelled_area(entity.box, entity.travel), name_of(entity.type), entity.origin);
    }

    std::vector<Finding> findings = review.take_findings();
    if (std::ranges::none_of(level.triggers, &Trigger::ends_level)) {
        findings.push_back({Severity::warning, 0,
                            "the level has no goal, so it cannot be finished; add a trigger of type `goal`, or a `G` "
                            "to the grid"});
    }
    return findings;
}

std::vector<Finding> check_drawable(std::string_view text, std::uint32_t offset) {
    while (!text.empty()) {
        if (const char32_t character = take_character(text); !font_can_draw(character)) {
            std::string shown;
            append_character(shown, character);
            return {{Severity::warning, offset,
                     "the font cannot draw " + in_backticks(shown) +
                         ", and shows a box for it; it has Latin letters with accents, digits and punctuation"}};
        }
    }
    return {};
}

}  // namespace foothold
