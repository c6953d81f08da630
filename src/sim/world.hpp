#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "geometry/spatial_index.hpp"
#include "geometry/sweep.hpp"
#include "level/level.hpp"
#include "sim/events.hpp"
#include "sim/patrol.hpp"
#include "sim/state.hpp"

namespace foothold {

/// An index into `Machinery::parts`. Live blocks come first, so a live block's index is its part.
using PartIndex = std::int32_t;
inline constexpr PartIndex no_part = -1;

/// An entity's way in the last tick.
struct Stride {
    /// Along its patrol.
    Length from_phase;
    Length distance;
    /// How far off its patrol it has been carried or has fallen by now, and how much of that is new.
    Point offset{};
    Point drift{};
};

/// A level made ready to play: indexed, with its links resolved. It never changes, so threads and ghosts share it.
class World {
public:
    explicit World(Level level);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Tuning& tuning() const { return level_.tuning; }
    [[nodiscard]] Rect player_box(Point position) const { return rect_at(position, level_.tuning.size()); }

    // What travels is indexed by the whole area of its journey.
    [[nodiscard]] const SpatialIndex& block_index() const { return block_index_; }
    [[nodiscard]] const SpatialIndex& live_block_index() const { return live_block_index_; }
    [[nodiscard]] const SpatialIndex& trigger_index() const { return trigger_index_; }
    [[nodiscard]] const SpatialIndex& entity_index() const { return entity_index_; }
    /// The left and right edges of the level.
    [[nodiscard]] const std::array<Obstacle, 2>& side_walls() const { return side_walls_; }

    [[nodiscard]] const Shuttle& block_shuttle(std::size_t live_block) const { return block_shuttles_[live_block]; }
    [[nodiscard]] const Shuttle& entity_shuttle(std::size_t entity) const { return patrols_[entity].shuttle; }
    [[nodiscard]] const Patrol& patrol(std::size_t entity) const { return patrols_[entity]; }
    /// The entities that have a `Walk`, in the order of `Machinery::walks`.
    [[nodiscard]] const std::vector<std::uint32_t>& watchful_walkers() const { return watchful_walkers_; }

    /// `no_part` for what can never change.
    [[nodiscard]] PartIndex trigger_part(std::size_t trigger) const { return trigger_parts_[trigger]; }
    [[nodiscard]] PartIndex entity_part(std::size_t entity) const { return entity_parts_[entity]; }
    /// The parts with this id, for an id that a switch or a lock names.
    [[nodiscard]] const std::vector<PartIndex>& parts_named(const std::string& id) const;
    [[nodiscard]] bool is_named(const std::string& id) const { return named_parts_.contains(id); }
    /// What a part stands for: which list, and where in it.
    struct PartOwner {
        Subject list;
        std::uint32_t index;
    };
    [[nodiscard]] PartOwner owner_of(PartIndex part) const { return owners_[static_cast<std::size_t>(part)]; }
    [[nodiscard]] const Machinery& initial_machinery() const { return initial_machinery_; }

    // Where things are, and whether they are there, in some state of the machinery.
    [[nodiscard]] Obstacle live_block_at(std::size_t live_block, const Machinery& machinery) const;
    [[nodiscard]] Rect entity_box(std::size_t entity, const Machinery& machinery) const;
    [[nodiscard]] Stride entity_stride(std::size_t entity, const Machinery& machinery) const;
    /// Its top-left a tick earlier.
    [[nodiscard]] Point entity_before(std::size_t entity, const Machinery& machinery) const;
    [[nodiscard]] bool trigger_present(std::size_t trigger, const Machinery& machinery) const;
    [[nodiscard]] bool entity_present(std::size_t entity, const State& state) const;

private:
    void assign_parts();
    PartIndex add_part(PartOwner owner, const Link& link, bool changes_by_itself);

    Level level_;
    SpatialIndex block_index_;
    SpatialIndex live_block_index_;
    SpatialIndex trigger_index_;
    SpatialIndex entity_index_;
    std::array<Obstacle, 2> side_walls_;
    std::vector<Shuttle> block_shuttles_;
    std::vector<Patrol> patrols_;
    std::vector<std::uint32_t> watchful_walkers_;
    std::vector<PartIndex> trigger_parts_;
    std::vector<PartIndex> entity_parts_;
    std::vector<PartOwner> owners_;
    std::map<std::string, std::vector<PartIndex>> named_parts_;
    Machinery initial_machinery_;
};

/// The player never gets higher than this, which keeps every sum far from overflow.
inline constexpr Length highest_position = Length::from_units(-(std::int64_t{1} << 58));

}  // namespace foothold
