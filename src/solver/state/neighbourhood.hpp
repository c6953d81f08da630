#pragma once

#include <deque>
#include <vector>

#include "sim/conditions.hpp"
#include "solver/state/hashing.hpp"

namespace foothold::solver {

/// A part that moves or fires by the clock.
struct MovingPart {
    PartRef ref;
    /// Its round trip takes this many ticks.
    std::int64_t period;
};

/// What is within a jump or so of a place. Only that can tell two states there apart, or give a key a use.
struct Neighbourhood {
    std::vector<MovingPart> moving;
    /// These can be lost for good. See `Wear`.
    std::vector<PartRef> losable;
    /// These have any state at all.
    std::vector<PartIndex> stateful;
    /// These triggers blow upwards.
    std::vector<std::size_t> updrafts;

    // The rest says what is within one move.
    bool ladder = false;
    bool door = false;
    bool one_way = false;
    bool stompable = false;
};

/// Works out the neighbourhood of each place once.
class Neighbourhoods {
public:
    Neighbourhoods(const World& world, Length radius)
        : world_(&world), side_(world.tuning().width + world.tuning().height), radius_(radius) {}

    const Neighbourhood& around(Point position);
    [[nodiscard]] Length radius() const { return radius_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    void add(PartRef part, const Rect& within_move, Neighbourhood& near) const;

    const World* world_;
    Length side_;
    Length radius_;
    std::deque<Neighbourhood> all_;
    HashMap<const Neighbourhood*> known_;
    std::size_t bytes_ = 0;
};

}  // namespace foothold::solver
