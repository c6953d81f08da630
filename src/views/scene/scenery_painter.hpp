#pragma once

#include "geometry/spatial_index.hpp"
#include "views/scene/map_picture.hpp"
#include "views/scene/stage.hpp"

namespace foothold {

/// Reads an image, and clears the colour that stands for transparency. Throws as `Image::load` does.
Image load_keyed(const SceneryImage& source, bool for_multiplying);

/// Draws an imported map with its own art, and tells the theme's painters what is left for them.
class SceneryPainter {
public:
    /// `level` must outlive it.
    SceneryPainter(const Canvas& canvas, const Level& level);

    /// False if there is no art, or an image could not be read, so that the theme must stand in.
    [[nodiscard]] bool usable() const { return problem_.empty() && !scenery_.pieces.empty(); }
    /// Why an image could not be read; empty if all could.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    /// The layers that are behind the hero, or those in front.
    void draw(const Stage& stage, bool in_front) const;

    // Each knows a part by the box that it starts in.
    [[nodiscard]] bool shows_block(const Rect& start) const;
    [[nodiscard]] bool shows_trigger(const Rect& start) const;
    [[nodiscard]] bool has_costume(const Rect& start) const;
    /// Draws the part's own art as it is at `now`, and returns whether it has any.
    [[nodiscard]] bool draw_costume(const Stage& stage, const Rect& start, Point now, bool mirrored = false,
                                    double opacity = 1) const;

private:
    /// An image, whether it is for multiplying, and whether it repeats across and down.
    using PictureKey = std::tuple<std::uint32_t, bool, bool, bool>;

    void upload(const Canvas& canvas, const SceneryPiece& piece);
    void draw_scrolled(const Stage& stage, const SceneryPiece& piece) const;
    void draw_piece(const Stage& stage, const SceneryPiece& piece, const Rect& box, PixelPoint copies = {1, 1}) const;

    const Scenery& scenery_;
    std::map<PictureKey, MapPicture> pictures_;
    SpatialIndex index_;
    bool has_front_ = false;
    std::string problem_;
};

}  // namespace foothold
