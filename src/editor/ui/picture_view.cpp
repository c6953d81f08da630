#include "editor/ui/picture_view.hpp"

#include <fmt/format.h>

#include <cmath>

#include "text/characters.hpp"

namespace foothold::editor {
namespace {

using WidgetKind = PictureWidget::Kind;

constexpr int title_bar_height = 14;
constexpr int form_width = 160;
constexpr int form_label_width = 48;
constexpr int form_row_height = 12;
constexpr int stepper_width = 11;
constexpr int most_zoom_steps = 5;
constexpr Colour easel_colour = Colour::rgb(0x5A5470);

int scaled_length(double length, double scale) { return static_cast<int>(std::lround(length * scale)); }

/// As large as fits, in whole pixels where that is possible.
double scale_to_fit(double width, double height, const PixelRect& area, double most) {
    const double scale = std::min({area.width / width, area.height / height, most});
    return scale >= 1 ? std::floor(scale) : scale;
}

PixelRect place_of_widget(const Ui& ui, PictureWidget widget) {
    const int top = title_bar_height + 2 + static_cast<int>(widget.row) * form_row_height;
    const int bottom = help_bar_of(ui.width(), ui.height()).y;
    switch (widget.kind) {
        case WidgetKind::add: return {ui.width() - 102, 1, 50, title_bar_height - 2};
        case WidgetKind::cancel: return {ui.width() - 51, 1, 50, title_bar_height - 2};
        case WidgetKind::less: return {form_label_width, top, stepper_width, form_row_height - 1};
        case WidgetKind::more: return {form_width - 2 - stepper_width, top, stepper_width, form_row_height - 1};
        case WidgetKind::value:
            return {form_label_width + stepper_width, top, form_width - 2 - form_label_width - 2 * stepper_width,
                    form_row_height - 1};
        case WidgetKind::sheet:
            return {form_width, title_bar_height, ui.width() - form_width + 1, bottom - title_bar_height};
        case WidgetKind::none: break;
    }
    return {};
}

/// One tile of a group in the preview, and where it goes, in tiles.
struct LaidTile {
    TileGroup group;
    PixelPoint from;
    PixelPoint to;
};

/// A step of ground that has an inner corner, and beside it the groups that stand alone.
std::vector<LaidTile> sample_ground(const TileSheet& tiles) {
    const auto is_ground = [](int x, int y) {
        return PixelRect{2, 0, 3, 4}.holds({x, y}) || PixelRect{0, 2, 2, 2}.holds({x, y});
    };
    const auto part = [](bool has_before, bool has_after) { return !has_before ? 0 : has_after ? 1 : 2; };
    std::vector<LaidTile> laid;
    for (int cell = 0; cell < 20; ++cell) {
        const int x = cell % 5;
        const int y = cell / 5;
        const PixelPoint from{part(is_ground(x - 1, y), is_ground(x + 1, y)),
                              part(is_ground(x, y - 1), is_ground(x, y + 1))};
        const bool is_inner = x == 2 && y == 2 && tiles.groups.contains(TileGroup::inner);
        if (is_ground(x, y)) laid.push_back({is_inner ? TileGroup::inner : TileGroup::block, from, {x, y}});
    }
    for (int along = 0; along < 3; ++along) {
        laid.push_back({TileGroup::ledge, {along, 0}, {6 + along, 0}});
        laid.push_back({TileGroup::pillar, {0, along}, {8, 1 + along}});
    }
    laid.push_back({TileGroup::single, {}, {0, 0}});
    std::erase_if(laid, [&](const LaidTile& tile) { return !tiles.groups.contains(tile.group); });
    return laid;
}

}  // namespace

PixelRect PictureView::area_of(PictureWidget widget) const { return ui().to_canvas(place_of_widget(ui(), widget)); }

PictureWidget PictureView::widget_at(PixelPoint pixel) const {
    for (const WidgetKind kind : {WidgetKind::add, WidgetKind::cancel, WidgetKind::sheet}) {
        if (area_of({kind}).holds(pixel)) return {kind};
    }
    for (std::size_t row = 0; row < form_.settings().size(); ++row) {
        for (const WidgetKind kind : {WidgetKind::less, WidgetKind::value, WidgetKind::more}) {
            if (area_of({kind, row}).holds(pixel))
                return {form_.settings()[row].stepped ? kind : WidgetKind::value, row};
        }
    }
    return {};
}

double PictureView::sheet_zoom() const {
    const PixelRect area = area_of({WidgetKind::sheet});
    const double fitting =
        scale_to_fit(sheet_.image.width(), sheet_.image.height(),
                     {0, 0, std::max(area.width - 8, 1), std::max(area.height - 8, 1)}, 4.0 * ui().scale());
    return std::ldexp(fitting, zoom_steps_);
}

PixelRect PictureView::from_sheet(const SheetArea& area) const {
    const double zoom = sheet_zoom();
    const PixelPoint centre = area_of({WidgetKind::sheet}).centre();
    const int left = centre.x + shift_.x - scaled_length(sheet_.image.width() / 2.0, zoom);
    const int top = centre.y + shift_.y - scaled_length(sheet_.image.height() / 2.0, zoom);
    const PixelPoint start{scaled_length(area.x, zoom), scaled_length(area.y, zoom)};
    return {left + start.x, top + start.y, scaled_length(area.x + area.width, zoom) - start.x,
            scaled_length(area.y + area.height, zoom) - start.y};
}

PixelPoint PictureView::to_sheet(PixelPoint pixel) const {
    const PixelRect origin = from_sheet({});
    const auto unscaled = [&](int length) { return static_cast<int>(std::floor(length / sheet_zoom())); };
    return {unscaled(pixel.x - origin.x), unscaled(pixel.y - origin.y)};
}

void PictureView::zoom(int steps, PixelPoint anchor) {
    const PixelPoint held = to_sheet(anchor);
    zoom_steps_ = std::clamp(zoom_steps_ + steps, 0, most_zoom_steps);
    const PixelRect now = from_sheet({held.x, held.y});
    pan({anchor.x - now.x, anchor.y - now.y});
    if (zoom_steps_ == 0) shift_ = {};
}

void PictureView::follow_form() {
    if (std::exchange(revision_, form_.revision()) == form_.revision()) return;
    sprite_.reset();
    if (const ThemePicture* const shown = form_.shown_picture())
        sprite_ =
            make_sprite(art_.canvas(), cut_frames(sheet_.image, *shown->cut, {shown->width, shown->height}), *shown);
}

std::optional<Size> PictureView::fitting_box() {
    follow_form();
    if (!sprite_ || sprite_->drawn.width == 0) return std::nullopt;
    const double scale = sprite_->cut->scale;
    // The box reaches from the line that it stands on up to its top.
    const double height = (sprite_->first.height - sprite_->drawn.y) * scale - sprite_->cut->offset_y;
    const auto side = [](double length) { return Length::rounded(std::max(std::round(length), 1.0)); };
    return Size{side(sprite_->drawn.width * scale), side(height)};
}

void PictureView::draw(const Shown& shown) {
    follow_form();
    const Ui kit = ui();
    Canvas& canvas = art_.canvas();
    const PictureWidget hovered = widget_at(shown.pointer);
    canvas.fill(canvas.area(), bar_colour);
    draw_sheet(kit, shown);

    const int top = place_of_widget(kit, {WidgetKind::value, form_.settings().size()}).y + 1;
    const PixelRect help_bar = help_bar_of(kit.width(), kit.height());
    const PixelRect preview = kit.to_canvas({2, top, form_width - 4, std::max(help_bar.y - top, 1)});
    canvas.clip(preview);
    canvas.fill(preview, easel_colour);
    switch (form_.draft().role->cutting) {
        case Cutting::frames: draw_sprite_preview(kit, preview, shown.seconds); break;
        case Cutting::tiles: draw_tile_preview(preview); break;
        case Cutting::layer: draw_layer_preview(preview, shown.seconds); break;
    }
    canvas.clip(std::nullopt);
    draw_rows(kit, shown);

    const std::string title = fmt::format("{}, {} by {} px", printable(to_utf8(form_.picture().path().filename())),
                                          sheet_.image.width(), sheet_.image.height());
    kit.text(kit.font().shortened(title, kit.width() - 112), {4, 0}, {ink::accent});
    draw_button(kit, place_of_widget(kit, {WidgetKind::add}), form_.replaced().empty() ? "Add" : "Replace",
                hovered.kind == WidgetKind::add, form_.tried().fault.empty() ? ink::accent : ink::dim);
    draw_button(kit, place_of_widget(kit, {WidgetKind::cancel}), "Cancel", hovered.kind == WidgetKind::cancel);

    const bool is_on_row = hovered.kind >= WidgetKind::value && hovered.kind <= WidgetKind::more;
    const std::string_view help = is_on_row     ? form_.settings()[hovered.row].hint
                                  : shown.field ? form_.settings()[shown.row].hint
                                                : form_.sheet_help();
    // A long fault takes the line of help too.
    const std::vector<std::string> status = kit.font().wrap(shown.status, kit.width() - 8, 2);
    if (status.size() < 2) kit.text(kit.font().shortened(help, kit.width() - 8), {4, help_bar.y + Font::line_height});
    kit.lines(status, {4, help_bar.y},
              {shown.is_problem           ? ink::bad
               : form_.replaced().empty() ? ink::dim
                                          : ink::accent});
}

void PictureView::draw_rows(const Ui& ui, const Shown& shown) const {
    const PictureWidget hovered = widget_at(shown.pointer);
    for (std::size_t row = 0; row < form_.settings().size(); ++row) {
        const Setting& setting = form_.settings()[row];
        const PixelRect value = place_of_widget(ui, {WidgetKind::value, row});
        ui.text(setting.label, {3, value.y - 2}, {row == shown.row ? ink::accent : ink::dim});
        ui.fill(value, hovered == PictureWidget{WidgetKind::value, row} ? hovered_colour : ink::dark.faded(0.55));
        ui.text(ui.font().shortened(printable(setting.value.empty() ? setting.blank : setting.value), value.width - 4),
                {value.x + 3, value.y - 2}, {setting.value.empty() ? ink::dim : ink::text});
        if (row == shown.row && shown.field)
            draw_field(ui, *shown.field, {value.x, value.y - 1, value.width, value.height + 2});
        if (!setting.stepped) continue;
        const bool is_list = !setting.choices.empty();
        draw_button(ui, place_of_widget(ui, {WidgetKind::less, row}), is_list ? "←" : "-",
                    hovered == PictureWidget{WidgetKind::less, row});
        draw_button(ui, place_of_widget(ui, {WidgetKind::more, row}), is_list ? "→" : "+",
                    hovered == PictureWidget{WidgetKind::more, row});
    }
}

void PictureView::draw_sheet_grid() const {
    constexpr int finest_grid = 6;
    const Colour line = ink::text.faded(0.16);
    const PixelRect all = from_sheet({0, 0, sheet_.image.width(), sheet_.image.height()});
    if (form_.draft().role->cutting != Cutting::tiles) {
        if (!form_.frames().empty() && from_sheet(form_.frames().front()).width < finest_grid) return;
        for (const SheetArea& frame : form_.frames()) art_.canvas().outline(from_sheet(frame), line);
        return;
    }
    const int tile = form_.draft().tiles.tile;
    if (tile * sheet_zoom() < finest_grid) return;
    for (int at = 0; at < std::max(sheet_.image.width(), sheet_.image.height()); at += tile) {
        const PixelRect corner = from_sheet(form_.tile_at({at, at}));
        if (at < sheet_.image.width()) art_.canvas().fill({corner.x, all.y, 1, all.height}, line);
        if (at < sheet_.image.height()) art_.canvas().fill({all.x, corner.y, all.width, 1}, line);
    }
}

void PictureView::draw_sheet(const Ui& ui, const Shown& shown) const {
    Canvas& canvas = art_.canvas();
    const PixelRect area = area_of({WidgetKind::sheet});
    canvas.clip(area);
    canvas.fill(area, ink::dark);
    // Only what is in view is drawn, as a large sheet is slow to enlarge.
    const PixelPoint first = to_sheet({area.x, area.y});
    const PixelPoint last = to_sheet({area.right(), area.bottom()});
    SheetArea seen{std::max(first.x, 0), std::max(first.y, 0)};
    seen.width = std::min(last.x + 1, sheet_.image.width()) - seen.x;
    seen.height = std::min(last.y + 1, sheet_.image.height()) - seen.y;
    if (seen.width > 0 && seen.height > 0) {
        canvas.fill(from_sheet(seen), easel_colour);
        canvas.draw(sheet_, {seen.x, seen.y, seen.width, seen.height}, from_sheet(seen));
    }
    draw_sheet_grid();
    const std::vector<SheetMark> marks = form_.marks();
    for (const SheetMark& mark : marks)
        canvas.outline(from_sheet(mark.area), mark.is_current ? ink::accent : ink::good, mark.is_current ? 2 : 1);
    for (const SheetMark& mark : marks) {
        const PixelRect place = from_sheet(mark.area);
        const PixelPoint corner = ui.from_canvas({place.x, place.y});
        const int above = std::max(corner.y - Font::line_height - 1, title_bar_height);
        // Rows of poses lie close together, so their names go beside them if there is room.
        const bool is_beside = corner.x - ui.font().width(mark.label) - 3 > form_width;
        ui.text(mark.label, is_beside ? PixelPoint{corner.x - 2, corner.y} : PixelPoint{corner.x, above},
                {mark.is_current ? ink::accent : ink::good, is_beside ? Align::right : Align::left});
    }
    if (shown.dragged_from || area.holds(shown.pointer)) {
        for (const SheetArea& aim :
             form_.aimed_at(to_sheet(shown.dragged_from.value_or(shown.pointer)), to_sheet(shown.pointer)))
            canvas.outline(from_sheet(aim), ink::text);
    }
    canvas.clip(std::nullopt);
}

void PictureView::draw_sprite_preview(const Ui& ui, const PixelRect& area, double seconds) const {
    if (!sprite_ || sprite_->drawn.width == 0) return;
    Canvas& canvas = art_.canvas();
    const SpriteCut& cut = *sprite_->cut;
    const bool is_hero = form_.draft().role->stem == "hero";
    const PixelRect& frame = sprite_->first;
    const PixelPoint feet{area.centre().x, area.bottom() - 4 * ui.scale()};
    const double tallest =
        std::max((frame.height - sprite_->drawn.y) * cut.scale - cut.offset_y, player_.height.to_double());
    const double zoom = scale_to_fit(sprite_->drawn.width * cut.scale, tallest,
                                     {0, 0, area.width, std::max(feet.y - area.y - 2, 1)}, 3.0 * ui.scale());
    const auto standing = [&](double width, double height, int x, double lowered) {
        return PixelRect{x - scaled_length(width / 2, zoom), feet.y + scaled_length(lowered - height, zoom),
                         std::max(scaled_length(width, zoom), 1), std::max(scaled_length(height, zoom), 1)};
    };
    canvas.fill({area.x, feet.y, area.width, area.bottom() - feet.y}, ink::dark.faded(0.6));
    canvas.draw(sprite_->texture, sprite_->frame(sprite_->frame_after(seconds)),
                standing(frame.width * cut.scale, frame.height * cut.scale, feet.x, cut.offset_y));
    // The player's box tells how large the picture is.
    const int beside = area.x + 4 + scaled_length(player_.width.to_double() / 2, zoom);
    canvas.outline(standing(player_.width.to_double(), player_.height.to_double(), is_hero ? feet.x : beside, 0),
                   ink::good.faded(0.7));
    const PixelPoint corner = ui.from_canvas({area.right(), area.y});
    ui.text("player", ui.from_canvas({area.x + 4, area.y}), {ink::good});
    if (form_.draft().role->stands) ui.text("faces →", {corner.x - 2, corner.y}, {ink::text, Align::right});
}

void PictureView::draw_tile_preview(const PixelRect& area) const {
    if (form_.tried().theme.tile_sheets.empty()) return;
    const TileSheet& tiles = form_.tried().theme.tile_sheets.begin()->second;
    const double zoom = scale_to_fit(9.0 * tiles.tile, 4.0 * tiles.tile, area, 8);
    const int side = std::max(static_cast<int>(tiles.tile * zoom), 1);
    const PixelPoint origin{area.centre().x - 9 * side / 2, area.centre().y - 2 * side};
    const int step = tiles.tile + tiles.spacing;
    for (const auto& [group, from, to] : sample_ground(tiles)) {
        const SheetArea& start = tiles.groups.at(group);
        art_.canvas().draw(sheet_, {start.x + from.x * step, start.y + from.y * step, tiles.tile, tiles.tile},
                           {origin.x + to.x * side, origin.y + to.y * side, side, side});
    }
    if (tiles.slopes.empty()) return;
    const SheetArea& slope = tiles.slopes.back().area;
    const int height = slope.height * side / tiles.tile;
    art_.canvas().draw(
        sheet_, {slope.x, slope.y, slope.width, slope.height},
        {origin.x + 11 * side / 2, origin.y + 4 * side - height, slope.width * side / tiles.tile, height});
}

void PictureView::draw_layer_preview(const PixelRect& area, double seconds) const {
    if (!sprite_) return;
    // The preview is as wide as the window, which a camera crosses at a run.
    const double zoom = std::min(area.width / 480.0, area.height / 270.0);
    const PixelRect window{area.x, area.bottom() - scaled_length(270, zoom), area.width, scaled_length(270, zoom)};
    const int width = std::max(scaled_length(sprite_->first.width * sprite_->cut->scale, zoom), 4);
    const int height = std::max(scaled_length(sprite_->first.height * sprite_->cut->scale, zoom), 1);
    const int shift = scaled_length(std::fmod(seconds * 1.2 * form_.draft().parallax_percent * zoom, width), 1);
    art_.canvas().fill({area.x, area.y, area.width, window.y - area.y}, bar_colour);
    art_.canvas().clip(window);
    for (int x = area.x - shift; x < area.right(); x += width)
        art_.canvas().draw(sprite_->texture, sprite_->frame(0), {x, area.bottom() - height, width, height});
}

}  // namespace foothold::editor
