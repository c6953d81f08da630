#include "editor/model/pointer_tools.hpp"

#include <utility>

#include "editor/model/brushes.hpp"
#include "editor/model/cell_edits.hpp"
#include "editor/model/link_edits.hpp"
#include "editor/model/part_edits.hpp"
#include "editor/model/room_edits.hpp"
#include "editor/model/snapping.hpp"

namespace foothold::editor {
namespace {

constexpr Length finest_snap = 1_px;
constexpr Length coarsest_snap = 64_px;

}  // namespace

PointerTools::PointerTools(Workbench& bench) : bench_(bench), tool_(std::make_unique<Tool>(tool_named("Block"))) {
    const Grid& grid = document().grid();
    // Half a cell, unless the cells are of such a size that 8 px fits them too.
    if (snapped_down(grid.cell_size, snap_) != grid.cell_size) snap_ = std::max(grid.cell_size / 2, 1_px);
}

void PointerTools::pick_tool(const Tool& tool) {
    cancel();
    if (tool.kind == ToolKind::paint) {
        paint_is_on_ = !paints();
        if (paint_is_on_) tool_ = std::make_unique<Tool>(last_paintable_);
        return;
    }
    tool_ = std::make_unique<Tool>(tool);
    if (can_paint(*tool_)) last_paintable_ = *tool_;
}

bool PointerTools::paints() const { return paint_is_on_ && can_paint(*tool_); }

/// A kind may have been changed, or be gone.
void PointerTools::follow_palette() {
    if (std::exchange(palette_revision_, document().revision()) == document().revision()) return;
    const auto renewed = [&](const Tool& old) {
        const std::span<const Tool> tools = document().tools();
        const auto found = std::ranges::find_if(tools, [&](const Tool& tool) { return tool.is(old); });
        return found != tools.end() ? *found : tool_named("Block");
    };
    tool_ = std::make_unique<Tool>(renewed(*tool_));
    last_paintable_ = renewed(last_paintable_);
}

void PointerTools::change_snap(bool coarser) {
    snap_ = std::clamp(snapped_down(coarser ? snap_ * 2 : snap_ / 2, 1_px), finest_snap, coarsest_snap);
}

void PointerTools::cycle_snap(bool coarser) {
    const Length before = snap_;
    change_snap(coarser);
    if (snap_ == before) snap_ = coarser ? finest_snap : coarsest_snap;
}

const PlacedPart* PointerTools::resizable_part() const {
    const Selection& selection = bench_.selection();
    if (selection.empty() && tool_->kind == ToolKind::select) return document().find(the_bounds);
    const bool has_handles = tool_->kind == ToolKind::select ||
                             (tool_->kind == ToolKind::draw && tool_->part != PartKind::entity && !paints());
    if (!has_handles || selection.size() != 1 || !is_listed(*selection.begin())) return nullptr;
    // The bounds of a room's file give its size.
    const PartRef ref = *selection.begin();
    return ref.kind == PartKind::room && !file_named_by(document(), ref).empty() ? nullptr : document().find(ref);
}

void PointerTools::begin(const Pointer& pointer) {
    follow_palette();
    gesture_ = Gesture::none;
    revision_ = document().revision();
    start_ = pointer.position;
    now_ = pointer;
    dragged_ = false;
    cells_ = {document().grid().cell_at(start_)};
}

void PointerTools::press(const Pointer& pointer) {
    begin(pointer);
    const PlacedPart* under = part_under(start_);
    switch (paints() ? ToolKind::paint : tool_->kind) {
        case ToolKind::spawn: gesture_ = Gesture::place; break;
        case ToolKind::paint: gesture_ = Gesture::paint; break;
        case ToolKind::path:
            if (!grab_stop()) grab_traveller();
            break;
        case ToolKind::link:
            if (under != nullptr) grabbed_ = *under;
            if (under != nullptr) gesture_ = Gesture::link;
            break;
        case ToolKind::select:
            if (!grab_handle() && !grab_stop()) grab_part();
            break;
        case ToolKind::draw:
            if (grab_handle() || grab_stop()) break;
            gesture_ = Gesture::place;
            if (under != nullptr && under->ref.kind == tool_->part &&
                (tool_->part == PartKind::room || bench_.selection().contains(under->ref)))
                grab_part();
            break;
    }
}

void PointerTools::press_to_erase(const Pointer& pointer) {
    if (busy()) return cancel();
    begin(pointer);
    const PlacedPart* under = paints() ? nullptr : part_at(document(), start_);
    if (!paints() && grab_stop()) {
        cancel();
        bench_.edit("removal of a stop", [&](JsonText& json) { remove_stop(json, grabbed_, stop_); });
    } else if (under != nullptr && !under->piece) {
        bench_.select({under->ref});
        bench_.delete_selection();
    } else {
        gesture_ = Gesture::erase;
    }
}

bool PointerTools::grab_handle() {
    const PlacedPart* part = resizable_part();
    if (part == nullptr) return false;
    for (const Handle handle : all_handles) {
        if (!holds(handle_area(part->box, handle, now_.reach), start_)) continue;
        grabbed_ = *part;
        handle_ = handle;
        gesture_ = Gesture::resize;
        return true;
    }
    return false;
}

bool PointerTools::grab_stop() {
    // Stops are only outlines, so the drawing tools reach through all but those of the selection.
    const bool reaches_all = tool_->kind != ToolKind::draw;
    const PlacedPart* under = part_at(document(), start_);
    for (const PlacedPart& part : document().parts()) {
        if (part.path.empty() || &part == under) continue;
        if (!bench_.selection().contains(part.ref) && (!reaches_all || under != nullptr)) continue;
        const auto stop =
            std::ranges::find_if(part.path, [&](Point at) { return holds(rect_at(at, part.box.size()), start_); });
        if (stop == part.path.end()) continue;
        grabbed_ = part;
        stop_ = static_cast<std::size_t>(stop - part.path.begin());
        gesture_ = Gesture::move_stop;
        bench_.select({part.ref});
        return true;
    }
    return false;
}

void PointerTools::grab_part() {
    const PlacedPart* under = part_under(start_);
    gesture_ = under == nullptr ? Gesture::marquee : Gesture::move;
    if (under == nullptr) return;
    grabbed_ = *under;
    Selection selection = bench_.selection();
    was_selected_ = selection.contains(under->ref);
    if (was_selected_) return;
    if (!now_.extend) selection.clear();
    selection.merge(piece_of(document(), *under));
    bench_.select(std::move(selection));
}

void PointerTools::grab_traveller() {
    const PlacedPart* part = part_at(document(), start_);
    const bool is_under = part != nullptr && part->can_travel;
    if (!is_under) part = bench_.selection().size() == 1 ? document().find(*bench_.selection().begin()) : nullptr;
    if (part == nullptr || !part->can_travel) return bench_.tell("Start on a block or an enemy", true);
    grabbed_ = *part;
    grabbed_.box = part->piece.value_or(part->box);
    gesture_ = Gesture::add_stop;
    bench_.select(piece_of(document(), *part));
    // Elsewhere, a click is as good as a drag from the selection's middle.
    if (!is_under) start_ = grabbed_.box.centre();
    dragged_ = !is_under;
}

void PointerTools::move(const Pointer& pointer) {
    follow_palette();
    if (revision_ != document().revision()) cancel();
    const Point from = std::exchange(now_, pointer).position;
    const Point slip = now_.position - start_;
    dragged_ = dragged_ || std::max(abs(slip.x), abs(slip.y)) > now_.reach;
    if (gesture_ != Gesture::paint && gesture_ != Gesture::erase) return;

    // A quick hand skips cells between two reports.
    const Grid& grid = document().grid();
    const Point way = now_.position - from;
    const std::int64_t steps =
        std::min<std::int64_t>(std::max(abs(way.x), abs(way.y)).units() * 2 / grid.cell_size.units() + 1, 4096);
    for (std::int64_t at = 1; at <= steps; ++at) {
        cells_.insert(grid.cell_at(from + Point{way.x * at / steps, way.y * at / steps}));
    }
}

void PointerTools::release(const Pointer& pointer) {
    move(pointer);
    finish(gesture_);
    cancel();
}

void PointerTools::finish(Gesture gesture) {
    Selection selection = now_.extend ? bench_.selection() : Selection{};
    const PlacedPart* under = part_at(document(), now_.position);
    switch (gesture) {
        case Gesture::none: break;
        case Gesture::place: finish_placing(); break;
        case Gesture::paint:
        case Gesture::erase: finish_painting(gesture == Gesture::erase); break;
        case Gesture::marquee:
            selection.merge(parts_within(document(), marquee()));
            bench_.select(std::move(selection));
            break;
        case Gesture::move:
            if (dragged_) {
                now_.copy ? bench_.duplicate_selection(travel()) : bench_.move_selection(travel());
            } else if (was_selected_) {
                // A second click on a piece of the grid narrows the selection to the one cell.
                const Selection piece = piece_of(document(), grabbed_);
                if (now_.extend) std::erase_if(selection, [&](PartRef ref) { return piece.contains(ref); });
                if (!now_.extend) selection = bench_.selection() == piece ? Selection{grabbed_.ref} : piece;
                bench_.select(std::move(selection));
            }
            break;
        case Gesture::resize:
            bench_.edit("resize", [&](JsonText& json) { resize_part(json, grabbed_, resized_box()); });
            break;
        case Gesture::move_stop:
            bench_.edit("move of a stop", [&](JsonText& json) { move_stop(json, grabbed_, stop_, dragged_stop()); });
            break;
        case Gesture::add_stop:
            if (!dragged_) break;
            bench_.edit_listed("new stop", bench_.selection(),
                               [&](JsonText& json, const Document& listed, const Selection& parts) {
                                   const PlacedPart& part = *listed.find(*parts.begin());
                                   add_stop(json, part, part.box.position() + travel());
                               });
            break;
        case Gesture::link:
            bench_.select(piece_of(document(), grabbed_));
            if (under != nullptr && !bench_.selection().contains(under->ref)) finish_link(*under);
            break;
    }
}

void PointerTools::finish_link(const PlacedPart& to) {
    const Selection ends = piece_of(document(), to);
    bench_.edit_listed("link", bench_.selection(), [&](JsonText& json, const Document& listed, const Selection& from) {
        const Listed both = taken_out_of_grid(listed, ends);
        json = both.document.json();
        toggle_link(json, both.document, *both.document.find(*from.begin()), *both.document.find(*both.parts.begin()),
                    now_.extend);
    });
}

void PointerTools::finish_placing() {
    const Rect box = placed_box(dragged_);
    if (tool_->kind == ToolKind::spawn) {
        bench_.edit_and_select("move of the spawn", [&](JsonText& json) {
            place_spawn(json, document().kinds(), box);
            return Selection{the_spawn};
        });
        return;
    }
    // A click on a part of the same kind more likely means that part than another on top of it.
    const PlacedPart* under = part_at(document(), start_);
    if (!dragged_ && under != nullptr && under->ref.kind == tool_->part) return bench_.select({under->ref});
    bench_.edit_and_select(
        "new " + std::string(tool_->part == PartKind::block ? "block" : tool_->type), [&](JsonText& json) {
            return Selection{add_part(json, tool_->part, new_part_members(*tool_, box, document().whole()))};
        });
}

void PointerTools::finish_painting(bool erases) {
    const Grid& grid = document().grid();
    bench_.edit(erases ? "erasing" : "painting", [&](JsonText& json) {
        erases ? paint_cells(json, grid, stroke(), blank_or_refusal(grid)) : paint_with(json, grid, stroke(), *tool_);
    });
}

}  // namespace foothold::editor
