#include "views/level_picture.hpp"

#include "sim/step.hpp"
#include "views/scene/hero_painter.hpp"
#include "views/scene/route_painter.hpp"
#include "views/scene/scene.hpp"

namespace foothold {
namespace {

constexpr double longest_side = 8192;
constexpr double most_pixels = 16e6;
constexpr double small_side = 640;

Viewport whole_level(const Level& level) {
    const Spot size = to_spot({level.bounds.width, level.bounds.height});
    const double side = std::max(size.x, size.y);
    // An imported map is drawn at the size of its own art.
    const double natural = side <= small_side && level.scenery.pieces.empty() ? 2 : 1;
    const double zoom = std::min({natural, longest_side / side, std::sqrt(most_pixels / (size.x * size.y))});
    const auto pixels = [&](double length) { return std::max(1, static_cast<int>(length * zoom + 1e-6)); };
    return {to_spot(level.bounds.position()), zoom, pixels(size.x), pixels(size.y)};
}

}  // namespace

LevelPicture picture_of(const std::shared_ptr<const World>& world, const Solution* solution) {
    const Viewport viewport = whole_level(world->level());
    OffscreenCanvas target(viewport.width, viewport.height);
    Art art(target.canvas());
    Scene scene(art, world);
    const Stage stage = scene.stage(viewport, 0);
    const State state = initial_state(*world);

    scene.draw_flat_backdrop(stage);
    scene.draw_level(stage, state);
    if (solution != nullptr) draw_solution(stage, *solution, world->tuning().size());
    draw_hero(stage, {.grounded = true}, world->player_box(state.player.position));
    return {target.canvas().read_back(), scene.art_problem()};
}

}  // namespace foothold
