#include "game/lessons/lesson_scene.hpp"

#include "sim/step.hpp"
#include "views/scene/painters.hpp"

namespace foothold {
namespace {

/// This much of the ground is seen below the usual floor.
constexpr int ground_in_view = 24;

Rect drawn_box(by_hand::Rect box) {
    return {Length::rounded(box.x), Length::rounded(box.y), Length::rounded(box.width), Length::rounded(box.height)};
}

Rect drawn_box(by_hand::Rect before, by_hand::Rect now, double blend) {
    return drawn_box(moved(before, (now.x - before.x) * blend, (now.y - before.y) * blend));
}

Level scenery_of(const LessonRoom& room) {
    Level level;
    level.theme.name = "meadow";
    level.spawn = drawn_box(room.start).position();
    for (const by_hand::Rect block : room.blocks) level.blocks.push_back({drawn_box(block)});
    // The painter would make a tall goal glow.
    const by_hand::Rect foot_of_flag{room.flag.x, room.flag.bottom() - 1, room.flag.width, 1};
    level.triggers.push_back({.box = drawn_box(foot_of_flag), .type = TriggerType::goal});
    if (room.wind)
        level.triggers.push_back({.box = drawn_box(room.wind->area), .type = TriggerType::wind, .push = {600_px, {}}});
    level.bounds = box_around_everything(level);
    return level;
}

void draw_trail(const Stage& stage, const std::vector<by_hand::Rect>& trail, Colour colour) {
    for (std::size_t at = 0; at < trail.size(); ++at) {
        const Rect box = drawn_box(trail[at]);
        if (at > 0) stage.draw_line(to_spot(drawn_box(trail[at - 1]).centre()), to_spot(box.centre()), colour);
        stage.canvas.fill(stage.viewport.to_canvas(box), colour.faded(0.8));
        stage.canvas.outline(stage.viewport.to_canvas(box), ink::dark, static_cast<int>(stage.pixel_size()));
    }
}

}  // namespace

LessonScene::LessonScene(Game& game, const LessonRoom& room)
    : game_(game),
      world_(std::make_shared<const World>(scenery_of(room))),
      state_(initial_state(*world_)),
      scene_(game.art(), world_) {}

void LessonScene::follow(const LessonRun& run, std::span<const Event> events) {
    const by_hand::Platformer& now = run.now();
    Player& player = state_.player;
    player.position = drawn_box(now.player).position();
    player.velocity = {Speed::rounded(now.vx), Speed::rounded(now.vy)};
    player.grounded = now.grounded;
    player.respawn_ticks = run.respawn_ticks();
    if (now.vx != 0) player.facing = now.vx > 0 ? 1 : -1;
    effects_.update(*world_, state_, events, {});
    for (const Event event : events) game_.audio().play(name_of(event.type));
}

void LessonScene::draw(const LessonRun& run, const Ui& ui, int bottom, double blend) {
    const PixelRect area = game_.art().canvas().area();
    const Spot origin{std::round((LessonRoom::width - ui.width()) / 2), static_cast<double>(ground_in_view - bottom)};
    const Stage stage =
        scene_.stage({origin, static_cast<double>(ui.scale()), area.width, area.height}, game_.seconds());
    game_.art().backdrop(theme()).draw(0, 0, game_.seconds());
    scene_.draw_level(stage, state_);

    const LessonRoom& room = run.lesson().room;
    for (const by_hand::Rect tile : room.tiles)
        stage.canvas.outline(stage.viewport.to_canvas(drawn_box(tile)), ink::text.faded(0.8), (ui.scale() + 1) / 2);
    // A lift's blocks come after the room's own.
    for (std::size_t at = room.blocks.size(); at < run.now().blocks.size(); ++at)
        stage.draw_filling("block_moving", drawn_box(run.before().blocks[at], run.now().blocks[at], blend), {2, 2});

    draw_trail(stage, run.trail(), run.rule_is_on() ? ink::good : ink::bad);
    effects_.draw(stage, blend);
    draw_hero(stage, state_.player, drawn_box(run.before().player, run.now().player, blend),
              {.stretch = effects_.hero_stretch(), .cheering = run.finished()});
}

}  // namespace foothold
