#pragma once

#include "platform/canvas.hpp"

namespace foothold {

/// A picture of any size, drawn at any size. A graphics card limits the first, and drawing in software the second.
class MapPicture {
public:
    MapPicture(const Canvas& canvas, const Image& image);

    /// As `Canvas::draw`. What of `from` lies outside the picture is left empty.
    void draw(Canvas& canvas, const PixelRect& from, const PixelRect& to, const DrawStyle& style) const;

private:
    /// Each with the part of the picture that it holds.
    std::vector<std::pair<PixelRect, Texture>> sheets_;
};

}  // namespace foothold
