#pragma once

#include <vector>

// Shapes as the editors have them, in floating point. Only `to_rect` in cutter.hpp makes them exact.

namespace foothold::importing {

struct Vec {
    double x = 0;
    double y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    /// Axis by axis.
    Vec operator*(Vec other) const { return {x * other.x, y * other.y}; }
    Vec operator/(Vec other) const { return {x / other.x, y / other.y}; }
    Vec operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Vec&) const = default;
};

struct Area {
    Vec position;
    Vec size;
};

/// A point, a line through several, or the edge of a filled shape.
struct Outline {
    std::vector<Vec> points;
    bool filled = false;
};

/// With no width or no height it is a line, and with neither a point.
Outline rectangle(const Area& area);
/// With its corners rounded by `radii`: an ellipse, if they are half of its size.
Outline rounded_rectangle(const Area& area, Vec radii);
Area area_around(const Outline& outline);
bool is_upright_rectangle(const Outline& outline);

/// Clockwise about the origin; exact for quarter turns.
Vec rotated(Vec point, double degrees);

/// The axes are swapped first, then the mirrors apply.
struct Flips {
    bool swap_axes = false;
    bool mirror_x = false;
    bool mirror_y = false;
};

/// Where a tile's picture lies in the level.
struct Frame {
    /// Before it is turned about `pivot`.
    Area area;
    Flips flips{};
    double degrees = 0;
    Vec pivot{};

    /// Where a point of the picture ends up; its corners are 0, 0 and 1, 1.
    [[nodiscard]] Vec place(Vec fraction) const;
    /// The same for an outline drawn on a picture of `size`.
    [[nodiscard]] Outline place(Outline outline, Vec size) const;
    [[nodiscard]] Outline outline() const { return place(rectangle({{}, {1, 1}}), {1, 1}); }
};

}  // namespace foothold::importing
