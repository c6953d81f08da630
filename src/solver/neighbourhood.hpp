#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "sim/world.hpp"

namespace foothold::solver {

/// What is within a jump or so of a place. Only that can tell two states there apart, or give a key a use.
struct Neighbourhood {
    /// Something that travels, by its part (or `no_part`) and the ticks of its round trip.
    struct Traveller {
        PartIndex part;
        std::int64_t period;
        bool is_block;
    };

    std::vector<Traveller> travellers;
    /// What can be used up: crumbling blocks, locks, crystals and enemies.
    std::vector<PartIndex> perishables;
    // These three are for what is within one move.
    bool ladder = false;
    bool door = false;
    bool one_way = false;
};

/// Looks each part of the level over once.
class Neighbourhoods {
public:
    explicit Neighbourhoods(const World& world);

    const Neighbourhood& around(Point position);
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    [[nodiscard]] Neighbourhood survey(const Rect& area) const;

    const World* world_;
    Length side_;
    Length jump_reach_;
    std::unordered_map<std::uint64_t, Neighbourhood> known_;
    std::size_t bytes_ = 0;
};

}  // namespace foothold::solver
