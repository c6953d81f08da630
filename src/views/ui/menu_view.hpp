#pragma once

#include <span>

#include "formats/save_files.hpp"
#include "views/ui/ui.hpp"

namespace foothold {

struct MenuRow {
    std::string label;
    /// Shown at the right; empty for a plain choice.
    std::string value{};
    /// Whether Left and Right change the value.
    bool adjustable = false;
};

struct MenuPage {
    std::string title{};
    /// Between the title and the rows.
    std::vector<std::string> lines{};
    std::vector<MenuRow> rows{};
    std::size_t selected = 0;
    /// Below the rows.
    std::string hint{};
    int width = 180;
};

/// Draws a menu on a panel, with its middle at `centre`.
void draw_menu(const Ui& ui, const MenuPage& page, PixelPoint centre);

/// What the level menu shows of one level.
struct LevelCard {
    std::size_t number = 1;
    std::string name;
    Theme theme = Theme::meadow;
    std::size_t total_coins = 0;
    std::optional<LevelRecord> record{};
    bool locked = false;
    bool broken = false;
};

inline constexpr std::size_t cards_per_row = 5;
inline constexpr std::size_t cards_per_page = 15;

/// Draws one page of cards.
void draw_level_cards(const Ui& ui, std::span<const LevelCard> cards, std::size_t selected, double seconds);

}  // namespace foothold
