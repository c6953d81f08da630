#pragma once

#include <queue>
#include <span>

#include "solver/heuristic/terrain.hpp"

namespace foothold::solver {

/// Going the player's height where no jump seems to reach costs this much, so nearly any way round is better.
inline constexpr float unlikely_cost = 20'000;
/// This is more than any way that a field can find.
inline constexpr float no_way = 1e8F;

/// What a pixel of travel is reckoned to cost, in ticks. What seems impossible is dear, and only walls are barred.
struct CostRates {
    // Rising and falling are cheap, because the player runs at the same time.
    explicit CostRates(const Tuning& tuning)
        : across(ticks_per_second / std::max(pixels(tuning.run_speed), 1.0F)),
          up(std::min(across, ticks_per_second / std::max(pixels(tuning.jump_speed), 1.0F))),
          unlikely(unlikely_cost / pixels(tuning.height)) {}

    float across;
    float up;
    float down = up / 2;
    /// These come on top, where no jump seems to reach and through what is shut.
    float unlikely;
    float shut = unlikely * 2;

    [[nodiscard]] float straight(Point gap) const { return pixels(gap.x) * across + pixels(gap.y) * up; }
};

/// A door within the level, as rectangles of positions.
struct Shortcut {
    Rect from;
    Rect to;
};

/// Dijkstra's algorithm over the grid. It gives the cost of the cheapest way between some places and each cell.
class DistanceField {
public:
    enum class Sense { to_places, from_places };

    /// `places` are rectangles of positions. Only the ways that stay in `window` are considered.
    DistanceField(const Grid& grid, const Terrain& terrain, const CostRates& rates, std::span<const Rect> places,
                  std::span<const Shortcut> shortcuts, Sense sense, const Patch& window, Budget& budget);

    /// It slopes within a cell too, so that even a huge cell leads somewhere.
    [[nodiscard]] float at(Point position) const;
    [[nodiscard]] float least_in(const Rect& positions) const;
    [[nodiscard]] float in_cell(std::size_t cell) const;
    [[nodiscard]] std::size_t bytes() const { return costs_.size() * (sizeof(float) + sizeof(Heading)); }

private:
    enum class Heading : std::uint8_t { none, left, right, up, down };
    /// The bits of a positive float sort as it does, so a cost and a cell make one quickly compared number.
    using Open = std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>>;

    /// Returns nothing for a cell outside the window.
    [[nodiscard]] std::optional<std::size_t> slot(std::size_t column, std::size_t row) const;
    [[nodiscard]] float rate_of(Cell entered, Heading heading) const;
    void offer(std::size_t cell, std::size_t at, float cost, Heading heading, Open& open);
    void spread(const Terrain& terrain, Sense sense, Open& open, Budget& budget);

    const Grid* grid_;
    CostRates rates_;
    std::vector<Rect> places_;
    Patch window_;
    std::vector<float> costs_;
    /// Each is the way to the neighbour that is nearer to the places.
    std::vector<Heading> headings_;
};

}  // namespace foothold::solver
