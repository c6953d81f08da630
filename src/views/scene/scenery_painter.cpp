#include "views/scene/scenery_painter.hpp"

#include "views/theme/sheet_cutting.hpp"

namespace foothold {

Image load_keyed(const SceneryImage& source, bool for_multiplying) {
    Image image = Image::load(source.file);
    for (int y = 0; (source.colour_key || for_multiplying) && y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            std::uint32_t& pixel = image.at(x, y);
            if ((pixel & 0xFFFFFFU) == source.colour_key) pixel = 0;
            if (!for_multiplying) continue;
            const auto by_alpha = [&](unsigned shift) {
                return (pixel >> shift & 255U) * (pixel >> 24U) / 255 << shift;
            };
            pixel = (pixel & 0xFF000000U) | by_alpha(16) | by_alpha(8) | by_alpha(0);
        }
    }
    return image;
}

namespace {

/// How many copies of a repeating piece are drawn at once, so that a tiny one does not take thousands of calls.
PixelPoint copies_at_once(const SceneryPiece& piece) {
    constexpr int least_side = 128;
    const SceneryCut& cut = (*piece.frames).front();
    return {piece.repeats_x ? least_side / cut.width + 1 : 1, piece.repeats_y ? least_side / cut.height + 1 : 1};
}

/// All that a piece can cover once it is turned.
Rect reach_of(const SceneryPiece& piece, const Rect& box) {
    return piece.degrees == 0 ? box : padded(box, std::max(box.width, box.height) / 2);
}

/// Along one axis: where each copy starts that can be seen between `from` and `to`.
std::vector<Length> starts_of_copies(Length start, Length size, bool repeats, Length from, Length to) {
    constexpr std::size_t most_copies = 1024;
    if (!repeats || size <= Length{}) return {start};
    std::vector<Length> starts;
    start += size * ((from - start).units() / size.units() - 1);
    for (; start < to && starts.size() < most_copies; start += size) starts.push_back(start);
    return starts;
}

const SceneryCut& frame_at(const std::vector<SceneryCut>& frames, double seconds) {
    std::int64_t period = 0;
    for (const SceneryCut& frame : frames) period += frame.milliseconds;
    std::int64_t left = period > 0 ? static_cast<std::int64_t>(seconds * 1000) % period : 0;
    const auto now = std::ranges::find_if(frames, [&](const SceneryCut& it) { return (left -= it.milliseconds) < 0; });
    return now == frames.end() ? frames.front() : *now;
}

DrawStyle style_of(const SceneryPiece& piece) {
    DrawStyle style{Colour::rgb(piece.tint).faded(piece.opacity), piece.mirror_x, piece.mirror_y, piece.degrees};
    // Swapping the axes is a mirror and then a quarter turn.
    if (piece.swap_axes) style = {style.tint, piece.mirror_y, !piece.mirror_x, style.degrees + 90};
    if (piece.blend == Blend::add) style.blend = SDL_BLENDMODE_ADD;
    if (piece.blend != Blend::multiply) return style;
    style.blend = SDL_BLENDMODE_MUL;
    for (std::uint8_t* channel : {&style.tint.red, &style.tint.green, &style.tint.blue})
        *channel = static_cast<std::uint8_t>(*channel * style.tint.alpha / 255);
    return style;
}

}  // namespace

SceneryPainter::SceneryPainter(const Canvas& canvas, const Level& level) : scenery_(level.scenery) {
    try {
        for (const SceneryPiece& piece : scenery_.pieces) upload(canvas, piece);
        for (const auto& [box, costume] : scenery_.costumes) {
            for (const SceneryPiece& piece : costume) upload(canvas, piece);
        }
    } catch (const std::runtime_error& error) {
        problem_ = error.what();
        return;
    }
    const Rect anywhere = padded({}, max_coordinate * 2);
    std::vector<Rect> areas;
    areas.reserve(scenery_.pieces.size());
    for (const SceneryPiece& piece : scenery_.pieces) {
        const Rect& home = piece.home > 0 ? scenery_.homes[piece.home - 1] : anywhere;
        areas.push_back(piece.stays_in_place() ? reach_of(piece, piece.box) : home);
        has_front_ = has_front_ || piece.in_front;
    }
    index_ = SpatialIndex(areas);
}

void SceneryPainter::upload(const Canvas& canvas, const SceneryPiece& piece) {
    const PixelPoint copies = copies_at_once(piece);
    for (const SceneryCut& cut : piece.frames) {
        const PictureKey key{cut.image, piece.blend == Blend::multiply, copies.x > 1, copies.y > 1};
        if (pictures_.contains(key)) continue;
        const Image image = load_keyed(scenery_.images[cut.image], piece.blend == Blend::multiply);
        pictures_.try_emplace(
            key, canvas,
            copies.x * copies.y > 1 ? repeated(image, {image.width() * copies.x, image.height() * copies.y}) : image);
    }
}

bool SceneryPainter::shows_block(const Rect& start) const {
    return (problem_.empty() && scenery_.shown_blocks.contains(start)) || has_costume(start);
}

bool SceneryPainter::shows_trigger(const Rect& start) const {
    return problem_.empty() && scenery_.shown_triggers.contains(start);
}

bool SceneryPainter::has_costume(const Rect& start) const {
    return problem_.empty() && scenery_.costumes.contains(start);
}

bool SceneryPainter::draw_costume(const Stage& stage, const Rect& start, Point now, bool mirrored,
                                  double opacity) const {
    if (!has_costume(start)) return false;
    for (SceneryPiece piece : scenery_.costumes.at(start)) {
        if (mirrored) {
            piece.box.x = start.x + (start.right() - piece.box.right());
            piece.mirror_x = !piece.mirror_x;
            piece.degrees = -piece.degrees;
        }
        piece.opacity *= static_cast<float>(opacity * stage.opacity);
        draw_piece(stage, piece, moved(piece.box, now - start.position()));
    }
    return true;
}

void SceneryPainter::draw(const Stage& stage, bool in_front) const {
    if (in_front && !has_front_) return;
    std::vector<std::size_t> shown;
    index_.for_each_overlapping(stage.area, [&](std::size_t at, const Rect& /*area*/) {
        if (scenery_.pieces[at].in_front == in_front) shown.push_back(at);
    });
    std::ranges::sort(shown);
    for (const std::size_t at : shown) {
        const SceneryPiece& piece = scenery_.pieces[at];
        if (piece.stays_in_place()) {
            draw_piece(stage, piece, piece.box);
        } else {
            draw_scrolled(stage, piece);
        }
    }
}

void SceneryPainter::draw_scrolled(const Stage& stage, const SceneryPiece& piece) const {
    const Point middle = stage.viewport.visible().centre();
    const Rect sight = piece.home > 0 ? common_part(stage.area, scenery_.homes[piece.home - 1]) : stage.area;
    const auto lag = [](Length place, float parallax) { return Length::rounded(place.to_double() * (1 - parallax)); };
    const PixelPoint copies = copies_at_once(piece);
    const Rect box =
        rect_at(piece.box.position() + Point{lag(middle.x, piece.parallax_x), lag(middle.y, piece.parallax_y)},
                {piece.box.width * copies.x, piece.box.height * copies.y});
    for (const Length y : starts_of_copies(box.y, box.height, piece.repeats_y, sight.y, sight.bottom())) {
        for (const Length x : starts_of_copies(box.x, box.width, piece.repeats_x, sight.x, sight.right())) {
            const Rect copy = rect_at({x, y}, box.size());
            if (!overlaps(reach_of(piece, copy), sight)) continue;
            if (piece.home > 0) stage.canvas.clip(stage.viewport.to_canvas(sight));
            draw_piece(stage, piece, copy, copies);
            if (piece.home > 0) stage.clip_to_area();
        }
    }
}

void SceneryPainter::draw_piece(const Stage& stage, const SceneryPiece& piece, const Rect& box,
                                PixelPoint copies) const {
    const SceneryCut& cut = frame_at(piece.frames, stage.seconds);
    PixelRect to = stage.viewport.to_canvas(box);
    if (piece.swap_axes) {
        const int overhang = (to.width - to.height) / 2;
        to = {to.x + overhang, to.y - overhang, to.height, to.width};
    }
    pictures_.at({cut.image, piece.blend == Blend::multiply, copies.x > 1, copies.y > 1})
        .draw(stage.canvas, {cut.x, cut.y, cut.width * copies.x, cut.height * copies.y}, to, style_of(piece));
}

}  // namespace foothold
