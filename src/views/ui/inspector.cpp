#include <fmt/format.h>

#include "views/scene/painters.hpp"
#include "views/ui/overlays.hpp"
#include "views/ui/wiring_view.hpp"

namespace foothold {
namespace {

constexpr Colour solid_colour = Colour::rgb(0x6FB7FF);
constexpr Colour one_way_colour = Colour::rgb(0x7BE89A);
constexpr Colour live_colour = Colour::rgb(0xC792FF);
constexpr Colour trigger_colour = Colour::rgb(0xFFD04A);
constexpr Colour deadly_colour = Colour::rgb(0xFF6B6B);
constexpr Colour flow_colour = Colour::rgb(0x8FE3F0);
constexpr Colour player_colour = Colour::rgb(0xFFFFFF);
constexpr Colour horizontal_colour = Colour::rgb(0x4DF0E8);
constexpr Colour vertical_colour = Colour::rgb(0xFF9F43);

void draw_box(Canvas& canvas, const PixelRect& box, Colour colour, double filling = 0.2) {
    canvas.fill(box, colour.faded(filling));
    canvas.outline(box, colour);
}

Colour colour_of(const Obstacle& obstacle) {
    if (obstacle.one_way) return one_way_colour;
    return obstacle.id < 0 ? solid_colour : live_colour;
}

Colour colour_of(const KindTraits& traits) {
    if (traits.pushable) return live_colour;
    return traits.flows ? flow_colour : traits.deadly ? deadly_colour : trigger_colour;
}

void draw_obstacle(Canvas& canvas, const Viewport& viewport, const Obstacle& obstacle, double filling = 0.2) {
    if (obstacle.rises == 0) return draw_box(canvas, viewport.to_canvas(obstacle.box), colour_of(obstacle), filling);
    fill_slope(canvas, viewport, obstacle, colour_of(obstacle).faded(filling));
    fill_slope(canvas, viewport, obstacle, colour_of(obstacle), 2);
}

void draw_boxes(Canvas& canvas, const Viewport& viewport, const Simulation& simulation, const Obstacles& obstacles) {
    const World& world = simulation.world();
    const State& state = simulation.state();
    for (const Obstacle& obstacle : obstacles.list) draw_obstacle(canvas, viewport, obstacle);
    for (const Room& room : world.level().rooms) canvas.outline(viewport.to_canvas(room.box), ink::dim);
    world.trigger_index().for_each_overlapping(viewport.visible(), [&](std::size_t at, const Rect& /*area*/) {
        const PixelRect box = viewport.to_canvas(world.trigger_box(at, state.machinery));
        if (!world.trigger_present(at, state.machinery)) {
            if (world.level().triggers[at].blink) canvas.outline(box, ink::dim);
            return;
        }
        draw_box(canvas, box, colour_of(world.level().triggers[at].traits()),
                 state.occupied_triggers.has(at) ? 0.25 : 0.08);
    });
    world.live_block_index().for_each_overlapping(viewport.visible(), [&](std::size_t at, const Rect& /*area*/) {
        if (world.level().live_blocks[at].blink && !world.block_present(at, state.machinery))
            canvas.outline(viewport.to_canvas(world.live_block_at(at, state.machinery).box), ink::dim);
    });
    world.for_each_entity_in(viewport.visible(), state.machinery, [&](std::size_t at) {
        if (world.level().entities[at].traits().fires) {
            world.any_shot_in(viewport.visible(), at, state.machinery, [&](const Shot& shot) {
                draw_box(canvas, viewport.to_canvas(shot.box), deadly_colour);
                return false;
            });
        }
        if (!world.entity_present(at, state)) return;
        draw_box(canvas, viewport.to_canvas(world.entity_box(at, state.machinery)),
                 colour_of(world.level().entities[at].traits()));
    });
    draw_box(canvas, viewport.to_canvas(world.player_box(state.player.position)), player_colour);
}

/// The blocks that the player rests against, if any.
struct Contacts {
    const Obstacle* left;
    const Obstacle* right;
    const Obstacle* up;
    const Obstacle* down;

    Contacts(const Rect& box, const Obstacles& obstacles)
        : left(sweep<Axis::x>(box, -one_unit, obstacles).blocker),
          right(sweep<Axis::x>(box, one_unit, obstacles).blocker),
          up(sweep<Axis::y>(box, -one_unit, obstacles).blocker),
          down(sweep<Axis::y>(box, one_unit, obstacles).blocker) {}

    [[nodiscard]] std::string text() const {
        std::string names;
        for (const auto& [block, name] :
             {std::pair(down, " floor"), {up, " ceiling"}, {left, " left wall"}, {right, " right wall"}}) {
            if (block != nullptr) names += name;
        }
        return names.empty() ? " none" : names;
    }

    /// The point on the edge of `box` that shows the most gaps.
    [[nodiscard]] Point focus(const Rect& box) const {
        const Obstacle* const wall = right != nullptr ? right : left;
        const Obstacle* const ground = down != nullptr ? down : up;
        Point point{left != nullptr && right == nullptr ? box.x : box.right(),
                    up != nullptr && down == nullptr ? box.y : box.bottom()};
        if (down != nullptr && down->rises != 0) return {down->rises > 0 ? box.right() : box.x, box.bottom()};
        if (wall == nullptr && ground != nullptr) point.x = std::min(point.x, ground->box.right());
        if (ground == nullptr && wall != nullptr) point.y = std::min(point.y, wall->box.bottom());
        return point;
    }
};

/// Returns its frame, which ends at `right`.
PixelRect draw_magnifier(const Ui& ui, const Rect& player, Point focus, const Obstacles& obstacles, int right) {
    constexpr int side = 84;
    constexpr int magnification = 1200;
    const PixelRect frame{right - side - 8, 24, side + 8, side + 22};
    ui.panel(frame);
    ui.text("0.01 px:", {frame.x + 7, frame.bottom() - 18}, {ink::dim});
    ui.fill({frame.right() - 26, frame.bottom() - 12, magnification / 100, 2}, ink::text);

    const PixelRect lens = ui.to_canvas({frame.x + 4, frame.y + 4, side, side});
    const double zoom = magnification * ui.scale();
    const Viewport close_up{
        {-(lens.x + lens.width / 2.0) / zoom, -(lens.y + lens.height / 2.0) / zoom}, zoom, lens.right(), lens.bottom()};
    Canvas& canvas = ui.art().canvas();
    canvas.clip(lens);
    canvas.fill(lens, ink::dark);
    for (Obstacle obstacle : obstacles.list) {
        obstacle.box = moved(obstacle.box, Point{} - focus);
        draw_obstacle(canvas, close_up, obstacle, 0.5);
    }
    draw_box(canvas, close_up.to_canvas(moved(player, Point{} - focus)), player_colour, 0.5);
    canvas.clip(std::nullopt);
    return frame;
}

/// A spawn may stand flush on the floor, where no move would end. Then the gap that a landing leaves is shown too.
void draw_gaps(const Ui& ui, const Rect& player, const Contacts& contacts, const Obstacles& obstacles) {
    const PixelRect now = draw_magnifier(ui, player, contacts.focus(player), obstacles, ui.width() - 4);
    if (contacts.down == nullptr || contacts.up != nullptr || contacts.down->box.y != player.bottom()) return;
    Rect landed = moved(player, {{}, -1_px});
    landed.y += sweep<Axis::y>(landed, 1_px, obstacles).distance;
    const PixelRect later = draw_magnifier(ui, landed, contacts.focus(player), obstacles, now.x - 4);
    ui.tag("Now: put flush", {now.centre().x, now.bottom() + 2}, {ink::text, Align::centre});
    ui.tag("After a landing", {later.centre().x, later.bottom() + 2}, {ink::accent, Align::centre});
}

template <Axis A>
std::string describe_move(std::string_view name, const MoveRecord& move) {
    return fmt::format("{}: wanted {}, got {}", name, to_string(along<A>(move.wanted)),
                       to_string(along<A>(move.resolved)));
}

void draw_moves(const Ui& ui, const Viewport& viewport, const Simulation& simulation, int y) {
    const Workspace& tick = simulation.last_tick();
    Canvas& canvas = ui.art().canvas();
    for (const auto& [move, colour] :
         {std::pair(tick.horizontal, horizontal_colour), {tick.vertical, vertical_colour}}) {
        canvas.outline(viewport.to_canvas(simulation.world().player_box(move.wanted)), colour);
        canvas.fill(viewport.to_canvas(simulation.world().player_box(move.resolved)), colour.faded(0.4));
    }
    y = ui.tag(describe_move<Axis::x>("1. Horizontal", tick.horizontal), {4, y}, {horizontal_colour}).bottom();
    y = ui.tag(describe_move<Axis::y>("2. Vertical", tick.vertical), {4, y}, {vertical_colour}).bottom();
    ui.tag("Outline: wanted. Filled: resolved.", {4, y}, {ink::dim});
}

void draw_legend(const Ui& ui, bool frozen) {
    int x = 4;
    for (const auto& [name, colour] : {std::pair("solid", solid_colour),
                                       {"one-way", one_way_colour},
                                       {"changes", live_colour},
                                       {"trigger", trigger_colour},
                                       {"flow", flow_colour},
                                       {"deadly", deadly_colour}}) {
        x = ui.tag(name, {x, ui.height() - 18}, {colour}).right();
    }
    ui.tag(frozen ? "F4 run   F5 step   F3 close" : "F4 freeze   F3 close", {ui.width() - 4, ui.height() - 18},
           {ink::text, Align::right});
}

}  // namespace

void draw_inspector(const Ui& ui, const Viewport& viewport, const Simulation& simulation, bool frozen) {
    const State& state = simulation.state();
    const Player& player = state.player;
    const Rect box = simulation.world().player_box(player.position);
    Surroundings surroundings(simulation.world());
    surroundings.follow(state.machinery);
    surroundings.cover(hull(viewport.visible(), box));
    const Obstacles obstacles{surroundings.obstacles()};
    const Contacts contacts(box, obstacles);

    draw_boxes(ui.art().canvas(), viewport, simulation, obstacles);
    draw_wiring(ui, viewport, simulation.world(), state);
    int y = 4;
    for (const std::string& line :
         {fmt::format("Tick {}{}", state.tick, frozen ? ", frozen" : ""),
          fmt::format("x {}   y {}", to_string(box.x), to_string(box.y)),
          fmt::format("vx {}   vy {}", to_string(player.velocity.x), to_string(player.velocity.y)),
          fmt::format("{}; touching:{}",
                      player.grounded   ? "Grounded"
                      : player.swimming ? "Swimming"
                                        : "In the air",
                      contacts.text())}) {
        y = ui.tag(line, {4, y}).bottom();
    }
    if (frozen && player.alive() && state.tick > 0) draw_moves(ui, viewport, simulation, y + 4);
    if (frozen) draw_gaps(ui, box, contacts, obstacles);
    draw_legend(ui, frozen);
}

}  // namespace foothold
