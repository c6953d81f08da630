#include <fmt/core.h>

#include "views/ui/overlays.hpp"

namespace foothold {

void draw_hud(const Ui& ui, const World& world, const State& state, std::size_t total_coins, bool assisted) {
    int x = 4;
    const auto item = [&](std::string_view sprite, const std::string& text, Colour colour = ink::text) {
        const int width = 20 + ui.font().width(text);
        ui.fill({x, 4, width, 14}, ink::dark.faded(0.6));
        ui.icon(sprite, {x + 3, 6});
        ui.text(text, {x + 16, 4}, {colour});
        x += width + 3;
    };
    item("icon_clock", time_text(state.tick) + (assisted ? " assisted" : ""));
    if (total_coins > 0) {
        const auto coins = static_cast<std::size_t>(state.collected_coins.count());
        item("coin", fmt::format("{}/{}", coins, total_coins), coins == total_coins ? ink::accent : ink::text);
    }
    item("icon_skull", std::to_string(state.deaths));

    int keys = 0;
    for (std::size_t at = 0; at < state.machinery.parts.size(); ++at) {
        const World::PartOwner owner = world.owner_of(static_cast<PartIndex>(at));
        const bool is_key =
            owner.list == Subject::entity && world.level().entities[owner.index].type == EntityType::key;
        if (is_key && state.machinery.parts[at].used) ++keys;
    }
    if (keys > 0) item("key", std::to_string(keys), ink::accent);
}

void draw_sign(const Ui& ui, std::string_view text, bool high) {
    const std::vector<std::string> lines = ui.font().wrap(text, 300, 8);
    const int width = ui.font().widest(lines);
    PixelRect box = ui.centred(width + 20, static_cast<int>(lines.size()) * Font::line_height + 12);
    box.y = high ? 44 : ui.height() - box.height - 24;
    ui.panel(box);
    ui.lines(lines, {ui.width() / 2, box.y + 5}, {.align = Align::centre});
}

void draw_solver_badge(const Ui& ui, const Solution* solution, PixelPoint top_right) {
    if (solution == nullptr) {
        ui.tag("Looking for a route…", top_right, {ink::dim, Align::right});
        return;
    }
    constexpr std::array colours{ink::good, ink::bad, ink::accent};
    const std::string text = (solution->verdict == Verdict::solved ? "✓ " : "") + solution->summary;
    ui.tag(ui.font().shortened(text, ui.width() / 2), top_right,
           {colours.at(static_cast<std::size_t>(solution->verdict)), Align::right});
}

}  // namespace foothold
