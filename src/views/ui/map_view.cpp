#include "views/ui/map_view.hpp"

#include <fmt/format.h>

#include <cmath>

namespace foothold {
namespace {

void draw_trail(const Ui& ui, PixelPoint from, PixelPoint to, bool is_open) {
    const int dots = static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / 5);
    for (int dot = 1; dot < dots; ++dot) {
        const PixelPoint at{from.x + (to.x - from.x) * dot / dots, from.y + (to.y - from.y) * dot / dots};
        ui.fill({at.x - 1, at.y, 2, 2}, ink::dark.faded(is_open ? 1 : 0.45));
        if (is_open) ui.fill({at.x - 1, at.y - 1, 2, 2}, ink::text);
    }
}

void draw_island(const Ui& ui, PixelPoint top, std::string_view number) {
    const PixelRect box{top.x - 15, top.y, 30, 19};
    const Sprite& fill = ui.sheet()["terrain_deep"];
    const Sprite& frame = ui.sheet()["terrain_frame"];
    ui.fill({box.x - 1, box.y, box.width + 2, box.height + 1}, ink::dark);
    if (const Tiles* const tiles = ui.sheet().tiles("")) {
        draw_tiled(ui.art().canvas(), *tiles, ui.to_canvas(box), ui.scale() * std::min(1.0, 16.0 / tiles->sheet->tile));
    } else {
        draw_sliced(ui.art().canvas(), fill.texture, fill.first, {}, ui.to_canvas(box), ui.scale());
        draw_sliced(ui.art().canvas(), frame.texture, {8, 0, frame.first.width - 16, 8}, {},
                    ui.to_canvas({box.x, box.y, box.width, 8}), ui.scale());
    }
    ui.text(number, {top.x, box.y + 6}, {.align = Align::centre});
}

/// An assisted time is shown only when there is no other, and is marked.
std::string best_time_text(const LevelRecord& record) {
    if (record.best_ticks) return time_text(*record.best_ticks);
    return record.best_assisted_ticks ? time_text(*record.best_assisted_ticks) + "*" : "–";
}

}  // namespace

void draw_map(const Ui& ui, const MapPage& page, PixelPoint hero, int facing, double seconds) {
    const auto placed = [&](PixelPoint at) { return PixelPoint{at.x + ui.width() / 2, at.y + ui.height() / 2}; };
    const auto draw_centred = [&](std::string_view sprite, PixelPoint at, int frame) {
        const PixelPoint size = ui.size_of(sprite);
        ui.picture(sprite, placed({at.x - size.x / 2, at.y - size.y / 2}), frame);
    };
    for (const MapStop& stop : page.stops) {
        if (stop.from) draw_trail(ui, placed(*stop.from), placed(stop.at), stop.state != MapStop::State::locked);
    }
    for (const auto& [name, at] : page.names)
        ui.tag(ui.font().shortened(name, 300), placed(at), {ink::accent, Align::centre});
    bool stands = false;
    for (const MapStop& stop : page.stops) {
        if (!stop.number.empty()) draw_island(ui, placed(stop.at), stop.number);
        draw_centred(stop.is_bonus ? "map_bonus" : "map_stop", stop.at, static_cast<int>(stop.state));
        if (stop.medal) draw_centred("icon_medal", {stop.at.x + 7, stop.at.y + 6}, static_cast<int>(*stop.medal));
        stands = stands || (stop.at.x == hero.x && stop.at.y == hero.y);
    }
    const std::string_view pose = stands ? "hero_idle" : "hero_run";
    const Sprite& sprite = ui.sheet()[pose];
    const PixelPoint size = ui.size_of(pose);
    auto frame = static_cast<std::int64_t>(seconds * (stands ? 6 : 16));
    if (sprite.cut != nullptr) {
        frame = sprite.frame_after(seconds);
        hero.x += static_cast<int>(facing < 0 ? -sprite.cut->offset_x : sprite.cut->offset_x);
        hero.y += static_cast<int>(sprite.cut->offset_y);
    }
    ui.picture(pose, placed({hero.x - size.x / 2, hero.y - size.y}), frame, {.mirror_x = facing < 0});
}

PixelRect area_of_stop(const Ui& ui, const MapStop& stop) {
    const int reach = stop.number.empty() ? 10 : 20;
    return ui.to_canvas(
        {ui.width() / 2 + stop.at.x - reach, ui.height() / 2 + stop.at.y - reach, reach * 2, reach * 2});
}

void draw_level_card(const Ui& ui, const LevelCard& card, std::string_view hint) {
    const PixelRect box{ui.width() / 2 - 216, ui.height() - 40, 432, 37};
    ui.panel(box);
    // From the right.
    int x = box.right() - 8;
    const auto item = [&](int y, std::string_view icon, int frame, const std::string& text, bool is_won) {
        x -= ui.font().width(text);
        ui.text(text, {x, y}, {is_won ? ink::accent : ink::text});
        x -= 13;
        ui.icon(icon, {x, y + 2}, frame);
        x -= 8;
    };
    const auto tally = [&](std::string_view icon, int found, std::size_t total) {
        const std::size_t counted = std::min(static_cast<std::size_t>(found), total);
        if (total > 0) item(box.y + 5, icon, 0, fmt::format("{}/{}", counted, total), counted == total);
    };
    const LevelRecord record = card.record.value_or(LevelRecord{});
    tally("icon_secret", record.secrets, card.total_secrets);
    tally("coin", record.coins, card.total_coins);
    const bool timed = card.shows_times && card.record && record.finished;
    if (timed) item(box.y + 5, "icon_clock", 0, best_time_text(record), false);
    ui.text(ui.font().shortened(card.name, x - box.x - 8), {box.x + 8, box.y + 5}, {ink::accent});

    x = box.right() - 8;
    for (auto medal = all_medals.rbegin(); medal != all_medals.rend() && card.solver_ticks && timed; ++medal) {
        item(box.y + 19, "icon_medal", static_cast<int>(*medal), seconds_text(time_for(*medal, *card.solver_ticks)),
             medal_for(record.best_ticks, card.solver_ticks) >= *medal);
    }
    ui.text(ui.font().shortened(card.obstacle.empty() ? hint : card.obstacle, x - box.x - 8), {box.x + 8, box.y + 19},
            {card.obstacle.empty() ? ink::dim : ink::bad});
}

}  // namespace foothold
