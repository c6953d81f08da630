#pragma once

#include <functional>

#include "game/input/input.hpp"
#include "platform/window.hpp"
#include "views/ui/menu_view.hpp"

namespace foothold {

/// Works a menu with the mouse. Pointing selects a choice, and a click gives the command that a key would.
class MenuMouse {
public:
    /// The menu gives these each time that it is drawn. Where they overlap, the first counts.
    void set_hotspots(std::vector<Hotspot> hotspots) { hotspots_ = std::move(hotspots); }

    /// Calls `select` with the choice that is pointed at. Returns the command of a click; the right button's is `back`.
    std::optional<Command> on_event(const SDL_Event& event, const Window& window,
                                    const std::function<void(std::size_t)>& select);

private:
    std::vector<Hotspot> hotspots_;
    bool has_been_clicked_ = false;
};

}  // namespace foothold
