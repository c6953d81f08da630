#pragma once

#include <map>

#include "views/font.hpp"
#include "views/scene/backdrop.hpp"
#include "views/sprite_sheet.hpp"

namespace foothold {

/// A canvas with the game's own art loaded for it. A theme is loaded when it is first drawn.
class Art {
public:
    explicit Art(Canvas& canvas) : canvas_(canvas), font_(canvas) {}

    [[nodiscard]] Canvas& canvas() const { return canvas_; }
    [[nodiscard]] const Font& font() const { return font_; }

    [[nodiscard]] const SpriteSheet& sheet(Theme theme) {
        return sheets_.try_emplace(theme, canvas_, theme).first->second;
    }
    [[nodiscard]] Backdrop& backdrop(Theme theme) {
        return backdrops_.try_emplace(theme, canvas_, theme).first->second;
    }

private:
    Canvas& canvas_;
    Font font_;
    std::map<Theme, SpriteSheet> sheets_;
    std::map<Theme, Backdrop> backdrops_;
};

}  // namespace foothold
