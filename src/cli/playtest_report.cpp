#include "cli/playtest_report.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/level_files.hpp"
#include "cli/solve.hpp"
#include "game/disk.hpp"
#include "game/findings.hpp"
#include "text/json_document.hpp"
#include "views/ui/difficulty_curve.hpp"

namespace foothold {
namespace {

/// Keys that are longer than this would bury the message, so only the JSON has them.
constexpr std::size_t longest_keys_in_text = 60;

std::string json_of(const PlaytestFinding& finding, const World& world, const LevelSource& source) {
    const bool unreached = finding.kind == FindingKind::unreached;
    return fmt::format(R"({{"kind": "{}", {}"x": {}, "y": {}, "why": {}{}}})", name_of(finding.kind),
                       unreached ? R"("what": )" + json_string(world.view_of(*finding.what).kind.name) + ", " : "",
                       to_string(finding.place.x), to_string(finding.place.y),
                       json_string(why_of(finding, world, source)),
                       unreached ? "" : R"(, "keys": )" + json_string(to_string(finding.keys)));
}

/// A program may want to sort or add up the levels, so it gets a second digit.
std::string json_of_deaths(double deaths) {
    const double unit = deaths < 1 ? 0.01 : deaths < 10 ? 0.1 : deaths < 100 ? 1 : 10;
    return fmt::format("{:g}", std::round(deaths / unit) * unit);
}

std::string json_of(const LevelRequest& level, const World& world, const LevelSource& source, const Playtest& result) {
    const std::optional<Difficulty>& difficulty = result.solution.difficulty;
    std::string window = R"(null, "narrowest_window_at": null)";
    if (difficulty && difficulty->narrowest) {
        const Difficulty::Window& narrowest = *difficulty->narrowest;
        window = fmt::format(R"({}, "narrowest_window_at": {{"x": {}, "y": {}, "tick": {}}})", narrowest.ticks,
                             to_string(narrowest.position.x), to_string(narrowest.position.y), narrowest.point + 1);
    }
    std::string findings;
    for (const PlaytestFinding& finding : result.findings)
        findings += (findings.empty() ? "" : ", ") + json_of(finding, world, source);
    return fmt::format(
        R"({{"level": {}, "verdict": "{}", "complete": {}, "narrowest_window_ticks": {}, "expected_deaths": {}, )"
        R"("route": {}, "states": {}, "findings": [{}]}})"
        "\n",
        json_string(shown_name(level)), name_of(result.solution.verdict), result.complete, window,
        difficulty ? json_of_deaths(difficulty->expected_deaths) : "null",
        result.solution.verdict == Verdict::solved ? json_string(to_string(result.solution.keys)) : "null",
        result.solution.effort.states, findings);
}

/// As warnings, each at the line of its part.
void print_findings(const World& world, const LevelSource& source, const Playtest& result) {
    std::vector<Finding> warnings;
    for (const PlaytestFinding& finding : result.findings) {
        std::string kind(name_of(finding.kind));
        std::ranges::replace(kind, '_', ' ');
        if (finding.kind == FindingKind::blind) kind += " spot";
        Finding& warning = warnings.emplace_back(warning_of(finding, world, source));
        warning.message.insert(0, fmt::format("{} at {}: ", kind, rounded_place(finding.place.position())));
        const std::string keys = to_string(finding.keys);
        if (!keys.empty())
            warning.message += keys.size() <= longest_keys_in_text ? "; keys: " + keys : "; --json has the keys";
    }
    std::fflush(stdout);
    print_diagnostics(source.locate(std::move(warnings)));
}

std::string count_of_findings(const Playtest& result) {
    return result.findings.empty() ? "no findings" : counted(result.findings.size(), "finding");
}

void print_in_full(const LevelRequest& request, const Level& level, const Playtest& result,
                   const SolveOptions& options) {
    fmt::print("{}: {}", shown_name(request), describe_solution(level, result.solution, options));
    if (const std::optional<Difficulty>& difficulty = result.solution.difficulty) {
        const std::optional<Difficulty::Window>& narrowest = difficulty->narrowest;
        const std::string timing = narrowest ? fmt::format("narrowest window: {}, at {}",
                                                           counted(static_cast<std::size_t>(narrowest->ticks), "tick"),
                                                           rounded_place(narrowest->position))
                                             : "nothing needs timing";
        fmt::print("  {}; expected deaths: about {}\n", timing, rough_deaths(difficulty->expected_deaths));
    } else if (result.solution.verdict == Verdict::solved) {
        fmt::print("  the timing was not measured, as {}\n", why_it_ended(result.solution.ending));
    }
    if (result.complete) return fmt::print("  {}; the search was complete\n", count_of_findings(result));
    fmt::print("  {}, but there may be more: the search was not complete, as {}\n", count_of_findings(result),
               why_it_ended(result.solution.ending));
}

void print_row(std::string_view verdict, std::string_view window, std::string_view deaths, std::string_view findings,
               std::string_view level) {
    fmt::print("{:<10}  {:>6}  {:>6}  {:<18}  {}\n", verdict, window, deaths, findings, level);
}

void print_as_row(const LevelRequest& request, const Playtest& result) {
    const std::optional<Difficulty>& difficulty = result.solution.difficulty;
    print_row(name_of(result.solution.verdict),
              difficulty && difficulty->narrowest ? std::to_string(difficulty->narrowest->ticks) : "-",
              difficulty ? rough_deaths(difficulty->expected_deaths) : "-",
              std::to_string(result.findings.size()) + (result.complete ? "" : " (not complete)"), shown_name(request));
}

}  // namespace

void print_heading(ReportStyle style) {
    if (style == ReportStyle::table) print_row("verdict", "window", "deaths", "findings", "level");
}

void print_footing(ReportStyle style) {
    if (style != ReportStyle::table) return;
    fmt::print(
        "\nwindow: the ticks within which the hardest action must be done, at 60 a second; - if none needs timing\n"
        "deaths: roughly how often a player who knows the way, but whose timing is not exact, dies there\n");
}

void print_untested(ReportStyle style, const LevelRequest& request) {
    if (style == ReportStyle::table) print_row("error", "-", "-", "-", shown_name(request));
}

void print_playtest(ReportStyle style, const LevelRequest& request, const World& world, const LevelSource& source,
                    const Playtest& result, const SolveOptions& options) {
    if (style == ReportStyle::json) fmt::print("{}", json_of(request, world, source, result));
    if (style == ReportStyle::table) print_as_row(request, result);
    if (style != ReportStyle::json) print_findings(world, source, result);
    if (style == ReportStyle::full) print_in_full(request, world.level(), result, options);
    std::fflush(stdout);
}

}  // namespace foothold
