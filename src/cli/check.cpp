#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/level_files.hpp"
#include "cli/solve.hpp"
#include "game/disk.hpp"
#include "game/editions.hpp"
#include "game/pack.hpp"
#include "game/play/fit_offer.hpp"
#include "import/load_level.hpp"
#include "platform/files.hpp"
#include "sim/idling.hpp"
#include "sim/jump_measures.hpp"
#include "studio/bonus_review.hpp"
#include "studio/door_review.hpp"
#include "studio/records.hpp"
#include "views/theme/review.hpp"

namespace foothold {
namespace {

void print_summary(const std::string& name, const Level& level) {
    const auto moving = static_cast<std::size_t>(std::ranges::count_if(level.live_blocks, &LiveBlock::moves));
    const auto enemies = static_cast<std::size_t>(std::ranges::count_if(level.entities, &Entity::is_enemy));
    const auto checkpoints =
        static_cast<std::size_t>(std::ranges::count(level.triggers, TriggerType::checkpoint, &Trigger::type));
    const JumpMeasures jump = measure_jump(level.tuning);
    fmt::print("{}: ok, {} by {} px\n", name, to_string(level.bounds.width), to_string(level.bounds.height));
    fmt::print("  {} ({} moving), {} ({}), {}, {}\n", counted(level.blocks.size() + level.live_blocks.size(), "block"),
               moving, counted(level.triggers.size(), "trigger"), counted(checkpoints, "checkpoint"),
               counted(coin_count(level), "coin"), counted(enemies, "enemy", "enemies"));
    fmt::print("  jump height {:.1f} px ({:.1f} px for a tap), reach {:.1f} px at a run\n",
               jump.full_height.to_double(), jump.tap_height.to_double(), jump.reach.to_double());
}

bool print_route(const CheckedLevel& level, SolveOptions options) {
    options.dead_ends = level.dead_ends;
    std::fflush(stdout);  // the search may be long
    const Solution solution = solve_in_terminal(*level.world, options);
    fmt::print("  {}", describe_solution(level.world->level(), solution, options));
    return solution.verdict == Verdict::solved;
}

/// Reviews what only a window would show. Each theme's own faults are told once.
class LookChecker {
public:
    void check_pack(const std::filesystem::path& named) {
        const std::filesystem::path folder = named.filename() == "pack.json" ? named.parent_path() : named;
        const std::optional<Pack> pack = load_pack(folder).value;
        if (!pack) return;
        std::string texts = pack->about.name + pack->about.ending;
        for (const PackWorld& world : pack->about.worlds) texts += world.name;
        art_.set_usual(pack->about.theme);
        told_missing_.insert(real_path(pack->about.theme.folder));
        if (const std::string doubt = doubt_about_drawing(texts, art_.font()); !doubt.empty())
            foothold::report(Severity::warning, folder / "pack.json", doubt);
        print_diagnostics(art_.take_diagnostics());
    }

    void check_level(CheckedLevel& level) {
        if (shipped_themes().names.empty()) return;
        const std::vector<std::filesystem::path> packs = pack_files_around(level.request.file);
        const auto [usual, is_new] = usual_themes_.try_emplace(packs.empty() ? std::filesystem::path() : packs.front());
        if (is_new) usual->second = theme_around(level.request.file);
        tell_if_missing(usual->second);
        art_.set_usual(usual->second);
        std::ranges::move(review_looks(level.world->level(), art_), std::back_inserter(level.findings));
        print_diagnostics(art_.take_diagnostics());

        if (has_stale_record(level)) {
            foothold::report(Severity::warning, record_file_of(level.request),
                             "this no longer finishes its level, which so has no medals; write it again with `solve "
                             "--fastest` on its pack's folder, or with `-o`");
        }
    }

private:
    /// A level that is checked without its pack would get no word of the pack's missing theme.
    void tell_if_missing(const Theme& of_pack) {
        if (!of_pack.name.empty() || of_pack.folder.empty() || !told_missing_.insert(real_path(of_pack.folder)).second)
            return;
        foothold::report(Severity::warning, of_pack.folder / "theme.json",
                         "the pack names this theme, but there is no such file, so the default is used");
    }

    OffscreenCanvas nowhere_{1, 1};
    Art art_{nowhere_.canvas()};
    /// By the file of the nearest pack.
    std::map<std::filesystem::path, Theme> usual_themes_;
    std::set<std::filesystem::path> told_missing_;
};

ExitStatus report(CheckedLevel& level, const CheckArguments& arguments, LookChecker& looks, DoorFinder& doors) {
    std::fflush(stdout);  // so that each level's messages stay with it
    print_diagnostics(level.loaded.diagnostics);
    if (!level.world) return ExitStatus::failure;
    level.dead_ends = doors.dead_ends(level.world->level(), level.request);
    std::ranges::move(Idler(*level.world).find_deadly_returns(), std::back_inserter(level.findings));
    // The import has warned of a missing goal already.
    if (level.loaded.imported && std::ranges::any_of(level.world->level().triggers, &Trigger::ends_level)) {
        if (const std::string why = why_unplayable(level.world->level(), level.dead_ends); !why.empty())
            level.findings.push_back({Severity::warning, 0, advice_to_fit(level.request, why)});
    }
    looks.check_level(level);
    print_diagnostics(level.loaded.source.locate(std::move(level.findings)));
    if (!arguments.only_faults) print_summary(shown_name(level.request), level.world->level());
    return !arguments.solve || print_route(level, arguments.search) ? ExitStatus::done : ExitStatus::no_route;
}

}  // namespace

ExitStatus run(const CheckArguments& arguments) {
    std::set<ExitStatus> statuses;
    std::set<std::string> checked;
    const FileSource files = disk_for_one_job();
    LookChecker looks;
    DoorFinder doors;
    for (const std::string& file : without_rooms(arguments.files)) {
        const std::vector<LevelRequest> listed =
            listed_levels({file, arguments.options.level, arguments.options.solid});
        if (listed.empty()) statuses.insert(ExitStatus::failure);
        if (names_a_pack(path_from_utf8(file))) looks.check_pack(path_from_utf8(file));
        const std::filesystem::path pack_folder = pack_folder_named(path_from_utf8(file));
        if (!pack_folder.empty() && !listed.empty()) print_diagnostics(review_bonus_levels(pack_folder));
        doors.prefer_pack(pack_folder);
        for (const LevelRequest& request : listed) {
            if (checked.contains(identity_of(request))) continue;
            const LevelGraph neighbours({&request, 1}, files, checked);
            review_doors(neighbours.unchecked());
            for (CheckedLevel* level : neighbours.unchecked()) statuses.insert(report(*level, arguments, looks, doors));
        }
    }
    statuses.erase(ExitStatus::done);
    return statuses.empty() ? ExitStatus::done : *statuses.begin();
}

}  // namespace foothold
