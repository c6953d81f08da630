#pragma once

#include "views/viewport.hpp"

namespace foothold::editor {

/// Pans and zooms as the author asks. All pixels are the canvas's.
class EditorCamera {
public:
    /// Shows all of `subject` in `area`, but not below `least_zoom`: then it shows the part around `focus`.
    void frame(const Rect& subject, const PixelRect& area, double least_zoom, Point focus);
    /// Until the author pans or zooms, the level is fitted to its area whenever that changes its size.
    [[nodiscard]] bool needs_framing(const PixelRect& area) const {
        return !steered_ && (area.width != framed_.width || area.height != framed_.height);
    }
    void centre_on(Point point, const PixelRect& area) { steer(to_spot(point), area.centre()); }
    /// The level moves by that much.
    void pan(PixelPoint by) { steer(origin_, by); }
    /// The place under `anchor` stays there.
    void zoom(int steps, PixelPoint anchor);

    [[nodiscard]] Viewport viewport(const PixelRect& canvas) const {
        return {origin_, zoom_, canvas.width, canvas.height};
    }

private:
    void steer(Spot place, PixelPoint at);
    void put(Spot place, PixelPoint at);

    Spot origin_;
    double zoom_ = 1;
    PixelRect framed_;
    bool steered_ = false;
};

}  // namespace foothold::editor
