#include "views/scene/scene.hpp"

#include "sim/step.hpp"
#include "views/scene/painters.hpp"

namespace foothold {
namespace {

/// The backdrop is enlarged in memory, so it cannot grow with a giant player as the other art does.
constexpr double largest_flat_backdrop = 4;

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

Scene::Scene(Art& art, std::shared_ptr<const World> world)
    : art_(art),
      world_(std::move(world)),
      terrain_(*world_),
      scenery_(art.canvas(), world_->level()),
      triggers_(*world_) {}

Stage Scene::stage(const Viewport& viewport, double seconds) const {
    return {art_.canvas(), art_.sheet(world_->level().theme), viewport, art_scale(world_->level()), seconds};
}

bool Scene::draw_own_background(const Stage& stage) const {
    const std::optional<std::uint32_t> background = world_->level().scenery.background;
    if (!background || !scenery_.usable()) return false;
    stage.canvas.fill(stage.canvas.area(), Colour::rgb(*background));
    return true;
}

void Scene::draw_backdrop(const Stage& stage) {
    if (draw_own_background(stage)) return;
    const Length altitude = world_->level().bounds.bottom() - stage.viewport.visible().bottom();
    art_.backdrop(world_->level().theme)
        .draw(stage.viewport.origin.x / stage.scale, altitude.to_double() / stage.scale);
}

void Scene::draw_flat_backdrop(const Stage& stage) {
    if (draw_own_background(stage)) return;
    art_.backdrop(world_->level().theme)
        .draw_flat(static_cast<int>(std::clamp(stage.pixel_size(), 1.0, largest_flat_backdrop)));
}

void Scene::draw_level(const Stage& stage, const State& state, double blend, const Staging& staging) {
    const bool own_art = scenery_.usable();
    const std::vector<ShownTrigger> triggers = triggers_.in_sight(stage, state.machinery, blend, own_art);
    if (own_art) scenery_.draw(stage);
    // Behind our terrain, so that what slides into a wall or laps against it disappears in it.
    draw_moving_blocks(stage, *world_, state, blend);
    if (!own_art) draw_planks(stage, *world_);
    draw_liquids(stage, *world_, triggers);
    if (!own_art) {
        terrain_.draw(stage);
        draw_slope_tops(stage, *world_);
    }
    draw_fixed_blocks(stage, *world_);
    for (const ShownTrigger& shown : triggers) triggers_.draw(stage, state, shown);
    draw_entities(stage, *world_, state, blend, staging.speaker);
    terrain_.draw_secrets(stage, staging.secret_opacity, [&](std::size_t secret) {
        const bool found = staging.found_secrets != nullptr && staging.found_secrets->contains(secret);
        return !found && world_->trigger_present(secret, state.machinery);
    });
    shade_outside(stage);
}

/// Where a level is smaller than the view, this shows where its walls are.
void Scene::shade_outside(const Stage& stage) const {
    constexpr Colour shade = Colour::rgb(0x14101F).faded(0.55);
    const PixelRect all = stage.canvas.area();
    const PixelRect inside = stage.viewport.to_canvas(world_->level().bounds);
    stage.canvas.fill({0, 0, inside.x, all.height}, shade);
    stage.canvas.fill({inside.right(), 0, all.width - inside.right(), all.height}, shade);
    stage.canvas.fill({inside.x, inside.bottom(), inside.width, all.height - inside.bottom()}, shade);
    if (terrain_.roofed()) stage.canvas.fill({inside.x, 0, inside.width, inside.y}, shade);
}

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
