#pragma once

#include "editor/model/picking.hpp"
#include "editor/model/tools.hpp"
#include "editor/model/workbench.hpp"

namespace foothold::editor {

/// The pointer in the level's own coordinates.
struct Pointer {
    Point position;
    /// A few pixels of the screen: the size of a handle, and how far a click may slip before it is a drag.
    Length reach = 2_px;
    /// Shift: adds to the selection, keeps a move straight, or fills a box of cells.
    bool extend = false;
    /// Ctrl: moves a copy.
    bool copy = false;
    /// Alt: does not snap.
    bool unsnapped = false;
};

/// What the gesture under way, or a click, would do.
struct Preview {
    /// Where things would be.
    std::vector<Rect> boxes{};
    /// The part that a click would pick.
    std::optional<Rect> target{};
    std::optional<Rect> marquee{};
    std::optional<std::pair<Point, Point>> line{};
    bool erases = false;
};

/// Turns presses, drags and releases into edits. Nothing changes until the release, so a gesture is one step.
class PointerTools {
public:
    /// `bench` must outlive this.
    explicit PointerTools(Workbench& bench);

    [[nodiscard]] const Tool& tool() const { return *tool_; }
    /// Paint is switched on or off, and takes up the last part that could be painted.
    void pick_tool(const Tool& tool);
    /// Whether the palette shows `tool` as picked.
    [[nodiscard]] bool has_picked(const Tool& tool) const {
        return tool.kind == ToolKind::paint ? paints() : tool.is(*tool_);
    }
    /// Whether the tool in hand fills cells of the grid.
    [[nodiscard]] bool paints() const;
    [[nodiscard]] Length snap() const { return snap_; }
    /// Halves or doubles it, between 1 and 64 px.
    void change_snap(bool coarser);
    /// The same, but going round from one end to the other.
    void cycle_snap(bool coarser);

    void press(const Pointer& pointer);
    /// The other button: removes the stop, part or cells under the pointer.
    void press_to_erase(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void cancel() { gesture_ = Gesture::none; }
    [[nodiscard]] bool busy() const { return gesture_ != Gesture::none; }
    /// Whether the last press has moved too far to be a click.
    [[nodiscard]] bool dragged() const { return dragged_; }

    /// Whether the selection has cells of the grid.
    [[nodiscard]] bool moves_cells() const;
    /// What the selection moves by.
    [[nodiscard]] Length stride() const { return moves_cells() ? document().grid().cell_size : step(); }
    /// From the selection to a duplicate of it. Cells and rooms go beside themselves, as they cannot overlap.
    [[nodiscard]] Point way_to_duplicate() const;
    /// What a press would take hold of, or null.
    [[nodiscard]] const PlacedPart* part_under(Point point) const;
    [[nodiscard]] Preview preview() const;
    /// The part whose handles show, or null.
    [[nodiscard]] const PlacedPart* resizable_part() const;
    /// Where the player would stand if put at the pointer.
    [[nodiscard]] Rect player_at_pointer() const;

private:
    enum class Gesture : std::uint8_t { none, place, marquee, move, resize, move_stop, add_stop, link, paint, erase };

    [[nodiscard]] const Document& document() const { return bench_.document(); }
    [[nodiscard]] Length step() const { return now_.unsnapped ? 1_px : snap_; }
    [[nodiscard]] Point travel() const;
    [[nodiscard]] Rect placed_box(bool dragged) const;
    [[nodiscard]] Rect resized_box() const;
    [[nodiscard]] Point dragged_stop() const;
    [[nodiscard]] Rect marquee() const;
    [[nodiscard]] std::set<Cell> stroke() const;
    [[nodiscard]] Preview preview_of_click() const;

    void follow_palette();
    void begin(const Pointer& pointer);
    bool grab_handle();
    bool grab_stop();
    void grab_part();
    void grab_traveller();
    void finish(Gesture gesture);
    void finish_link(const PlacedPart& to);
    void finish_placing();
    void finish_painting(bool erases);

    Workbench& bench_;
    /// It is a copy, since the tools of kinds last only until the next change.
    std::unique_ptr<const Tool> tool_;
    Tool last_paintable_ = tool_named("Block");
    bool paint_is_on_ = false;
    /// The document's revision that those tools are from.
    std::uint64_t palette_revision_ = 0;
    Length snap_ = 8_px;

    Gesture gesture_ = Gesture::none;
    /// The document's when the gesture began. If it changes meanwhile, what was grabbed may be gone.
    std::uint64_t revision_ = 0;
    Point start_;
    Pointer now_;
    bool dragged_ = false;
    PlacedPart grabbed_;
    bool was_selected_ = false;
    Handle handle_;
    std::size_t stop_ = 0;
    std::set<Cell> cells_;
};

}  // namespace foothold::editor
