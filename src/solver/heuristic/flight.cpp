#include "solver/heuristic/terrain.hpp"

// Two sweeps over the rows, up and then down, carry to each cell the most that any flight has left on getting there.
// Flights to the left and to the right are kept apart, or a pit would seem crossable from both edges to the middle.

namespace foothold::solver {
namespace {

/// The outline of all that a jump can reach, drawn generously: a flat top, and sides that slope away.
struct Flight {
    Flight(const Problem& problem, Abilities abilities)
        : jump_height_px(pixels(problem.jump.full_height)),
          slope(std::max(2 * jump_height_px, 1.0F) / std::max(pixels(problem.jump.reach), 1.0F)),
          wall_jump(abilities.has(Ability::wall_jump)) {
        const Tuning& tuning = problem.world.tuning();
        const float lift = pixels(lift_of(abilities, problem));
        const float coyote = pixels(in_one_tick(tuning.run_speed) * (tuning.coyote_ticks + 1));
        fall_gain = std::max(0.55F, slope * pixels(tuning.run_speed) / std::max(pixels(tuning.max_fall_speed), 1.0F));
        stray_px = 1.25F * pixels(std::max(tuning.width, tuning.height)) + lift / 2;
        extra_rise_px = pixels(std::max(tuning.corner_correction, tuning.step_height)) + lift;
        extra_range_px = extra_rise_px + slope * coyote + lift * std::max(slope * 0.8F, 0.9F);
    }

    float jump_height_px;
    /// A pixel sideways uses up this much height.
    float slope;
    bool wall_jump;
    /// A pixel of falling gives back this much range.
    float fall_gain;
    /// A flight may go this far one way before it turns, as it does to get round a ledge overhead.
    float stray_px;
    /// The abilities and the forgiving rules add these to any launch.
    float extra_rise_px;
    float extra_range_px;
};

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
        : grid_(&grid), flight_(&flight), terrain_(&terrain), rightwards_(rightwards) {}

    void rise_to(std::size_t row, const std::vector<float>& heights) {
        const float climbed = row + 1 < grid_->rows.count() ? pixels(grid_->rows.width(row + 1)) : 0;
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
        const float gained = pixels(grid_->rows.width(row)) * flight_->fall_gain;
        for (std::size_t column = 0; column < row_.size(); ++column) {
            const Reserve above = row > 0 ? row_[column] : Reserve{};
            Reserve reserve = risen_[grid_->cell(column, row)];
            reserve.improve({0, std::max(above.range, std::min(above.range + gained, fullest)), above.stray});
            row_[column] = at(column, row).wall ? Reserve{} : reserve;
        }
        spread(row);
        for (std::size_t column = 0; column < row_.size(); ++column) {
            Cell& cell = at(column, row);
            rightwards_ ? cell.rightwards_into = row_[column].lasts() : cell.leftwards_into = row_[column].lasts();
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
            const float stride = grid_->columns.stride_px(from, to);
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
    std::vector<Reserve> row_ = std::vector<Reserve>(grid_->columns.count());
    std::vector<Reserve> risen_ = std::vector<Reserve>(grid_->size());
};

}  // namespace

Length lift_of(Abilities abilities, const Problem& problem) {
    const Tuning& tuning = problem.world.tuning();
    const double coast_speed = std::min(tuning.dash_end_speed, tuning.dash_speed).to_double();
    const double coast = coast_speed * coast_speed / (2 * std::max(tuning.gravity.to_double(), 1.0));
    const Length dash = in_one_tick(tuning.dash_speed) * tuning.dash_ticks + Length::rounded(std::min(coast, 1e7));
    Length lift;
    for (const AbilityRow& row : ability_rows) {
        if (abilities.has(row.ability)) lift += problem.jump.full_height * row.jumps + dash * row.dashes;
    }
    return lift;
}

void mark_flights(const Grid& grid, Problem& problem, Abilities abilities, const std::vector<float>& heights,
                  Terrain& terrain) {
    const Flight flight(problem, abilities);
    problem.budget.spend(grid.size());
    for (const bool rightwards : {false, true}) {
        Sweeper sweeper(grid, flight, terrain, rightwards);
        for (std::size_t row = grid.rows.count(); row-- > 0;) sweeper.rise_to(row, heights);
        for (std::size_t row = 0; row < grid.rows.count(); ++row) sweeper.fall_to(row);
    }
}

}  // namespace foothold::solver
