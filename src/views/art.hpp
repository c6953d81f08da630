#pragma once

#include <list>
#include <map>

#include "views/font.hpp"
#include "views/theme/backdrop.hpp"

namespace foothold {

/// A canvas with the themes that are drawn on it. Each is loaded when it is first asked for. What it hands out is good
/// until `revision` changes, which is only ever between frames.
class Art {
public:
    /// A backdrop takes megabytes, so only those of so many themes are kept.
    static constexpr std::size_t most_backdrops = 12;

    explicit Art(Canvas& canvas, Theme usual = {}) : canvas_(canvas), usual_(std::move(usual)) {}

    [[nodiscard]] Canvas& canvas() const { return canvas_; }
    /// The theme of whatever names none.
    void set_usual(const Theme& theme) { usual_ = theme; }

    [[nodiscard]] const ThemeFile& file(const Theme& theme = {}) { return sheet(theme).theme(); }
    [[nodiscard]] const SpriteSheet& sheet(const Theme& theme);
    /// It is good only until the next call.
    [[nodiscard]] Backdrop& backdrop(const Theme& theme);
    /// One colour that can stand for the backdrop.
    [[nodiscard]] Colour sky_colour(const Theme& theme);
    [[nodiscard]] const Font& font(const Theme& theme = {});
    /// A pack's logo or map. Null if it cannot be read.
    [[nodiscard]] const Texture* picture(const std::filesystem::path& file);

    /// Follows the files of authors' themes. Returns whether one has been saved.
    bool poll();
    /// Lets go of all themes, with their pictures and fonts.
    void forget();
    /// Lets go of all themes if there are many, so that a long game takes no more memory than a short one.
    void make_room();
    /// Frees the sprites of a theme that has gone out of view. Its sheet stays good, and makes them again.
    void release_sprites(const ThemeFile& theme);
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    Diagnostics take_diagnostics() { return library_.take_diagnostics(); }

private:
    Canvas& canvas_;
    Theme usual_;
    ThemeLibrary library_;
    /// By folder or by name.
    std::map<std::filesystem::path, SpriteSheet> sheets_;
    /// The one that was used last comes first.
    std::list<std::pair<const ThemeFile*, Backdrop>> backdrops_;
    std::map<const ThemeFile*, Colour> sky_colours_;
    /// By the theme's own font.
    std::map<std::filesystem::path, Font> fonts_;
    std::map<std::filesystem::path, Texture> pictures_;
    std::uint64_t revision_ = 0;
};

}  // namespace foothold
