#include "views/ui/menu_view.hpp"

namespace foothold {
namespace {

constexpr int menu_padding = 8;
constexpr int row_height = 15;
constexpr int title_height = 28;

void draw_row(const Ui& ui, const MenuRow& row, const PixelRect& strip, bool selected, bool in_columns) {
    const Colour colour = selected ? ink::accent : ink::text;
    if (selected) {
        ui.fill(strip, ink::text.faded(0.1));
        ui.icon("icon_cursor", {strip.x + 2, strip.y + 2});
    }
    if (!in_columns) return ui.text(row.label, {strip.x + strip.width / 2, strip.y}, {colour, Align::centre});
    ui.text(row.label, {strip.x + 16, strip.y}, {colour});
    const std::string value = selected && row.adjustable ? "← " + row.value + " →" : row.value;
    const int room = strip.width - 28 - ui.font().width(row.label);
    ui.text(ui.font().shortened(value, room), {strip.right() - 4, strip.y},
            {selected ? colour : ink::dim, Align::right});
}

void add_hotspots(const Ui& ui, const MenuRow& row, std::size_t choice, const PixelRect& strip,
                  std::vector<Hotspot>& hotspots) {
    if (row.adjustable) {
        // Each arrow has half of the value and more, so it stays under the pointer as the value's width changes.
        const int half = ui.font().width("← " + row.value + " →") / 2 + 4;
        const int middle = strip.right() - half;
        hotspots.push_back({ui.to_canvas({middle - half * 2, strip.y, half * 2, strip.height}), choice, -1});
        hotspots.push_back({ui.to_canvas({middle, strip.y, half, strip.height}), choice, 1});
    }
    hotspots.push_back({ui.to_canvas(strip), choice});
}

}  // namespace

std::vector<Hotspot> draw_menu(const Ui& ui, const MenuPage& page, PixelPoint centre) {
    const int inner = page.width - menu_padding * 2;
    const int title = page.title.empty() ? 0 : title_height;
    const int lines = page.lines.empty() ? 0 : static_cast<int>(page.lines.size()) * Font::line_height + 6;
    const int hint = page.hint.empty() ? 0 : Font::line_height + 4;
    const int height = menu_padding * 2 + title + lines + static_cast<int>(page.rows.size()) * row_height + hint - 1;
    const PixelRect box{centre.x - page.width / 2, centre.y - height / 2, page.width, height};
    ui.panel(box);

    int y = box.y + menu_padding;
    ui.text(ui.font().shortened(page.title, inner / 2), {centre.x, y - 2}, {ink::accent, Align::centre, 2});
    for (const int x : {box.x + 16, box.right() - 16 - ui.size_of("medal").x}) {
        if (page.medal) ui.picture("medal", {x, y + 3}, static_cast<int>(*page.medal));
    }
    y += title;
    for (std::size_t at = 0; at < page.lines.size(); ++at) {
        ui.text(ui.font().shortened(page.lines[at], inner), {centre.x, y + static_cast<int>(at) * Font::line_height},
                {.align = Align::centre});
    }
    y += lines;
    const bool in_columns = std::ranges::any_of(page.rows, [](const MenuRow& row) { return !row.value.empty(); });
    std::vector<Hotspot> hotspots;
    for (std::size_t at = 0; at < page.rows.size(); ++at, y += row_height) {
        draw_row(ui, page.rows[at], {box.x + menu_padding, y, inner, row_height - 1}, at == page.selected, in_columns);
        add_hotspots(ui, page.rows[at], at, {box.x + menu_padding, y, inner, row_height}, hotspots);
    }
    ui.text(ui.font().shortened(page.hint, inner), {centre.x, y + 4}, {ink::dim, Align::centre});
    return hotspots;
}

}  // namespace foothold
