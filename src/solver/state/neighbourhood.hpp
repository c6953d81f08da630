#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "sim/world.hpp"
#include "solver/state/hashing.hpp"

namespace foothold::solver {

/// A part that moves or fires by the clock.
struct MovingPart {
    /// Its list in the level, and its place there.
    Subject list;
    std::uint32_t index;
    PartIndex part;
    /// The ticks of its round trip.
    std::int64_t period;
    /// Whether it is an entity that goes to and fro, which the player can go to meet wherever it is.
    bool patrols = false;

    enum class Leg { parked, under_way, arrived };

    [[nodiscard]] bool is_block() const { return list == Subject::live_block; }
    [[nodiscard]] std::uint64_t id() const { return std::uint64_t{index} * 4 + static_cast<std::uint64_t>(list); }
    /// How far round it is, in ticks; nothing if it is not there.
    [[nodiscard]] std::optional<std::int64_t> phase(const World& world, const Machinery& machinery) const;
    /// Only what does not repeat its journey ever arrives.
    [[nodiscard]] Leg leg(const World& world, const Machinery& machinery) const;
    /// For a cannon, all the way of its shots.
    [[nodiscard]] Rect box(const World& world, const Machinery& machinery) const;
};

/// What is within a jump or so of a place. Only that can tell two states there apart, or give a key a use.
struct Neighbourhood {
    std::vector<MovingPart> travellers;
    /// What can be used up: crumbling blocks, locks, crystals and enemies.
    std::vector<PartIndex> perishables;
    /// The walkers that blocks may have put off their patrols, by their places in `Machinery::walks`.
    std::vector<std::size_t> walks;
    /// The travellers that wait for a rider, or make their journey only once.
    std::vector<MovingPart> irregulars;
    bool moving_block = false;
    // These are for what is within one move.
    bool ladder = false;
    bool door = false;
    bool one_way = false;
    bool stompable = false;
};

/// Looks each part of the level over once.
class Neighbourhoods {
public:
    explicit Neighbourhoods(const World& world);

    const Neighbourhood& around(Point position);
    [[nodiscard]] Length jump_reach() const { return jump_reach_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    [[nodiscard]] Neighbourhood survey(const Rect& area) const;

    const World* world_;
    Length side_;
    Length jump_reach_;
    std::deque<Neighbourhood> surveyed_;
    HashMap<const Neighbourhood*> known_;
    std::size_t bytes_ = 0;
};

/// Fills `moves` with the keys that could do something new, the simplest first. Those held are not among them.
void list_moves(const World& world, const State& state, const Neighbourhood& near, std::vector<Keys>& moves);

/// The length that steps of position are a share of: about the player's size.
Length scale_of(const Tuning& tuning);

}  // namespace foothold::solver
