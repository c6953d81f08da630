#include "views/ui/menu_view.hpp"

#include <fmt/core.h>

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

constexpr int card_width = 80;
constexpr int card_height = 56;
constexpr int gap = 5;

void draw_record(const Ui& ui, const LevelCard& card, const PixelRect& box) {
    const LevelRecord& record = *card.record;
    // An assisted time is shown only when there is no other, and is marked.
    const std::string assisted = record.best_assisted_ticks ? time_text(*record.best_assisted_ticks) + "*" : "–";
    const std::string time = record.best_ticks ? time_text(*record.best_ticks) : assisted;
    ui.icon("icon_clock", {box.x + 7, box.y + 20});
    ui.text(time, {box.x + 20, box.y + 18});
    if (card.total_coins == 0) return;
    const std::size_t coins = std::min(static_cast<std::size_t>(record.coins), card.total_coins);
    ui.icon("coin", {box.x + 7, box.y + 32});
    ui.text(fmt::format("{}/{}{}", coins, card.total_coins, coins == card.total_coins ? " ★" : ""),
            {box.x + 20, box.y + 30}, {coins == card.total_coins ? ink::accent : ink::text});
}

void draw_card(const Ui& plain, const LevelCard& card, const PixelRect& box, bool selected, double seconds) {
    const Ui ui(plain.art(), card.theme);
    ui.panel(box);
    // A strip of the level's own ground.
    const SpriteSheet& sheet = ui.art().sheet(card.theme);
    const DrawStyle shade{card.locked ? Colour::rgb(0x77708F) : Colour{}};
    const PixelRect ground = ui.to_canvas({box.x + 3, box.bottom() - 11, box.width - 6, 8});
    const PixelRect frame = sheet["terrain_frame"].first;
    draw_sliced(ui.art().canvas(), sheet.texture(), sheet["terrain_fill"].first, {}, ground, ui.scale(), shade);
    draw_sliced(ui.art().canvas(), sheet.texture(), {frame.x + 8, frame.y, frame.width - 16, 8}, {}, ground, ui.scale(),
                shade);

    const Colour colour = card.locked ? ink::dim : ink::text;
    ui.text(fmt::format("Level {}", card.number), {box.x + 7, box.y + 4}, {selected ? ink::accent : colour});
    if (card.broken) {
        ui.text("Has errors", {box.x + 7, box.y + 22}, {ink::bad});
    } else if (card.locked) {
        ui.icon("icon_lock", {box.x + box.width / 2 - 5, box.y + 25}, 0, shade);
    } else if (card.record) {
        draw_record(ui, card, box);
    } else {
        ui.text("New", {box.x + 7, box.y + 22}, {ink::good});
    }
    if (!selected) return;
    ui.outline(box, ink::accent);
    if (!card.locked)
        ui.icon("hero_idle", {box.right() - 25, ground.y / ui.scale() - 24}, static_cast<std::int64_t>(seconds * 6),
                {.mirror_x = true});
}

}  // namespace

void draw_menu(const Ui& ui, const MenuPage& page, PixelPoint centre) {
    const int inner = page.width - menu_padding * 2;
    const int title = page.title.empty() ? 0 : title_height;
    const int lines = page.lines.empty() ? 0 : static_cast<int>(page.lines.size()) * Font::line_height + 6;
    const int hint = page.hint.empty() ? 0 : Font::line_height + 4;
    const int height = menu_padding * 2 + title + lines + static_cast<int>(page.rows.size()) * row_height + hint - 1;
    const PixelRect box{centre.x - page.width / 2, centre.y - height / 2, page.width, height};
    ui.panel(box);

    int y = box.y + menu_padding;
    ui.text(ui.font().shortened(page.title, inner / 2), {centre.x, y - 2}, {ink::accent, Align::centre, 2});
    y += title;
    for (std::size_t at = 0; at < page.lines.size(); ++at) {
        ui.text(ui.font().shortened(page.lines[at], inner), {centre.x, y + static_cast<int>(at) * Font::line_height},
                {.align = Align::centre});
    }
    y += lines;
    const bool in_columns = std::ranges::any_of(page.rows, [](const MenuRow& row) { return !row.value.empty(); });
    for (std::size_t at = 0; at < page.rows.size(); ++at, y += row_height) {
        draw_row(ui, page.rows[at], {box.x + menu_padding, y, inner, row_height - 1}, at == page.selected, in_columns);
    }
    ui.text(ui.font().shortened(page.hint, inner), {centre.x, y + 4}, {ink::dim, Align::centre});
}

void draw_level_cards(const Ui& ui, std::span<const LevelCard> cards, std::size_t selected, double seconds) {
    const auto columns = static_cast<int>(std::min(cards.size(), cards_per_row));
    const auto rows = static_cast<int>((cards.size() + cards_per_row - 1) / cards_per_row);
    const PixelRect grid = ui.centred(columns * (card_width + gap) - gap, rows * (card_height + gap) - gap);
    for (std::size_t at = 0; at < cards.size(); ++at) {
        const PixelRect box{grid.x + static_cast<int>(at % cards_per_row) * (card_width + gap),
                            grid.y + static_cast<int>(at / cards_per_row) * (card_height + gap) - 3, card_width,
                            card_height};
        draw_card(ui, cards[at], box, at == selected, seconds);
    }
}

}  // namespace foothold
