#include "editor/ui/editor_layout.hpp"

#include <algorithm>

#include "editor/model/tools.hpp"

namespace foothold::editor {
namespace {

constexpr int button_height = 14;
constexpr int icon_side = 18;
constexpr int panel_width = 118;
constexpr int panel_heading = 14;
constexpr int panel_foot = 1;
constexpr int text_row_height = 11;
constexpr std::size_t brushes_per_row = 6;
constexpr std::size_t most_kinds_shown = 40;

int row_height(const EditorLayout& layout) { return layout.brushes > 0 ? icon_side : text_row_height; }

int row_of_property(const EditorLayout& layout, std::size_t property) {
    const std::size_t paired_so_far =
        std::clamp(property + 1, layout.first_paired, layout.first_paired + layout.paired);
    return static_cast<int>(layout.rows + property - (paired_so_far - layout.first_paired) / 2);
}

int row_count(const EditorLayout& layout) {
    const auto brush_rows = static_cast<int>((layout.brushes + brushes_per_row - 1) / brushes_per_row);
    return row_of_property(layout, layout.properties) + brush_rows;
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
        if (at >= tools.size()) {
            if (at == tools.size()) area.x += gap;
            if (area.right() > layout.width) area = {2, area.bottom(), tool_width, icon_side};
            continue;
        }
        if (group_of(tools[at]) == group_of(tools[at - 1])) continue;
        area.x += gap;
        const auto in_group = static_cast<int>(std::ranges::count(tools, group_of(tools[at]), group_of));
        if (area.x + in_group * tool_width > layout.width) area = {2, area.bottom(), tool_width, icon_side};
    }
    return area;
}

}  // namespace

void EditorLayout::pair_up(std::span<const Property> shown) {
    constexpr auto box_keys = name_list("x", "y", "width", "height");
    const auto first = std::ranges::find(shown, box_keys.front(), &Property::key);
    const auto last =
        std::ranges::mismatch(first, shown.end(), box_keys.begin(), box_keys.end(), {}, &Property::key).in1;
    first_paired = static_cast<std::size_t>(first - shown.begin());
    paired = static_cast<std::size_t>(last - first) / 2 * 2;
}

std::size_t EditorLayout::tool_count() const { return all_tools().size() + std::min(kinds, most_kinds_shown); }

PixelRect EditorLayout::top_bar() const { return {0, 0, width + 1, tool_area(*this, tool_count() - 1).bottom() + 2}; }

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
    const int row = row_of_property(*this, property);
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
    const bool is_property = widget.kind == Widget::Kind::property;
    const int rows_above = is_property ? row_of_property(*this, widget.index)
                                       : static_cast<int>(widget.index / (is_brush ? brushes_per_row : 1));
    const int row = rows_above - std::min(scrolled_rows, most_scrolled_rows());
    if (widget.kind == Widget::Kind::background || row < 0 || row >= rows_in_view(*this)) return std::nullopt;
    const PixelRect panel = side_panel();
    const int y = panel.y + panel_heading + row * row_height(*this);
    const PixelRect whole{panel.x + 3, y, panel.width - 6, text_row_height};
    if (is_property && is_paired(widget.index)) {
        const int half = whole.width / 2;
        return PixelRect{whole.x + static_cast<int>((widget.index - first_paired) % 2) * half, y, half, whole.height};
    }
    if (!is_brush) return whole;
    return PixelRect{panel.x + 5 + static_cast<int>(widget.index % brushes_per_row) * icon_side, y, icon_side,
                     icon_side};
}

std::optional<Widget> EditorLayout::widget_at(PixelPoint point) const {
    if (!top_bar().holds(point) && !help_bar().holds(point) && !side_panel().holds(point)) return std::nullopt;
    const std::array counts{std::pair(Widget::Kind::button, button_count), std::pair(Widget::Kind::tool, tool_count()),
                            std::pair(Widget::Kind::row, rows), std::pair(Widget::Kind::property, properties),
                            std::pair(Widget::Kind::brush, brushes)};
    for (const auto& [kind, count] : counts) {
        for (Widget widget{kind, 0}; widget.index < count; ++widget.index) {
            if (const auto area = area_of(widget); area && area->holds(point)) return widget;
        }
    }
    return Widget{};
}

}  // namespace foothold::editor
