#include "editor/ui/live_level.hpp"

#include <fmt/core.h>

#include <utility>

#include "sim/jump_measures.hpp"
#include "sim/step.hpp"
#include "views/scene/painters.hpp"

namespace foothold::editor {
namespace {

/// A level is unfinished for most of the time that it is edited, and each edit starts a search.
constexpr double search_seconds = 15;

}  // namespace

void LiveLevel::follow(const Document& document) {
    if (std::exchange(revision_, document.revision()) == document.revision()) return take_findings(document);
    const Level& level = document.level();
    world_ = std::make_shared<const World>(level);
    start_ = initial_state(*world_);
    scene_.emplace(art_, world_);
    jump_arc_ = foothold::jump_arc(level.tuning);
    links_ = link_lines(level);
    playtest_.reset();
    warnings_ = document.warnings();
    search_.start(world_, {.seconds = search_seconds});
}

void LiveLevel::take_findings(const Document& document) {
    std::optional<Playtest> newer = search_.take_result();
    if (!newer) return;
    playtest_ = std::move(newer);
    std::vector<Finding> found;
    for (const PlaytestFinding& finding : playtest_->findings) {
        const std::string advice = finding.kind == FindingKind::unreached ? "" : "; click its label to watch";
        found.push_back({Severity::warning, finding.origin.offset, finding.message + advice, finding.place});
    }
    warnings_ = document.warnings();
    std::ranges::move(document.source().locate(std::move(found)), std::back_inserter(warnings_));
}

std::string LiveLevel::progress() const {
    const std::size_t count = findings().size();
    const std::string found = count == 0 ? "No findings" : fmt::format("{} finding{}", count, count == 1 ? "" : "s");
    if (search_.searching() || !playtest_) return found + " so far…";
    return playtest_->complete ? found : found + ", but not all was tried";
}

Stage LiveLevel::draw(const Viewport& viewport, double seconds) {
    const Stage stage = scene_->stage(viewport, seconds);
    scene_->draw_level(stage, start_, 1, {.sky = Staging::Sky::scrolling, .secret_opacity = 0.5});
    draw_hero(stage, {.grounded = true}, world_->player_box(start_.player.position));
    scene_->draw_foreground(stage);
    return stage;
}

}  // namespace foothold::editor
