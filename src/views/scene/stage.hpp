#pragma once

#include "views/art.hpp"
#include "views/viewport.hpp"

namespace foothold {

class SceneryPainter;

/// For each key's id, the look that it shares with its locks.
using KeyLooks = std::map<std::string, std::string, std::less<>>;

/// A picture of the theme's `sprites` keeps its own size and pace, so it heeds less of this than the others do.
struct Pose {
    std::int64_t frame = 0;
    /// Times the art's usual size.
    Spot stretch{1, 1};
    DrawStyle style{};
    /// Whether `frame` tells of a state, and not of the time. Then it holds for `sprites` too.
    bool is_still = false;
    /// This takes the place of `stretch` for `sprites`.
    Spot squash{1, 1};
};

/// The pose that shows just this frame of any picture.
inline Pose still(std::int64_t frame) { return {.frame = frame, .is_still = true}; }

/// Draws a theme's sprites at places in a level.
struct Stage {
    Canvas& canvas;
    const SpriteSheet& sheet;
    /// What a map's own art shows, the theme leaves out.
    const SceneryPainter& own_art;
    const KeyLooks& key_looks;
    Viewport viewport;
    /// See `art_scale`.
    double scale = 1;
    /// Drives idle animations. It has no effect on play.
    double seconds = 0;
    /// The part of the view that is being drawn.
    Rect area = viewport.visible();
    /// Each sprite `NAME` gives way to `NAME_LOOK`, if the theme has that.
    std::string_view look{};
    /// Fades every sprite that is drawn.
    double opacity = 1;

    [[nodiscard]] Stage in_look(std::string_view name) const {
        Stage dressed = *this;
        dressed.look = name;
        return dressed;
    }
    [[nodiscard]] Stage faded(double share) const {
        Stage fainter = *this;
        fainter.opacity *= share;
        return fainter;
    }
    /// That of the key with this id.
    [[nodiscard]] Stage in_look_of_key(std::string_view id) const {
        const auto found = key_looks.find(id);
        return found == key_looks.end() ? *this : in_look(found->second);
    }
    [[nodiscard]] const Sprite& sprite(std::string_view name) const {
        return look.empty() ? sheet[name] : sheet[look_or(name, look, name)];
    }

    /// Whether the picture is one of the theme's `sprites`.
    [[nodiscard]] bool keeps_size(std::string_view name) const { return sprite(name).cut != nullptr; }
    /// The stage whose `scale` is that at which this picture is drawn.
    [[nodiscard]] Stage scaled_for(std::string_view name) const {
        Stage scaled = *this;
        if (const SpriteCut* const cut = sprite(name).cut) scaled.scale = cut->scale;
        return scaled;
    }
    /// The size of one frame, in the level's pixels.
    [[nodiscard]] Spot size_of(std::string_view name) const;
    /// How high the top of what a picture of `sprites` shows is above its feet, in the level's pixels.
    [[nodiscard]] double height_shown(std::string_view name) const;
    [[nodiscard]] PixelRect frame_of(const Sprite& from, const Pose& pose) const {
        return from.frame(from.cut != nullptr && !pose.is_still ? from.frame_after(seconds) : pose.frame);
    }

    /// Canvas pixels for each pixel of art.
    [[nodiscard]] double pixel_size() const { return viewport.zoom * scale; }
    [[nodiscard]] std::int64_t frame_at(double frames_per_second) const {
        return static_cast<std::int64_t>(seconds * frames_per_second);
    }
    /// With art so small, detail is lost, and there would be too much of it.
    [[nodiscard]] bool is_distant() const { return pixel_size() < 0.3; }
    /// What is in view, with a margin for the sprites that reach beyond their boxes.
    [[nodiscard]] Rect in_sight() const { return padded(area, Length::rounded(48 * scale)); }
    /// The same, with a margin for the largest of the theme's `sprites` too.
    [[nodiscard]] Rect sprites_in_sight() const {
        return hull(in_sight(), padded(area, Length::rounded(sheet.reach())));
    }

    void clip_to_area() const {
        canvas.clip(area == viewport.visible() ? std::nullopt : std::optional(viewport.to_canvas(area)));
    }

    /// The name of the sprite `KIND_WANTED`, or else `usual` if the theme has no such look.
    [[nodiscard]] std::string look_or(std::string_view kind, std::string_view wanted, std::string_view usual) const;

    /// With the middle of its bottom edge at `feet`.
    void draw_standing(std::string_view name, Spot feet, const Pose& pose = {}) const;
    void draw_centred(std::string_view name, Spot centre, const Pose& pose = {}) const;
    /// A picture of `sprites` stands on the bottom edge of `box`. Any other has its middle at `centre`.
    void draw_in(std::string_view name, const Rect& box, Spot centre, const Pose& pose = {}) const;
    /// See `draw_sliced`. A picture of `sprites` has a border of its own.
    void draw_filling(std::string_view name, const Rect& box, PixelPoint border, const Pose& pose = {}) const;
    /// A piece of a sprite, between two places.
    void draw_piece(const Sprite& from, const PixelRect& piece, Spot top_left, Spot bottom_right) const;
    /// Fills `box` with repeats of a frame, one of which has its top-left at `origin`. So boxes of one origin join.
    void draw_repeating(const Sprite& from, const PixelRect& frame, const Rect& box, Spot origin) const;
    /// One art pixel thick.
    void draw_line(Spot from, Spot to, Colour colour) const;
    /// A square of `size` art pixels.
    void draw_dot(Spot centre, double size, Colour colour) const;
};

/// Calls `draw(middle, length)` for each piece in sight, having cut a stretch into pieces of about `ideal`.
template <typename Draw>
void for_each_piece(Length start, Length length, double ideal, std::pair<Length, Length> sight, const Draw& draw) {
    const double count = std::max(1.0, std::round(length.to_double() / ideal));
    const double piece = length.to_double() / count;
    const auto piece_at = [&](Length position) {
        return static_cast<std::int64_t>(std::clamp((position - start).to_double() / piece, 0.0, count - 1));
    };
    for (std::int64_t at = piece_at(sight.first); at <= piece_at(sight.second); ++at) {
        draw(start.to_double() + (static_cast<double>(at) + 0.5) * piece, piece);
    }
}

/// 24 bits that look random, and depend only on the arguments. `salt` is below 8.
constexpr std::uint32_t scramble(std::int64_t x, std::int64_t y, int salt) {
    std::uint32_t value =
        static_cast<std::uint32_t>(x) * 0x9E3779B1U ^ static_cast<std::uint32_t>(y * 8 + salt) * 0x85EBCA77U;
    value = (value ^ value >> 15U) * 0x2C1B3C6DU;
    return (value ^ value >> 12U) * 0x297A2D39U >> 8U;
}

}  // namespace foothold
