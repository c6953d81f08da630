#include "solver/heuristic/distance_field.hpp"

#include <bit>
#include <limits>

#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

constexpr float unreached = std::numeric_limits<float>::infinity();

float ticks_per_pixel(Speed speed) { return ticks_per_second / std::max(pixels(speed), 1.0F); }

}  // namespace

// Rising and falling are cheap, because the player runs at the same time.
CostRates::CostRates(const Tuning& tuning, bool wary)
    : across(ticks_per_pixel(tuning.run_speed)),
      up(ticks_per_pixel(std::max(tuning.jump_speed, tuning.run_speed))),
      down(up / 2),
      unlikely((wary ? 60'000.0F : 2000.0F) / pixels(tuning.height)),
      shut(unlikely * 2) {}

float CostRates::straight(Point gap) const { return pixels(gap.x) * across + pixels(gap.y) * up; }

DistanceField::DistanceField(const Grid& grid, const Terrain& terrain, const CostRates& rates,
                             std::span<const Rect> places, std::span<const Shortcut> shortcuts, Sense sense,
                             const Patch& window, Budget& budget)
    : grid_(&grid),
      rates_(rates),
      places_(places.begin(), places.end()),
      window_(window),
      costs_(window.size(), unreached),
      headings_(window.size(), Heading::none) {
    Open open;
    for (const Rect& place : places_) enter(place, 0, terrain, open, budget);
    const bool backwards = sense == Sense::to_places;
    while (!open.empty()) {
        flood(terrain, sense, open, budget);
        for (const Shortcut& door : shortcuts) {
            const float cost = least_in(backwards ? door.to : door.from);
            if (cost < no_way) enter(backwards ? door.from : door.to, cost + 1, terrain, open, budget);
        }
    }
}

float DistanceField::fare(Cell entered, Heading heading) const {
    const float toll = entered.shut ? rates_.shut : 0;
    if (heading == Heading::down) return rates_.down + toll;
    const float plain = (heading == Heading::up ? rates_.up : rates_.across) * (entered.brittle ? 8.0F : 1.0F);
    const bool sideways = heading == Heading::left ? entered.leftwards_into : entered.rightwards_into;
    const bool likely = heading == Heading::up ? entered.rise_into : sideways;
    return plain + toll + (likely ? 0 : rates_.unlikely);
}

bool DistanceField::is_passable(const Terrain& terrain, std::size_t column, std::size_t row) const {
    return window_.columns.has(column) && window_.rows.has(row) && !terrain[grid_->cell(column, row)].wall;
}

void DistanceField::offer(std::size_t column, std::size_t row, float cost, Heading heading, Open& open) {
    const std::size_t at = slot(column, row);
    if (cost >= costs_[at]) return;
    costs_[at] = cost;
    headings_[at] = heading;
    open.push(std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32U | grid_->cell(column, row));
}

void DistanceField::enter(const Rect& place, float cost, const Terrain& terrain, Open& open, Budget& budget) {
    const std::size_t width = grid_->columns().count();
    grid_->for_each_cell(grid_->touching(place), [&](std::size_t cell) {
        budget.spend();
        if (is_passable(terrain, cell % width, cell / width))
            offer(cell % width, cell / width, cost, Heading::none, open);
    });
}

void DistanceField::flood(const Terrain& terrain, Sense sense, Open& open, Budget& budget) {
    const auto width = static_cast<std::uint32_t>(grid_->columns().count());
    while (!open.empty()) {
        budget.spend();
        const auto cost = std::bit_cast<float>(static_cast<std::uint32_t>(open.top() >> 32U));
        const auto cell = static_cast<std::uint32_t>(open.top());
        open.pop();
        const std::size_t column = cell % width;
        const std::size_t row = cell / width;
        if (cost > costs_[slot(column, row)]) continue;

        const auto visit = [&](std::size_t next_column, std::size_t next_row, Heading there, Heading back) {
            if (!is_passable(terrain, next_column, next_row)) return;
            const float length = row == next_row ? grid_->columns().stride_px(column, next_column)
                                                 : grid_->rows().stride_px(row, next_row);
            const float rate = sense == Sense::to_places ? fare(terrain[cell], back)
                                                         : fare(terrain[grid_->cell(next_column, next_row)], there);
            offer(next_column, next_row, cost + length * rate, back, open);
        };
        visit(column - 1, row, Heading::left, Heading::right);
        visit(column + 1, row, Heading::right, Heading::left);
        visit(column, row - 1, Heading::up, Heading::down);
        visit(column, row + 1, Heading::down, Heading::up);
    }
}

float DistanceField::at(Point position) const {
    const std::size_t column = grid_->columns().band_at(position.x);
    const std::size_t row = grid_->rows().band_at(position.y);
    const bool known = window_.columns.has(column) && window_.rows.has(row) && costs_[slot(column, row)] != unreached;
    if (known) {
        const float cost = costs_[slot(column, row)];
        const float right_of_middle = pixels(position.x - grid_->columns().middle(column));
        const float below_middle = pixels(position.y - grid_->rows().middle(row));
        switch (headings_[slot(column, row)]) {
            case Heading::left: return cost + right_of_middle * rates_.across;
            case Heading::right: return cost - right_of_middle * rates_.across;
            case Heading::up: return cost + below_middle * rates_.up;
            case Heading::down: return cost - below_middle * rates_.down;
            case Heading::none: break;
        }
        if (cost > 0) return cost;
    }
    float nearest = no_way;
    // Of very many places, a sample serves.
    for (std::size_t at = 0; at < places_.size(); at += places_.size() / 64 + 1) {
        nearest = std::min(nearest, rates_.straight(gap_between(only_position(position), places_[at])));
    }
    return known ? std::min(nearest, rates_.straight({grid_->columns().width(column), grid_->rows().width(row)}))
                 : no_way + nearest;
}

float DistanceField::least_in(const Rect& positions) const {
    const Patch patch = grid_->touching(positions);
    float least = unreached;
    for (std::size_t row = patch.rows.first; row < patch.rows.end; ++row) {
        for (std::size_t column = patch.columns.first; column < patch.columns.end; ++column) {
            if (window_.columns.has(column) && window_.rows.has(row))
                least = std::min(least, costs_[slot(column, row)]);
        }
    }
    return least == unreached ? no_way : least;
}

}  // namespace foothold::solver
