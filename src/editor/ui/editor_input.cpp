#include <utility>

#include "editor/ui/editor_screen.hpp"
#include "game/screens/navigation.hpp"

// What the mouse and the keys do in the editor.

namespace foothold::editor {
namespace {

/// In the pixels of the panels.
constexpr int pan_step = 24;
/// A press this soon after the window gets the focus is what gave it the focus.
constexpr double focusing_seconds = 0.05;

}  // namespace

bool EditorScreen::on_event(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) modifiers_ = event.key.keysym.mod;
    refresh();
    if (entry_.on_event(event)) return true;
    switch (event.type) {
        case SDL_MOUSEMOTION: on_motion({event.motion.x, event.motion.y}); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            on_motion({event.button.x, event.button.y});
            event.type == SDL_MOUSEBUTTONDOWN ? on_press(event.button.button) : on_release(event.button.button);
            break;
        case SDL_MOUSEWHEEL: on_wheel(event.wheel); break;
        case SDL_KEYDOWN: on_key(event.key); break;
        case SDL_KEYUP: space_held_ = space_held_ && event.key.keysym.sym != SDLK_SPACE; break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) pointer_in_window_ = false;
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) focused_at_seconds_ = game_.seconds();
            break;
        default: break;
    }
    return true;
}

void EditorScreen::on_motion(PixelPoint to) {
    const PixelPoint from = std::exchange(pointer_, game_.window().to_canvas(to));
    pointer_in_window_ = true;
    if (panning_button_) camera_.pan({pointer_.x - from.x, pointer_.y - from.y});
    tools_.move(pointer());
    press_only_focuses_ = press_only_focuses_ && !tools_.dragged();
}

void EditorScreen::on_press(std::uint8_t button) {
    if (std::exchange(shows_keys_, false)) return;
    press_only_focuses_ = game_.seconds() - focused_at_seconds_ < focusing_seconds;
    if (press_only_focuses_ && button == SDL_BUTTON_RIGHT) return;
    if (entry_.typing()) {
        // A click elsewhere ends the typing. On the level it does no more, or it would draw by accident.
        if (!entry_.commit()) return entry_.stop_typing();
        refresh();
        if (!hovered()) return;
    }
    if (button == SDL_BUTTON_MIDDLE || (button == SDL_BUTTON_LEFT && space_held_)) {
        panning_button_ = button;
        camera_is_free_ = true;
    } else if (const std::optional<Widget> widget = hovered()) {
        on_widget(*widget, button == SDL_BUTTON_RIGHT);
    } else if (button == SDL_BUTTON_LEFT || button == SDL_BUTTON_RIGHT) {
        tool_button_ = button;
        button == SDL_BUTTON_LEFT ? tools_.press(pointer()) : tools_.press_to_erase(pointer());
    }
}

void EditorScreen::on_release(std::uint8_t button) {
    if (panning_button_ == button) {
        panning_button_.reset();
    } else if (button == tool_button_) {
        press_only_focuses_ ? tools_.cancel() : tools_.release(pointer());
    }
}

void EditorScreen::on_wheel(const SDL_MouseWheelEvent& wheel) {
    const int step = pan_step * ui().scale();
    if (hovered()) {
        layout_.scrolled_rows -= wheel.y;
    } else if ((modifiers_ & KMOD_SHIFT) != 0 || std::abs(wheel.x) > std::abs(wheel.y)) {
        camera_.pan({(wheel.y - wheel.x) * step, 0});
        camera_is_free_ = true;
    } else {
        zoom(wheel.y);
    }
}

void EditorScreen::zoom(int steps) {
    const PixelRect area = level_area();
    camera_.zoom(steps,
                 pointer_is_on_level() ? pointer_ : PixelPoint{area.x + area.width / 2, area.y + area.height / 2});
    camera_is_free_ = true;
}

void EditorScreen::on_widget(Widget widget, bool backwards) {
    switch (widget.kind) {
        case Widget::Kind::background: break;
        case Widget::Kind::button: on_button(static_cast<Button>(widget.index), backwards); break;
        case Widget::Kind::tool: tools_.pick_tool(all_tools()[widget.index]); break;
        case Widget::Kind::property: entry_.click(widget.index, backwards ? -1 : 1); break;
        case Widget::Kind::brush: tools_.pick_brush(brushes_of(document().grid()).at(widget.index)); break;
    }
}

void EditorScreen::on_button(Button button, bool backwards) {
    switch (button) {
        case Button::play: play(false); break;
        case Button::save: save(); break;
        case Button::undo: bench().undo(); break;
        case Button::redo: bench().redo(); break;
        case Button::snap: tools_.cycle_snap(!backwards); break;
        case Button::keys: shows_keys_ = true; break;
    }
}

void EditorScreen::on_key(const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = latin_key(event.keysym);
    const bool repeated = event.repeat != 0;
    if (shows_keys_) {
        shows_keys_ = repeated;
    } else if (key == SDLK_SPACE) {
        space_held_ = true;
    } else if (key == SDLK_ESCAPE) {
        if (!repeated) on_escape();
    } else if (tools_.busy()) {
        // A gesture ends before anything else changes the level or the selection.
    } else if (is_control(modifiers_)) {
        on_shortcut(key, repeated);
    } else if (key == SDLK_LEFT || key == SDLK_RIGHT) {
        on_arrow(key == SDLK_RIGHT ? 1 : -1, 0);
    } else if (key == SDLK_UP || key == SDLK_DOWN) {
        on_arrow(0, key == SDLK_DOWN ? 1 : -1);
    } else if (!repeated) {
        on_plain_key(key);
    }
}

void EditorScreen::on_shortcut(SDL_Keycode key, bool repeated) {
    const bool shifted = (modifiers_ & KMOD_SHIFT) != 0;
    if (key == SDLK_z && !shifted) bench().undo();
    if (key == SDLK_y || (key == SDLK_z && shifted)) bench().redo();
    if (repeated) return;
    if (key == SDLK_s) save();
    if (key == SDLK_a) bench().select_all();
    if (key == SDLK_d) bench().duplicate_selection({tools_.snap() * 2, -tools_.snap() * 2});
    if (key == SDLK_q) leave([this] { game_.quit(); });
}

void EditorScreen::on_plain_key(SDL_Keycode key) {
    switch (key) {
        case SDLK_F1: shows_keys_ = true; return;
        case SDLK_F2: return play((modifiers_ & KMOD_SHIFT) == 0);
        case SDLK_DELETE:
        case SDLK_BACKSPACE: bench().delete_selection(); return;
        case SDLK_TAB:
            if (layout_.properties > 0) entry_.start_typing(0);
            return;
        case SDLK_LEFTBRACKET:
        case SDLK_RIGHTBRACKET: return tools_.change_snap(key == SDLK_RIGHTBRACKET);
        case SDLK_PLUS:
        case SDLK_EQUALS:
        case SDLK_KP_PLUS: return zoom(1);
        case SDLK_MINUS:
        case SDLK_KP_MINUS: return zoom(-1);
        case SDLK_f: return frame_level(true);
        case SDLK_j: shows_jump_ = !shows_jump_; return;
        case SDLK_w: return show_next_warning();
        case SDLK_r:
            route_shown_ = static_cast<RouteShown>((index_of(route_shown_) + 1) % 3);
            return bench().tell(
                std::string(name_list("Showing the route", "Showing all that the search reached", "The route is hidden")
                                .at(index_of(route_shown_))));
        default: break;
    }
    if (key < SDLK_a || key > SDLK_z) return;
    if (const Tool* tool = tool_for_shortcut(static_cast<char>(key - SDLK_a + 'A'), tools_.tool()))
        tools_.pick_tool(*tool);
}

void EditorScreen::on_arrow(int right, int down) {
    if (bench().selection().empty()) {
        camera_.pan({-right * pan_step * ui().scale(), -down * pan_step * ui().scale()});
        camera_is_free_ = true;
        return;
    }
    // A `P` in the grid moves by whole cells or not at all.
    const bool in_cells = bench().selection().contains(the_spawn) && !document().json().root().find("spawn");
    const Length usual = in_cells ? document().grid().cell_size : tools_.snap();
    const Length step = (modifiers_ & KMOD_SHIFT) != 0 ? 1_px : usual;
    bench().move_selection({step * right, step * down});
}

void EditorScreen::on_escape() {
    if (tools_.busy()) return tools_.cancel();
    if (!bench().selection().empty()) return bench().select({});
    if (!options_.player) return bench().tell("Ctrl+Q quits");
    leave([this] { open_level(game_, {document().file()}, {.trace = options_.trace}); });
}

void EditorScreen::show_next_warning() {
    const Diagnostics& warnings = document().warnings();
    if (warnings.empty()) return bench().tell("There are no warnings");
    warning_ = (warning_ + 1) % warnings.size();
    if (const std::optional<Rect>& place = warnings[warning_].place) {
        camera_.centre_on(place->centre(), level_area());
        camera_is_free_ = true;
    }
}

}  // namespace foothold::editor
