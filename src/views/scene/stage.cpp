#include "views/scene/stage.hpp"

#include "text/wording.hpp"

namespace foothold {
namespace {

int whole_pixels(double length) { return static_cast<int>(std::clamp(std::round(length), 1.0, 1e8)); }

DrawStyle style_on(const Stage& stage, DrawStyle style) {
    style.tint = style.tint.faded(stage.opacity);
    return style;
}

/// `rise` is how much of its height is above `anchor`.
void draw_anchored(const Stage& stage, std::string_view name, Spot anchor, double rise, const Pose& pose) {
    const Sprite& sprite = stage.sprite(name);
    const PixelRect from = sprite.frame(pose.frame);
    const int width = whole_pixels(from.width * pose.stretch.x * stage.pixel_size());
    const int height = whole_pixels(from.height * pose.stretch.y * stage.pixel_size());
    const PixelPoint at = stage.viewport.to_canvas(anchor);
    stage.canvas.draw(sprite.texture, from, {at.x - width / 2, at.y - static_cast<int>(height * rise), width, height},
                      style_on(stage, pose.style));
}

}  // namespace

std::string Stage::look_or(std::string_view kind, std::string_view wanted, std::string_view usual) const {
    if (wanted.empty()) return std::string(usual);
    std::string name = std::string(kind).append("_").append(lower_case(wanted));
    return sheet.has(name) ? name : std::string(usual);
}

void Stage::draw_standing(std::string_view name, Spot feet, const Pose& pose) const {
    draw_anchored(*this, name, feet, 1, pose);
}

void Stage::draw_centred(std::string_view name, Spot centre, const Pose& pose) const {
    draw_anchored(*this, name, centre, 0.5, pose);
}

void Stage::draw_filling(std::string_view name, const Rect& box, PixelPoint border, const Pose& pose) const {
    const Sprite& filling = sprite(name);
    draw_sliced(canvas, filling.texture, filling.frame(pose.frame), border, viewport.to_canvas(box), pixel_size(),
                style_on(*this, pose.style));
}

void Stage::draw_piece(const Sprite& from, const PixelRect& piece, Spot top_left, Spot bottom_right) const {
    const PixelPoint start = viewport.to_canvas(top_left);
    const PixelPoint end = viewport.to_canvas(bottom_right);
    canvas.draw(from.texture, piece, {start.x, start.y, end.x - start.x, end.y - start.y}, style_on(*this, {}));
}

void Stage::draw_line(Spot from, Spot to, Colour colour) const {
    // A bar for each art pixel of the shorter axis.
    constexpr double most_bars = 1000;
    const Spot way{to.x - from.x, to.y - from.y};
    const auto bars = static_cast<int>(std::clamp(std::min(std::abs(way.x), std::abs(way.y)) / scale, 1.0, most_bars));
    const bool flat = std::abs(way.x) >= std::abs(way.y);
    const Spot size{flat ? std::abs(way.x) / bars : scale, flat ? scale : std::abs(way.y) / bars};
    for (int bar = 0; bar < bars; ++bar) {
        const double share = (bar + 0.5) / bars;
        const Spot corner{from.x + way.x * share - size.x / 2, from.y + way.y * share - size.y / 2};
        canvas.fill(viewport.to_canvas(corner, {corner.x + size.x, corner.y + size.y}), colour);
    }
}

void Stage::draw_dot(Spot centre, double size, Colour colour) const {
    const int side = whole_pixels(size * pixel_size());
    const PixelPoint at = viewport.to_canvas(centre);
    canvas.fill({at.x - side / 2, at.y - side / 2, side, side}, colour);
}

}  // namespace foothold
