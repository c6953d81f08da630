#pragma once

#include <vector>

#include "views/theme/sprite_sheet.hpp"

namespace foothold {

/// A theme's sky and its layers of distant scenery.
class Backdrop {
public:
    Backdrop(Canvas& canvas, const ThemeLibrary& library, const ThemeFile& theme);

    /// Fills a window. The camera has moved `scroll` art pixels sideways, and is `altitude` above the level's bottom.
    void draw(double scroll, double altitude, double seconds);
    /// Fills a picture of any shape, with the scenery along its bottom.
    void draw_flat(int scale);

private:
    struct Layer {
        Image image;
        /// Transparent rows are not worth drawing.
        int first_row = 0;
        /// From here down it hides all that is behind it.
        int first_opaque_row = 0;
        BackdropLayer motion;
        Texture ragged_part;
        Texture opaque_part;
        bool repeats_upwards = false;
    };

    void draw_layers(std::size_t first, int scale, double scroll, double altitude, double seconds);

    Canvas& canvas_;
    /// From the sky to the nearest.
    std::vector<Layer> layers_;
};

/// The colour in the middle of a theme's sky.
Colour sky_colour_of(const ThemeLibrary& library, const ThemeFile& theme);

}  // namespace foothold
