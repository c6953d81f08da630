// A world of many rooms beside one of a single room, and a tick on slopes in wind beside a plain one.

#include <benchmark/benchmark.h>

#include "bench/course.hpp"
#include "driver/game_driver.hpp"
#include "game/disk.hpp"
#include "game/screens/navigation.hpp"

namespace foothold::bench {
namespace {

using testing_support::GameDriver;
using testing_support::ScratchFolder;

LevelRequest write_world(ScratchFolder& folder, std::int64_t rooms) {
    for (int at = 0; at < rooms; ++at) folder.write(std::to_string(at) + ".json", room_text());
    return {folder.write("world.json", world_text(static_cast<int>(rooms)))};
}

void play_laps(benchmark::State& timer, Level level) {
    Simulation simulation(std::move(level));
    const std::vector<Keys> keys = lap();
    std::size_t next = 0;
    for ([[maybe_unused]] const auto iteration : timer) {
        simulation.advance(keys[next]);
        if (++next == keys.size()) next = 0;
    }
    if (simulation.state().deaths > 0 || simulation.state().finished) timer.SkipWithError("the lap was cut short");
}

void load_rooms(benchmark::State& timer) {
    ScratchFolder folder;
    const LevelRequest world = write_world(folder, timer.range(0));
    for ([[maybe_unused]] const auto iteration : timer)
        benchmark::DoNotOptimize(World(load_level(world, disk()).level.value()));
}

void tick_in_rooms(benchmark::State& timer) {
    ScratchFolder folder;
    play_laps(timer, load_level(write_world(folder, timer.range(0)), disk()).level.value());
}

void frame_in_rooms(benchmark::State& timer) {
    ScratchFolder folder;
    GameDriver driver(shipped_pack("campaign"), folder.path(), {960, 540});
    open_level(driver.game(), write_world(folder, timer.range(0)));
    driver.run_frames(ticks_per_second);
    const std::vector<Keys> keys = lap();
    std::size_t frame = 0;
    for ([[maybe_unused]] const auto iteration : timer) {
        driver.hold(keys[frame++ % keys.size()]);
        driver.run_frames(1);
    }
}

void in_one_and_many(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1)->Arg(200)->MinTime(0.15)->Repetitions(5);
}

BENCHMARK(load_rooms)->Name("rooms/load")->Apply(in_one_and_many);
BENCHMARK(tick_in_rooms)->Name("rooms/tick")->Apply(in_one_and_many);
BENCHMARK(frame_in_rooms)->Name("rooms/frame")->Apply(in_one_and_many);

void tick_on_the_flat(benchmark::State& timer) { play_laps(timer, course(blocks_per_room)); }
void tick_on_hills(benchmark::State& timer) { play_laps(timer, windy_hill()); }

/// The crates stand in a row on a floor below the lap, and the hunters on one that is too far away to wake them.
void tick_with_idle_bodies(benchmark::State& timer) {
    Level level = course(blocks_per_room);
    for (const Length top : {level.bounds.bottom() + 100_px, level.bounds.bottom() + 2000_px})
        level.blocks.push_back({{{}, top, 32'000_px, 16_px}});
    for (int at = 0; at < 1000; ++at) {
        level.entities.push_back(default_entity(EntityType::crate, {32_px * at, level.bounds.bottom() + 84_px}));
        level.entities.push_back(default_entity(EntityType::walker, {32_px * at, level.bounds.bottom() + 1988_px}));
        level.entities.back().chase = 100_px;
    }
    level.bounds = hull(level.bounds, level.blocks.back().box);
    play_laps(timer, level);
}

BENCHMARK(tick_with_idle_bodies)->Name("slopes/idle bodies")->MinTime(0.15)->Repetitions(7);
BENCHMARK(tick_on_the_flat)->Name("slopes/flat")->MinTime(0.15)->Repetitions(7);
BENCHMARK(tick_on_hills)->Name("slopes/windy")->MinTime(0.15)->Repetitions(7);

}  // namespace
}  // namespace foothold::bench
