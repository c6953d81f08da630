#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "sim/world.hpp"

namespace foothold::solver {

/// All that the player reached, over every pass of a search.
class Coverage {
public:
    Coverage(const World& world, const State& start);

    void visit(Point position);
    void witness(std::span<const Event> events);

    /// In squares of about half the player's size, merged into rectangles.
    [[nodiscard]] std::vector<Rect> area() const;
    [[nodiscard]] std::vector<Rect> unreached_coins() const;
    [[nodiscard]] std::vector<Rect> unreached_checkpoints() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    const World* world_;
    Length side_;
    /// For each square that the top-left was in, the box around the player's boxes there.
    std::unordered_map<std::uint64_t, Rect> boxes_;
    BitSet coins_;
    BitSet triggers_;
};

}  // namespace foothold::solver
