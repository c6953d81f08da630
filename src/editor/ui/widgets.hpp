#pragma once

#include <SDL_events.h>

#include "editor/model/text_field.hpp"
#include "platform/window.hpp"
#include "views/ui/ui.hpp"

// What all of the editor's screens are made of.

namespace foothold::editor {

inline constexpr Colour bar_colour = Colour::rgb(0x241C38);
inline constexpr Colour button_colour = Colour::rgb(0x3A3054);
inline constexpr Colour hovered_colour = Colour::rgb(0x574A7C);

/// The drawing kit at the editor's own scale, which is finer than the game's to leave more room for the level.
Ui editor_ui(Art& art, const Theme& theme = {});

/// Alt, Option or AltGr. With these, a key may type another character.
inline bool is_alt(std::uint16_t modifiers) { return (modifiers & (KMOD_ALT | KMOD_MODE)) != 0; }

/// Ctrl, or Command on macOS. On Windows, Ctrl with either Alt is AltGr, which is for typing.
inline bool is_control(std::uint16_t modifiers) {
    return (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0 && !is_alt(modifiers);
}

std::string clipboard_text();

/// Moves `pointer`, which is in the pixels of `ui`, to where a mouse event happened.
void follow_pointer(PixelPoint& pointer, const SDL_Event& event, const Ui& ui, const Window& window);

void draw_button(const Ui& ui, const PixelRect& area, std::string_view label, bool hovered, Colour colour = ink::text);

/// A row of a list: `text`, and at its right a dim `note`.
void draw_row(const Ui& ui, const PixelRect& area, std::string_view text, std::string_view note, Colour colour);

/// The two lines at the bottom of the window.
PixelRect help_bar_of(int width, int height);
void draw_help_bar(const Ui& ui, std::string_view help, std::string_view keys, std::string_view corner = "");

/// Rows of one height in an area that may not hold them all.
struct ScrolledRows {
    static constexpr int row_height = Font::line_height + 1;

    PixelRect area;
    int count = 0;
    /// The one at the top.
    int first = 0;
    /// Of each row.
    int height = row_height;

    [[nodiscard]] int in_view() const { return std::max(area.height / height, 1); }
    [[nodiscard]] int end() const { return std::min(first + in_view(), count); }
    [[nodiscard]] PixelRect area_of(int row) const;
    [[nodiscard]] std::optional<int> row_at(PixelPoint point) const;
    void scroll(int rows) { first = std::clamp(first + rows, 0, std::max(count - in_view(), 0)); }
    void show(int row) { scroll(std::clamp(first, row + 1 - in_view(), row) - first); }
    void draw_scroll_bar(const Ui& ui) const;
};

/// Until `SDL_StopTextInput`, keys become text, also through an input method.
void start_text_input();

enum class Typed : std::uint8_t { no, yes, too_long };

/// Applies an event that is about text: letters, a composition, the caret and the clipboard.
Typed edit_text(TextField& field, const SDL_Event& event);
inline constexpr std::string_view too_long_notice = "Not typed: a text here has a limit of 4,096 bytes";

/// It scrolls to keep the caret in view, and has an input method put its window there.
void draw_field(const Ui& ui, const TextField& field, const PixelRect& box);

}  // namespace foothold::editor
