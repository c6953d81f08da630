#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <chrono>
#include <string>

#include "platform/canvas.hpp"
#include "platform/non_copyable.hpp"

namespace foothold {

/// The game's window and its gamepads. Throws `std::runtime_error`, saying so, if there is no display.
class Window {
public:
    explicit Window(const std::string& title = "Foothold");

    [[nodiscard]] Canvas& canvas() { return canvas_; }
    [[nodiscard]] std::uint32_t id() const { return SDL_GetWindowID(window_.get()); }

    /// Keeps every gamepad open as they come and go, so that SDL sends their events, and follows a reset of the canvas.
    void on_event(const SDL_Event& event);
    void set_title(const std::string& title);
    void resize(int width, int height);
    void set_full_screen(bool full_screen);
    [[nodiscard]] bool is_minimised() const;
    /// How long the display shows one frame.
    [[nodiscard]] std::chrono::nanoseconds refresh_period() const;
    /// From the coordinates of mouse events to the canvas's, which differ on a hi-DPI display.
    [[nodiscard]] PixelPoint to_canvas(PixelPoint pointer) const;

private:
    struct Video : NonCopyable {
        Video();
        ~Video();
    };

    Video video_;
    SdlHandle<SDL_Window, SDL_DestroyWindow> window_;
    Canvas canvas_;
    std::vector<SdlHandle<SDL_GameController, SDL_GameControllerClose>> gamepads_;
};

}  // namespace foothold
