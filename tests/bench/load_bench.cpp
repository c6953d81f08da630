#include <benchmark/benchmark.h>

#include <nlohmann/json.hpp>

#include "bench/course.hpp"
#include "formats/level_file.hpp"
#include "sim/simulation.hpp"

// Each runs once in a process, as a load does, and freeing what it made is not timed. A second run would be handed
// memory that the first had already paged in.

namespace foothold::bench {
namespace {

/// From text to a level that is checked, indexed and ready for its first tick.
void read_and_index(benchmark::State& timer) {
    const std::string text = course_text(static_cast<int>(timer.range(0)));
    std::optional<Simulation> simulation;
    for ([[maybe_unused]] const auto iteration : timer) {
        Reporter reporter;
        if (std::optional<Level> level = read_level(text, reporter)) simulation.emplace(std::move(*level));
    }
    if (!simulation || std::ssize(simulation->world().level().blocks) != timer.range(0)) {
        timer.SkipWithError("the level did not load");
    }
}

void parse_dom(benchmark::State& timer) {
    const std::string text = course_text(static_cast<int>(timer.range(0)));
    nlohmann::json document;
    for ([[maybe_unused]] const auto iteration : timer) document = nlohmann::json::parse(text);
    benchmark::DoNotOptimize(document);
}

void at_two_sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(100'000)->Arg(1'000'000)->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK(read_and_index)->Name("load/Foothold")->Apply(at_two_sizes);
BENCHMARK(parse_dom)->Name("load/DOM")->Apply(at_two_sizes);

}  // namespace
}  // namespace foothold::bench
