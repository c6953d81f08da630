#include "editor/ui/editor_layout.hpp"

#include <algorithm>
#include <numeric>

namespace foothold::editor {
namespace {

constexpr int bar_height = 14;
constexpr int help_line_height = 13;
constexpr int tool_side = 17;
constexpr int fewest_tool_columns = 2;
constexpr int most_tool_columns = 4;
constexpr int panel_width = 118;
constexpr int wide_panel_width = 210;
constexpr int role_panel_width = 156;
constexpr int panel_heading = 14;
constexpr int panel_foot = 1;
constexpr int panel_row_height = 11;

int height_between_bars(const EditorLayout& layout) {
    return std::max(layout.height - bar_height - help_line_height, 1);
}

int docked_width(const EditorLayout& layout) {
    return layout.has_roles && layout.roles_are_open ? role_panel_width : 0;
}

int tool_rows_in_view(const EditorLayout& layout) { return std::max(height_between_bars(layout) / tool_side, 1); }

int tool_rows(std::span<const int> groups, int columns) {
    int rows = 0;
    for (const int count : groups) rows += (count + columns - 1) / columns;
    return rows;
}

/// The palette is as narrow as it can be with all of its tools in view.
int tool_columns(const EditorLayout& layout) {
    int columns = fewest_tool_columns;
    while (columns < most_tool_columns && tool_rows(layout.tool_groups, columns) > tool_rows_in_view(layout)) ++columns;
    return columns;
}

/// Returns its column and its row.
PixelPoint place_of_tool(const EditorLayout& layout, std::size_t tool) {
    const int columns = tool_columns(layout);
    auto within = static_cast<int>(tool);
    std::size_t group = 0;
    for (; group < layout.tool_groups.size() && within >= layout.tool_groups[group]; ++group)
        within -= layout.tool_groups[group];
    return {within % columns, tool_rows(std::span(layout.tool_groups).first(group), columns) + within / columns};
}

std::optional<PixelRect> tool_area(const EditorLayout& layout, std::size_t tool) {
    const PixelPoint place = place_of_tool(layout, tool);
    const int row = place.y - std::min(layout.scrolled_tool_rows, layout.most_scrolled_tool_rows());
    if (row < 0 || row >= tool_rows_in_view(layout)) return std::nullopt;
    return PixelRect{place.x * tool_side, bar_height + row * tool_side, tool_side, tool_side};
}

int row_of_property(const EditorLayout& layout, std::size_t property) {
    const std::size_t paired_so_far =
        std::clamp(property + 1, layout.first_paired, layout.first_paired + layout.paired);
    return static_cast<int>(layout.rows + property - (paired_so_far - layout.first_paired) / 2);
}

int row_count(const EditorLayout& layout) {
    return layout.panel_is_open ? row_of_property(layout, layout.properties) : 0;
}

int rows_in_view(const EditorLayout& layout) {
    const int room = height_between_bars(layout) - panel_heading - panel_foot;
    return std::clamp(room / panel_row_height, 0, row_count(layout));
}

std::optional<PixelRect> panel_row_area(const EditorLayout& layout, Widget widget) {
    const bool is_property = widget.kind == Widget::Kind::property;
    const int rows_above = is_property ? row_of_property(layout, widget.index) : static_cast<int>(widget.index);
    const int row = rows_above - std::min(layout.scrolled_rows, layout.most_scrolled_rows());
    if (row < 0 || row >= rows_in_view(layout)) return std::nullopt;
    const PixelRect panel = layout.side_panel();
    PixelRect area{panel.x + 3, panel.y + panel_heading + row * panel_row_height, panel.width - 6, panel_row_height};
    if (is_property && layout.is_paired(widget.index)) {
        area.width /= 2;
        area.x += static_cast<int>((widget.index - layout.first_paired) % 2) * area.width;
    }
    return area;
}

/// Returns how far to scroll, as near to `scrolled` as can be, for `row` to be in view.
int scrolled_to(int row, int scrolled, int in_view) { return std::min(std::max(scrolled, row + 1 - in_view), row); }

}  // namespace

void EditorLayout::take_tools(std::span<const Tool> tools) {
    tool_groups = {0};
    char group = 0;
    for (const Tool& tool : tools) {
        const bool makes_parts = tool.kind == ToolKind::draw && tool.part != PartKind::room;
        if (makes_parts && std::exchange(group, tool.shortcut) != tool.shortcut) tool_groups.push_back(0);
        ++tool_groups.back();
    }
}

void EditorLayout::take_properties(std::span<const Property> shown) {
    constexpr auto box_keys = name_list("x", "y", "width", "height");
    const auto first = std::ranges::find(shown, box_keys.front(), &Property::key);
    const auto last =
        std::ranges::mismatch(first, shown.end(), box_keys.begin(), box_keys.end(), {}, &Property::key).in1;
    properties = shown.size();
    first_paired = static_cast<std::size_t>(first - shown.begin());
    paired = static_cast<std::size_t>(last - first) / 2 * 2;
    panel_is_wide = std::ranges::count(shown, PropertyKind::lines, &Property::kind) > 0;
}

PixelRect EditorLayout::top_bar() const { return {0, 0, width + 1, bar_height}; }

PixelRect EditorLayout::help_line() const { return {0, height - help_line_height, width + 1, help_line_height + 1}; }

PixelRect EditorLayout::palette() const {
    return {0, bar_height, tool_columns(*this) * tool_side + 1, height_between_bars(*this)};
}

PixelRect EditorLayout::side_panel() const {
    const int wide = panel_is_open && panel_is_wide ? wide_panel_width : std::max(panel_width, docked_width(*this));
    return {panel_is_open && panel_is_at_left ? palette().right() : width - wide, bar_height, wide,
            panel_heading + rows_in_view(*this) * panel_row_height + panel_foot};
}

PixelRect EditorLayout::role_panel() const {
    const int wide = std::max(panel_width, docked_width(*this));
    const int top = side_panel().right() == width ? side_panel().bottom() : bar_height;
    const int room = has_roles ? std::max(help_line().y - top, 0) : 0;
    return {width - wide, top, wide, roles_are_open ? room : std::min(room, panel_heading)};
}

PixelRect EditorLayout::level_area() const {
    const PixelRect tools = palette();
    return {tools.right(), tools.y, std::max(width - tools.right() - docked_width(*this), 1), tools.height};
}

PixelRect EditorLayout::beside_panel() const {
    PixelRect area = level_area();
    const PixelRect panel = side_panel();
    const bool is_at_left = panel.x == area.x;
    area.width = std::max(is_at_left ? area.width - panel.width : panel.x - area.x, 1);
    if (is_at_left) area.x = panel.right();
    return area;
}

int EditorLayout::most_scrolled_rows() const { return row_count(*this) - rows_in_view(*this); }

int EditorLayout::most_scrolled_tool_rows() const {
    return std::max(tool_rows(tool_groups, tool_columns(*this)) - tool_rows_in_view(*this), 0);
}

void EditorLayout::scroll_to(Widget widget) {
    if (widget.kind == Widget::Kind::tool) {
        scrolled_tool_rows =
            scrolled_to(place_of_tool(*this, widget.index).y, scrolled_tool_rows, tool_rows_in_view(*this));
    } else {
        scrolled_rows = scrolled_to(row_of_property(*this, widget.index), scrolled_rows, rows_in_view(*this));
    }
}

void EditorLayout::scroll_at(PixelPoint point, int by_rows) {
    if (palette().holds(point))
        scrolled_tool_rows = std::clamp(scrolled_tool_rows + by_rows, 0, most_scrolled_tool_rows());
    if (side_panel().holds(point)) scrolled_rows = std::clamp(scrolled_rows + by_rows, 0, most_scrolled_rows());
}

std::optional<PixelRect> EditorLayout::area_of(Widget widget) const {
    switch (widget.kind) {
        case Widget::Kind::tool: return tool_area(*this, widget.index);
        case Widget::Kind::button: {
            int x = width - 1;
            for (const ButtonRow& button : std::span(button_rows).subspan(widget.index)) x -= button.width;
            return PixelRect{x, 1, button_rows.at(widget.index).width - 1, bar_height - 2};
        }
        case Widget::Kind::heading: return PixelRect{side_panel().x, bar_height, side_panel().width, panel_heading - 1};
        case Widget::Kind::row:
        case Widget::Kind::property: return panel_row_area(*this, widget);
        default: return std::nullopt;
    }
}

std::optional<Widget> EditorLayout::widget_at(PixelPoint point) const {
    const std::array panels{top_bar(), help_line(), palette(), side_panel(), role_panel()};
    if (std::ranges::none_of(panels, [&](const PixelRect& panel) { return panel.holds(point); })) return std::nullopt;
    const auto tools = static_cast<std::size_t>(std::reduce(tool_groups.begin(), tool_groups.end()));
    const std::array counts{std::pair(Widget::Kind::button, button_count), std::pair(Widget::Kind::tool, tools),
                            std::pair(Widget::Kind::heading, std::size_t{1}), std::pair(Widget::Kind::row, rows),
                            std::pair(Widget::Kind::property, properties)};
    for (const auto& [kind, count] : counts) {
        for (Widget widget{kind, 0}; widget.index < count; ++widget.index) {
            if (const auto area = area_of(widget); area && area->holds(point)) return widget;
        }
    }
    return Widget{};
}

}  // namespace foothold::editor
