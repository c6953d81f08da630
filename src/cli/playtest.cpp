#include "solver/playtest.hpp"

#include <fmt/format.h>

#include <map>

#include "cli/commands.hpp"
#include "cli/level_files.hpp"
#include "cli/solve.hpp"
#include "game/disk.hpp"
#include "game/door_finder.hpp"
#include "game/findings.hpp"
#include "game/pack.hpp"
#include "platform/operating_system.hpp"
#include "text/json_document.hpp"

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
        difficulty ? fmt::format("{:.2f}", difficulty->expected_deaths) : "null",
        result.solution.verdict == Verdict::solved ? json_string(to_string(result.solution.keys)) : "null",
        result.solution.effort.states, findings);
}

/// As warnings, each at the line of its part.
void print_findings(const World& world, const LevelSource& source, const Playtest& result) {
    std::vector<Finding> warnings;
    for (const PlaytestFinding& finding : result.findings) {
        std::string kind(name_of(finding.kind));
        std::ranges::replace(kind, '_', ' ');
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
        if (const std::optional<Difficulty::Window>& narrowest = difficulty->narrowest) {
            fmt::print("  narrowest window: {}, at {}; expected deaths: {:.2f}\n",
                       counted(static_cast<std::size_t>(narrowest->ticks), "tick"), rounded_place(narrowest->position),
                       difficulty->expected_deaths);
        } else {
            fmt::print("  no press needs timing\n");
        }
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
              difficulty ? fmt::format("{:.2f}", difficulty->expected_deaths) : "-",
              std::to_string(result.findings.size()) + (result.complete ? "" : " (not complete)"), shown_name(request));
}

/// Playtests each level once, and remembers where its finishes lead.
class PlaytestRun {
public:
    PlaytestRun(const PlaytestArguments& arguments, bool as_table) : arguments_(&arguments), as_table_(as_table) {}

    void test_level(const LevelRequest& request) {
        doors_.prefer_pack({});
        exits_of(request);
    }

    /// Also tests the levels that only doors lead to.
    void test_pack(const std::string& name, const std::vector<LevelRequest>& levels) {
        doors_.prefer_pack(pack_folder_named(path_from_utf8(name)));
        std::set<std::string> listed;
        for (std::vector<LevelRequest> pending(levels.rbegin(), levels.rend());
             !pending.empty() && !stop_requested();) {
            const LevelRequest level = pending.back();
            pending.pop_back();
            if (!listed.insert(identity_of(level)).second) continue;
            const std::vector<LevelRequest>& rooms = exits_of(level).all_doors;
            pending.insert(pending.begin(), rooms.rbegin(), rooms.rend());
        }
        if (levels.empty()) note(ExitStatus::failure);
        if (levels.empty() || arguments_->json || stop_requested()) return;
        fmt::print("{}: {}\n", printable(name), can_be_finished(levels));
    }

    [[nodiscard]] ExitStatus status() const {
        for (const ExitStatus status :
             {ExitStatus::failure, ExitStatus::no_route, ExitStatus::findings, ExitStatus::incomplete}) {
            if (statuses_.contains(status)) return status;
        }
        return ExitStatus::done;
    }

private:
    struct Exits {
        bool goal = false;
        /// Where the doors that were reached lead, and where all of them do.
        std::vector<LevelRequest> doors{};
        std::vector<LevelRequest> all_doors{};
        /// Whether a finish that was not reached cannot be.
        bool certain = false;
    };

    void note(ExitStatus status) { statuses_.insert(status); }

    const Exits& exits_of(const LevelRequest& request) {
        const auto [entry, added] = exits_.try_emplace(identity_of(request));
        if (added) entry->second = test(request);
        return entry->second;
    }

    Exits test(const LevelRequest& request) {
        LoadedLevel loaded = load_level(request, disk());
        print_diagnostics(loaded.diagnostics);
        if (!loaded.level || !check_outputs({{Output::Kind::picture, arguments_->picture}}, {loaded.files, request})) {
            note(ExitStatus::failure);
            if (as_table_) print_row("error", "-", "-", "-", shown_name(request));
            return {.certain = true};
        }
        const auto world = std::make_shared<const World>(std::move(*loaded.level));
        const Level& level = world->level();
        SolveOptions options = arguments_->options;
        options.dead_ends = doors_.dead_ends(level, request);
        const Playtest result = playtest(*world, options_in_terminal(options));
        clear_progress();
        print(request, *world, loaded.source, result, options);
        if (arguments_->picture &&
            !write_picture(*arguments_->picture, picture_of(world, result, theme_around(request.file))))
            note(ExitStatus::failure);
        if (result.solution.verdict != Verdict::solved) note(ExitStatus::no_route);
        if (!result.findings.empty()) note(ExitStatus::findings);
        if (!result.complete) note(ExitStatus::incomplete);

        Exits exits{.certain = result.complete};
        for (std::size_t at = 0; at < level.triggers.size(); ++at) {
            const bool reached = std::ranges::binary_search(result.exits, at);
            exits.goal = exits.goal || (reached && level.triggers[at].type == TriggerType::goal);
            const std::optional<LevelRequest> target = target_of(level.triggers[at], request);
            if (target) exits.all_doors.push_back(*target);
            if (target && reached) exits.doors.push_back(*target);
        }
        return exits;
    }

    void print(const LevelRequest& request, const World& world, const LevelSource& source, const Playtest& result,
               const SolveOptions& options) const {
        if (arguments_->json) {
            fmt::print("{}", json_of(request, world, source, result));
        } else if (as_table_) {
            print_as_row(request, result);
            print_findings(world, source, result);
        } else {
            print_findings(world, source, result);
            print_in_full(request, world.level(), result, options);
        }
        std::fflush(stdout);
    }

    /// Goes from the first level as a player would: a goal leads to the next of the pack, and a door to its own.
    std::string can_be_finished(const std::vector<LevelRequest>& levels) {
        std::map<std::string, std::size_t> positions;
        for (std::size_t at = 0; at < levels.size(); ++at) positions.try_emplace(identity_of(levels[at]), at);
        std::set<std::pair<std::string, std::size_t>> visited;
        std::size_t furthest = 0;
        bool certain = true;
        // A room that the pack does not list counts as part of the level that it was entered from.
        for (std::vector<std::pair<LevelRequest, std::size_t>> pending{{levels.front(), 0}}; !pending.empty();) {
            const auto [level, position] = pending.back();
            pending.pop_back();
            if (!visited.emplace(identity_of(level), position).second) continue;
            const Exits& exits = exits_of(level);
            furthest = std::max(furthest, position);
            certain = certain && exits.certain;
            if (exits.goal && position + 1 == levels.size()) return "the whole game can be finished";
            if (exits.goal) pending.emplace_back(levels[position + 1], position + 1);
            for (const LevelRequest& room : exits.doors) {
                const auto listed = positions.find(identity_of(room));
                pending.emplace_back(room, listed == positions.end() ? position : listed->second);
            }
        }
        return fmt::format("{}: no way was found beyond {}",
                           certain ? "the game cannot be finished" : "it is not known whether the game can be finished",
                           shown_name(levels[furthest]));
    }

    const PlaytestArguments* arguments_;
    bool as_table_;
    DoorFinder doors_;
    std::map<std::string, Exits> exits_;
    std::set<ExitStatus> statuses_;
};

}  // namespace

ExitStatus run(const PlaytestArguments& arguments) {
    const bool several = arguments.files.size() > 1 || names_a_pack(path_from_utf8(arguments.files.front()));
    if (several && arguments.picture)
        return complain(ExitStatus::wrong_usage, "--picture draws one level; name only that one");

    const bool as_table = several && !arguments.json;
    if (as_table) print_row("verdict", "window", "deaths", "findings", "level");
    PlaytestRun tests(arguments, as_table);
    for (const std::string& file : without_rooms(arguments.files)) {
        const LevelArguments named{file, arguments.map.level, arguments.map.solid};
        if (stop_requested()) break;
        if (names_a_pack(path_from_utf8(file))) {
            tests.test_pack(file, listed_levels(named));
        } else {
            tests.test_level(named.request());
        }
    }
    return stop_requested() && several ? complain(ExitStatus::failure, "interrupted before every level was tested")
                                       : tests.status();
}

}  // namespace foothold
