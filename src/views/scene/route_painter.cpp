#include "views/scene/painters.hpp"

namespace foothold {
namespace {

/// A dotted line along the centre of a box of `size` whose top-left passes through `way`.
template <typename ColourAt>
void draw_way(const Stage& stage, std::span<const Point> way, Size size, const ColourAt& colour_at) {
    const Rect sight = stage.in_sight();
    // In a picture that is scaled down, the line must still be seen.
    const double dot = std::max(2.0, 2 / stage.pixel_size());
    for (const bool is_rim : {true, false}) {
        for (std::size_t at = 0; at < way.size(); ++at) {
            const Rect box = rect_at(way[at], size);
            if (!overlaps(box, sight)) continue;
            stage.draw_dot(to_spot(box.centre()), is_rim ? dot * 2 : dot,
                           is_rim ? Colour::rgb(0x1B1528).faded(0.6) : colour_at(at));
        }
    }
}

}  // namespace

const WindowBand& band_of(Ticks window) {
    return *(window == 0 ? window_bands.end() - 1
                         : std::ranges::upper_bound(window_bands, window, {}, &WindowBand::least) - 1);
}

void draw_reached_area(const Stage& stage, const Solution& solution) {
    const Rect sight = stage.in_sight();
    for (const Rect& area : solution.reached) {
        if (overlaps(area, sight)) stage.canvas.fill(stage.viewport.to_canvas(area), reached_colour.faded(0.38));
    }
}

void draw_solution(const Stage& stage, const Solution& solution, Size player) {
    const bool solved = solution.verdict == Verdict::solved;
    if (!solved) draw_reached_area(stage, solution);
    draw_way(stage, solution.route, player, [&](std::size_t point) {
        const bool is_rated = solution.difficulty && point < solution.difficulty->windows.size();
        return is_rated ? band_of(solution.difficulty->windows[point]).colour
                        : Colour::rgb(solved ? 0xFFF27A : 0xFF6B6B);
    });
}

}  // namespace foothold
