#include "editor/ui/live_level.hpp"

#include <fmt/format.h>

#include <utility>

#include "editor/ui/markings.hpp"
#include "game/findings.hpp"
#include "sim/jump_measures.hpp"
#include "sim/step.hpp"
#include "text/counting.hpp"
#include "views/scene/painters.hpp"
#include "views/ui/overlays.hpp"

namespace foothold::editor {
namespace {

/// A level is unfinished for most of the time that it is edited, and each edit starts a search.
constexpr double search_seconds = 15;

}  // namespace

void LiveLevel::follow(const Document& document) {
    if (std::exchange(revision_, document.revision()) == document.revision()) return take_findings(document);
    const Level& level = document.whole();
    const auto world = std::make_shared<const World>(level);
    shown_ = world;
    bounds_ = level.bounds;
    Rect all = hull(bounds_, box_around_parts(level).value_or(bounds_));
    // Props do not count among those.
    for (const Entity& entity : level.entities) all = hull(all, entity.box);
    if (all != bounds_) {
        Level wider = level;
        wider.bounds = all;
        wider.ceiling = false;
        shown_ = std::make_shared<const World>(std::move(wider));
    }
    start_ = initial_state(*shown_);
    shows_hero_ = document.find(the_spawn) != nullptr || &level != &document.level();
    scene_.emplace(art_, shown_);
    jump_arc_ = foothold::jump_arc(level.tuning);
    links_ = link_lines(level);
    playtest_.reset();
    warnings_ = document.diagnostics();
    if (has_errors(warnings_)) return search_.cancel();
    std::optional<LevelEdit> edit;
    if (last_solved_) edit = {last_route_, area_of_change(last_solved_->level(), level)};
    tested_ = world;
    search_.start(world, {.seconds = search_seconds, .dead_ends = doors_.dead_ends(level, document.played_as())}, edit);
}

void LiveLevel::take_findings(const Document& document) {
    std::optional<Playtest> newer = search_.take_result();
    if (!newer) return;
    playtest_ = std::move(newer);
    if (playtest_->solution.verdict == Verdict::solved) {
        last_solved_ = tested_;
        last_route_ = playtest_->solution.keys;
    }
    std::vector<Finding> found;
    for (const PlaytestFinding& finding : playtest_->findings) {
        found.push_back(warning_of(finding, *shown_, document.source()));
        if (finding.kind != FindingKind::unreached) found.back().message += "; click its label to watch";
    }
    warnings_ = document.diagnostics();
    std::ranges::move(document.source().locate(std::move(found)), std::back_inserter(warnings_));
}

void LiveLevel::draw_verdict(const Ui& ui, const PixelRect& area) const {
    const auto so_many = [](auto count, std::string_view what) {
        return count == 0 ? fmt::format("No {}s", what) : counted(static_cast<std::size_t>(count), what);
    };
    const PixelPoint right{area.right() - 2, area.y + 2};
    if (const auto errors = std::ranges::count(warnings_, Severity::error, &Diagnostic::severity); errors > 0) {
        ui.tag(so_many(errors, "error") + ": the game will not load it yet", right, {ink::bad, Align::right});
        return;
    }
    draw_solver_badge(ui, solution(), right);
    if (!playtest_) return;
    const char* const reach = search_.searching() ? " so far…" : playtest_->complete ? "" : ", but not all was tried";
    ui.tag(so_many(findings().size(), "finding") + reach, {area.x + 2, area.y + 2},
           {findings().empty() ? ink::dim : warning_colour});
}

Stage LiveLevel::draw(const Viewport& viewport, double seconds) {
    const Stage stage = scene_->stage(viewport, seconds);
    scene_->draw_level(stage, start_, 1, {.sky = Staging::Sky::scrolling, .secret_opacity = 0.5});
    if (shows_hero_) draw_hero(stage, {.grounded = true}, shown_->player_box(start_.player.position));
    scene_->draw_foreground(stage, start_);
    // The game carries the ground on beyond the bounds, where there is none to edit.
    draw_outside(stage, shown_->level().bounds, void_colour);
    if (shown_->level().bounds != bounds_) draw_outside(stage, bounds_, void_colour.faded(0.7));
    return stage;
}

}  // namespace foothold::editor
