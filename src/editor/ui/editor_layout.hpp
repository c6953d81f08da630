#pragma once

#include <optional>

#include "views/ui/ui.hpp"

namespace foothold::editor {

/// The drawing kit at the editor's own scale, which is finer than the game's to leave more room for the level.
Ui editor_ui(Art& art, const Theme& theme = {});

enum class Button : std::uint8_t { play, save, undo, redo, snap, keys };
template <typename Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}
inline constexpr std::size_t button_count = index_of(Button::keys) + 1;

/// Something on the editor's panels that the pointer can be over.
struct Widget {
    enum class Kind : std::uint8_t { background, button, tool, property, brush, finding };

    Kind kind = Kind::background;
    std::size_t index = 0;

    bool operator==(const Widget&) const = default;
};

/// Where everything is, in the pixels of a `Ui`. Drawing and clicking both go by it.
struct EditorLayout {
    int width = 0;
    int height = 0;
    /// The side panel shows one or the other.
    std::size_t properties = 0;
    std::size_t brushes = 0;
    /// How many of the side panel's rows are scrolled out at its top.
    int scrolled_rows = 0;

    [[nodiscard]] PixelRect top_bar() const;
    [[nodiscard]] PixelRect help_bar() const;
    [[nodiscard]] PixelRect side_panel() const;
    /// What no panel ever covers.
    [[nodiscard]] PixelRect level_area() const;
    [[nodiscard]] int most_scrolled_rows() const;
    void scroll_to(std::size_t property);

    /// Nothing if it is scrolled out of view.
    [[nodiscard]] std::optional<PixelRect> area_of(Widget widget) const;
    /// Nothing over the level.
    [[nodiscard]] std::optional<Widget> widget_at(PixelPoint point) const;
};

}  // namespace foothold::editor
