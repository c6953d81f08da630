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

/// Names a live block, a trigger or an entity: which list of the level has it, and where.
struct PartRef {
    Subject list = Subject::player;
    std::uint32_t index = 0;

    static constexpr PartRef trigger(std::size_t at) { return {Subject::trigger, static_cast<std::uint32_t>(at)}; }
    static constexpr PartRef entity(std::size_t at) { return {Subject::entity, static_cast<std::uint32_t>(at)}; }
    static constexpr PartRef of(Event event) { return {subject_of(event.type), event.index}; }
    /// No other part has the same number.
    [[nodiscard]] constexpr std::uint64_t number() const {
        return std::uint64_t{index} * 4 + static_cast<std::uint64_t>(list);
    }
    auto operator<=>(const PartRef&) const = default;
};

/// What live blocks, triggers and entities have in common.
struct PartView {
    const KindRow& kind;
    const Link& link;
    const Signal& signal;
    const Travel& travel;
    const Shuttle& shuttle;
    Start start;
    Blink blink;
    /// The part is here at the start.
    Rect box;
    Origin origin;
    /// It is `no_part` if the part can never change.
    PartIndex state;
};

struct Shot {
    Rect box;
    /// Its top-left a tick earlier.
    Point before;
    /// Whether this tick took it as far as it goes.
    bool ends = false;
};

/// The way of a cannon's shots, if blocks can come and go there. Which shots they have stopped is then state: shot
/// number n has the place `first_slot + n % slots` in `Machinery::ended_shots`.
struct Lane {
    std::uint32_t cannon;
    /// All that those blocks can cover.
    Rect blocks;
    std::int64_t first_slot;
    std::int64_t slots;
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
    [[nodiscard]] const SpatialIndex& slope_index() const { return slope_index_; }
    /// The left and right edges of the level, and its ceiling if it has one.
    [[nodiscard]] std::span<const Obstacle> side_walls() const { return side_walls_; }
    /// Its `id` counts down from -2, which is how `surface_of` knows it.
    [[nodiscard]] Obstacle slope(std::size_t at) const;
    /// Null for a plain block.
    [[nodiscard]] const LiveBlock* surface_of(const Obstacle& obstacle) const;
    /// Whether it never moves, comes or goes, and is live only for its surface or its look.
    [[nodiscard]] bool is_fixed(std::size_t live_block) const { return fixed_[live_block]; }
    /// Whether there is any water, wind, ice or belt.
    [[nodiscard]] bool has_elements() const { return has_areas_ || has_surfaces_; }
    [[nodiscard]] bool has_slopes() const { return !level_.slopes.empty(); }
    [[nodiscard]] bool has_surfaces() const { return has_surfaces_; }
    [[nodiscard]] const Shuttle& trigger_shuttle(std::size_t trigger) const { return trigger_shuttles_[trigger]; }
    /// The trigger that a door's `exit` names.
    [[nodiscard]] std::size_t exit_of(const Trigger& door) const { return exits_.at(door.exit); }

    [[nodiscard]] const Shuttle& block_shuttle(std::size_t live_block) const { return block_shuttles_[live_block]; }
    [[nodiscard]] const Shuttle& entity_shuttle(std::size_t entity) const { return patrols_[entity].shuttle; }
    [[nodiscard]] const Patrol& patrol(std::size_t entity) const { return patrols_[entity]; }
    /// The entities that have a `Walk`, in the order of `Machinery::walks`.
    [[nodiscard]] const std::vector<std::uint32_t>& watchful_walkers() const { return watchful_walkers_; }

    /// The entities that are bodies, in the order of `Machinery::bodies`.
    [[nodiscard]] const std::vector<std::uint32_t>& bodies() const { return bodies_; }
    [[nodiscard]] bool has_crates() const { return has_crates_; }
    [[nodiscard]] bool has_blinking_blocks() const { return has_blinking_blocks_; }
    /// A hunter stands still while the player is further from it than this.
    [[nodiscard]] Length waking_distance(const Entity& hunter) const;
    /// For each body, this has the area in which a player may wake it, unless it is astray.
    [[nodiscard]] const SpatialIndex& waking_index() const { return waking_index_; }
    /// These entities are the coins that have `targets`.
    [[nodiscard]] const std::vector<std::uint32_t>& signalling_coins() const { return signalling_coins_; }

    /// `no_part` for what can never change.
    [[nodiscard]] PartIndex trigger_part(std::size_t trigger) const { return trigger_parts_[trigger]; }
    [[nodiscard]] PartIndex entity_part(std::size_t entity) const { return entity_parts_[entity]; }
    /// The parts with this id, for an id that a switch or a lock names.
    [[nodiscard]] const std::vector<PartIndex>& parts_named(const std::string& id) const;
    [[nodiscard]] bool is_named(const std::string& id) const { return named_parts_.contains(id); }
    /// The parts that have this id among their `targets`, each once.
    [[nodiscard]] const std::vector<PartIndex>& sources_of(const std::string& id) const;
    [[nodiscard]] PartRef owner_of(PartIndex part) const { return owners_[static_cast<std::size_t>(part)]; }
    [[nodiscard]] PartView view_of(PartRef part) const;
    [[nodiscard]] PartView view_of(PartIndex part) const { return view_of(owner_of(part)); }
    /// All that a part can ever cover, with the way of a cannon's shots. For a body, it is only where that is likely to
    /// be.
    [[nodiscard]] Rect area_of(PartRef part) const;
    /// Calls `visit(part)` for each live block, trigger and entity whose area overlaps `area`.
    template <typename Visit>
    void for_each_part_in(const Rect& area, const Visit& visit) const {
        for (const auto& [list, index] : {std::pair(Subject::live_block, &live_block_index_),
                                          {Subject::trigger, &trigger_index_},
                                          {Subject::entity, &entity_index_}}) {
            index->for_each_overlapping(area, [&, in = list](std::size_t at, const Rect& /*area*/) {
                visit(PartRef{in, static_cast<std::uint32_t>(at)});
            });
        }
    }
    [[nodiscard]] const Machinery& initial_machinery() const { return initial_machinery_; }

    // Where things are, and whether they are there, in some state of the machinery.
    [[nodiscard]] Rect box_of(PartRef part, const Machinery& machinery) const;
    [[nodiscard]] Obstacle live_block_at(std::size_t live_block, const Machinery& machinery) const;
    [[nodiscard]] Rect entity_box(std::size_t entity, const Machinery& machinery) const;
    [[nodiscard]] Stride entity_stride(std::size_t entity, const Machinery& machinery) const;
    /// Its top-left a tick earlier.
    [[nodiscard]] Point entity_before(std::size_t entity, const Machinery& machinery) const;
    [[nodiscard]] Rect trigger_box(std::size_t trigger, const Machinery& machinery) const;
    [[nodiscard]] Stride trigger_stride(std::size_t trigger, const Machinery& machinery) const;
    [[nodiscard]] Point trigger_before(std::size_t trigger, const Machinery& machinery) const {
        return trigger_shuttles_[trigger].position_in(trigger_stride(trigger, machinery).from_phase);
    }
    /// Null if the entity is no body.
    [[nodiscard]] const BodyState* body_of(std::size_t entity, const Machinery& machinery) const {
        const std::int32_t body = patrols_[entity].body;
        return body < 0 ? nullptr : &machinery.bodies[static_cast<std::size_t>(body)];
    }
    [[nodiscard]] bool is_astray(std::size_t entity, const Machinery& machinery) const {
        return patrols_[entity].body >= 0 && machinery.strays.has(static_cast<std::size_t>(patrols_[entity].body));
    }
    /// Calls `visit(entity)` once for each entity, present or not, that may be in `area`.
    template <typename Visit>
    void for_each_entity_in(const Rect& area, const Machinery& machinery, const Visit& visit) const {
        entity_index_.for_each_overlapping(area, [&](std::size_t at, const Rect& /*area*/) {
            if (!is_astray(at, machinery)) visit(at);
        });
        machinery.strays.for_each([&](std::uint32_t body) {
            if (overlaps(way_of(body_at(bodies_[body], machinery)), area)) visit(std::size_t{bodies_[body]});
        });
    }
    [[nodiscard]] Obstacle body_at(std::size_t entity, const Machinery& machinery) const;
    /// Calls `visit(obstacle)` for each crate that is there, and was in `area` at some time in the last tick.
    template <typename Visit>
    void for_each_crate_in(const Rect& area, const Machinery& machinery, const Visit& visit) const {
        if (!has_crates_) return;
        for_each_entity_in(area, machinery, [&](std::size_t at) {
            if (!level_.entities[at].traits().pushable || !is_there(entity_parts_[at], machinery)) return;
            if (const Obstacle crate = body_at(at, machinery); overlaps(way_of(crate), area)) visit(crate);
        });
    }

    /// Until a switch's action is undone; zero if it is not counting.
    [[nodiscard]] static Ticks ticks_until_undone(PartIndex source, const Machinery& machinery) {
        const PartState& part = machinery.parts[static_cast<std::size_t>(source)];
        return part.holds && !part.pending ? part.countdown : 0;
    }
    /// Whether a plate or a timed switch holds `target` as `source` does, and for longer. Toggles hold nothing
    /// together.
    [[nodiscard]] bool is_outlasted(PartIndex source, const std::string& target, const Machinery& machinery) const;
    /// How many sources hold their action on this id. See `Link::needs`.
    [[nodiscard]] int tally(const std::string& id, const Machinery& machinery) const;
    /// What the player can do: by the level's tuning, and by the powers that have been picked up.
    [[nodiscard]] Abilities abilities(const Machinery& machinery) const;
    /// From 1 up to the cannon's period, which it is on the tick that it fires.
    [[nodiscard]] Ticks ticks_until_shot(std::size_t cannon, const Machinery& machinery) const;
    /// Calls `ends_at(shot)` for a cannon's shots that may have touched `area` in the last tick, until it returns true.
    template <typename EndsAt>
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is also called only to visit them
    bool any_shot_in(const Rect& area, std::size_t cannon, const Machinery& machinery, const EndsAt& ends_at) const {
        // So many in one place are a wall of shots, of which the first hits.
        constexpr std::int64_t most_shots = 256;
        const std::int64_t period = level_.entities[cannon].period_ticks;
        const Salvo salvo = salvo_in(area, cannon, machinery);
        const std::int64_t oldest = std::min(salvo.oldest, salvo.youngest + most_shots * period);
        for (std::int64_t age = salvo.youngest; age <= oldest; age += period) {
            if (!has_ended(cannon, age, machinery) && ends_at(shot_of(cannon, age, machinery))) return true;
        }
        return false;
    }
    [[nodiscard]] bool has_lanes() const { return !lanes_.empty(); }
    /// Notes the shots that a changing block stopped in the last tick, so that they stay ended when it has gone.
    void end_blocked_shots(Machinery& machinery) const;
    [[nodiscard]] static bool is_there(PartIndex part, const Machinery& machinery) {
        return part == no_part || machinery.parts[static_cast<std::size_t>(part)].present();
    }
    [[nodiscard]] bool block_present(std::size_t live_block, const Machinery& machinery) const {
        const LiveBlock& block = level_.live_blocks[live_block];
        return machinery.parts[live_block].present() &&
               block.blink.is_on_at(machinery.clock, block.travel.head_start_ticks);
    }
    [[nodiscard]] bool trigger_present(std::size_t trigger, const Machinery& machinery) const;
    [[nodiscard]] bool entity_present(std::size_t entity, const State& state) const;

private:
    /// The ages of some shots, in ticks.
    struct Salvo {
        std::int64_t youngest = 0;
        std::int64_t oldest = -1;
    };
    [[nodiscard]] Salvo salvo_in(const Rect& area, std::size_t cannon, const Machinery& machinery) const;
    [[nodiscard]] Shot shot_of(std::size_t cannon, std::int64_t age, const Machinery& machinery) const;
    [[nodiscard]] bool has_ended(std::size_t cannon, std::int64_t age, const Machinery& machinery) const;
    void find_lanes();
    void index_journeys();
    void assign_parts();
    void place_bodies();
    PartIndex add_part(PartRef owner, const Link& link, bool changes_by_itself);

    Level level_;
    SpatialIndex block_index_;
    SpatialIndex live_block_index_;
    SpatialIndex trigger_index_;
    SpatialIndex entity_index_;
    SpatialIndex slope_index_;
    SpatialIndex waking_index_;
    std::vector<Obstacle> side_walls_;
    std::vector<bool> fixed_;
    bool has_areas_ = false;
    bool has_surfaces_ = false;
    bool has_crates_ = false;
    bool has_blinking_blocks_ = false;
    std::vector<std::uint32_t> bodies_;
    std::vector<std::uint32_t> signalling_coins_;
    std::vector<Shuttle> trigger_shuttles_;
    std::map<std::string, std::size_t> exits_;
    std::vector<std::pair<PartIndex, Abilities>> powers_;
    std::vector<Shuttle> block_shuttles_;
    std::vector<Patrol> patrols_;
    std::vector<std::uint32_t> watchful_walkers_;
    std::vector<PartIndex> trigger_parts_;
    std::vector<PartIndex> entity_parts_;
    std::vector<PartRef> owners_;
    std::map<std::string, std::vector<PartIndex>> named_parts_;
    std::map<std::string, std::vector<PartIndex>> sources_;
    std::vector<Lane> lanes_;
    Machinery initial_machinery_;
};

/// The player never gets higher than this, which keeps every sum far from overflow.
inline constexpr Length highest_position = Length::from_units(-(std::int64_t{1} << 58));

}  // namespace foothold
