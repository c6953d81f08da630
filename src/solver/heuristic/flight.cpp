#include "solver/heuristic/flight.hpp"

#include "solver/state/positions.hpp"

// Two sweeps over the rows, up and then down, carry to each cell the most that any flight has left on getting there.
// Flights to the left and to the right are kept apart, or a pit would seem crossable from both edges to the middle.

namespace foothold::solver {
namespace {

/// What is left of a flight, in pixels of height. Rising spends both; going sideways spends the range.
struct Reserve {
    float rise = no_launch;
    float range = no_launch;
    float stray = no_launch;

    [[nodiscard]] bool lasts() const { return rise >= 0 && range >= 0 && stray >= 0; }
    void improve(Reserve other) {
        if (!other.lasts()) return;
        *this = {std::max(rise, other.rise), std::max(range, other.range), std::max(stray, other.stray)};
    }
};

class Sweeper {
public:
    Sweeper(const Grid& grid, const Flight& flight, Terrain& terrain, bool rightwards)
        : grid_(&grid),
          flight_(&flight),
          terrain_(&terrain),
          rightwards_(rightwards),
          row_(grid.columns().count()),
          risen_(grid.size()) {}

    void rise_to(std::size_t row, const std::vector<float>& heights) {
        const float climbed = row + 1 < grid_->rows().count() ? grid_->rows().width_px(row + 1) : 0;
        for (std::size_t column = 0; column < row_.size(); ++column) {
            Cell& cell = at(column, row);
            Reserve reserve;
            reserve.improve({row_[column].rise - climbed, row_[column].range - climbed, row_[column].stray});
            cell.rise_into = cell.rise_into || reserve.lasts();
            reserve.improve(launch(heights[grid_->cell(column, row)]));
            if (flight_->wall_jump && beside_wall(column, row)) reserve.improve(launch(flight_->jump_height_px));
            row_[column] = cell.wall ? Reserve{} : reserve;
        }
        spread(row);
        for (std::size_t column = 0; column < row_.size(); ++column) risen_[grid_->cell(column, row)] = row_[column];
    }

    void fall_to(std::size_t row) {
        const float fullest = launch(flight_->jump_height_px).range * 2;
        const float gained = grid_->rows().width_px(row) * flight_->fall_gain;
        for (std::size_t column = 0; column < row_.size(); ++column) {
            const Reserve above = row > 0 ? row_[column] : Reserve{};
            Reserve reserve = risen_[grid_->cell(column, row)];
            reserve.improve({0, std::max(above.range, std::min(above.range + gained, fullest)), above.stray});
            row_[column] = at(column, row).wall ? Reserve{} : reserve;
        }
        spread(row);
        for (std::size_t column = 0; column < row_.size(); ++column) {
            if (rightwards_) {
                at(column, row).rightwards_into = row_[column].lasts();
            } else {
                at(column, row).leftwards_into = row_[column].lasts();
            }
        }
    }

private:
    [[nodiscard]] Cell& at(std::size_t column, std::size_t row) const { return (*terrain_)[grid_->cell(column, row)]; }

    [[nodiscard]] Reserve launch(float height) const {
        return {height + flight_->extra_rise_px, height * 2 + flight_->extra_range_px, flight_->stray_px};
    }

    [[nodiscard]] bool beside_wall(std::size_t column, std::size_t row) const {
        return column == 0 || column + 1 == row_.size() || at(column - 1, row).solid || at(column + 1, row).solid;
    }

    void spread(std::size_t row) {
        const auto pass_on = [&](std::size_t from, std::size_t to) {
            const Reserve reserve = row_[from];
            if (!reserve.lasts() || at(from, row).shut || at(to, row).wall) return;
            const float stride = grid_->columns().stride_px(from, to);
            const float strayed = (to > from) == rightwards_ ? 0 : stride;
            row_[to].improve({reserve.rise, reserve.range - stride * flight_->slope, reserve.stray - strayed});
        };
        for (std::size_t column = 1; column < row_.size(); ++column) pass_on(column - 1, column);
        for (std::size_t column = row_.size() - 1; column > 0; --column) pass_on(column, column - 1);
    }

    const Grid* grid_;
    const Flight* flight_;
    Terrain* terrain_;
    bool rightwards_;
    std::vector<Reserve> row_;
    std::vector<Reserve> risen_;
};

}  // namespace

Flight::Flight(const Tuning& tuning, Abilities abilities, float jump_height, float jump_reach)
    : jump_height_px(jump_height),
      slope(std::max(2 * jump_height, 1.0F) / std::max(jump_reach, 1.0F)),
      fall_gain(std::max(0.55F, slope * pixels(tuning.run_speed) / std::max(pixels(tuning.max_fall_speed), 1.0F))),
      stray_px(1.25F * pixels(std::max(tuning.width, tuning.height))),
      extra_rise_px(pixels(std::max(tuning.corner_correction, tuning.step_height))),
      extra_range_px(extra_rise_px + slope * pixels(in_one_tick(tuning.run_speed) * (tuning.coyote_ticks + 1))),
      wall_jump(abilities.wall_jump) {
    if (abilities.air_jump) {
        stray_px += jump_reach / 4;
        extra_rise_px += jump_height;
        extra_range_px += jump_height * 2;
    }
    if (!abilities.dash) return;
    const float dash = pixels(in_one_tick(tuning.dash_speed) * tuning.dash_ticks);
    const float speed = pixels(std::min(tuning.dash_end_speed, tuning.dash_speed));
    const float coast = speed * speed / (2 * std::max(pixels(tuning.gravity), 1.0F));
    stray_px += dash / 2;
    extra_rise_px += dash + coast;
    extra_range_px += (dash + coast) * (1 + slope) * 0.8F;
}

void mark_flights(const Grid& grid, const Flight& flight, const std::vector<float>& heights, Terrain& terrain,
                  Budget& budget) {
    for (const bool rightwards : {false, true}) {
        Sweeper sweeper(grid, flight, terrain, rightwards);
        for (std::size_t row = grid.rows().count(); row-- > 0;) {
            budget.spend(grid.columns().count());
            sweeper.rise_to(row, heights);
        }
        for (std::size_t row = 0; row < grid.rows().count(); ++row) {
            budget.spend(grid.columns().count());
            sweeper.fall_to(row);
        }
    }
}

}  // namespace foothold::solver
