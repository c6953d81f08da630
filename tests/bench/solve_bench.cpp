#include <benchmark/benchmark.h>

#include "formats/level_file.hpp"
#include "game/disk.hpp"
#include "import/load_level.hpp"
#include "sim/step.hpp"
#include "solver/solver.hpp"

namespace foothold::bench {
namespace {

void solve_level(benchmark::State& timer, const std::filesystem::path& file) {
    LoadedLevel loaded = load_level({file}, disk());
    if (!loaded.level) return timer.SkipWithError("the level did not load");
    const World world(std::move(*loaded.level));
    Solution solution;
    for ([[maybe_unused]] const auto iteration : timer) solution = solve(world, initial_state(world), {});
    if (solution.verdict != Verdict::solved) timer.SkipWithError("no route was found");
}

void add(const std::string& group, const std::filesystem::path& file) {
    benchmark::RegisterBenchmark((group + file.stem().string()).c_str(), solve_level, file)
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
}

bool add_levels() {
    const std::filesystem::path root = FOOTHOLD_SOURCE_DIR;
    add("solve/", root / "tests/bench/solver_level.json");
    const std::filesystem::path campaign = root / "levels/campaign";
    const Loaded<PackFile> pack = load_file<PackFile>(campaign / "pack.json", disk(), read_pack);
    print_diagnostics(pack.diagnostics);
    if (!pack.value) return false;
    for (const PackFile::Entry& level : pack.value->levels) add("solve/campaign/", campaign / level.path);
    return true;
}

[[maybe_unused]] const bool levels_added = add_levels();

}  // namespace
}  // namespace foothold::bench
