#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "sim/world.hpp"
#include "solver/graph/hashing.hpp"

namespace foothold::solver {

/// A block or an entity that goes round and round.
struct Traveller {
    bool is_block;
    /// Its place in its list in the level.
    std::uint32_t index;
    PartIndex part;
    /// The ticks of its round trip.
    std::int64_t period;

    /// How far round it is, in ticks; nothing if it is not there.
    [[nodiscard]] std::optional<std::int64_t> phase(const Machinery& machinery) const;
    [[nodiscard]] Rect box(const World& world, const Machinery& machinery) const;
};

/// What is within a jump or so of a place. Only that can tell two states there apart, or give a key a use.
struct Neighbourhood {
    std::vector<Traveller> travellers;
    /// What can be used up: crumbling blocks, locks, crystals and enemies.
    std::vector<PartIndex> perishables;
    /// The walkers that blocks may have put off their patrols, by their places in `Machinery::walks`.
    std::vector<std::size_t> walks;
    bool moving_block = false;
    // These are for what is within one move.
    bool ladder = false;
    bool door = false;
    bool one_way = false;
    bool enemy = false;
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

/// Fills `moves` with the keys that could do something new, the simplest first. `held` is not among them.
void list_moves(const Tuning& tuning, const Player& player, Keys held, const Neighbourhood& near,
                std::vector<Keys>& moves);

/// The length that steps of position are a share of: about the player's size.
Length scale_of(const Tuning& tuning);

}  // namespace foothold::solver
