#pragma once

#include "formats/medals.hpp"
#include "formats/save_files.hpp"
#include "views/ui/ui.hpp"

// The level menu: a trail with a stop for each level. Places count from the middle of the window.

namespace foothold {

struct MapStop {
    PixelPoint at;
    /// In the order of the frames of `map_stop`.
    enum class State : std::uint8_t { locked, open, finished } state = State::open;
    /// Where the trail to it starts, if there is one.
    std::optional<PixelPoint> from{};
    bool is_bonus = false;
    std::optional<Medal> medal{};
    /// With no picture under it, it stands on a little ground of its own, which bears this.
    std::string number{};
};

struct MapPage {
    std::vector<MapStop> stops;
    /// The worlds' names, each with the middle of its top.
    std::vector<std::pair<std::string, PixelPoint>> names;
};

/// What the menu says of the selected level.
struct LevelCard {
    std::string name;
    std::size_t total_coins = 0;
    std::size_t total_secrets = 0;
    std::optional<LevelRecord> record{};
    std::optional<Ticks> solver_ticks{};
    /// Why it cannot be played, if so.
    std::string obstacle{};
    bool shows_times = true;
};

/// The hero stands at `hero`, and runs if that is not on a stop.
void draw_map(const Ui& ui, const MapPage& page, PixelPoint hero, int facing, double seconds);
/// Where on the canvas a click means that stop.
PixelRect area_of_stop(const Ui& ui, const MapStop& stop);
/// Along the bottom.
void draw_level_card(const Ui& ui, const LevelCard& card, std::string_view hint);

}  // namespace foothold
