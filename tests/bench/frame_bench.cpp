// Whole frames of the game at 960x540 with SDL's software renderer: events, a tick and drawing, with no display.

#include <SDL.h>
#include <benchmark/benchmark.h>

#include <ctime>

#include "bench/course.hpp"
#include "driver/game_driver.hpp"
#include "game/editions.hpp"
#include "game/screens/navigation.hpp"

namespace foothold::bench {
namespace {

using testing_support::GameDriver;
using testing_support::ScratchFolder;

constexpr PixelPoint window_size{960, 540};

/// Plays `keys` round and round, and gives each frame's CPU time in milliseconds.
void run_frames(benchmark::State& timer, GameDriver& driver, const std::vector<Keys>& keys) {
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : timer) {
        driver.hold(keys[times.size() % keys.size()]);
        const std::clock_t start = std::clock();
        driver.run_frames(1);
        times.push_back(static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC);
    }
    std::ranges::sort(times);
    timer.counters["median ms"] = times[times.size() / 2];
    timer.counters["99 % ms"] = times[times.size() * 99 / 100];
}

void frames_of_course(benchmark::State& timer) {
    ScratchFolder folder;
    GameDriver driver(shipped_pack("campaign"), folder.path(), window_size);
    open_level(driver.game(), {folder.write("course.json", course_text(static_cast<int>(timer.range(0))))});
    driver.run_frames(ticks_per_second);
    run_frames(timer, driver, lap());
}
BENCHMARK(frames_of_course)
    ->Name("frame/blocks")
    ->Arg(100)
    ->Arg(1'000'000)
    ->Iterations(2000)
    ->Unit(benchmark::kMillisecond);

/// From the first frame of a level, with its curtain, along the solver's route.
void frames_of_campaign(benchmark::State& timer) {
    const ScratchFolder folder;
    GameDriver driver(shipped_pack("campaign"), folder.path(), window_size);
    open_level(driver.game(), driver.game().pack().levels.at(static_cast<std::size_t>(timer.range(0)) - 1));
    driver.game().frame(Duration::zero());
    const Replay record = solvers_record(driver.playing()->level()).value();
    KeyPlayback route(record.keys);
    std::vector<Keys> keys;
    while (const std::optional<Keys> held = route.next()) keys.push_back(*held);
    run_frames(timer, driver, keys);
}
BENCHMARK(frames_of_campaign)
    ->Name("frame/campaign")
    ->DenseRange(1, 24)
    ->Iterations(600)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace foothold::bench
