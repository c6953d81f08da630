#include <numbers>

#include "views/scene/painters.hpp"
#include "views/theme/looks.hpp"

// The gusts lie on a lattice that moves with the wind, so each goes exactly the way of the push.

namespace foothold {
namespace {

constexpr double gust_seconds = 0.8;
/// A gust fades over so many art pixels as it nears the edge.
constexpr double fading_distance = 6;

/// The lattice along one axis.
struct GustAxis {
    /// The middle of a gust stays between these.
    double start;
    double end;
    double cell;
    /// This is how far the lattice has moved.
    double blown;

    [[nodiscard]] std::int64_t cell_at(Length position) const {
        return static_cast<std::int64_t>(std::floor((std::clamp(position.to_double(), start, end) - blown) / cell));
    }
    [[nodiscard]] double place(std::int64_t index, std::uint32_t luck) const {
        return blown + (static_cast<double>(index) + 0.15 + luck % 70 / 100.0) * cell;
    }
    /// It is negative outside.
    [[nodiscard]] double depth_of(double position) const { return std::min(position - start, end - position); }
};

GustAxis gust_axis(Length start, Length length, double gust_size, double cell, double blown) {
    const double margin = std::min(gust_size / 3, length.to_double() / 4);
    return {start.to_double() + margin, (start + length).to_double() - margin,
            std::clamp(length.to_double() - 2 * margin, cell / 4, cell), blown};
}

/// The picture points along the nearer axis, so this is what is left to turn it by.
double slant_in_degrees(Spot push) {
    return std::atan(std::abs(push.x) >= std::abs(push.y) ? push.y / push.x : -push.x / push.y) * 180 /
           std::numbers::pi;
}

/// Draws only the border of a picture round `box`. To blend all of a large wind would take too much of a frame.
void draw_edge(const Stage& stage, std::string_view name, const Rect& box, std::int64_t frame) {
    const Sprite& sprite = stage.sheet[name];
    const PixelRect from = stage.frame_of(sprite, {frame});
    const PixelRect to = stage.viewport.to_canvas(box);
    const double pixel = stage.scaled_for(name).pixel_size();
    const int border = std::min({8, from.width / 3, from.height / 3});
    const int band = std::min({static_cast<int>(std::lround(border * pixel)), to.width / 2, to.height / 2});
    if (band <= 0) return;
    const auto draw = [&](const PixelRect& piece, int ends, const PixelRect& place) {
        draw_sliced(stage.canvas, sprite.texture, piece, {ends, 0}, place, pixel, {Colour{}.faded(stage.opacity)});
    };
    draw({from.x, from.y, from.width, border}, border, {to.x, to.y, to.width, band});
    draw({from.x, from.bottom() - border, from.width, border}, border, {to.x, to.bottom() - band, to.width, band});
    const int rows = from.height - 2 * border;
    const int height = to.height - 2 * band;
    draw({from.x, from.y + border, border, rows}, 0, {to.x, to.y + band, band, height});
    draw({from.right() - border, from.y + border, border, rows}, 0, {to.right() - band, to.y + band, band, height});
}

}  // namespace

void draw_wind(const Stage& stage, const Rect& box, Point wind, Speed run_speed) {
    const Spot push = to_spot(wind);
    const double strength = std::hypot(push.x, push.y) / stage.scale;
    if (strength == 0 || stage.is_distant()) return;
    const Stage plain = stage.in_look("");
    const std::string usual = plain.look_or(gust_sprite(wind), stage.look, gust_sprite(wind));
    if (const std::string edge = usual + "_edge"; plain.sheet.has(edge))
        draw_edge(plain, edge, box, plain.frame_at(std::clamp(strength / 4, 12.0, 60.0)));

    const bool is_strong = strength * plain.scale > run_speed.to_double();
    const std::string sprite = plain.look_or(usual, is_strong ? "strong" : "", usual);
    const Spot size = plain.size_of(sprite);
    // A stronger wind has more gusts. They go at its speed, as far as the eye can follow that.
    const double cell = std::clamp(44 - strength / 30, 32.0, 42.0) * plain.scale;
    const double blown = plain.seconds * std::clamp(strength, 30.0, 360.0) / strength;
    const GustAxis across = gust_axis(box.x, box.width, size.x, cell, push.x * blown);
    const GustAxis down = gust_axis(box.y, box.height, size.y, cell, push.y * blown);
    const double fading = std::min({fading_distance * plain.scale, across.cell / 4, down.cell / 4});
    const Rect sight = plain.in_sight();
    for (std::int64_t row = down.cell_at(sight.y); row <= down.cell_at(sight.bottom()); ++row) {
        for (std::int64_t column = across.cell_at(sight.x); column <= across.cell_at(sight.right()); ++column) {
            const double life = plain.seconds / gust_seconds + scramble(column, row, 2) % 100 / 100.0;
            const double age = life - std::floor(life);
            const std::int64_t turn = row + std::llround(life - age) * 31;
            const Spot at{across.place(column, scramble(column, turn, 3)), down.place(row, scramble(column, turn, 4))};
            const double depth = std::min(across.depth_of(at.x), down.depth_of(at.y));
            if (depth <= 0) continue;
            Pose pose = still(static_cast<std::int64_t>(age * plain.sheet[sprite].frames));
            pose.style.degrees = slant_in_degrees(push);
            plain.faded(std::min(depth / fading, 1.0)).draw_centred(sprite, at, pose);
        }
    }
}

}  // namespace foothold
