#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "block_store.hpp"
#include "mover.hpp"

// The bodies of a `Space`, and the broad phase that finds the blocks and the other bodies near each.

namespace foothold::detail {

class BodyStore;

/// To a move, a solid body is one more block. Its `Obstacle::id` counts down from here, as a tile has -1.
inline constexpr std::int32_t first_body_id = -2;

constexpr std::optional<BodyId> body_of(const Obstacle& obstacle) {
    return obstacle.id <= first_body_id ? std::optional(static_cast<BodyId>(first_body_id - obstacle.id))
                                        : std::nullopt;
}

/// Which other bodies count as obstacles.
enum class Others {
    none,
    /// Only those that the blocks have already moved in this step.
    moved,
    /// Those, and all that are not above the body.
    not_above,
    all
};

struct BodyRecord;

/// What is near one body. It is indexed by a generous area round it, as Box2D's "fat" boxes are, and keeps its lists of
/// the fixed blocks and the other bodies there until it leaves that area.
class NearBody final : public NearbyBlocks {
public:
    /// For the start of a move, as the blocks and the other bodies may have moved since the last.
    void look_again(BlockStore& blocks, BodyStore& bodies, BodyRecord& self, Others others) {
        blocks_ = &blocks;
        bodies_ = &bodies;
        self_ = &self;
        others_ = others;
        covered_ = {};
    }

private:
    void gather(const Rect& area) override;
    void gather_fixed();

    BlockStore* blocks_ = nullptr;
    BodyStore* bodies_ = nullptr;
    BodyRecord* self_ = nullptr;
    Others others_ = Others::none;
    std::uint64_t fixed_revision_ = 0;
};

/// A body, with all that the space knows of it.
struct BodyRecord {
    Body body;
    BodyId id{};
    /// Where the last move left it. If `body.box` differs, the program has put it elsewhere.
    Rect box{};
    /// It holds `box`, and overlaps the area of each of the `neighbours`.
    Rect area{};
    std::vector<BodyId> neighbours{};
    /// The top-left that moves work on.
    Point position{};
    int facing = 1;
    bool dropping = false;
    /// How far the blocks have moved it, while they are still moving the others.
    Point motion{};
    /// The body that it stands on, and whether any may stand on it.
    std::optional<BodyId> bearer{};
    bool may_have_riders = false;
    /// Whether it is in the middle of a move, so that nothing which it pushes may push it.
    bool is_moving = false;
    /// It is known to be clear of the blocks while they have this revision.
    std::uint64_t clear_at_revision = 0;
    std::vector<Point> trail{};
    /// The corner of the trail at which the blocks left it.
    std::size_t end_of_ride = 0;
    std::vector<ZoneId> zones{};
    NearBody nearby{};
};

class BodyStore {
public:
    BodyId add(const Body& body) {
        const BodyId id = records_.add({.body = body});
        records_[id].id = id;
        return id;
    }
    void remove(BodyId id) {
        leave_neighbours(records_[id]);
        records_.remove(id);
        index_.erase(static_cast<DynamicIndex::Key>(id));
    }
    [[nodiscard]] BodyRecord& operator[](BodyId id) { return records_[id]; }
    [[nodiscard]] const BodyRecord& operator[](BodyId id) const { return records_[id]; }
    template <typename Visit>
    void for_each(const Visit& visit) {
        records_.for_each(visit);
    }

    /// Calls `visit(record)` for the bodies that overlap `area`.
    template <typename Visit>
    void for_each_in(const Rect& area, const Visit& visit) {
        index_.for_each_overlapping(area, [&](DynamicIndex::Key key) {
            if (BodyRecord& record = records_[BodyId{key}]; overlaps(record.box, area)) visit(record);
        });
    }

    /// Lets the program and the other bodies see where a move has taken this one.
    static void publish(BodyRecord& record) {
        record.box = record.body.box = rect_at(record.position, record.body.box.size());
        record.nearby.cover(record.box);
    }

    void set_area(BodyRecord& record, const Rect& area) {
        leave_neighbours(record);
        record.area = area;
        index_.put(static_cast<DynamicIndex::Key>(record.id), area);
        index_.for_each_overlapping(padded(area, touching_distance), [&](DynamicIndex::Key key) {
            if (BodyId{key} == record.id) return;
            record.neighbours.push_back(BodyId{key});
            records_[BodyId{key}].neighbours.push_back(record.id);
        });
    }

    /// Begins a move of this body.
    Mover mover_for(BodyRecord& record, BlockStore& blocks, Others others) {
        Body& body = record.body;
        record.nearby.look_again(blocks, *this, record, body.solid ? others : Others::none);
        return {.blocks = record.nearby,
                .trail = record.trail,
                .position = record.position,
                .velocity = body.velocity,
                .facing = record.facing,
                .grounded = body.grounded,
                .dropping = record.dropping,
                .size = body.box.size(),
                .corner_correction = body.corner_correction,
                .step_height = body.step_height,
                .may_meet_slopes = blocks.may_have_slopes()};
    }

private:
    void leave_neighbours(BodyRecord& record) {
        for (const BodyId other : record.neighbours) std::erase(records_[other].neighbours, record.id);
        record.neighbours.clear();
    }

    Slots<BodyId, BodyRecord> records_;
    DynamicIndex index_;
};

inline void NearBody::gather(const Rect& area) {
    // A wider margin would be left less often, but would give each move more to look at.
    constexpr Length margin = 24_px;
    const Rect wanted = hull(area, self_->box);
    const bool has_left = !contains(self_->area, wanted);
    if (has_left) bodies_->set_area(*self_, area_ahead(wanted, self_->area, margin));
    covered_ = self_->area;
    if (has_left || fixed_revision_ != blocks_->revision()) gather_fixed();

    obstacles_.resize(fixed_count_);
    blocks_->for_each_travelling(padded(covered_, touching_distance),
                                 [&](const Obstacle& it) { obstacles_.push_back(it); });
    if (others_ == Others::none) return;
    for (const BodyId id : self_->neighbours) {
        const BodyRecord& other = (*bodies_)[id];
        const bool is_left_out =
            others_ == Others::moved || (others_ == Others::not_above && other.box.bottom() <= self_->box.y);
        if (!other.body.solid || (is_left_out && other.motion == Point{})) continue;
        obstacles_.push_back({.box = other.box,
                              .travels = true,
                              .id = first_body_id - static_cast<std::int32_t>(id),
                              .motion = other.motion});
    }
}

inline void NearBody::gather_fixed() {
    fixed_revision_ = blocks_->revision();
    obstacles_.clear();
    slope_count_ = 0;
    blocks_->for_each_fixed(padded(covered_, touching_distance), [&](const Obstacle& block) {
        obstacles_.push_back(block);
        if (block.rises != 0) std::swap(obstacles_.back(), obstacles_[slope_count_++]);
    });
    fixed_count_ = obstacles_.size();
}

}  // namespace foothold::detail
