#include "editor/ui/property_entry.hpp"

#include <SDL_clipboard.h>

#include "game/input/input.hpp"
#include "platform/sdl.hpp"

namespace foothold::editor {

void PropertyEntry::refresh() {
    if (revision_ == bench_.document().revision() && selection_ == bench_.selection()) return;
    revision_ = bench_.document().revision();
    selection_ = bench_.selection();
    properties_ = bench_.properties();
    stop_typing();
}

void PropertyEntry::click(std::size_t property, int steps) {
    const Property& clicked = properties_.at(property);
    if (clicked.kind != PropertyKind::choice && clicked.kind != PropertyKind::flag) return start_typing(property);
    bench_.set(clicked.key, clicked.cycled(steps));
}

void PropertyEntry::start_typing(std::size_t property) {
    typing_ = {property, TextField(properties_.at(property).shown())};
    SDL_StartTextInput();
}

bool PropertyEntry::commit() {
    if (!typing_) return true;
    const Property& property = properties_.at(typing_->property);
    if (typing_->field.text() != property.shown() && !bench_.set(property.key, typing_->field.text())) return false;
    stop_typing();
    refresh();
    return true;
}

bool PropertyEntry::finish() {
    const bool accepted = commit();
    stop_typing();
    return accepted;
}

void PropertyEntry::stop_typing() {
    if (typing_) SDL_StopTextInput();
    typing_.reset();
}

bool PropertyEntry::on_event(const SDL_Event& event) {
    if (!typing_) return false;
    if (event.type == SDL_TEXTINPUT) typing_->field.type(event.text.text);
    return event.type == SDL_KEYDOWN && on_key(event.key.keysym);
}

bool PropertyEntry::on_key(const SDL_Keysym& key) {
    TextField& field = typing_->field;
    const SDL_Keycode symbol = latin_key(key);
    if (is_control(key.mod) && symbol == SDLK_a) {
        field.select_all();
    } else if (is_control(key.mod) && symbol == SDLK_v) {
        const SdlHandle<char, SDL_free> pasted(SDL_GetClipboardText());
        if (pasted) field.type(pasted.get());
    } else if (is_control(key.mod) && symbol == SDLK_z) {
        stop_typing();
    } else if ((is_control(key.mod) && symbol == SDLK_s) || symbol == SDLK_F2) {
        return !commit();
    }
    const std::size_t row = typing_ ? typing_->property : 0;
    switch (symbol) {
        case SDLK_ESCAPE: stop_typing(); break;
        case SDLK_RETURN:
        case SDLK_KP_ENTER: commit(); break;
        case SDLK_TAB:
            if (commit())
                start_typing((row + ((key.mod & KMOD_SHIFT) != 0 ? properties_.size() - 1 : 1)) % properties_.size());
            break;
        case SDLK_BACKSPACE: field.erase(-1); break;
        case SDLK_DELETE: field.erase(1); break;
        case SDLK_LEFT: field.step(-1); break;
        case SDLK_RIGHT: field.step(1); break;
        case SDLK_HOME: field.jump_to_end(-1); break;
        case SDLK_END: field.jump_to_end(1); break;
        default: break;
    }
    return true;
}

}  // namespace foothold::editor
