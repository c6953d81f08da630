#include "editor/ui/panel_placement.hpp"

namespace foothold::editor {
namespace {

bool panel_covers(EditorLayout layout, bool at_left, const PixelRect& part) {
    layout.panel_is_open = true;
    layout.panel_is_at_left = at_left;
    const PixelRect panel = layout.side_panel();
    return part.x < panel.right() && panel.x < part.right() && part.y < panel.bottom() && panel.y < part.bottom();
}

}  // namespace

void PanelPlacement::place(EditorLayout& layout, const PointerTools& tools, const Selection& selection,
                           const std::function<PixelRect()>& selected) {
    const Tool& tool = tools.tool();
    const bool has_changed = tool_ != tool.name || selection_ != selection;
    if (has_changed) {
        tool_ = tool.name;
        selection_ = selection;
        chosen_.reset();
    }
    const bool is_wanted = tool.part == PartKind::room || (tool.kind == ToolKind::select && !selection.empty());
    const bool is_in_the_way = !is_pinned_ && tools.busy() && tools.dragged();
    const bool was_open = std::exchange(is_open_, chosen_.value_or(is_pinned_ || is_wanted) && !is_in_the_way);
    // It never changes sides while it is in use.
    if (is_open_ && (has_changed || !was_open)) {
        // The list of rooms must stay under the pointer that picks from it.
        const PixelRect part = selection.empty() || tool.part == PartKind::room ? PixelRect{} : selected();
        is_at_left_ = panel_covers(layout, false, part) && !panel_covers(layout, true, part);
    }
    layout.panel_is_open = is_open_;
    layout.panel_is_at_left = is_at_left_;
}

}  // namespace foothold::editor
