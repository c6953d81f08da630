#include "game/input/menu_mouse.hpp"

#include <algorithm>

namespace foothold {

std::optional<Command> MenuMouse::on_event(const SDL_Event& event, const Window& window,
                                           const std::function<void(std::size_t)>& select) {
    const auto point_at = [&](int x, int y) -> std::optional<Hotspot> {
        const PixelPoint point = window.to_canvas({x, y});
        const auto found = std::ranges::find_if(hotspots_, [&](const Hotspot& it) { return it.area.holds(point); });
        if (found == hotspots_.end()) return std::nullopt;
        select(found->choice);
        return *found;
    };
    // A window that opens under a resting pointer is sent a motion of no length.
    if (event.type == SDL_MOUSEMOTION && (event.motion.xrel != 0 || event.motion.yrel != 0))
        point_at(event.motion.x, event.motion.y);
    if (event.type != SDL_MOUSEBUTTONDOWN) return std::nullopt;

    // The first half of this double click opened the menu.
    if (event.button.clicks == 2 && !has_been_clicked_) return std::nullopt;
    has_been_clicked_ = true;
    if (event.button.button == SDL_BUTTON_RIGHT) return Command::back;
    if (event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
    const std::optional<Hotspot> hotspot = point_at(event.button.x, event.button.y);
    if (!hotspot) return std::nullopt;
    if (hotspot->direction == 0) return Command::confirm;
    return hotspot->direction < 0 ? Command::left : Command::right;
}

}  // namespace foothold
