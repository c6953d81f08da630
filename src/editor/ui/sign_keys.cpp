#include "editor/ui/sign_keys.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "editor/ui/widgets.hpp"
#include "game/input/input.hpp"

namespace foothold::editor {
namespace {

constexpr std::string_view shortcut_signs = "[]+=-";

bool changes_what_is_typed(std::uint16_t modifiers) { return (modifiers & KMOD_SHIFT) != 0 || is_alt(modifiers); }

/// The sign that a key gives without its text, if it is a shortcut.
std::optional<char> sign_on_key(const SDL_Keysym& key) {
    if (key.sym == SDLK_KP_PLUS) return '+';
    if (key.sym == SDLK_KP_MINUS) return '-';
    const SDL_Keycode symbol = latin_key(key);
    if (std::ranges::count(shortcut_signs, symbol) == 0 || changes_what_is_typed(key.mod)) return std::nullopt;
    return static_cast<char>(symbol);
}

/// SDL calls the top row's keys by their digits, even where they type signs, as they do in French.
bool needs_text(const SDL_Keysym& key) {
    const bool is_digit = key.sym >= SDLK_0 && key.sym <= SDLK_9;
    return !is_control(key.mod) && !sign_on_key(key) && (is_digit || changes_what_is_typed(key.mod));
}

bool any_key_is_down() {
    int count = 0;
    const Uint8* const keys = SDL_GetKeyboardState(&count);
    return std::ranges::count(std::span(keys, static_cast<std::size_t>(count)), SDL_PRESSED) > 0;
}

}  // namespace

SignKeys::SignKeys() { SDL_AddEventWatch(watch, this); }

SignKeys::~SignKeys() {
    SDL_DelEventWatch(watch, this);
    update(Focus::other_screen);
}

int SignKeys::watch(void* self, SDL_Event* event) {
    auto& keys = *static_cast<SignKeys*>(self);
    if (event->type == SDL_KEYDOWN && keys.focus_ == Focus::level && needs_text(event->key.keysym) &&
        SDL_IsTextInputActive() == SDL_FALSE) {
        SDL_StartTextInput();
        keys.started_text_input_ = true;
    }
    return 0;
}

void SignKeys::update(Focus focus) {
    focus_ = focus;
    if (!started_text_input_ || (focus == Focus::level && any_key_is_down())) return;
    started_text_input_ = false;
    if (focus != Focus::text_field) SDL_StopTextInput();
}

std::optional<char> SignKeys::sign_of(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN) {
        const bool is_press = event.key.repeat == 0 && !is_control(event.key.keysym.mod);
        awaits_text_ = is_press && needs_text(event.key.keysym);
        return is_press ? sign_on_key(event.key.keysym) : std::nullopt;
    }
    if (event.type != SDL_TEXTINPUT || !std::exchange(awaits_text_, false)) return std::nullopt;
    return event.text.text[0];
}

}  // namespace foothold::editor
