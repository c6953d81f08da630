#include "editor/ui/editor_layout.hpp"

#include <algorithm>

#include "editor/model/tools.hpp"

namespace foothold::editor {
namespace {

constexpr int button_height = 14;
constexpr int icon_side = 18;
constexpr int panel_width = 118;
constexpr int panel_heading = 15;
constexpr int panel_foot = 4;
constexpr std::size_t brushes_per_row = 6;

int row_height(const EditorLayout& layout) { return layout.brushes > 0 ? icon_side : Font::line_height; }

int row_count(const EditorLayout& layout) {
    return static_cast<int>(layout.rows + layout.properties + (layout.brushes + brushes_per_row - 1) / brushes_per_row);
}

int rows_in_view(const EditorLayout& layout) {
    const int room = layout.level_area().height - panel_heading - panel_foot;
    return std::clamp(room / row_height(layout), 0, row_count(layout));
}

int group_of(const Tool& tool) { return tool.kind == ToolKind::draw ? static_cast<int>(tool.part) : 0; }

/// A group of tools that does not fit in a row starts the next.
PixelRect tool_area(const EditorLayout& layout, std::size_t index) {
    constexpr int gap = 6;
    constexpr int tool_width = icon_side - 1;
    const std::span<const Tool> tools = all_tools();
    PixelRect area{2, button_height + 1, tool_width, icon_side};
    for (std::size_t at = 1; at <= index; ++at) {
        area.x += tool_width;
        if (group_of(tools[at]) == group_of(tools[at - 1])) continue;
        area.x += gap;
        const auto in_group = static_cast<int>(std::ranges::count(tools, group_of(tools[at]), group_of));
        if (area.x + in_group * tool_width > layout.width) area = {2, area.bottom(), tool_width, icon_side};
    }
    return area;
}

}  // namespace

PixelRect EditorLayout::top_bar() const {
    return {0, 0, width + 1, tool_area(*this, all_tools().size() - 1).bottom() + 2};
}

PixelRect EditorLayout::help_bar() const { return help_bar_of(width, height); }

PixelRect EditorLayout::side_panel() const {
    return {width - panel_width, top_bar().bottom(), panel_width,
            panel_heading + rows_in_view(*this) * row_height(*this) + panel_foot};
}

PixelRect EditorLayout::level_area() const {
    return {0, top_bar().bottom(), std::max(width - panel_width, 1), std::max(help_bar().y - top_bar().bottom(), 1)};
}

int EditorLayout::most_scrolled_rows() const { return row_count(*this) - rows_in_view(*this); }

void EditorLayout::scroll_to(std::size_t property) {
    const int row = static_cast<int>(rows + property);
    scrolled_rows = std::min(std::max(scrolled_rows, row + 1 - rows_in_view(*this)), row);
}

std::optional<PixelRect> EditorLayout::area_of(Widget widget) const {
    if (widget.kind == Widget::Kind::tool) return tool_area(*this, widget.index);
    if (widget.kind == Widget::Kind::button) {
        int x = width - 1;
        for (const ButtonRow& button : std::span(button_rows).subspan(widget.index)) x -= button.width;
        return PixelRect{x, 1, button_rows.at(widget.index).width - 1, button_height - 1};
    }
    const bool is_brush = widget.kind == Widget::Kind::brush;
    const std::size_t rows_above = widget.kind == Widget::Kind::property ? rows : 0;
    const int row = static_cast<int>(is_brush ? widget.index / brushes_per_row : rows_above + widget.index) -
                    std::min(scrolled_rows, most_scrolled_rows());
    if (widget.kind == Widget::Kind::background || row < 0 || row >= rows_in_view(*this)) return std::nullopt;
    const PixelRect panel = side_panel();
    const int y = panel.y + panel_heading + row * row_height(*this);
    if (!is_brush) return PixelRect{panel.x + 3, y, panel.width - 6, Font::line_height};
    return PixelRect{panel.x + 5 + static_cast<int>(widget.index % brushes_per_row) * icon_side, y, icon_side,
                     icon_side};
}

std::optional<Widget> EditorLayout::widget_at(PixelPoint point) const {
    if (!top_bar().holds(point) && !help_bar().holds(point) && !side_panel().holds(point)) return std::nullopt;
    const std::array counts{std::pair(Widget::Kind::button, button_count),
                            std::pair(Widget::Kind::tool, all_tools().size()), std::pair(Widget::Kind::row, rows),
                            std::pair(Widget::Kind::property, properties), std::pair(Widget::Kind::brush, brushes)};
    for (const auto& [kind, count] : counts) {
        for (Widget widget{kind, 0}; widget.index < count; ++widget.index) {
            if (const auto area = area_of(widget); area && area->holds(point)) return widget;
        }
    }
    return Widget{};
}

}  // namespace foothold::editor
