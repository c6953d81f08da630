#pragma once

#include <optional>

#include "editor/model/properties.hpp"
#include "editor/ui/widgets.hpp"

namespace foothold::editor {

enum class Button : std::uint8_t { new_level, open, save_as, pack, rooms, picture, play, save, undo, redo, snap, keys };
template <typename Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}
inline constexpr std::size_t button_count = index_of(Button::keys) + 1;

struct ButtonRow {
    std::string_view label;
    int width;
    std::string_view hint;
};

inline constexpr std::array<ButtonRow, button_count> button_rows{{
    {"New", 27, "Write a new level, and edit it (Ctrl+N)"},
    {"Open", 31, "Open another level, or a pack (Ctrl+O)"},
    {"Save as", 43, "Save under another name, and go on there (Ctrl+Shift+S)"},
    {"Pack", 30, "The game's levels: add, order and open them (Ctrl+P)"},
    {"Rooms", 37, "The level's rooms: add, order, place and edit them (O)"},
    {"+ Picture", 50, "Add a picture to the theme: a hero, an enemy, tiles or a backdrop (Ctrl+I). Or drop it here"},
    {"Play", 30, "Play from the spawn. F2 plays from the pointer, and comes back"},
    {"Save", 30, "Save (Ctrl+S)"},
    {"Undo", 30, "Undo (Ctrl+Z)"},
    {"Redo", 30, "Redo (Ctrl+Y)"},
    {"Snap", 44, "Snap to this many pixels: [ is finer, ] coarser, and Alt turns it off"},
    {"Keys", 30, "All the keys (F1)"},
}};

/// Something on the editor's panels that the pointer can be over.
struct Widget {
    enum class Kind : std::uint8_t { background, button, tool, heading, row, property, finding };

    Kind kind = Kind::background;
    std::size_t index = 0;

    bool operator==(const Widget&) const = default;
};

/// Where everything is, in the pixels of a `Ui`. Drawing and clicking both go by it. A line of buttons is at the top, a
/// line of help at the bottom and the palette at the left. The side panel lies over the level, or is folded to its
/// heading.
struct EditorLayout {
    int width = 0;
    int height = 0;

    /// How many tools each group of the palette has. A group starts a row.
    std::vector<int> tool_groups{};
    int scrolled_tool_rows = 0;

    bool panel_is_open = true;
    bool panel_is_at_left = false;
    /// It is wide for a conversation.
    bool panel_is_wide = false;
    /// The side panel has rows to click, and then properties.
    std::size_t rows = 0;
    std::size_t properties = 0;
    /// How many of the side panel's rows are scrolled out at its top.
    int scrolled_rows = 0;
    /// The properties of a box stand two to a row. These say where they start, and how many they are.
    std::size_t first_paired = 0;
    std::size_t paired = 0;

    /// A map has the list of its roles below the side panel. While that is open, the level ends at its left.
    bool has_roles = false;
    bool roles_are_open = true;

    void take_tools(std::span<const Tool> tools);
    void take_properties(std::span<const Property> shown);
    [[nodiscard]] bool is_paired(std::size_t property) const {
        return property >= first_paired && property < first_paired + paired;
    }

    [[nodiscard]] PixelRect top_bar() const;
    [[nodiscard]] PixelRect help_line() const;
    [[nodiscard]] PixelRect palette() const;
    [[nodiscard]] PixelRect side_panel() const;
    /// It has no height for a level that is no map, and only its heading while it is folded.
    [[nodiscard]] PixelRect role_panel() const;
    /// All that the bars, the palette and an open list of roles leave.
    [[nodiscard]] PixelRect level_area() const;
    /// The part of that which is left or right of the side panel.
    [[nodiscard]] PixelRect beside_panel() const;

    [[nodiscard]] int most_scrolled_rows() const;
    [[nodiscard]] int most_scrolled_tool_rows() const;
    void scroll_to(Widget widget);
    /// Scrolls the palette or the side panel, whichever is at `point`.
    void scroll_at(PixelPoint point, int by_rows);

    /// Nothing if it is scrolled out of view, or folded away.
    [[nodiscard]] std::optional<PixelRect> area_of(Widget widget) const;
    /// Nothing over the level.
    [[nodiscard]] std::optional<Widget> widget_at(PixelPoint point) const;
};

}  // namespace foothold::editor
