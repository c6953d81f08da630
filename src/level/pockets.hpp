#pragma once

#include "level/level.hpp"

namespace foothold {

/// The parts of a level that solid blocks cut off from each other, found on a coarse grid, each with a score.
class Pockets {
public:
    Pockets(const Level& level, Length tile);

    void credit(Point place, std::int64_t amount) { worth_[pockets_[cell_at(place)]] += amount; }
    [[nodiscard]] bool is_open(Point place) const;
    /// Zero inside a block.
    [[nodiscard]] std::int64_t worth_at(Point place) const;

private:
    [[nodiscard]] std::size_t cell_at(Point place) const;
    void flood(std::size_t start, std::uint32_t pocket);

    Rect bounds_;
    Length cell_;
    std::size_t columns_;
    std::size_t rows_;
    std::vector<std::uint32_t> pockets_;
    std::vector<std::int64_t> worth_;
};

}  // namespace foothold
