#include "views/scene/scenery_painter.hpp"

namespace foothold {
namespace {

Image load_keyed(const SceneryImage& source) {
    Image image = Image::load(source.file);
    for (int y = 0; source.colour_key && y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if ((image.at(x, y) & 0xFFFFFFU) == source.colour_key) image.at(x, y) = 0;
        }
    }
    return image;
}

bool stays_in_place(const SceneryPiece& piece) {
    return piece.parallax_x == 1 && piece.parallax_y == 1 && !piece.repeats_x && !piece.repeats_y;
}

/// All that a piece can cover once it is turned.
Rect reach_of(const SceneryPiece& piece, const Rect& box) {
    return piece.degrees == 0 ? box : padded(box, std::max(box.width, box.height) / 2);
}

/// Along one axis: where each copy starts that can be seen between `from` and `to`.
std::vector<Length> copies(Length start, Length size, bool repeats, Length from, Length to) {
    constexpr std::size_t most_copies = 256;
    if (!repeats || size <= Length{}) return {start};
    std::vector<Length> starts;
    start += size * ((from - start).units() / size.units() - 1);
    for (; start < to && starts.size() < most_copies; start += size) starts.push_back(start);
    return starts;
}

}  // namespace

SceneryPainter::SceneryPainter(const Canvas& canvas, const Level& level)
    : scenery_(level.scenery), origin_(level.bounds.position()) {
    try {
        for (const SceneryImage& image : scenery_.images) textures_.push_back(canvas.upload(load_keyed(image)));
    } catch (const std::runtime_error& error) {
        problem_ = error.what();
        textures_.clear();
        return;
    }
    const Rect anywhere = padded({}, max_coordinate * 2);
    std::vector<Rect> areas;
    areas.reserve(scenery_.pieces.size());
    for (const SceneryPiece& piece : scenery_.pieces) {
        areas.push_back(stays_in_place(piece) ? reach_of(piece, box_of(piece)) : anywhere);
    }
    index_ = SpatialIndex(areas);
}

Rect SceneryPainter::box_of(const SceneryPiece& piece) const {
    const Texture& texture = textures_.at(piece.image);
    if (piece.box.width > Length{}) return piece.box;
    return rect_at(piece.box.position(), {Length::whole(texture.image.width()), Length::whole(texture.image.height())});
}

void SceneryPainter::draw(const Stage& stage) const {
    std::vector<std::size_t> shown;
    index_.for_each_overlapping(stage.area, [&](std::size_t at, const Rect& /*area*/) { shown.push_back(at); });
    std::ranges::sort(shown);
    for (const std::size_t at : shown) {
        const SceneryPiece& piece = scenery_.pieces[at];
        if (stays_in_place(piece)) {
            draw_piece(stage, piece, box_of(piece));
        } else {
            draw_scrolled(stage, piece);
        }
    }
}

void SceneryPainter::draw_scrolled(const Stage& stage, const SceneryPiece& piece) const {
    const Rect sight = stage.viewport.visible();
    // A view that is larger than the level does not scroll.
    const auto lag = [](Length scrolled, float parallax) {
        return Length::rounded(std::max(scrolled.to_double(), 0.0) * (1 - parallax));
    };
    const Rect box =
        moved(box_of(piece), {lag(sight.x - origin_.x, piece.parallax_x), lag(sight.y - origin_.y, piece.parallax_y)});
    for (const Length y : copies(box.y, box.height, piece.repeats_y, sight.y, sight.bottom())) {
        for (const Length x : copies(box.x, box.width, piece.repeats_x, sight.x, sight.right())) {
            const Rect copy = rect_at({x, y}, box.size());
            if (overlaps(reach_of(piece, copy), sight)) draw_piece(stage, piece, copy);
        }
    }
}

void SceneryPainter::draw_piece(const Stage& stage, const SceneryPiece& piece, const Rect& box) const {
    const Texture& texture = textures_[piece.image];
    const PixelRect part{piece.source_x, piece.source_y, piece.source_width, piece.source_height};
    if (part.x >= texture.image.width() || part.y >= texture.image.height())
        return;  // a tile past the end of its tileset
    PixelRect to = stage.viewport.to_canvas(box);
    DrawStyle style{Colour::rgb(piece.tint).faded(piece.opacity), piece.mirror_x, piece.mirror_y, piece.degrees};
    if (piece.swap_axes) {
        // Swapping the axes is a mirror and then a quarter turn.
        style = {style.tint, piece.mirror_y, !piece.mirror_x, style.degrees + 90};
        const int overhang = (to.width - to.height) / 2;
        to = {to.x + overhang, to.y - overhang, to.height, to.width};
    }
    stage.canvas.draw(texture, part.width > 0 ? part : texture.whole(), to, style);
}

}  // namespace foothold
