#include "editor/ui/editor_mouse.hpp"

#include <SDL_hints.h>

namespace foothold::editor {
namespace {

/// In the pixels of the panels.
constexpr double pointer_reach = 3;
/// A press this soon after the window gets the focus is what gave it the focus.
constexpr double focusing_seconds = 0.05;

}  // namespace

EditorMouse::EditorMouse(Game& game, EditorView& view, PointerTools& tools, PropertyEntry& entry)
    : game_(game), view_(view), tools_(tools), entry_(entry) {
    // A drag should count at once when the author comes back from a text editor.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_GetMouseState(&position_.x, &position_.y);
    position_ = game_.window().to_canvas(position_);
}

Aim EditorMouse::aim() const {
    const Viewport viewport = view_.viewport();
    const Pointer pointer{
        viewport.to_level(position_), Length::rounded(pointer_reach * view_.ui().scale() / viewport.zoom),
        (modifiers_ & KMOD_SHIFT) != 0, is_control(modifiers_ & ~KMOD_LALT), (modifiers_ & KMOD_ALT) != 0};
    const bool hovers = in_window_ && !tools_.busy() && !panning_button_;
    const auto hovered = hovers ? view_.widget_at(position_) : std::nullopt;
    const bool on_level = in_window_ && !hovered;
    return {pointer, hovered, on_level, on_level && !panning_button_ && !space_held_,
            view_.ui().from_canvas(position_)};
}

void EditorMouse::follow(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) on_motion({event.motion.x, event.motion.y});
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
        on_motion({event.button.x, event.button.y});
}

std::optional<Widget> EditorMouse::on_event(const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEBUTTONDOWN: return on_press(event.button.button);
        case SDL_MOUSEBUTTONUP: on_release(event.button.button); break;
        case SDL_MOUSEWHEEL: on_wheel(event.wheel); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            modifiers_ = event.key.keysym.mod;
            if (event.key.keysym.sym == SDLK_SPACE) space_held_ = event.type == SDL_KEYDOWN && !entry_.typing();
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) in_window_ = false;
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) focused_at_seconds_ = game_.seconds();
            break;
        default: break;
    }
    return std::nullopt;
}

void EditorMouse::let_go() {
    tools_.cancel();
    panning_button_.reset();
    space_held_ = false;
    modifiers_ = 0;
}

void EditorMouse::on_motion(PixelPoint to) {
    const PixelPoint from = std::exchange(position_, game_.window().to_canvas(to));
    in_window_ = true;
    if (panning_button_) view_.pan({position_.x - from.x, position_.y - from.y});
    tools_.move(aim().pointer);
    press_only_focuses_ = press_only_focuses_ && !tools_.dragged();
}

std::optional<Widget> EditorMouse::on_press(std::uint8_t button) {
    press_only_focuses_ = game_.seconds() - focused_at_seconds_ < focusing_seconds;
    if (press_only_focuses_ && button == SDL_BUTTON_RIGHT) return std::nullopt;
    if (entry_.typing()) {
        // A click elsewhere ends the typing. On the level it does no more, or it would draw by accident.
        const bool accepted = entry_.finish();
        view_.refresh();
        if (!accepted || !aim().hovered) return std::nullopt;
    }
    const Aim at = aim();
    if (button == SDL_BUTTON_MIDDLE || (button == SDL_BUTTON_LEFT && space_held_)) {
        panning_button_ = button;
        return std::nullopt;
    }
    if (!at.hovered && (button == SDL_BUTTON_LEFT || button == SDL_BUTTON_RIGHT)) {
        tool_button_ = button;
        button == SDL_BUTTON_LEFT ? tools_.press(at.pointer) : tools_.press_to_erase(at.pointer);
    }
    return at.hovered;
}

void EditorMouse::on_release(std::uint8_t button) {
    if (panning_button_ == button) {
        panning_button_.reset();
    } else if (button == tool_button_) {
        press_only_focuses_ ? tools_.cancel() : tools_.release(aim().pointer);
    }
}

void EditorMouse::on_wheel(const SDL_MouseWheelEvent& wheel) {
    if (aim().hovered) return view_.scroll_at(position_, -wheel.y);
    const bool sideways = (modifiers_ & KMOD_SHIFT) != 0 || std::abs(wheel.x) > std::abs(wheel.y);
    sideways ? view_.nudge({wheel.y - wheel.x, 0}) : zoom(wheel.y);
}

}  // namespace foothold::editor
