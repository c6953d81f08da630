#pragma once

#include "views/viewport.hpp"

namespace foothold::editor {

/// Pans and zooms as the author asks. All pixels are the canvas's.
class EditorCamera {
public:
    /// Shows all of `subject` in `area`, but not below `least_zoom`: then it shows the part around `focus`.
    void frame(const Rect& subject, const PixelRect& area, double least_zoom, Point focus);
    void centre_on(Point point, const PixelRect& area);
    /// The level moves by that much.
    void pan(PixelPoint by);
    /// The place under `anchor` stays there.
    void zoom(int steps, PixelPoint anchor);

    [[nodiscard]] Viewport viewport(const PixelRect& canvas) const {
        return {origin_, zoom_, canvas.width, canvas.height};
    }

private:
    void put(Spot place, PixelPoint at);

    Spot origin_;
    double zoom_ = 1;
};

}  // namespace foothold::editor
