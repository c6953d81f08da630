#include "game/screens/vignette.hpp"

#include "game/disk.hpp"
#include "platform/folders.hpp"
#include "sim/step.hpp"
#include "views/camera.hpp"
#include "views/scene/effects.hpp"
#include "views/scene/hero_painter.hpp"

namespace foothold {
namespace {

constexpr double backdrop_drift = 14;

std::shared_ptr<const World> load_scene(std::string_view name) {
    const std::filesystem::path file = (assets_folder() / "scenes" / name).concat(".json");
    std::optional<Level> level = load_level({file}, disk()).level;
    if (!level) throw std::runtime_error(to_utf8(file) + " is missing or damaged");
    return std::make_shared<const World>(std::move(*level));
}

}  // namespace

Vignette::Vignette(Game& game, std::string_view name, bool cheering)
    : game_(game),
      world_(load_scene(name)),
      scene_(game.art(), world_),
      state_(initial_state(*world_)),
      cheering_(cheering) {}

void Vignette::draw() {
    const Level& level = world_->level();
    const PixelRect area = game_.art().canvas().area();
    const double zoom = zoom_for(level, area.width, area.height);
    const Spot anchor = feet_of(level.bounds);
    const Viewport viewport{
        {anchor.x - area.width / zoom / 2, anchor.y - area.height / zoom}, zoom, area.width, area.height};
    const Stage stage = scene_.stage(viewport, game_.seconds());

    // Enemies are a function of the clock, so they patrol without the world being stepped.
    const double ticks = std::fmod(game_.seconds() * ticks_per_second, KeyScript::max_ticks);
    state_.machinery.clock = static_cast<Ticks>(ticks);
    game_.art().backdrop(level.theme).draw(game_.seconds() * backdrop_drift, 0);
    scene_.draw_level(stage, state_, ticks - std::floor(ticks));
    draw_hero(stage, state_.player, world_->player_box(level.spawn), {.cheering = cheering_});
    draw_motes(stage);
}

}  // namespace foothold
