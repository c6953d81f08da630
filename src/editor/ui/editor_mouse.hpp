#pragma once

#include "editor/ui/editor_view.hpp"
#include "game/game.hpp"

namespace foothold::editor {

/// Hands what the mouse does to the tools, the view and the panels' widgets.
class EditorMouse {
public:
    /// All must outlive this.
    EditorMouse(Game& game, EditorView& view, PointerTools& tools, PropertyEntry& entry);

    /// It also needs the keys, which change what the mouse does. Returns the widget that was pressed, if any.
    std::optional<Widget> on_event(const SDL_Event& event);
    /// Moves the pointer to where the event is. It comes before `on_event`.
    void follow(const SDL_Event& event);
    /// Another screen will get the releases of whatever is held.
    void let_go();
    /// About the pointer, if that is on the level.
    void zoom(int steps) { view_.zoom(steps, aim().on_level ? std::optional(position_) : std::nullopt); }
    [[nodiscard]] Aim aim() const;

private:
    void on_motion(PixelPoint to);
    std::optional<Widget> on_press(std::uint8_t button);
    void on_release(std::uint8_t button);
    void on_wheel(const SDL_MouseWheelEvent& wheel);

    Game& game_;
    EditorView& view_;
    PointerTools& tools_;
    PropertyEntry& entry_;
    /// In the canvas's pixels.
    PixelPoint position_;
    bool in_window_ = SDL_GetMouseFocus() != nullptr;
    std::uint16_t modifiers_ = 0;
    bool space_held_ = false;
    /// The button that is dragging the view, or a tool.
    std::optional<std::uint8_t> panning_button_;
    std::uint8_t tool_button_ = 0;
    double focused_at_seconds_ = 0;
    /// Whether the press under way brought the window to the front, and has not become a drag.
    bool press_only_focuses_ = false;
};

}  // namespace foothold::editor
