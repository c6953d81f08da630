#include "sim/jump_measures.hpp"

#include "sim/simulation.hpp"

namespace foothold {
namespace {

/// A jump in next to no gravity is measured only this far.
constexpr Ticks longest_jump = 20 * ticks_per_second;

std::vector<Point> jump_from_open_ground(const Tuning& tuning, Ticks jump_held_ticks) {
    Level level;
    level.tuning = tuning;
    level.spawn = {{}, -tuning.height - collision_offset};
    level.bounds = {{}, -max_coordinate, max_coordinate, max_coordinate * 2};
    level.blocks.push_back({{{}, {}, max_coordinate, 16_px}});
    const Point start = level.spawn;
    Simulation simulation(std::move(level));
    const Player& player = simulation.state().player;
    simulation.state().player.velocity.x = tuning.run_speed;

    std::vector<Point> way{{}};
    for (Ticks tick = 0; tick < longest_jump && (tick == 0 || !player.grounded); ++tick) {
        simulation.advance(tick < jump_held_ticks ? Keys{Key::right, Key::jump} : Keys{Key::right});
        way.push_back(player.position - start);
    }
    return way;
}

Length height_of(const std::vector<Point>& way) { return -std::ranges::min(way, {}, &Point::y).y; }

}  // namespace

std::vector<Point> jump_arc(const Tuning& tuning) { return jump_from_open_ground(tuning, longest_jump); }

JumpMeasures measure_jump(const Tuning& tuning) {
    const std::vector<Point> arc = jump_arc(tuning);
    return {height_of(jump_from_open_ground(tuning, 1)), height_of(arc), arc.back().x};
}

}  // namespace foothold
