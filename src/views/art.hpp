#pragma once

#include <array>
#include <optional>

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
        std::optional<SpriteSheet>& sheet = sheets_.at(static_cast<std::size_t>(theme));
        return sheet ? *sheet : sheet.emplace(canvas_, theme);
    }

    /// Backdrops are large, so only the latest is kept.
    [[nodiscard]] Backdrop& backdrop(Theme theme) {
        return backdrop_ && backdrop_->theme() == theme ? *backdrop_ : backdrop_.emplace(canvas_, theme);
    }

private:
    Canvas& canvas_;
    Font font_;
    std::array<std::optional<SpriteSheet>, names_of<Theme>.size()> sheets_;
    std::optional<Backdrop> backdrop_;
};

}  // namespace foothold
