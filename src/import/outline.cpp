#include "import/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace foothold::importing {

Outline rectangle(const Area& area) {
    const Vec near = area.position;
    const Vec far = near + area.size;
    if (area.size == Vec{}) return {{near}};
    if (area.size.x == 0 || area.size.y == 0) return {{near, far}};
    return {{near, {far.x, near.y}, far, {near.x, far.y}}, true};
}

Outline rounded_rectangle(const Area& area, Vec radii) {
    if (radii.x == 0 || radii.y == 0) return rectangle(area);
    Outline outline{{}, true};
    int degrees = 0;
    for (const Vec corner : {Vec{1, 1}, {0, 1}, {0, 0}, {1, 0}}) {
        const Vec centre = area.position + radii + corner * (area.size - radii * 2);
        for (int turn = 0; turn <= 90; turn += 15)
            outline.points.push_back(centre + rotated({1, 0}, degrees + turn) * radii);
        degrees += 90;
    }
    return outline;
}

Area area_around(const Outline& outline) {
    if (outline.points.empty()) return {};
    Vec near = outline.points.front();
    Vec far = near;
    for (const Vec point : outline.points) {
        near = {std::min(near.x, point.x), std::min(near.y, point.y)};
        far = {std::max(far.x, point.x), std::max(far.y, point.y)};
    }
    return {near, far - near};
}

bool is_upright_rectangle(const Outline& outline) {
    const std::vector<Vec>& it = outline.points;
    if (!outline.filled || it.size() != 4) return false;
    return (it[1] == Vec{it[2].x, it[0].y} && it[3] == Vec{it[0].x, it[2].y}) ||
           (it[3] == Vec{it[2].x, it[0].y} && it[1] == Vec{it[0].x, it[2].y});
}

Vec rotated(Vec point, double degrees) {
    if (degrees == 0) return point;
    const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
    // Libraries differ in the last digits, which must not reach the level.
    const auto rounded = [](double value) { return std::round(value * 1e9) / 1e9; };
    const double cosine = rounded(std::cos(radians));
    const double sine = rounded(std::sin(radians));
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

Vec Frame::place(Vec fraction) const {
    if (flips.swap_axes) std::swap(fraction.x, fraction.y);
    if (flips.mirror_x) fraction.x = 1 - fraction.x;
    if (flips.mirror_y) fraction.y = 1 - fraction.y;
    const Vec upright = area.position + fraction * area.size;
    return degrees == 0 ? upright : pivot + rotated(upright - pivot, degrees);
}

Outline Frame::place(Outline outline, Vec size) const {
    for (Vec& point : outline.points) point = place({point.x / std::max(size.x, 1.0), point.y / std::max(size.y, 1.0)});
    return outline;
}

}  // namespace foothold::importing
