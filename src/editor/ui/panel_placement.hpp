#pragma once

#include "editor/model/pointer_tools.hpp"
#include "editor/ui/editor_layout.hpp"

namespace foothold::editor {

/// Decides when the side panel is open, and on which side. It opens for what is picked with Select, and stays out of
/// the way of drawing and dragging. The author can overrule that.
class PanelPlacement {
public:
    /// `selected` is the box around the selection, in the pixels of the layout.
    void place(EditorLayout& layout, const PointerTools& tools, const Selection& selection,
               const std::function<PixelRect()>& selected);
    /// Opened like this, it stays open. Folded, it stays so until the selection or the tool changes.
    void toggle() { chosen_ = is_pinned_ = !is_open_; }
    /// It stays open until the selection or the tool changes.
    void open() { chosen_ = true; }

private:
    bool is_open_ = false;
    bool is_pinned_ = false;
    bool is_at_left_ = false;
    /// What the author wants for the tool and the selection below.
    std::optional<bool> chosen_;
    std::string tool_;
    Selection selection_;
};

}  // namespace foothold::editor
