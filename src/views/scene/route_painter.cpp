#include "views/scene/painters.hpp"

namespace foothold {
namespace {

/// A dotted line along the centre of a box of `size` whose top-left passes through `way`.
void draw_way(const Stage& stage, std::span<const Point> way, Size size, Colour colour) {
    const Rect sight = stage.in_sight();
    // In a picture that is scaled down, the line must still be seen.
    const double dot = std::max(2.0, 2 / stage.pixel_size());
    for (const auto& [width, shade] : {std::pair(dot * 2, Colour::rgb(0x1B1528).faded(0.6)), std::pair(dot, colour)}) {
        for (const Point position : way) {
            const Rect box = rect_at(position, size);
            if (overlaps(box, sight)) stage.draw_dot(to_spot(box.centre()), width, shade);
        }
    }
}

}  // namespace

void draw_reached_area(const Stage& stage, const Solution& solution) {
    const Rect sight = stage.in_sight();
    for (const Rect& area : solution.reached) {
        if (overlaps(area, sight)) stage.canvas.fill(stage.viewport.to_canvas(area), Colour::rgb(0xFF9F43).faded(0.35));
    }
}

void draw_solution(const Stage& stage, const Solution& solution, Size player) {
    const bool solved = solution.verdict == Verdict::solved;
    if (!solved) draw_reached_area(stage, solution);
    draw_way(stage, solution.route, player, Colour::rgb(solved ? 0xFFF27A : 0xFF6B6B));
}

}  // namespace foothold
