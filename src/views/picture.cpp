#include "views/picture.hpp"

#include "sim/step.hpp"
#include "views/scene/painters.hpp"
#include "views/scene/scene.hpp"
#include "views/ui/playtest_view.hpp"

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

/// `draw_over(art, stage)` comes between the level and the hero.
template <typename Draw>
LevelPicture draw_picture(const std::shared_ptr<const World>& world, const Theme& usual, const Draw& draw_over) {
    const Viewport viewport = whole_level(world->level());
    OffscreenCanvas target(viewport.width, viewport.height);
    Art art(target.canvas(), usual);
    Scene scene(art, world);
    const Stage stage = scene.stage(viewport, 0);
    const State state = initial_state(*world);

    scene.draw_level(stage, state, 1, {.sky = Staging::Sky::flat});
    draw_over(art, stage);
    draw_hero(stage, {.grounded = true}, world->player_box(state.player.position));
    scene.draw_foreground(stage, state);
    return {target.canvas().read_back(), scene.art_problem(), art.take_diagnostics()};
}

int lettering_scale(int picture_width) { return picture_width >= legend_size.x * 2 ? 2 : 1; }

Image with_legend(Image picture) {
    const int scale = lettering_scale(picture.width());
    const int top = picture.height();
    OffscreenCanvas target(std::max(picture.width(), legend_size.x), top + legend_size.y * scale);
    Canvas& canvas = target.canvas();
    canvas.fill(canvas.area(), ink::dark);
    const Texture texture = canvas.upload(std::move(picture));
    canvas.draw(texture, texture.whole(), texture.whole());
    Art art(canvas);
    draw_legend(Ui(art, Theme{}, scale), (top + scale - 1) / scale);
    return canvas.read_back();
}

}  // namespace

LevelPicture picture_of(const std::shared_ptr<const World>& world, const Solution* solution, const Theme& usual) {
    return draw_picture(world, usual, [&](Art& /*art*/, const Stage& stage) {
        if (solution != nullptr) draw_solution(stage, *solution, world->tuning().size());
    });
}

LevelPicture picture_of(const std::shared_ptr<const World>& world, const Playtest& playtest, const Theme& usual) {
    LevelPicture picture = draw_picture(world, usual, [&](Art& art, const Stage& stage) {
        const Ui ui(art, Theme{}, lettering_scale(stage.viewport.width));
        const Solution& solution = playtest.solution;
        if (solution.verdict == Verdict::solved) draw_reached_area(stage, solution);
        draw_solution(stage, solution, world->tuning().size());
        draw_narrowest_window(ui, stage, solution, world->tuning().size());
        for (const PlaytestFinding& finding : playtest.findings) draw_finding(ui, stage, finding);
    });
    picture.image = with_legend(std::move(picture.image));
    return picture;
}

}  // namespace foothold
