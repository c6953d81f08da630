#pragma once

#include <cstdint>
#include <queue>
#include <span>
#include <vector>

#include "solver/heuristic/terrain.hpp"

namespace foothold::solver {

/// What travel is reckoned to cost, in ticks. What seems impossible is dear, and only walls are barred.
struct CostRates {
    CostRates(const Tuning& tuning, bool wary);

    // For a pixel.
    float across;
    float up;
    float down;
    /// On top of those, where no jump seems to reach, and through what is shut.
    float unlikely;
    float shut;

    [[nodiscard]] float straight(Point gap) const;
};

/// More than any way that a field can find.
inline constexpr float no_way = 1e7F;

/// A door within the level, as rectangles of positions.
struct Shortcut {
    Rect from;
    Rect to;
};

/// The cost of the cheapest way between some places and each cell, by Dijkstra's algorithm.
class DistanceField {
public:
    enum class Sense { to_places, from_places };

    /// `places` are rectangles of positions. Only the ways that stay in `window` are considered.
    DistanceField(const Grid& grid, const Terrain& terrain, const CostRates& rates, std::span<const Rect> places,
                  std::span<const Shortcut> shortcuts, Sense sense, const Patch& window, Budget& budget);

    /// It slopes within a cell too, so that even a huge cell leads somewhere.
    [[nodiscard]] float at(Point position) const;
    [[nodiscard]] float least_in(const Rect& positions) const;
    /// Only for a field over the whole grid.
    [[nodiscard]] float in_cell(std::size_t cell) const { return costs_[cell]; }
    [[nodiscard]] std::size_t bytes() const { return costs_.size() * (sizeof(float) + sizeof(Heading)); }

private:
    enum class Heading : std::uint8_t { none, left, right, up, down };
    /// The bits of a positive float sort as it does, so a cost and a cell make one quickly compared number.
    using Open = std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>>;

    [[nodiscard]] std::size_t slot(std::size_t column, std::size_t row) const {
        return (row - window_.rows.first) * window_.columns.size() + column - window_.columns.first;
    }
    [[nodiscard]] float fare(Cell entered, Heading heading) const;
    [[nodiscard]] bool is_passable(const Terrain& terrain, std::size_t column, std::size_t row) const;
    void offer(std::size_t column, std::size_t row, float cost, Heading heading, Open& open);
    void enter(const Rect& place, float cost, const Terrain& terrain, Open& open, Budget& budget);
    void flood(const Terrain& terrain, Sense sense, Open& open, Budget& budget);

    const Grid* grid_;
    CostRates rates_;
    std::vector<Rect> places_;
    Patch window_;
    std::vector<float> costs_;
    /// The way to the neighbour that is nearer to the places.
    std::vector<Heading> headings_;
};

}  // namespace foothold::solver
