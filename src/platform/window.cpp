#include "platform/window.hpp"

#include <SDL.h>

#include <algorithm>

#include "platform/files.hpp"
#include "platform/operating_system.hpp"

namespace foothold {
namespace {

SDL_Window* open_window(const std::string& title) {
    SDL_Window* const window = or_throw(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                         960, 540, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                                        "open a window on this display");
    SDL_SetWindowMinimumSize(window, 480, 270);
    return window;
}

}  // namespace

Window::Video::Video() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!may_have_graphics_card()) {
        // SDL's own software renderer starts and draws much faster than an emulated OpenGL.
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }

    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const std::string driver = started ? SDL_GetCurrentVideoDriver() : "";
    // With no display SDL quietly falls back on these, and the game would run unseen.
    const bool unseen = (driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr;
    if (started && !unseen) return;
    SDL_Quit();
    throw std::runtime_error(
        "there is no display to open a window on; run this on a desktop, or set DISPLAY or WAYLAND_DISPLAY");
}

Window::Video::~Video() { SDL_Quit(); }

Window::Window(const std::string& title)
    : window_(open_window(title)), canvas_(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)) {
    const Image icon = Image::load(assets_folder() / "icon.png");
    SDL_SetWindowIcon(window_.get(), SdlHandle<SDL_Surface, SDL_FreeSurface>(icon.new_surface()).get());
    // Held letter keys would otherwise open an accent picker or an input method.
    SDL_StopTextInput();
    // Gamepads that are plugged in already are announced by events too. If this fails, the keyboard still works.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Window::on_event(const SDL_Event& event) {
    if (event.type == SDL_RENDER_DEVICE_RESET) canvas_.note_reset();
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* const pad = SDL_GameControllerOpen(event.cdevice.which)) gamepads_.emplace_back(pad);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        std::erase_if(gamepads_, [](const auto& pad) { return SDL_GameControllerGetAttached(pad.get()) == SDL_FALSE; });
    }
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::resize(int width, int height) { SDL_SetWindowSize(window_.get(), width, height); }

void Window::set_full_screen(bool full_screen) {
    SDL_SetWindowFullscreen(window_.get(), full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

std::chrono::nanoseconds Window::refresh_period() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return std::chrono::nanoseconds(std::chrono::seconds(1)) / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

PixelPoint Window::to_canvas(PixelPoint pointer) const {
    PixelPoint size;
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    const PixelRect area = canvas_.area();
    return {pointer.x * area.width / std::max(size.x, 1), pointer.y * area.height / std::max(size.y, 1)};
}

}  // namespace foothold
