#include "editor/ui/panels.hpp"

#include <fmt/format.h>

#include "editor/model/snapping.hpp"
#include "text/characters.hpp"

namespace foothold::editor {
namespace {

constexpr int key_column_width = 57;
/// A property that shares its row is named by its first letter.
constexpr int letter_column_width = 11;
constexpr int long_field_width = 260;

void draw_icon_button(const Ui& ui, const Panels& panels, Widget widget, const PixelRect& area) {
    ui.fill(area, panels.hovered == widget ? hovered_colour : button_colour);
    ui.outline(area, bar_colour);
}

/// Kinds of one type share an icon, and this tells them apart.
void draw_initial(const Ui& ui, std::string_view name, const PixelRect& button) {
    std::string initial;
    append_character(initial, take_character(name));
    const int width = ui.font().width(initial) + 2;
    ui.fill({button.right() - width - 1, button.bottom() - 10, width, 9}, ink::dark.faded(0.8));
    ui.text(initial, {button.right() - width, button.bottom() - 13}, {ink::accent});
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
    const std::string_view mark = document.has_unsaved_work() ? "• unsaved" : "";
    const int room = panels.layout.area_of({Widget::Kind::button, 0})->x - ui.font().width(mark) - 12;
    const std::string name = ui.font().shortened(to_utf8(document.file().filename()), room);
    ui.text(name, {4, 0});
    ui.text(mark, {9 + ui.font().width(name), 0}, {ink::accent});

    for (Widget widget{Widget::Kind::tool, 0};
         widget.index < std::min(panels.layout.tool_count(), document.tools().size()); ++widget.index) {
        const Tool& tool = document.tools()[widget.index];
        const PixelRect area = *panels.layout.area_of(widget);
        draw_icon_button(ui, panels, widget, area);
        draw_part_icon(ui, document.level().theme, icon_of(tool), area);
        if (tool.named_kind) draw_initial(ui, tool.name, area);
        if (tool.is(panels.tools.tool())) ui.outline(area, ink::accent);
    }
}

std::string brush_name(const Grid& grid, Symbol brush) {
    return fmt::format("{} `{}`", name_of_meaning(grid.legend.at(brush)), grid.spelling_of(brush));
}

void draw_brushes(const Ui& ui, const Panels& panels) {
    const Document& document = panels.bench.document();
    const std::vector<Symbol> brushes = brushes_of(document.grid());
    for (Widget widget{Widget::Kind::brush, 0}; widget.index < brushes.size(); ++widget.index) {
        const std::optional<PixelRect> area = panels.layout.area_of(widget);
        if (!area) continue;
        draw_icon_button(ui, panels, widget, *area);
        draw_part_icon(ui, document.level().theme, name_of_meaning(document.grid().legend.at(brushes[widget.index])),
                       *area);
        if (document.grid().form == GridForm::cells) {
            ui.text(ui.font().shortened(document.grid().spelling_of(brushes[widget.index]), area->width),
                    {area->x + 2, area->y + 5});
        }
        if (brushes[widget.index] == panels.tools.brush()) ui.outline(*area, ink::accent);
    }
}

PixelRect value_area(const PixelRect& row) {
    const int key_width = row.width > key_column_width ? key_column_width : letter_column_width;
    return {row.x + key_width, row.y, row.width - key_width, row.height};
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

void draw_properties(const Ui& ui, const Panels& panels) {
    draw_rows(ui, panels);
    for (Widget widget{Widget::Kind::property, 0}; widget.index < panels.properties.size(); ++widget.index) {
        const std::optional<PixelRect> row = panels.layout.area_of(widget);
        if (!row) continue;
        const Property& property = panels.properties[widget.index];
        const PixelRect area = value_area(*row);
        ui.fill({area.x, area.y, area.width, area.height - 1},
                panels.hovered == widget ? hovered_colour : ink::dark.faded(0.55));
        const std::string_view label = panels.layout.is_paired(widget.index) ? property.key.substr(0, 1) : property.key;
        ui.text(label, {row->x + 2, row->y - 2}, {ink::dim});
        ui.text(ui.font().shortened(property.differs ? "(mixed)" : property.shown(), area.width - 4),
                {area.x + 3, area.y - 2}, {property.value.empty() ? ink::dim : ink::text});
    }
    if (!panels.typing) return;
    if (const auto row = panels.layout.area_of({Widget::Kind::property, panels.typing->property})) {
        // It grows leftwards with its text.
        const TextField& field = panels.typing->field;
        const int width = std::clamp(ui.font().width(field.text() + field.composition()) + 12, value_area(*row).width,
                                     long_field_width);
        draw_field(ui, field, {row->right() - width, row->y - 1, width, Font::line_height + 1});
    }
}

std::string side_heading(const Panels& panels) {
    const Selection& selection = panels.bench.selection();
    if (panels.layout.brushes > 0) return "Paint " + brush_name(panels.bench.document().grid(), panels.tools.brush());
    if (panels.tools.tool().part == PartKind::room) return "Rooms";
    if (selection.empty()) return panels.bench.document().subject().host ? "Room" : "Level";
    if (selection.begin()->kind == PartKind::cell && selection.rbegin()->kind == PartKind::cell)
        return selection.size() == 1 ? "A cell of the grid" : fmt::format("{} cells of the grid", selection.size());
    if (selection.size() > 1) return fmt::format("{} parts", selection.size());
    const PartRef ref = *selection.begin();
    return is_listed(ref) ? fmt::format("{}[{}]", key_of(ref.kind), ref.item) : "Spawn";
}

std::string help_text(const Panels& panels) {
    const auto describe = [](const Tool& tool) {
        return fmt::format("{} ({}): {}", tool.name, tool.shortcut, tool.help);
    };
    const Widget widget =
        panels.typing ? Widget{Widget::Kind::property, panels.typing->property} : panels.hovered.value_or(Widget{});
    const Grid& grid = panels.bench.document().grid();
    const std::span<const Tool> tools = panels.bench.document().tools();
    switch (widget.kind) {
        case Widget::Kind::background: break;
        case Widget::Kind::finding: return "Click to watch the keys that lead here";
        case Widget::Kind::button: return std::string(button_rows.at(widget.index).hint);
        case Widget::Kind::row: return std::string(panels.rows[widget.index].hint);
        case Widget::Kind::tool: return widget.index < tools.size() ? describe(tools[widget.index]) : "";
        case Widget::Kind::brush: return "Paint " + brush_name(grid, brushes_of(grid).at(widget.index));
        case Widget::Kind::property:
            return fmt::format("{}: {}", panels.properties[widget.index].key, panels.properties[widget.index].hint);
    }
    return describe(panels.tools.tool());
}

std::string_view keys_text(const Panels& panels) {
    if (panels.typing) return "Enter: set   Tab: next   Esc: leave it   Nothing typed: the default";
    if (panels.tools.tool().part == PartKind::room)
        return "Enter: edit its file   Insert: new room   Page ↑ ↓: reorder   Del: take out   F1: all keys";
    if (panels.bench.selection().empty())
        return "F2: play here   Space+drag: pan   Right click: erase   Ctrl+V: paste   F1: all keys";
    return "F2: play here   Arrows: nudge   Ctrl+C: copy   Ctrl+D: duplicate   Del: delete   F1: all keys";
}

using KeyHelp = std::pair<std::string_view, std::string_view>;

constexpr std::array<KeyHelp, 36> key_help{{
    {"V", "Select"},
    {"B, T, E, K", "Block, trigger, entity, kind"},
    {"S, G", "Spawn, paint the grid"},
    {"P, L", "Path, link"},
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
    {"Tab", "Type the properties"},
    {"↓ while typing", "Pick from a list"},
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
    {"F", "Show the whole level"},
    {"J", "Jump arc on, off"},
    {"R", "Route, reached area, off"},
    {"W", "Next error, warning or finding"},
    {"Esc", "Cancel, deselect, go back"},
    {"F1", "These keys"},
    {"F11", "Full screen"},
    {"Ctrl+Q", "Quit"},
}};

}  // namespace

void draw_panels(const Ui& ui, const Panels& panels) {
    draw_top_bar(ui, panels);
    const Point place = snapped(panels.pointer.value_or(Point{}), 1_px);
    draw_help_bar(ui, help_text(panels), keys_text(panels),
                  panels.pointer ? to_string(place.x) + ", " + to_string(place.y) : "");
    const PixelRect side = panels.layout.side_panel();
    ui.fill(side, bar_colour.faded(0.94));
    ui.text(ui.font().shortened(side_heading(panels), side.width - 20), {side.x + 5, side.y}, {ink::accent});
    if (panels.layout.most_scrolled_rows() > 0) ui.text("↑↓", {side.right() - 4, side.y}, {ink::dim, Align::right});
    panels.layout.brushes > 0 ? draw_brushes(ui, panels) : draw_properties(ui, panels);
}

std::vector<Symbol> brushes_of(const Grid& grid) {
    std::vector<Symbol> brushes;
    for (const auto& [symbol, meaning] : grid.legend) {
        if (symbol == grid.blank || !std::holds_alternative<EmptyCell>(meaning)) brushes.push_back(symbol);
    }
    std::ranges::stable_sort(brushes, {}, [&](Symbol symbol) { return grid.legend.at(symbol).index(); });
    return brushes;
}

int draw_message(const Ui& ui, const PixelRect& area, std::string_view text, Colour colour, int top) {
    const std::vector<std::string> lines = ui.font().wrap(text, std::max(area.width - 14, 20), 3);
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
