#include "views/scene/stage.hpp"

#include <numbers>

#include "text/wording.hpp"

namespace foothold {
namespace {

int whole_pixels(double length) { return static_cast<int>(std::clamp(std::round(length), 1.0, 1e8)); }

DrawStyle style_on(const Stage& stage, DrawStyle style) {
    style.tint = style.tint.faded(stage.opacity);
    return style;
}

/// The offset is mirrored and turned with its picture.
Spot offset_of(const SpriteCut& cut, const DrawStyle& style) {
    const double x = style.mirror_x ? -cut.offset_x : cut.offset_x;
    const double angle = style.degrees * std::numbers::pi / 180;
    return {x * std::cos(angle) - cut.offset_y * std::sin(angle), x * std::sin(angle) + cut.offset_y * std::cos(angle)};
}

/// `rise` is how much of its height is above `anchor`.
void draw_anchored(const Stage& stage, std::string_view name, Spot anchor, double rise, const Pose& pose) {
    const Sprite& sprite = stage.sprite(name);
    const PixelRect from = stage.frame_of(sprite, pose);
    const SpriteCut* const cut = sprite.cut;
    const Spot stretch = cut != nullptr ? pose.squash : pose.stretch;
    const double pixel = cut != nullptr ? stage.viewport.zoom * cut->scale : stage.pixel_size();
    const int width = whole_pixels(from.width * stretch.x * pixel);
    const int height = whole_pixels(from.height * stretch.y * pixel);
    const Spot offset = cut != nullptr ? offset_of(*cut, pose.style) : Spot{};
    const PixelPoint at = stage.viewport.to_canvas(Spot{anchor.x + offset.x, anchor.y + offset.y});
    stage.canvas.draw(sprite.texture, from, {at.x - width / 2, at.y - static_cast<int>(height * rise), width, height},
                      style_on(stage, pose.style));
}

}  // namespace

std::string Stage::look_or(std::string_view kind, std::string_view wanted, std::string_view usual) const {
    if (wanted.empty()) return std::string(usual);
    std::string name = std::string(kind).append("_").append(lower_case(wanted));
    return sheet.has(name) ? name : std::string(usual);
}

Spot Stage::size_of(std::string_view name) const {
    const PixelRect frame = sprite(name).first;
    const double pixel = scaled_for(name).scale;
    return {frame.width * pixel, frame.height * pixel};
}

double Stage::height_shown(std::string_view name) const {
    const Sprite& shown = sprite(name);
    return (shown.first.height - shown.drawn.y) * shown.cut->scale - shown.cut->offset_y;
}

void Stage::draw_standing(std::string_view name, Spot feet, const Pose& pose) const {
    draw_anchored(*this, name, feet, 1, pose);
}

void Stage::draw_centred(std::string_view name, Spot centre, const Pose& pose) const {
    draw_anchored(*this, name, centre, 0.5, pose);
}

void Stage::draw_in(std::string_view name, const Rect& box, Spot centre, const Pose& pose) const {
    if (keeps_size(name)) return draw_standing(name, feet_of(box), pose);
    draw_centred(name, centre, pose);
}

void Stage::draw_filling(std::string_view name, const Rect& box, PixelPoint border, const Pose& pose) const {
    const Sprite& filling = sprite(name);
    const Spot offset = filling.cut != nullptr ? offset_of(*filling.cut, {}) : Spot{};
    draw_sliced(canvas, filling.texture, frame_of(filling, pose), filling.border_or(border),
                viewport.to_canvas(moved(box, {Length::rounded(offset.x), Length::rounded(offset.y)})),
                scaled_for(name).pixel_size(), style_on(*this, pose.style));
}

void Stage::draw_piece(const Sprite& from, const PixelRect& piece, Spot top_left, Spot bottom_right) const {
    const PixelPoint start = viewport.to_canvas(top_left);
    const PixelPoint end = viewport.to_canvas(bottom_right);
    canvas.draw(from.texture, piece, {start.x, start.y, end.x - start.x, end.y - start.y}, style_on(*this, {}));
}

void Stage::draw_repeating(const Sprite& from, const PixelRect& frame, const Rect& box, Spot origin) const {
    // This calls `draw(start, end, the frame's first pixel, how many)` for each repeat in view along one axis.
    const Rect shown = common_part(box, area);
    const auto for_each_repeat = [&](double Spot::* axis, int pixels, const auto& draw) {
        const auto ends_of = [&](const Rect& rect) {
            return std::pair(to_spot(rect.position()).*axis, to_spot({rect.right(), rect.bottom()}).*axis);
        };
        const double period = pixels * scale;
        const auto repeat_at = [&](double place) { return (place - origin.*axis) / period; };
        const auto last = std::llround(std::ceil(repeat_at(ends_of(shown).second)));
        for (auto repeat = std::llround(std::floor(repeat_at(ends_of(shown).first))); repeat < last; ++repeat) {
            const double corner = origin.*axis + static_cast<double>(repeat) * period;
            const double start = std::max(corner, ends_of(box).first);
            const double end = std::min(corner + period, ends_of(box).second);
            const auto pixel_at = [&](double place) { return static_cast<int>(std::lround((place - corner) / scale)); };
            if (pixel_at(end) > pixel_at(start)) draw(start, end, pixel_at(start), pixel_at(end) - pixel_at(start));
        }
    };
    for_each_repeat(&Spot::y, frame.height, [&](double top, double bottom, int row, int rows) {
        for_each_repeat(&Spot::x, frame.width, [&](double left, double right, int column, int columns) {
            draw_piece(from, {frame.x + column, frame.y + row, columns, rows}, {left, top}, {right, bottom});
        });
    });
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
