#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <vector>

#include "platform/sdl.hpp"

namespace foothold {

/// Keeps every gamepad open as they come and go, so that SDL sends their events.
class Gamepads {
public:
    Gamepads();

    void on_event(const SDL_Event& event);

private:
    std::vector<SdlHandle<SDL_GameController, SDL_GameControllerClose>> open_;
};

}  // namespace foothold
