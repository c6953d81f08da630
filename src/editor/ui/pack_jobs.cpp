#include "editor/ui/pack_jobs.hpp"

#include <SDL_platform.h>
#include <fmt/format.h>

#include "editor/ui/file_browser.hpp"
#include "formats/medals.hpp"
#include "game/disk.hpp"
#include "game/findings.hpp"
#include "platform/operating_system.hpp"
#include "sim/idling.hpp"
#include "studio/bonus_review.hpp"
#include "studio/door_review.hpp"
#include "studio/export/package.hpp"
#include "studio/game_reach.hpp"
#include "studio/own_games.hpp"
#include "studio/records.hpp"
#include "text/counting.hpp"
#include "views/ui/difficulty_curve.hpp"

namespace foothold::editor {
namespace {

namespace fs = std::filesystem;

void add_faults(Job& job, const Diagnostics& faults, const std::optional<LevelRequest>& level = {}) {
    for (const Diagnostic& fault : faults) {
        const std::string line = fault.excerpt.empty() ? "" : fmt::format(", line {}", fault.line);
        job.add({.text = fmt::format("{}{}: {}", to_utf8(path_from_utf8(fault.file).filename()), line, fault.message),
                 .tone = fault.severity == Severity::error     ? Tone::bad
                         : fault.severity == Severity::warning ? Tone::doubtful
                                                               : Tone::plain,
                 .level = level});
    }
}

/// Nothing if the pack has errors. The job has then ended.
std::optional<LevelGraph> read_game(Job& job, const fs::path& folder) {
    job.tell("Reading the levels…", 0);
    const Loaded<Pack> pack = load_pack(folder);
    add_faults(job, pack.diagnostics);
    if (pack.value) return levels_of_game(*pack.value);
    job.end("The game's list of levels has an error. Mend that first.", Tone::bad);
    return std::nullopt;
}

/// Makes the search through one of the game's levels show its progress, and stop with the job.
SolveOptions watched_search(Job& job, const LevelGraph& game, std::size_t index, SolveOptions options) {
    const std::vector<CheckedLevel*>& levels = game.unchecked();
    const std::string status = fmt::format("Level {} of {}: {}", index + 1, levels.size(), levels[index]->title());
    options.dead_ends = levels[index]->dead_ends;
    options.cancelled = [&job] { return job.is_stopped(); };
    options.on_progress = [&job, status, index, count = levels.size(),
                           most = options.seconds](const SolveProgress& progress) {
        job.tell(status,
                 (static_cast<double>(index) + std::min(progress.seconds / most, 1.0)) / static_cast<double>(count));
    };
    options.on_progress({});
    return options;
}

void add_level_line(Job& job, const CheckedLevel& level, std::string text, Tone tone) {
    job.add({.heading = level.title(), .text = std::move(text), .tone = tone, .level = level.request});
}

void add_broken_level(Job& job, const CheckedLevel& level) {
    add_level_line(job, level, "Has errors", Tone::bad);
    add_faults(job, level.loaded.diagnostics, level.request);
}

void add_level_without_route(Job& job, const CheckedLevel& level, const Solution& solution) {
    const bool is_certain = solution.verdict != Verdict::unknown;
    add_level_line(job, level, is_certain ? "Cannot be finished" : "No way through was found in time", Tone::bad);
    std::string why = solution.reason;
    if (const std::optional<Approach>& closest = solution.closest)
        why = fmt::format("The player came no nearer to {} than {:.0f} px", closest->aim_name,
                          closest->distance.to_double());
    if (!why.empty()) job.add({.text = why, .level = level.request});
}

/// Returns words that follow a comma, or none.
std::string difficulty_in_words(const Playtest& result) {
    const std::optional<Difficulty>& difficulty = result.solution.difficulty;
    if (!difficulty) return "";
    const std::string deaths = rough_deaths(difficulty->expected_deaths);
    return deaths == "0" ? ", likely with no death"
                         : fmt::format(", with about {} death{}", deaths, deaths == "1" ? "" : "s");
}

/// Returns whether there is anything for the author to look at.
bool add_playtest(Job& job, CheckedLevel& level, const Playtest& result) {
    std::ranges::move(Idler(*level.world).find_deadly_returns(), std::back_inserter(level.findings));
    for (const PlaytestFinding& finding : result.findings)
        level.findings.push_back(warning_of(finding, *level.world, level.loaded.source));
    Diagnostics warnings = level.loaded.diagnostics;
    std::erase_if(warnings, [](const Diagnostic& it) { return it.severity == Severity::note; });
    std::ranges::move(level.loaded.source.locate(level.findings), std::back_inserter(warnings));

    const bool is_solved = result.solution.verdict == Verdict::solved;
    if (is_solved) {
        add_level_line(job, level, "Can be finished" + difficulty_in_words(result),
                       warnings.empty() ? Tone::good : Tone::doubtful);
    } else {
        add_level_without_route(job, level, result.solution);
    }
    add_faults(job, warnings, level.request);
    if (is_solved && !result.complete)
        job.add({.text = "The search could not try everything, so there may be more to find.", .level = level.request});
    return !is_solved || !warnings.empty();
}

std::string medal_times(Ticks record) {
    return fmt::format("Gold {}   Silver {}   Bronze {}", seconds_text(time_for(Medal::gold, record)),
                       seconds_text(time_for(Medal::silver, record)), seconds_text(time_for(Medal::bronze, record)));
}

void start_export(Game& game, const ExportRequest& request) {
    run_job(game, "Export", [request, &game](Job& job) { export_game(job, request, game); });
}

void refuse_export(Job& job, ExportRequest request, const ExportResult& result, Game& game) {
    add_faults(job, result.faults);
    // The author is asked about these, where the command line has `--include`.
    for (const Diagnostic& fault : result.outside) {
        request.included.push_back(real_path(path_from_utf8(fault.file)));
        job.add({.text = to_utf8(request.included.back()) + " is outside the game's folder", .tone = Tone::doubtful});
    }
    if (!result.faults.empty())
        return job.end("Nothing was exported. Mend what is listed here, and export again.", Tone::bad);
    job.end(
        "Nothing was exported, as the game uses files from elsewhere. Move them into its folder, or include them if "
        "your players may have them.",
        Tone::doubtful, Answer{"Include them", [&game, request] { start_export(game, request); }});
}

}  // namespace

void playtest_game(Job& job, const fs::path& folder) {
    const std::optional<LevelGraph> game = read_game(job, folder);
    if (!game) return;
    add_faults(job, review_bonus_levels(folder));
    review_doors(game->unchecked());

    std::map<const CheckedLevel*, Playtest> playtests;
    std::size_t doubtful = 0;
    for (std::size_t index = 0; index < game->unchecked().size(); ++index) {
        CheckedLevel& level = *game->unchecked()[index];
        if (!level.world) {
            add_broken_level(job, level);
            ++doubtful;
            continue;
        }
        const Playtest& result = playtests[&level] = playtest(*level.world, watched_search(job, *game, index, {}));
        if (job.is_stopped()) return job.end("Stopped before every level was tested.", Tone::plain);
        if (add_playtest(job, level, result)) ++doubtful;
    }

    const GameReach reach = reach_of_game(*game, playtests);
    if (!reach.finishes) {
        return job.end(fmt::format("{}: no way was found beyond {}.",
                                   reach.is_certain ? "The game cannot be finished"
                                                    : "It is not known whether the game can be finished",
                                   in_backticks(reach.furthest->title())),
                       Tone::bad);
    }
    if (doubtful == 0)
        return job.end("The whole game can be finished, and no fault was found in any level.", Tone::good);
    job.end(fmt::format("The whole game can be finished, but look at {}.", counted(doubtful, "level")), Tone::doubtful);
}

void set_medals(Job& job, const fs::path& folder, const NamedPaths& named, double seconds) {
    using Result = RenewedRecord::Result;
    const std::optional<LevelGraph> game = read_game(job, folder);
    if (!game) return;
    RecordWriter records(named);
    const std::size_t count = game->unchecked().size();
    std::size_t with_medals = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const CheckedLevel& level = *game->unchecked()[index];
        const RenewedRecord record = records.renew(level, watched_search(job, *game, index, {.seconds = seconds}));
        if (record.result == Result::cancelled)
            return job.end("Stopped. The medals that are listed here are saved.", Tone::plain);
        if (!level.world) {
            add_broken_level(job, level);
        } else if (record.result == Result::no_route) {
            add_level_without_route(job, level, record.solution);
        } else if (record.result == Result::failed) {
            add_level_line(job, level, "Its medals were not saved", Tone::bad);
            add_faults(job, record.faults);
        } else {
            add_level_line(job, level, medal_times(record.ticks), Tone::good);
            ++with_medals;
        }
    }
    if (with_medals < count)
        return job.end(fmt::format("Medals were set for {} of {}.", with_medals, counted(count, "level")), Tone::bad);
    job.end("Every level has its medals, and a ghost to race. Set them again after you change a level.", Tone::good);
}

void export_game(Job& job, ExportRequest request, Game& game) {
    request.begins = [&job](ExportStage stage) {
        constexpr auto doings = name_list("Checking the levels…", "Gathering the files…", "Making the zip…");
        const auto index = static_cast<std::size_t>(stage);
        job.tell(std::string(doings.at(index)), static_cast<double>(index + 1) / (doings.size() + 1));
        return !job.is_stopped();
    };
    const ExportResult result = zip_game(request);
    if (job.is_stopped()) return job.end("Stopped. Nothing was written.", Tone::plain);
    if (!result.zip) return refuse_export(job, std::move(request), result, game);

    const fs::path file = file_for_export(request.folder, result.zip->system);
    job.add({.text = to_utf8(file)});
    write_file_atomically(file, result.zip->bytes);
    for (const std::string& title : result.zip->with_stale_records)
        job.add({.text = in_backticks(title) + " has changed, and so has no medals. Set medals, and export again.",
                 .tone = Tone::doubtful});
    for (const fs::path& outside : result.zip->from_outside) job.add({.text = "It includes " + to_utf8(outside)});
    job.end(
        fmt::format("Done. Send this zip to your friends. On {}, they unzip it and open {}, with nothing to install.",
                    result.zip->system, in_backticks(result.zip->program)),
        Tone::good, Answer{"Show the zip", [&game, file] { show_in_file_manager(game, file.parent_path()); }});
}

void ask_to_export(Game& game, const fs::path& folder) {
    const auto pick_package = [&game, folder] {
        const fs::path start = runs_from_package() ? game_files().parent_path() : game_files();
        browse(game, {"Pick Foothold's zip for your friend's system", "Export", Browsing::Wanted::zip, start, "",
                      [&game, folder](const fs::path& package) {
                          start_export(game, {.folder = folder, .package = package});
                      }});
    };
    Question question{"Export the game",
                      "This makes one zip, with your game and the program that plays it, beside the game's folder. ",
                      {}};
    if (runs_from_package()) {
        question.text += "For another system, you need Foothold's own zip for that system.";
        question.answers = {
            {fmt::format("For {}", SDL_GetPlatform()), [&game, folder] { start_export(game, {.folder = folder}); }},
            {"For another system…", pick_package}};
    } else {
        question.text +=
            "This copy of Foothold is not portable, so you need foothold-windows.zip or foothold-linux.zip.";
        question.answers = {{"Pick that zip…", pick_package}};
    }
    question.harmless = question.answers.size();
    question.answers.push_back({"Cancel"});
    ask(game, std::move(question));
}

void show_in_file_manager(Game& game, const fs::path& folder) {
    // On Linux a missing file manager goes unreported, so the path is always told.
    game.notify((show_folder(folder) ? "Opening " : "No file manager could be started for ") +
                printable(to_utf8(folder)));
}

}  // namespace foothold::editor
