#include "editor/ui/editor_camera.hpp"

namespace foothold::editor {
namespace {

constexpr double widest_zoom = 1.0 / 256;
constexpr double closest_zoom = 32;
constexpr double closest_fitting_zoom = 8;
/// So that the handles of the bounds can be seen.
constexpr int margin = 8;

/// The zooms are 1, 1.5, 2, 3, 4, 6 and so on, both ways: from 2 up, they keep the art on whole pixels.
double zoom_at_step(int step) { return std::ldexp(step % 2 == 0 ? 1 : 1.5, static_cast<int>(std::floor(step / 2.0))); }

double next_zoom(double zoom, int direction) {
    int step = static_cast<int>(std::lround(2 * std::log2(zoom))) - 2 * direction;
    while ((zoom_at_step(step) - zoom) * direction < zoom * 0.05) step += direction;
    return std::clamp(zoom_at_step(step), widest_zoom, closest_zoom);
}

/// As near to `focus` as a view of that length can be centred without showing what is outside.
double centre_within(double low, double length, double view, double focus) {
    const double slack = std::max(length - view, 0.0) / 2;
    return std::clamp(focus, low + length / 2 - slack, low + length / 2 + slack);
}

}  // namespace

void EditorCamera::frame(const Rect& subject, const PixelRect& area, double least_zoom, Point focus) {
    const Spot size = to_spot({subject.width, subject.height});
    const Spot room{std::max(area.width - 2.0 * margin, 1.0), std::max(area.height - 2.0 * margin, 1.0)};
    const double fitting = std::min({room.x / size.x, room.y / size.y, closest_fitting_zoom});
    const double crisp = std::floor(fitting) > fitting * 0.8 ? std::floor(fitting) : fitting;
    zoom_ = std::max({crisp, least_zoom, widest_zoom});
    put({centre_within(subject.x.to_double(), size.x, room.x / zoom_, focus.x.to_double()),
         centre_within(subject.y.to_double(), size.y, room.y / zoom_, focus.y.to_double())},
        area.centre());
    framed_ = area;
}

void EditorCamera::steer(Spot place, PixelPoint at) {
    steered_ = true;
    put(place, at);
}

void EditorCamera::zoom(int steps, PixelPoint anchor) {
    if (steps == 0) return;
    const Spot place{origin_.x + anchor.x / zoom_, origin_.y + anchor.y / zoom_};
    zoom_ = next_zoom(zoom_, steps > 0 ? 1 : -1);
    steer(place, anchor);
}

void EditorCamera::put(Spot place, PixelPoint at) {
    const double limit = max_coordinate.to_double() * 1.1;
    // On a whole pixel of the canvas, where drawing puts it, so that the pointer means just what it is over.
    const auto origin = [&](double position, int pixel) {
        return std::round(std::clamp(position, -limit, limit) * zoom_ - pixel) / zoom_;
    };
    origin_ = {origin(place.x, at.x), origin(place.y, at.y)};
}

}  // namespace foothold::editor
