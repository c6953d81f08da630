#include "platform/gamepads.hpp"

#include <SDL.h>

namespace foothold {

// Those that are plugged in already are announced by events too. If this fails, the keyboard still works.
Gamepads::Gamepads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

void Gamepads::on_event(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* const pad = SDL_GameControllerOpen(event.cdevice.which)) open_.emplace_back(pad);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        std::erase_if(open_, [](const auto& pad) { return SDL_GameControllerGetAttached(pad.get()) == SDL_FALSE; });
    }
}

}  // namespace foothold
