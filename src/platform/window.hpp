#pragma once

#include <SDL_video.h>

#include <chrono>
#include <string>

#include "platform/canvas.hpp"

namespace foothold {

/// The game's window. Throws `std::runtime_error`, saying so, if there is no display.
class Window {
public:
    Window();

    [[nodiscard]] Canvas& canvas() { return canvas_; }
    [[nodiscard]] std::uint32_t id() const { return SDL_GetWindowID(window_.get()); }

    void set_title(const std::string& title);
    void resize(int width, int height);
    void set_full_screen(bool full_screen);
    [[nodiscard]] bool is_minimised() const;
    /// How long the display shows one frame.
    [[nodiscard]] std::chrono::nanoseconds refresh_period() const;
    /// From the coordinates of mouse events to the canvas's, which differ on a hi-DPI display.
    [[nodiscard]] PixelPoint to_canvas(PixelPoint pointer) const;

private:
    struct Video {
        Video();
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        Video(Video&&) = delete;
        Video& operator=(Video&&) = delete;
    };

    Video video_;
    SdlHandle<SDL_Window, SDL_DestroyWindow> window_;
    Canvas canvas_;
};

}  // namespace foothold
