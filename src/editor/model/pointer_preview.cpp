#include "editor/model/part_edits.hpp"
#include "editor/model/pointer_tools.hpp"
#include "editor/model/room_edits.hpp"
#include "editor/model/snapping.hpp"

// Where a gesture leads. The preview and the edit both ask here, so what is shown is what is done.

namespace foothold::editor {
namespace {

/// Along each side of a box of cells that is filled at once.
constexpr std::int64_t most_cells_filled = 512;

}  // namespace

bool PointerTools::moves_cells() const {
    const auto cell = bench_.selection().lower_bound({PartKind::cell});
    return cell != bench_.selection().end() && cell->kind == PartKind::cell;
}

Point PointerTools::way_to_duplicate() const {
    const Selection& selection = bench_.selection();
    if (selection.empty() || (!moves_cells() && selection.begin()->kind != PartKind::room))
        return {snap_ * 2, -snap_ * 2};
    return {-snapped_down(-document().box_around(selection).width, stride()), {}};
}

const PlacedPart* PointerTools::part_under(Point point) const {
    return tool_->part == PartKind::room ? listed_room_at(document(), point) : part_at(document(), point);
}

Point PointerTools::travel() const {
    if (!dragged_) return {};
    Point by = snapped(now_.position - start_, gesture_ == Gesture::move ? stride() : step());
    if (now_.extend) (abs(by.x) < abs(by.y) ? by.x : by.y) = {};
    const bool places_rooms = gesture_ == Gesture::move && grabbed_.ref.kind == PartKind::room && !now_.unsnapped;
    return places_rooms && !moves_cells() ? pulled_to_rooms(document(), bench_.selection(), by, now_.reach * 4) : by;
}

Rect PointerTools::placed_box(bool dragged) const {
    const Size size = size_for_click(*tool_, document().level());
    if (tool_->kind == ToolKind::spawn) return spawn_placed_at(document(), player_at_pointer());
    if (dragged && tool_->part != PartKind::entity) return squares_between(start_, now_.position, step());

    const Point corner = now_.position - Point{size.width / 2, size.height / 2};
    const Point middle = snapped(now_.position, step()) - Point{size.width / 2, size.height / 2};
    const Rect box = rect_at(tool_->part == PartKind::entity ? middle : snapped(corner, step()), size);
    return places_on_ground(*tool_) && !now_.unsnapped ? on_nearby_ground(document().level(), box) : box;
}

Rect PointerTools::player_at_pointer() const {
    const Size size = document().level().tuning.size();
    const Point feet = snapped(now_.position + Point{{}, size.height / 2}, step());
    const Rect box = rect_at(standing_in(rect_at(feet, {}), size), size);
    return now_.unsnapped ? box : on_nearby_ground(document().level(), box);
}

Rect PointerTools::resized_box() const {
    return resized(grabbed_.box, handle_, dragged_ ? now_.position - start_ : Point{}, step());
}

Point PointerTools::dragged_stop() const {
    return (gesture_ == Gesture::move_stop ? grabbed_.path.at(stop_) : grabbed_.box.position()) + travel();
}

Rect PointerTools::marquee() const { return hull(rect_at(start_, {}), rect_at(now_.position, {})); }

std::set<Cell> PointerTools::stroke() const {
    if (!now_.extend) return cells_;
    const Cell first = document().grid().cell_at(marquee().position());
    const Cell last = document().grid().cell_at({marquee().right(), marquee().bottom()});
    std::set<Cell> cells;
    for (Cell cell = first; cell.row <= std::min(last.row, first.row + most_cells_filled); ++cell.row) {
        const std::int64_t last_column = std::min(last.column, first.column + most_cells_filled);
        for (cell.column = first.column; cell.column <= last_column; ++cell.column) cells.insert(cells.end(), cell);
    }
    return cells;
}

Preview PointerTools::preview_of_click() const {
    const Grid& grid = document().grid();
    if (paints()) return {{grid.area_of(grid.cell_at(now_.position))}};
    if (tool_->kind == ToolKind::spawn) return {{placed_box(false)}};
    const PlacedPart* under = part_under(now_.position);
    const bool draws = tool_->kind == ToolKind::draw;
    if (under != nullptr && (!draws || under->ref.kind == tool_->part))
        return {.target = under->piece.value_or(under->box)};
    return draws ? Preview{{placed_box(false)}} : Preview{};
}

Preview PointerTools::preview() const {
    const Grid& grid = document().grid();
    Preview preview;
    switch (revision_ == document().revision() ? gesture_ : Gesture::none) {
        case Gesture::none: return preview_of_click();
        case Gesture::place: return {{placed_box(dragged_)}};
        case Gesture::marquee: return {.marquee = marquee()};
        case Gesture::resize: return {{resized_box()}};
        case Gesture::move:
            for (const Point by = travel(); const PartRef ref : bench_.selection()) {
                const Rect box = moved(document().find(ref)->box, by);
                if (dragged_) preview.boxes.push_back(ref == the_spawn ? spawn_placed_at(document(), box) : box);
            }
            break;
        case Gesture::move_stop:
        case Gesture::add_stop: {
            const std::size_t stops_before = gesture_ == Gesture::move_stop ? stop_ : grabbed_.path.size();
            const Point previous = stops_before == 0 ? grabbed_.box.position() : grabbed_.path[stops_before - 1];
            preview.boxes = {rect_at(dragged_stop(), grabbed_.box.size())};
            preview.line = {rect_at(previous, grabbed_.box.size()).centre(), preview.boxes.front().centre()};
            break;
        }
        case Gesture::link:
            preview.line = {grabbed_.box.centre(), now_.position};
            if (const PlacedPart* under = part_at(document(), now_.position))
                preview.target = under->piece.value_or(under->box);
            break;
        case Gesture::paint:
        case Gesture::erase:
            for (const Cell cell : stroke()) preview.boxes.push_back(grid.area_of(cell));
            preview.erases = gesture_ == Gesture::erase;
            break;
    }
    return preview;
}

}  // namespace foothold::editor
