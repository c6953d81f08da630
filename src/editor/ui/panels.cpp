#include "editor/ui/panels.hpp"

#include <fmt/format.h>

#include "editor/model/snapping.hpp"
#include "editor/ui/look_lists.hpp"
#include "text/characters.hpp"

namespace foothold::editor {
namespace {

constexpr int key_column_width = 57;
/// A property that shares its row is named by its first letter.
constexpr int letter_column_width = 11;
constexpr int number_column_width = 15;
constexpr int long_field_width = 400;

/// The game's own parts may share an icon, and this tells them apart.
void draw_mark(const Ui& ui, std::string_view mark, const PixelRect& button) {
    const int width = ui.font().width(mark) + 2;
    ui.fill({button.right() - width, button.bottom() - 9, width, 9}, ink::dark.faded(0.8));
    ui.text(mark, {button.right() - width + 1, button.bottom() - 12}, {ink::accent});
}

void draw_palette(const Ui& ui, const Panels& panels) {
    const Document& document = panels.bench.document();
    const EditorLayout& layout = panels.layout;
    const PixelRect all = layout.palette();
    ui.fill(all, bar_colour);
    for (Widget widget{Widget::Kind::tool, 0}; widget.index < document.tools().size(); ++widget.index) {
        const std::optional<PixelRect> area = layout.area_of(widget);
        if (!area) continue;
        const Tool& tool = document.tools()[widget.index];
        const PixelRect face{area->x + 1, area->y + 1, area->width - 1, area->height - 1};
        ui.fill(face, panels.hovered == widget ? hovered_colour : button_colour);
        if (!draw_look_of(ui, document.level(), tool.model, face))
            draw_part_icon(ui, document.level().theme, tool.icon, face);
        if (!tool.mark.empty()) draw_mark(ui, tool.mark, face);
    }
    for (Widget widget{Widget::Kind::tool, 0}; widget.index < document.tools().size(); ++widget.index) {
        const std::optional<PixelRect> area = layout.area_of(widget);
        if (area && panels.tools.has_picked(document.tools()[widget.index]))
            ui.outline({area->x, area->y, area->width + 1, area->height + 1}, ink::accent);
    }
    if (const int most = layout.most_scrolled_tool_rows(); most > 0) {
        const int thumb = all.height / 2;
        ui.fill({all.right() - 1, all.y + thumb * std::min(layout.scrolled_tool_rows, most) / most, 2, thumb},
                ink::text);
    }
}

void draw_top_bar(const Ui& ui, const Panels& panels) {
    const Document& document = panels.bench.document();
    ui.fill(panels.layout.top_bar(), bar_colour);
    for (Widget widget{Widget::Kind::button, 0}; widget.index < button_count; ++widget.index) {
        const PixelRect area = *panels.layout.area_of(widget);
        std::string label(button_rows.at(widget.index).label);
        if (widget.index == index_of(Button::snap)) label += " " + to_string(panels.tools.snap());
        const bool urged = widget.index == index_of(Button::save) && document.has_unsaved_work();
        draw_button(ui, area, label, panels.hovered == widget, urged ? ink::accent : ink::text);
    }
    // Where there is little room, the name's ending and the word go before any of the name does.
    const int room = panels.layout.area_of({Widget::Kind::button, 0})->x - 8;
    const std::string whole = to_utf8(document.file().filename());
    const bool is_roomy = ui.font().width(whole + " • unsaved") <= room;
    const std::string name =
        is_roomy ? whole : ui.font().shortened(to_utf8(document.file().stem()), room - ui.font().width("•"));
    ui.text(name, {4, 0});
    if (document.has_unsaved_work())
        ui.text(is_roomy ? " • unsaved" : " •", {4 + ui.font().width(name), 0}, {ink::accent});
}

bool is_line(const Panels& panels, std::size_t property) {
    return panels.properties[property].kind == PropertyKind::lines;
}

PixelRect value_area(const Panels& panels, std::size_t property, const PixelRect& row) {
    const int key_width = panels.layout.is_paired(property) ? letter_column_width
                          : is_line(panels, property)       ? number_column_width
                                                            : key_column_width;
    return {row.x + key_width, row.y, row.width - key_width, row.height};
}

std::string label_of(const Panels& panels, std::size_t index) {
    const Property& property = panels.properties[index];
    if (is_line(panels, index)) return index + 1 == panels.properties.size() ? "+" : std::to_string(property.line + 1);
    return std::string(panels.layout.is_paired(index) ? property.key.substr(0, 1) : property.key);
}

std::string shown_value(const Panels& panels, std::size_t index) {
    const Property& property = panels.properties[index];
    if (is_line(panels, index) && index + 1 == panels.properties.size()) return "Add a line…";
    return property.differs ? "(mixed)" : property.shown();
}

void draw_rows(const Ui& ui, const Panels& panels) {
    for (Widget widget{Widget::Kind::row, 0}; widget.index < panels.rows.size(); ++widget.index) {
        const std::optional<PixelRect> area = panels.layout.area_of(widget);
        if (!area) continue;
        const PanelRow& row = panels.rows[widget.index];
        const bool selected = row.part && panels.bench.selection().contains(*row.part);
        const Colour usual = row.part ? ink::dark.faded(0.55) : button_colour;
        ui.fill({area->x, area->y, area->width, area->height - 1},
                panels.hovered == widget || selected ? hovered_colour : usual);
        draw_row(ui, {area->x, area->y - 1, area->width, area->height}, row.label, "",
                 selected ? ink::accent : ink::text);
    }
}

/// The field grows with its text, over the level.
void draw_typing(const Ui& ui, const Panels& panels, const Typing& typing) {
    const std::optional<PixelRect> row = panels.layout.area_of({Widget::Kind::property, typing.property});
    if (!row) return;
    const PixelRect value = value_area(panels, typing.property, *row);
    const int wanted = ui.font().width(typing.field.text() + typing.field.composition()) + 12;
    const int width = std::max(std::min(wanted, long_field_width), value.width);
    draw_field(ui, typing.field, {std::min(value.x, ui.width() - 3 - width), row->y - 1, width, Font::line_height + 1});
}

void draw_properties(const Ui& ui, const Panels& panels) {
    for (Widget widget{Widget::Kind::property, 0}; widget.index < panels.properties.size(); ++widget.index) {
        const std::optional<PixelRect> row = panels.layout.area_of(widget);
        if (!row) continue;
        const PixelRect area = value_area(panels, widget.index, *row);
        ui.fill({area.x, area.y, area.width, area.height - 1},
                panels.hovered == widget ? hovered_colour : ink::dark.faded(0.55));
        ui.text(label_of(panels, widget.index), {row->x + 2, row->y - 2}, {ink::dim});
        ui.text(ui.font().shortened(shown_value(panels, widget.index), area.width - 4), {area.x + 3, area.y - 2},
                {panels.properties[widget.index].value.empty() ? ink::dim : ink::text});
    }
}

void draw_side_panel(const Ui& ui, const Panels& panels) {
    const EditorLayout& layout = panels.layout;
    const PixelRect side = layout.side_panel();
    constexpr Widget heading{Widget::Kind::heading};
    ui.fill(side, bar_colour.faded(0.94));
    if (panels.hovered == heading) ui.fill(*layout.area_of(heading), hovered_colour);
    const std::string_view sign = !layout.panel_is_open ? "Tab ↓" : layout.most_scrolled_rows() > 0 ? "… ↑" : "↑";
    ui.text(ui.font().shortened(printable(panels.title), side.width - ui.font().width(sign) - 12), {side.x + 5, side.y},
            {ink::accent});
    ui.text(sign, {side.right() - 4, side.y}, {ink::dim, Align::right});
    draw_rows(ui, panels);
    draw_properties(ui, panels);
    if (panels.typing) draw_typing(ui, panels, *panels.typing);
}

std::string help_for(const Tool& tool) { return fmt::format("{} ({}): {}", tool.name, tool.shortcut, tool.help); }

std::string help_for_property(const Panels& panels, std::size_t index) {
    const Property& property = panels.properties[index];
    if (property.kind != PropertyKind::lines) return fmt::format("{}: {}", property.key, property.hint);
    if (panels.typing) return "Enter: next line   Ctrl+↑ ↓: move it   Nothing typed: take it out   Esc: leave it";
    return property.value.empty() ? "Click to add a line to what it says" : property.value;
}

std::string help_text(const Panels& panels) {
    const Widget widget =
        panels.typing ? Widget{Widget::Kind::property, panels.typing->property} : panels.hovered.value_or(Widget{});
    const std::span<const Tool> tools = panels.bench.document().tools();
    switch (widget.kind) {
        case Widget::Kind::background: break;
        case Widget::Kind::finding: return "Click to watch the keys that lead here";
        case Widget::Kind::button: return std::string(button_rows.at(widget.index).hint);
        case Widget::Kind::heading: return "Show or hide the properties (I). Tab types them";
        case Widget::Kind::row: return std::string(panels.rows[widget.index].hint);
        case Widget::Kind::tool: return widget.index < tools.size() ? help_for(tools[widget.index]) : "";
        case Widget::Kind::property: return help_for_property(panels, widget.index);
    }
    if (!panels.tools.paints()) return help_for(panels.tools.tool());
    return fmt::format("Painting {} (G ends it): Shift fills a box, and the right button erases",
                       panels.tools.tool().name);
}

void draw_help_line(const Ui& ui, const Panels& panels) {
    const PixelRect line = panels.layout.help_line();
    const Point place = snapped(panels.pointer.value_or(Point{}), 1_px);
    const std::string corner = panels.pointer ? to_string(place.x) + ", " + to_string(place.y) : "";
    const std::string help = printable(help_text(panels));
    const int room = ui.width() - 12 - ui.font().width(corner);
    ui.fill(line, bar_colour);
    ui.text(corner, {ui.width() - 4, line.y}, {ink::dim, Align::right});
    if (ui.font().width(help) <= room || (!panels.hovered && !panels.typing))
        return ui.text(ui.font().shortened(help, room), {4, line.y});

    // What is pointed at is explained in full, over the level if need be.
    const int left = panels.layout.palette().right();
    const std::vector<std::string> lines = ui.font().wrap(help, std::max(room - left, 20), 3);
    const int rise = (static_cast<int>(lines.size()) - 1) * Font::line_height;
    ui.fill({left, line.y - rise, line.width - left, rise}, bar_colour);
    ui.lines(lines, {left + 4, line.y - rise});
}

using KeyHelp = std::pair<std::string_view, std::string_view>;

constexpr std::array<KeyHelp, 38> key_help{{
    {"V", "Select"},
    {"B, T, E, K", "Block, trigger, entity, kind"},
    {"G", "Paint into the grid: on, off"},
    {"S, P, L", "Spawn, path, link"},
    {"Right click", "Erase"},
    {"Shift+click", "Add to the selection"},
    {"Shift+drag", "Move straight, fill cells"},
    {"Ctrl+drag", "Move a copy"},
    {"Alt+drag", "Do not snap"},
    {"[ ]", "Finer, coarser snap"},
    {"Arrows", "Nudge (Shift: 1 px), or pan"},
    {"Ctrl+A", "Select all"},
    {"Ctrl+C, X, V", "Copy, cut, paste"},
    {"Ctrl+D", "Duplicate"},
    {"Delete", "Delete"},
    {"Ctrl+Z, Y", "Undo, redo"},
    {"Tab, I", "Type, show the properties"},
    {"Ctrl+K", "Save the part as a kind"},
    {"Ctrl+I", "Add a picture, or drop one"},
    {"↓ while typing", "Pick from a list"},
    {"Ctrl+↑ ↓", "Move a line that is typed"},
    {"F2", "Play here (Shift: from spawn)"},
    {"Ctrl+S", "Save (Shift: save as)"},
    {"Ctrl+N, O", "New level, open"},
    {"Ctrl+P", "The pack: the game's levels"},
    {"O", "The level's rooms"},
    {"Insert", "New room (Shift: add a file)"},
    {"Page ↑ ↓", "Room earlier, later in the list"},
    {"Enter", "Edit a room's or a door's file"},
    {"Wheel, + -", "Zoom"},
    {"Space+drag", "Pan (or the middle button)"},
    {"F, J", "Whole level; jump arc on, off"},
    {"M, F6", "A map's roles on, off; fit it"},
    {"R", "Route, reached area, off"},
    {"W", "Next error, warning or finding"},
    {"Esc", "Cancel, deselect, go back"},
    {"F1", "These keys"},
    {"F11, Ctrl+Q", "Full screen, quit"},
}};

}  // namespace

void draw_panels(const Ui& ui, const Panels& panels) {
    draw_top_bar(ui, panels);
    draw_help_line(ui, panels);
    draw_palette(ui, panels);
    draw_side_panel(ui, panels);
}

int draw_message(const Ui& ui, const PixelRect& area, std::string_view text, Colour colour, int top) {
    const std::vector<std::string> lines = ui.font().wrap(text, std::max(area.width - 14, 20), 5);
    const int width = ui.font().widest(lines);
    const int height = static_cast<int>(lines.size()) * Font::line_height + 3;
    ui.fill({area.x + 2, top, width + 8, height}, ink::dark.faded(0.88));
    ui.lines(lines, {area.x + 6, top}, {colour});
    return top + height + 1;
}

void draw_key_sheet(const Ui& ui) {
    constexpr int rows = key_help.size() / 2;
    constexpr int column_width = 226;
    constexpr int border = 10;
    constexpr int heading = 18;
    const PixelRect box =
        ui.centred(2 * column_width + 2 * border, rows * Font::line_height + heading + 2 * border - 4);
    ui.dim(0.55);
    ui.panel(box);
    ui.text("The editor's keys", {box.x + box.width / 2, box.y + border - 3}, {ink::accent, Align::centre});
    int at = 0;
    for (const auto& [keys, meaning] : key_help) {
        const PixelPoint place{box.x + border + at / rows * column_width,
                               box.y + border + heading - 3 + at % rows * Font::line_height};
        ui.text(keys, place, {ink::accent});
        ui.text(meaning, {place.x + 72, place.y});
        ++at;
    }
}

}  // namespace foothold::editor
