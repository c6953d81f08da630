#pragma once

#include <span>

#include "formats/save_files.hpp"
#include "views/ui/ui.hpp"

namespace foothold {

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
