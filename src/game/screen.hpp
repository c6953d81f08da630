#pragma once

#include <SDL_events.h>

#include <filesystem>

#include "game/input/input.hpp"
#include "game/timing.hpp"

namespace foothold {

/// One thing that the window shows: the title, a level, a menu. They lie in a stack, and the top one gets the input.
class Screen {
public:
    virtual ~Screen() = default;

    /// Returns true to keep the event from becoming a command as well.
    virtual bool on_event(const SDL_Event& /*event*/) { return false; }
    virtual void on_command(Command /*command*/) {}
    /// The bottom screen is offered a level, a map or a pack that is dropped on the window. It returns false to have
    /// that played.
    virtual bool take_dropped_level(const std::filesystem::path& /*file*/) { return false; }
    /// Once a frame, for every screen of the stack.
    virtual void update(Duration /*elapsed*/, bool /*on_top*/) {}
    /// `covered` is whether an overlay will be drawn over it.
    virtual void draw(bool covered) = 0;

    /// An overlay is drawn over the nearest screen below it that is none.
    [[nodiscard]] virtual bool is_overlay() const { return false; }
    /// An author saves from another window, and must see the level then, not a menu.
    [[nodiscard]] virtual bool uncovers_without_focus() const { return false; }
    /// Asked when the window is closed. A screen may refuse, in order to put a question first.
    virtual bool may_close() { return true; }
    /// The screen is about to go, for whatever reason: the last chance to save.
    virtual void on_leave() {}
};

}  // namespace foothold
