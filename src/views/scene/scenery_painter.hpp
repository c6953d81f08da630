#pragma once

#include "geometry/spatial_index.hpp"
#include "views/scene/stage.hpp"

namespace foothold {

/// Draws an imported map with its own art.
class SceneryPainter {
public:
    /// `level` must outlive it.
    SceneryPainter(const Canvas& canvas, const Level& level);

    /// False if there is no art, or an image could not be read, so that the theme must stand in.
    [[nodiscard]] bool usable() const { return !textures_.empty() && !scenery_.pieces.empty(); }
    /// Why an image could not be read; empty if all could.
    [[nodiscard]] const std::string& problem() const { return problem_; }
    void draw(const Stage& stage) const;

private:
    [[nodiscard]] Rect box_of(const SceneryPiece& piece) const;
    void draw_scrolled(const Stage& stage, const SceneryPiece& piece) const;
    void draw_piece(const Stage& stage, const SceneryPiece& piece, const Rect& box) const;

    const Scenery& scenery_;
    Point origin_;
    std::vector<Texture> textures_;
    SpatialIndex index_;
    std::string problem_;
};

}  // namespace foothold
