#include "views/scene/stage.hpp"

namespace foothold {
namespace {

int whole_pixels(double length) { return static_cast<int>(std::clamp(std::round(length), 1.0, 1e8)); }

/// `rise` is how much of its height is above `anchor`.
void draw_anchored(const Stage& stage, std::string_view name, Spot anchor, double rise, const Pose& pose) {
    const PixelRect from = stage.sheet[name].frame(pose.frame);
    const int width = whole_pixels(from.width * pose.stretch.x * stage.pixel_size());
    const int height = whole_pixels(from.height * pose.stretch.y * stage.pixel_size());
    const PixelPoint at = stage.viewport.to_canvas(anchor);
    stage.canvas.draw(stage.sheet.texture(), from,
                      {at.x - width / 2, at.y - static_cast<int>(height * rise), width, height}, pose.style);
}

}  // namespace

void Stage::draw_standing(std::string_view sprite, Spot feet, const Pose& pose) const {
    draw_anchored(*this, sprite, feet, 1, pose);
}

void Stage::draw_centred(std::string_view sprite, Spot centre, const Pose& pose) const {
    draw_anchored(*this, sprite, centre, 0.5, pose);
}

void Stage::draw_filling(std::string_view sprite, const Rect& box, PixelPoint border, const DrawStyle& style) const {
    draw_sliced(canvas, sheet.texture(), sheet[sprite].first, border, viewport.to_canvas(box), pixel_size(), style);
}

void Stage::draw_dot(Spot centre, double size, Colour colour) const {
    const int side = whole_pixels(size * pixel_size());
    const PixelPoint at = viewport.to_canvas(centre);
    canvas.fill({at.x - side / 2, at.y - side / 2, side, side}, colour);
}

}  // namespace foothold
