#include "editor/ui/role_painter.hpp"

#include "editor/ui/editor_view.hpp"
#include "editor/ui/markings.hpp"
#include "text/characters.hpp"
#include "views/scene/scenery_painter.hpp"

namespace foothold::editor {
namespace {

constexpr auto role_colours = std::to_array<std::pair<std::string_view, Colour>>({
    {"solid", Colour::rgb(0x4A90FF)},
    {"slope", Colour::rgb(0x4A90FF)},
    {"one_way", Colour::rgb(0x3FE07A)},
    {"hazard", Colour::rgb(0xFF3048)},
    {"spikes", Colour::rgb(0xFF3048)},
    {"saw", Colour::rgb(0xFF3048)},
    {"walker", Colour::rgb(0xFF5AD8)},
    {"flyer", Colour::rgb(0xFF5AD8)},
    {"ladder", Colour::rgb(0xFFA030)},
    {"water", Colour::rgb(0x40E8FF)},
    {"coin", Colour::rgb(0xFFE040)},
});

std::string_view name_of_landmark(const Landmark& landmark) {
    return landmark.type == Landmark::Type::start ? "Start" : "Finish";
}

template <typename Draw>
void for_each_place_in_view(const Stage& stage, const RoleEntry& entry, const Draw& draw) {
    for (const Rect& place : entry.places) {
        if (overlaps(place, stage.area)) draw(stage.viewport.to_canvas(place));
    }
}

}  // namespace

std::optional<Colour> colour_of_role(std::string_view role) {
    if (role == "art" || role == "hidden") return std::nullopt;
    for (const auto& [name, colour] : role_colours) {
        if (name == role) return colour;
    }
    return ink::text;
}

void draw_role_tints(const Stage& stage, const RoleList& list) {
    // Against a bright sky, a tint would not show.
    stage.canvas.fill(stage.canvas.area(), ink::dark.faded(0.3));
    for (const RoleEntry& entry : list) {
        const bool is_single = entry.type != RoleEntry::Type::layer && entry.type != RoleEntry::Type::group;
        const std::optional<Colour> colour = is_single ? colour_of_role(entry.role) : std::nullopt;
        if (!colour) continue;
        for_each_place_in_view(stage, entry, [&](const PixelRect& area) {
            stage.canvas.fill(area, colour->faded(0.45));
            if (entry.type == RoleEntry::Type::object) stage.canvas.outline(area, *colour);
        });
    }
}

void draw_entry_light(const Stage& stage, const RoleEntry& entry, bool alone) {
    if (alone) stage.canvas.fill(stage.canvas.area(), ink::dark.faded(0.25));
    for_each_place_in_view(stage, entry, [&](const PixelRect& area) {
        stage.canvas.fill(area, ink::text.faded(alone ? 0.4 : 0.2));
        stage.canvas.outline({area.x - 1, area.y - 1, area.width + 2, area.height + 2}, ink::accent, 2);
    });
}

PixelRect label_of_landmark(const EditorView& view, const Landmark& landmark) {
    const Ui ui = view.ui();
    const PixelRect box = view.viewport().to_canvas(landmark.box);
    const PixelPoint top = ui.from_canvas({box.centre().x, box.y});
    const int width = ui.font().width(name_of_landmark(landmark)) + 6;
    PixelRect label{top.x - width / 2, top.y - Font::line_height - 2, width, Font::line_height};
    // The label of what is in view stays clear of the panels and the badges.
    const PixelRect room = view.layout().level_area();
    if (overlaps(landmark.box, view.viewport().visible()) && top.x >= room.x && top.x <= room.right()) {
        label.x = std::max(std::min(label.x, room.right() - width), room.x);
        label.y = std::max(label.y, room.y + Font::line_height + 5);
    }
    return label;
}

void draw_landmark(const EditorView& view, const Landmark& landmark, bool is_lit) {
    const Ui ui = view.ui();
    const Colour colour = is_lit ? ink::accent : ink::good;
    const PixelRect label = label_of_landmark(view, landmark);
    ui.art().canvas().outline(view.viewport().to_canvas(landmark.box), colour, ui.scale());
    ui.fill(label, ink::dark.faded(0.85));
    ui.outline(label, colour);
    ui.text(name_of_landmark(landmark), {label.x + 3, label.y - 1}, {colour});
}

void RoleRowPainter::draw(const Ui& ui, const PixelRect& row, const RoleEntry& entry, std::string_view name,
                          bool holds_a_guess) {
    const int side = row.height - 1;
    const int left = row.x + (entry.picture ? side + 3 : 0);
    if (entry.picture) draw_picture(ui, {row.x, row.y, side, side}, *entry.picture);
    if (const std::optional<Colour> colour = colour_of_role(entry.role))
        ui.fill({row.right() - 3, row.y + 1, 3, side - 2}, *colour);

    const std::string role = ui.font().shortened(printable(label_of_role(entry.role)), row.width / 2) +
                             (entry.is_mixed ? "+" : "") + (holds_a_guess ? "?" : "");
    const Colour usual = entry.basis == RoleBasis::said_by_own_file ? ink::good : ink::dim;
    ui.text(role, {row.right() - 5, row.y - 1}, {holds_a_guess ? warning_colour : usual, Align::right});

    // Tiles of one set differ only at the ends of their names, and their pictures say more than the set's name.
    const int room = row.right() - 9 - ui.font().width(role) - left;
    const std::size_t number = name.rfind('#');
    const bool ends_in_number = number != std::string_view::npos && !name.ends_with(')');
    const bool keeps_end = ends_in_number && entry.picture && ui.font().width(name) > room;
    ui.text(ui.font().shortened(printable(keeps_end ? name.substr(number) : name), room), {left, row.y - 1});
}

void RoleRowPainter::draw_picture(const Ui& ui, const PixelRect& square, const RoleEntry::Picture& picture) {
    Canvas& canvas = ui.art().canvas();
    const auto [image, is_new] = images_.try_emplace(picture.image.file);
    try {
        if (is_new) image->second.emplace(canvas, load_keyed(picture.image, false));
    } catch (const std::runtime_error&) {
        // Reading the map has already warned of it.
        return;
    }
    if (!image->second) return;
    const SceneryCut& cut = picture.cut;
    const PixelRect area = ui.to_canvas(square);
    const int longest = std::max({cut.width, cut.height, 1});
    const int width = std::max(area.width * cut.width / longest, 1);
    const int height = std::max(area.height * cut.height / longest, 1);
    canvas.fill(area, Colour::rgb(0x6A6488));
    image->second->draw(canvas, {cut.x, cut.y, cut.width, cut.height},
                        {area.centre().x - width / 2, area.centre().y - height / 2, width, height}, {});
}

}  // namespace foothold::editor
