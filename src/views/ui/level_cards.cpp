#include <fmt/core.h>

#include "views/ui/menu_view.hpp"

namespace foothold {
namespace {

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
