#include "solver/heuristic/distance_field.hpp"

#include <bit>

namespace foothold::solver {

DistanceField::DistanceField(const Grid& grid, const Terrain& terrain, const CostRates& rates,
                             std::span<const Rect> places, std::span<const Shortcut> shortcuts, Sense sense,
                             const Patch& window, Budget& budget)
    : grid_(&grid),
      rates_(rates),
      places_(places.begin(), places.end()),
      window_(window),
      costs_(window.size(), no_way),
      headings_(window.size(), Heading::none) {
    Open open;
    const auto enter = [&](const Rect& place, float cost) {
        for (const std::size_t cell : grid.cells(place)) {
            budget.spend();
            const std::optional<std::size_t> at = slot(cell % grid.columns.count(), cell / grid.columns.count());
            if (at && !terrain[cell].wall) offer(cell, *at, cost, Heading::none, open);
        }
    };
    for (const Rect& place : places) enter(place, 0);
    const bool backwards = sense == Sense::to_places;
    while (!open.empty()) {
        spread(terrain, sense, open, budget);
        for (const Shortcut& door : shortcuts)
            enter(backwards ? door.from : door.to, least_in(backwards ? door.to : door.from) + 1);
    }
}

std::optional<std::size_t> DistanceField::slot(std::size_t column, std::size_t row) const {
    if (!window_.columns.has(column) || !window_.rows.has(row)) return std::nullopt;
    return (row - window_.rows.first) * window_.columns.size() + column - window_.columns.first;
}

float DistanceField::rate_of(Cell entered, Heading heading) const {
    const float toll = entered.shut ? rates_.shut : 0;
    if (heading == Heading::down) return rates_.down + toll;
    const float usual = (heading == Heading::up ? rates_.up : rates_.across) * (entered.brittle ? 8.0F : 1.0F);
    const bool sideways = heading == Heading::left ? entered.leftwards_into : entered.rightwards_into;
    const bool likely = heading == Heading::up ? entered.rise_into : sideways;
    return usual + toll + (likely ? 0 : rates_.unlikely);
}

void DistanceField::offer(std::size_t cell, std::size_t at, float cost, Heading heading, Open& open) {
    if (cost >= costs_[at]) return;
    costs_[at] = cost;
    headings_[at] = heading;
    open.push(std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32U | cell);
}

void DistanceField::spread(const Terrain& terrain, Sense sense, Open& open, Budget& budget) {
    const auto width = static_cast<std::uint32_t>(grid_->columns.count());
    while (!open.empty()) {
        budget.spend();
        const auto cost = std::bit_cast<float>(static_cast<std::uint32_t>(open.top() >> 32U));
        const auto cell = static_cast<std::uint32_t>(open.top());
        open.pop();
        const std::size_t column = cell % width;
        const std::size_t row = cell / width;
        if (cost > costs_[*slot(column, row)]) continue;

        const auto visit = [&](std::size_t next_column, std::size_t next_row, Heading there, Heading back) {
            const std::optional<std::size_t> at = slot(next_column, next_row);
            const std::size_t next = grid_->cell(next_column, next_row);
            if (!at || terrain[next].wall) return;
            const float length =
                row == next_row ? grid_->columns.stride_px(column, next_column) : grid_->rows.stride_px(row, next_row);
            const float rate = sense == Sense::to_places ? rate_of(terrain[cell], back) : rate_of(terrain[next], there);
            offer(next, *at, cost + length * rate, back, open);
        };
        visit(column - 1, row, Heading::left, Heading::right);
        visit(column + 1, row, Heading::right, Heading::left);
        visit(column, row - 1, Heading::up, Heading::down);
        visit(column, row + 1, Heading::down, Heading::up);
    }
}

float DistanceField::at(Point position) const {
    const std::size_t column = grid_->columns.band_at(position.x);
    const std::size_t row = grid_->rows.band_at(position.y);
    const std::optional<std::size_t> at = slot(column, row);
    const float cost = at ? costs_[*at] : no_way;
    const Rect box = grid_->box_of(grid_->cell(column, row));
    const Point off_middle = position - box.centre();
    switch (at ? headings_[*at] : Heading::none) {
        case Heading::left: return cost + pixels(off_middle.x) * rates_.across;
        case Heading::right: return cost - pixels(off_middle.x) * rates_.across;
        case Heading::up: return cost + pixels(off_middle.y) * rates_.up;
        case Heading::down: return cost - pixels(off_middle.y) * rates_.down;
        case Heading::none: break;
    }
    float nearest = cost < no_way ? rates_.straight({box.width, box.height}) : no_way;
    // Of very many places, a sample serves.
    for (std::size_t place = 0; place < places_.size(); place += places_.size() / 64 + 1)
        nearest = std::min(nearest, rates_.straight(gap_between(only_position(position), places_[place])));
    return cost + nearest;
}

float DistanceField::in_cell(std::size_t cell) const {
    const std::optional<std::size_t> at = slot(cell % grid_->columns.count(), cell / grid_->columns.count());
    return at ? costs_[*at] : no_way;
}

float DistanceField::least_in(const Rect& positions) const {
    float least = no_way;
    for (const std::size_t cell : grid_->cells(positions)) least = std::min(least, in_cell(cell));
    return least;
}

}  // namespace foothold::solver
