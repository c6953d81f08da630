#pragma once

#include "editor/model/pointer_tools.hpp"
#include "editor/model/text_field.hpp"
#include "editor/model/tools.hpp"
#include "editor/ui/editor_layout.hpp"
#include "views/ui/ui.hpp"

namespace foothold::editor {

/// A property whose new value is being typed.
struct Typing {
    std::size_t property = 0;
    TextField field;
};

/// Something to click in the side panel.
struct PanelRow {
    std::string label;
    std::string_view hint;
    std::function<void()> action;
    /// The part that it stands for, if it is no button.
    std::optional<PartRef> part{};
};

/// All that the editor's panels show.
struct Panels {
    const EditorLayout& layout;
    const Workbench& bench;
    const PointerTools& tools;
    /// The side panel's heading.
    std::string_view title;
    std::span<const PanelRow> rows;
    std::span<const Property> properties;
    const std::optional<Typing>& typing;
    std::optional<Widget> hovered;
    /// Where the pointer is in the level, if it is over it.
    std::optional<Point> pointer;
};

/// The buttons, the palette, the side panel and the line of help.
void draw_panels(const Ui& ui, const Panels& panels);

/// A few lines on a dark strip at the left of `area`, starting at `top`. Returns the y below it.
int draw_message(const Ui& ui, const PixelRect& area, std::string_view text, Colour colour, int top);

/// Every key of the editor.
void draw_key_sheet(const Ui& ui);

/// Draws a type of part, such as `coin` or `crumbling`, or a tool, in the middle of a button.
void draw_part_icon(const Ui& ui, const Theme& theme, std::string_view name, const PixelRect& button);

}  // namespace foothold::editor
