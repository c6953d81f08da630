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

}  // namespace

SceneryPainter::SceneryPainter(const Canvas& canvas, const Scenery& scenery) : scenery_(scenery) {
    try {
        for (const SceneryImage& image : scenery.images) textures_.push_back(canvas.upload(load_keyed(image)));
    } catch (const std::runtime_error& error) {
        problem_ = error.what();
        textures_.clear();
        return;
    }
    std::vector<Rect> areas;
    for (const SceneryPiece& piece : scenery.pieces) {
        const Rect box = box_of(piece);
        areas.push_back(piece.degrees == 0 ? box : padded(box, std::max(box.width, box.height) / 2));
    }
    index_ = SpatialIndex(areas);
}

Rect SceneryPainter::box_of(const SceneryPiece& piece) const {
    const Texture& texture = textures_.at(piece.image);
    if (piece.box.width > Length{}) return piece.box;
    return rect_at(piece.box.position(), {Length::whole(texture.width), Length::whole(texture.height)});
}

void SceneryPainter::draw(const Stage& stage) const {
    std::vector<std::size_t> shown;
    index_.for_each_overlapping(stage.viewport.visible(),
                                [&](std::size_t at, const Rect& /*area*/) { shown.push_back(at); });
    std::ranges::sort(shown);

    for (const std::size_t at : shown) {
        const SceneryPiece& piece = scenery_.pieces[at];
        const Texture& texture = textures_[piece.image];
        PixelRect to = stage.viewport.to_canvas(box_of(piece));
        DrawStyle style{Colour::rgb(piece.tint).faded(piece.opacity), piece.mirror_x, piece.mirror_y, piece.degrees};
        if (piece.swap_axes) {
            // Swapping the axes is a mirror and then a quarter turn.
            style = {style.tint, piece.mirror_y, !piece.mirror_x, style.degrees + 90};
            const int overhang = (to.width - to.height) / 2;
            to = {to.x + overhang, to.y - overhang, to.height, to.width};
        }
        const PixelRect part{piece.source_x, piece.source_y, piece.source_width, piece.source_height};
        stage.canvas.draw(texture, part.width > 0 ? part : texture.whole(), to, style);
    }
}

}  // namespace foothold
