#include "editor/ui/live_level.hpp"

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
    if (!solution_) solution_ = search_.take_result();
    if (std::exchange(revision_, document.revision()) == document.revision()) return;
    const Level& level = document.level();
    world_ = std::make_shared<const World>(level);
    start_ = initial_state(*world_);
    scene_.emplace(art_, world_);
    jump_arc_ = foothold::jump_arc(level.tuning);
    links_ = link_lines(level);
    solution_.reset();
    search_.start(world_, start_, {.seconds = search_seconds});
}

Stage LiveLevel::draw(const Viewport& viewport, double seconds) {
    const Stage stage = scene_->stage(viewport, seconds);
    scene_->draw_backdrop(stage);
    scene_->draw_level(stage, start_, 1, {.secret_opacity = 0.5});
    draw_hero(stage, {.grounded = true}, world_->player_box(start_.player.position));
    return stage;
}

}  // namespace foothold::editor
