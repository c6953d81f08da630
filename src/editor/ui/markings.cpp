#include "editor/ui/markings.hpp"

#include <numbers>

#include "editor/model/cell_edits.hpp"
#include "editor/model/snapping.hpp"

namespace foothold::editor {
namespace {

constexpr Colour path_colour = Colour::rgb(0x7FE0FF);
constexpr Colour link_colour = Colour::rgb(0xFF9BE8);
constexpr double least_grid_pixels = 10;
/// A line that is longer than this many dots is far out of view, and is drawn with fewer.
constexpr int most_dots = 2000;

/// With a dark rim, so that it shows on sky and on ground alike.
void draw_box(const Ui& ui, const Stage& stage, const Rect& box, Colour colour) {
    if (!overlaps(box, stage.in_sight())) return;
    const PixelRect area = stage.viewport.to_canvas(box);
    const int thickness = (ui.scale() + 1) / 2 + 1;
    stage.canvas.outline({area.x - 1, area.y - 1, area.width + 2, area.height + 2},
                         ink::dark.faded(colour.alpha / 400.0));
    stage.canvas.outline(area, colour, thickness);
}

void draw_dot(const Ui& ui, const Stage& stage, PixelPoint at, Colour colour) {
    const int side = ui.scale();
    stage.canvas.fill({at.x - side / 2 - 1, at.y - side / 2 - 1, side + 2, side + 2}, ink::dark.faded(0.45));
    stage.canvas.fill({at.x - side / 2, at.y - side / 2, side, side}, colour);
}

void draw_dotted_line(const Ui& ui, const Stage& stage, Point from, Point to, Colour colour) {
    if (!overlaps(padded(hull(rect_at(from, {}), rect_at(to, {})), 1_px), stage.in_sight())) return;
    const Spot way = to_spot(to - from);
    const double pixels = std::hypot(way.x, way.y) * stage.viewport.zoom;
    const int dots = static_cast<int>(std::clamp(pixels / (4 * ui.scale()), 1.0, 1.0 * most_dots));
    for (int dot = 0; dot <= dots; ++dot) {
        draw_dot(ui, stage, stage.viewport.to_canvas(to_spot(blend_between(from, to, 1.0 * dot / dots))), colour);
    }
}

void draw_dotted_ring(const Ui& ui, const Stage& stage, Point centre, Length radius, Colour colour) {
    if (!overlaps(padded(rect_at(centre, {}), radius), stage.in_sight())) return;
    constexpr double full_turn = 2 * std::numbers::pi;
    const double pixels = full_turn * radius.to_double() * stage.viewport.zoom;
    const int dots = static_cast<int>(std::clamp(pixels / (4 * ui.scale()), 1.0, 1.0 * most_dots));
    const Spot middle = to_spot(centre);
    for (int dot = 0; dot < dots; ++dot) {
        const double angle = full_turn * dot / dots;
        const Spot spot{middle.x + radius.to_double() * std::cos(angle),
                        middle.y + radius.to_double() * std::sin(angle)};
        draw_dot(ui, stage, stage.viewport.to_canvas(spot), colour);
    }
}

void draw_path(const Ui& ui, const Stage& stage, const PlacedPart& part, Colour colour) {
    Rect previous = part.box;
    for (const Point stop : part.path) {
        const Rect box = rect_at(stop, part.box.size());
        draw_dotted_line(ui, stage, previous.centre(), box.centre(), colour);
        draw_box(ui, stage, box, colour);
        previous = box;
    }
}

/// Neighbours share one outline.
void draw_selected_cell(const Ui& ui, const Stage& stage, const PlacedPart& cell, const Selection& selection) {
    if (!overlaps(cell.box, stage.in_sight())) return;
    const PixelRect area = stage.viewport.to_canvas(cell.box);
    const int line = (ui.scale() + 1) / 2 + 1;
    const auto draw_side = [&](int right, int down, const PixelRect& side) {
        if (!selection.contains({PartKind::cell, cell.ref.item + right, cell.ref.row + down}))
            stage.canvas.fill(side, ink::accent);
    };
    stage.canvas.fill(area, ink::accent.faded(0.22));
    draw_side(-1, 0, {area.x, area.y, line, area.height});
    draw_side(1, 0, {area.right() - line, area.y, line, area.height});
    draw_side(0, -1, {area.x, area.y, area.width, line});
    draw_side(0, 1, {area.x, area.bottom() - line, area.width, line});
}

}  // namespace

void draw_outside(const Stage& stage, const Rect& area, Colour colour) {
    const PixelRect all = stage.canvas.area();
    const PixelRect inside = common_part(stage.viewport.to_canvas(area), all);
    if (inside.width <= 0 || inside.height <= 0) return stage.canvas.fill(all, colour);
    for (const PixelRect& side :
         {PixelRect{0, 0, all.width, inside.y}, PixelRect{0, inside.bottom(), all.width, all.height - inside.bottom()},
          PixelRect{0, inside.y, inside.x, inside.height},
          PixelRect{inside.right(), inside.y, all.width - inside.right(), inside.height}})
        stage.canvas.fill(side, colour);
}

void draw_grid_lines(const Stage& stage, const Rect& bounds, Length spacing) {
    while (spacing.to_double() * stage.viewport.zoom < least_grid_pixels) spacing = spacing * 2;
    const Rect sight = stage.viewport.visible();
    const Rect area =
        rect_between({std::max(sight.x, bounds.x), std::max(sight.y, bounds.y)},
                     {std::min(sight.right(), bounds.right()), std::min(sight.bottom(), bounds.bottom())});
    if (area.width <= Length{} || area.height <= Length{}) return;
    const PixelRect pixels = stage.viewport.to_canvas(area);
    const auto shade = [&](Length at) {
        return Colour::rgb(0x8A82B0).faded(snapped_down(at, spacing * 4) == at ? 0.4 : 0.18);
    };
    for (Length x = snapped_down(area.x, spacing) + spacing; x < area.right(); x += spacing) {
        stage.canvas.fill({stage.viewport.to_canvas(to_spot({x, {}})).x, pixels.y, 1, pixels.height}, shade(x));
    }
    for (Length y = snapped_down(area.y, spacing) + spacing; y < area.bottom(); y += spacing) {
        stage.canvas.fill({pixels.x, stage.viewport.to_canvas(to_spot({{}, y})).y, pixels.width, 1}, shade(y));
    }
}

void draw_structure(const Ui& ui, const Stage& stage, const Document& document) {
    draw_box(ui, stage, document.level().bounds, ink::dim);
    const Rect sight = stage.in_sight();
    for (const Room& room : document.level().rooms) {
        if (!overlaps(room.box, sight)) continue;
        draw_box(ui, stage, room.box, room_colour);
        const PixelRect area = stage.viewport.to_canvas(room.box);
        const std::string name = ui.font().shortened(printable(room.file), area.width / ui.scale() - 6);
        if (!name.empty())
            ui.tag(name, ui.from_canvas({area.x + 2 * ui.scale(), area.bottom() - 15 * ui.scale()}), {room_colour});
    }
    for (const PlacedPart& part : document.parts()) {
        draw_path(ui, stage, part, path_colour.faded(0.7));
        if (part.is_faulty) stage.canvas.fill(stage.viewport.to_canvas(part.box), ink::bad.faded(0.35));
        // Blocks that abut are drawn as one piece of ground, but are picked up one by one.
        if (is_listed(part.ref) && part.ref.kind != PartKind::entity && overlaps(part.box, sight)) {
            stage.canvas.outline(stage.viewport.to_canvas(part.box),
                                 ink::text.faded(part.ref.kind == PartKind::block ? 0.3 : 0.7));
        }
    }
    const auto mark_if_absent = [&](const auto& part) {
        if (part.link.active || !overlaps(part.box, sight)) return;
        draw_box(ui, stage, part.box, link_colour.faded(0.7));
        const PixelRect area = stage.viewport.to_canvas(part.box);
        ui.text(name_of(part.type), ui.from_canvas({area.x + area.width / 2, area.bottom()}),
                {link_colour, Align::centre});
    };
    std::ranges::for_each(document.level().triggers, mark_if_absent);
    std::ranges::for_each(document.level().entities, mark_if_absent);
}

void draw_links(const Ui& ui, const Stage& stage, std::span<const LinkLine> links) {
    for (const LinkLine& link : links) draw_dotted_line(ui, stage, link.one.centre(), link.other.centre(), link_colour);
}

void draw_chase_ranges(const Ui& ui, const Stage& stage, const Workbench& bench) {
    if (bench.selection().empty()) return;
    for (const Entity& enemy : bench.document().level().entities) {
        if (enemy.chase == Length{}) continue;
        const PartRef ref = enemy.origin.item >= 0 ? PartRef{PartKind::entity, enemy.origin.item}
                                                   : ref_of(bench.document().grid().cell_at(enemy.box.centre()));
        if (bench.selection().contains(ref)) draw_dotted_ring(ui, stage, enemy.box.centre(), enemy.chase, chase_colour);
    }
}

void draw_selection(const Ui& ui, const Stage& stage, const Workbench& bench, const PlacedPart* resizable,
                    Length reach) {
    for (const PartRef ref : bench.selection()) {
        const PlacedPart& part = *bench.document().find(ref);
        draw_path(ui, stage, part, path_colour);
        part.piece ? draw_selected_cell(ui, stage, part, bench.selection())
                   : draw_box(ui, stage, part.box, ink::accent);
    }
    if (resizable == nullptr) return;
    for (const Handle handle : all_handles) {
        const PixelRect area = stage.viewport.to_canvas(padded(handle_area(resizable->box, handle, reach), -reach / 4));
        stage.canvas.fill(area, resizable->ref == the_bounds ? ink::text : ink::accent);
        stage.canvas.outline(area, ink::dark);
    }
}

void draw_preview(const Ui& ui, const Stage& stage, const Preview& preview, bool with_size) {
    const Colour colour = preview.erases ? ink::bad : ink::text;
    for (const Rect& box : preview.boxes) {
        if (!overlaps(box, stage.in_sight())) continue;
        stage.canvas.fill(stage.viewport.to_canvas(box), colour.faded(0.3));
        draw_box(ui, stage, box, colour);
    }
    if (preview.target) draw_box(ui, stage, *preview.target, ink::text.faded(0.8));
    if (preview.line) draw_dotted_line(ui, stage, preview.line->first, preview.line->second, ink::text);
    if (preview.marquee) {
        stage.canvas.fill(stage.viewport.to_canvas(*preview.marquee), ink::accent.faded(0.15));
        stage.canvas.outline(stage.viewport.to_canvas(*preview.marquee), ink::accent);
    }
    if (!with_size || preview.boxes.size() != 1) return;
    const Rect& box = preview.boxes.front();
    const PixelRect area = stage.viewport.to_canvas(box);
    const PixelPoint corner = ui.from_canvas({area.x, area.y});
    ui.tag(to_string(box.width) + " × " + to_string(box.height) + " at " + to_string(box.x) + ", " + to_string(box.y),
           {std::max(corner.x, 0), corner.y - 16});
}

void draw_warning_marks(const Ui& ui, const Stage& stage, const Diagnostics& warnings) {
    for (const Diagnostic& warning : warnings) {
        if (!warning.place || !overlaps(*warning.place, stage.in_sight())) continue;
        draw_box(ui, stage, *warning.place, colour_of(warning));
        const PixelRect area = stage.viewport.to_canvas(*warning.place);
        const PixelPoint top = ui.from_canvas({area.x + area.width / 2, area.y});
        ui.fill({top.x - 4, top.y - 13, 9, 12}, colour_of(warning));
        ui.fill({top.x, top.y - 11, 1, 5}, ink::dark);
        ui.fill({top.x, top.y - 4, 1, 1}, ink::dark);
    }
}

void draw_jump_arcs(const Ui& ui, const Stage& stage, std::span<const Point> arc, const Rect& box) {
    const Point feet{box.centre().x, box.bottom()};
    for (const Point offset : arc) {
        for (const int side : {-1, 1}) {
            draw_dot(ui, stage, stage.viewport.to_canvas(to_spot(feet + Point{offset.x * side, offset.y})),
                     ink::text.faded(0.9));
        }
    }
}

}  // namespace foothold::editor
