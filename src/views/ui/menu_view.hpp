#pragma once

#include "formats/medals.hpp"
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
    /// Beside the title.
    std::optional<Medal> medal{};
};

/// A place on the canvas where the mouse can work one of a menu's choices.
struct Hotspot {
    PixelRect area;
    std::size_t choice = 0;
    /// It is -1 or 1 for the arrows of an adjustable row.
    int direction = 0;
};

/// Draws a menu on a panel, with its middle at `centre`. Returns where its rows and their arrows are.
std::vector<Hotspot> draw_menu(const Ui& ui, const MenuPage& page, PixelPoint centre);

}  // namespace foothold
