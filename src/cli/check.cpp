#include "cli/check.hpp"

#include <fmt/core.h>

#include "cli/solve.hpp"
#include "sim/jump_measures.hpp"

namespace foothold {
namespace {

void print_summary(const std::string& name, const Level& level) {
    const auto moving = static_cast<std::size_t>(std::ranges::count_if(level.live_blocks, &LiveBlock::moves));
    const auto enemies = static_cast<std::size_t>(std::ranges::count_if(level.entities, &Entity::is_enemy));
    const auto checkpoints =
        static_cast<std::size_t>(std::ranges::count(level.triggers, TriggerType::checkpoint, &Trigger::type));
    const JumpMeasures jump = measure_jump(level.tuning);
    fmt::print("{}: ok, {} by {} px\n", printable(name), to_string(level.bounds.width), to_string(level.bounds.height));
    fmt::print("  {} ({} moving), {} ({}), {}, {}\n", counted(level.blocks.size() + level.live_blocks.size(), "block"),
               moving, counted(level.triggers.size(), "trigger"), counted(checkpoints, "checkpoint"),
               counted(coin_count(level), "coin"), counted(enemies, "enemy", "enemies"));
    fmt::print("  jump height {:.1f} px ({:.1f} px for a tap), reach {:.1f} px at a run\n",
               jump.full_height.to_double(), jump.tap_height.to_double(), jump.reach.to_double());
}

bool print_route(Level level, const LevelRequest& request, const SolveOptions& options) {
    std::fflush(stdout);  // the search may be long
    const World world(std::move(level));
    const Solution solution = solve_in_terminal(world, request, options);
    fmt::print("  {}", describe_solution(world.level(), solution, options));
    return solution.verdict == Verdict::solved;
}

}  // namespace

ExitStatus run(const CheckArguments& arguments) {
    ExitStatus status = ExitStatus::done;
    for (const std::string& file : arguments.files) {
        const LevelArguments named{file, arguments.options.level, arguments.options.solid};
        std::optional<Level> level = load_and_report(named);
        if (!level) {
            status = ExitStatus::failure;
            continue;
        }
        print_summary(file, *level);
        const bool no_route = arguments.solve && !print_route(std::move(*level), named.request(), arguments.search);
        if (no_route && status == ExitStatus::done) status = ExitStatus::no_route;
    }
    return status;
}

}  // namespace foothold
