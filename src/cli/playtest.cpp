#include <fmt/format.h>

#include <map>

#include "cli/commands.hpp"
#include "cli/level_files.hpp"
#include "cli/playtest_report.hpp"
#include "cli/solve.hpp"
#include "game/disk.hpp"
#include "game/door_finder.hpp"
#include "game/pack.hpp"
#include "platform/operating_system.hpp"
#include "studio/game_reach.hpp"
#include "views/ui/difficulty_curve.hpp"

namespace foothold {
namespace {

std::string reach_in_words(const GameReach& reach) {
    if (reach.finishes) return "the whole game can be finished";
    return fmt::format(
        "{}: no way was found beyond {}",
        reach.is_certain ? "the game cannot be finished" : "it is not known whether the game can be finished",
        shown_name(reach.furthest->request));
}

/// Playtests each level once.
class PlaytestRun {
public:
    /// For `several` levels, the picture is their curve of difficulty.
    PlaytestRun(const PlaytestArguments& arguments, bool several)
        : arguments_(&arguments),
          several_(several),
          style_(arguments.json ? ReportStyle::json
                 : several      ? ReportStyle::table
                                : ReportStyle::full) {
        print_heading(style_);
    }

    void test_level(const LevelRequest& request) {
        doors_.prefer_pack({});
        LoadedLevel loaded = load_level(request, disk());
        const auto world = loaded.level ? std::make_shared<const World>(std::move(*loaded.level)) : nullptr;
        const Playtest* result = test(request, loaded, world.get());
        if (result != nullptr && arguments_->picture && !several_)
            write(picture_of(world, *result, theme_around(request.file)));
    }

    /// Also tests the levels that only doors lead to.
    void test_pack(const std::string& name, const std::vector<LevelRequest>& levels) {
        if (levels.empty()) return note(ExitStatus::failure);
        doors_.prefer_pack(pack_folder_named(path_from_utf8(name)));
        std::set<std::string> read;
        const LevelGraph game(levels, disk(), read);
        std::map<const CheckedLevel*, Playtest> playtests;
        for (const CheckedLevel* level : game.unchecked()) {
            if (stop_requested()) return;
            if (const Playtest* result = test(level->request, level->loaded, level->world.get()))
                playtests.emplace(level, *result);
        }
        if (style_ == ReportStyle::json || stop_requested()) return;
        const GameReach reach = reach_of_game(game, playtests);
        conclusions_ += fmt::format("{}: {}\n", printable(name), reach_in_words(reach));
    }

    ExitStatus finish() {
        if (!rated_.empty()) print_footing(style_);
        fmt::print("{}", conclusions_);
        if (arguments_->picture && several_ && may_write_ && !rated_.empty()) write({difficulty_curve(rated_), {}, {}});
        for (const ExitStatus status :
             {ExitStatus::failure, ExitStatus::no_route, ExitStatus::findings, ExitStatus::incomplete}) {
            if (statuses_.contains(status)) return status;
        }
        return ExitStatus::done;
    }

private:
    void note(ExitStatus status) { statuses_.insert(status); }

    void write(const LevelPicture& picture) {
        if (!write_picture(*arguments_->picture, picture)) note(ExitStatus::failure);
    }

    /// Returns null if the level has errors.
    const Playtest* test(const LevelRequest& request, const LoadedLevel& loaded, const World* world) {
        const auto [entry, added] = results_.try_emplace(identity_of(request));
        std::optional<Playtest>& result = entry->second;
        if (!added) return result ? &*result : nullptr;

        print_diagnostics(loaded.diagnostics);
        may_write_ =
            may_write_ && check_outputs({{Output::Kind::picture, arguments_->picture}}, {loaded.files, request});
        RatedLevel& rated = rated_.emplace_back(
            RatedLevel{printable(request.level.empty() ? to_utf8(request.file.stem()) : request.level)});
        if (world == nullptr || !may_write_) {
            note(ExitStatus::failure);
            print_untested(style_, request);
            return nullptr;
        }
        SolveOptions options = arguments_->options;
        options.dead_ends = doors_.dead_ends(world->level(), request);
        result = playtest(*world, options_in_terminal(options));
        clear_progress();
        print_playtest(style_, request, *world, loaded.source, *result, options);
        if (result->solution.verdict != Verdict::solved) note(ExitStatus::no_route);
        if (!result->findings.empty()) note(ExitStatus::findings);
        if (!result->complete) note(ExitStatus::incomplete);
        return rated.playtest = &*result;
    }

    const PlaytestArguments* arguments_;
    bool several_;
    ReportStyle style_;
    DoorFinder doors_;
    std::map<std::string, std::optional<Playtest>> results_;
    std::vector<RatedLevel> rated_;
    /// This has a line for each pack.
    std::string conclusions_;
    /// The picture would replace no file that one of the levels uses.
    bool may_write_ = true;
    std::set<ExitStatus> statuses_;
};

}  // namespace

ExitStatus run(const PlaytestArguments& arguments) {
    const bool several = arguments.files.size() > 1 || names_a_pack(path_from_utf8(arguments.files.front()));
    PlaytestRun tests(arguments, several);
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
                                       : tests.finish();
}

}  // namespace foothold
