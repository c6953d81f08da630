#include "editor/ui/property_entry.hpp"

#include "editor/ui/folders.hpp"

namespace foothold::editor {

void PropertyEntry::refresh() {
    if (revision_ == bench_.document().revision() && selection_ == bench_.selection()) return;
    revision_ = bench_.document().revision();
    selection_ = bench_.selection();
    properties_ = bench_.properties();
    stop_typing();
}

bool PropertyEntry::offer_list(std::size_t index) {
    const Property& property = properties_.at(index);
    std::optional<std::vector<Choice>> choices =
        property.key == "look"
            ? looks_for(properties_.front().shown(), game_.art().file(bench_.document().level().theme))
            : choices_for(property, bench_.document());
    if (!choices) return false;
    stop_typing();
    choose(game_, {.title = "Pick " + in_backticks(property.key),
                   .about = std::string(property.hint.substr(0, property.hint.find(':'))),
                   .typed = property.value,
                   .choices = std::move(*choices),
                   .take = [this, key = property.key, parts = selection_](const std::string& text) {
                       // A reload may have come in between.
                       if (bench_.selection() == parts) bench_.set(key, text);
                   }});
    return true;
}

void PropertyEntry::click(std::size_t property, int steps) {
    if (offer_list(property)) return;
    const Property& clicked = properties_.at(property);
    if (clicked.kind != PropertyKind::choice && clicked.kind != PropertyKind::flag) return start_typing(property);
    bench_.set(clicked.key, clicked.cycled(steps));
}

void PropertyEntry::start_typing(std::size_t property) {
    typing_ = {property, TextField(properties_.at(property).shown())};
    start_text_input();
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
    const Typed typed = edit_text(typing_->field, event);
    if (typed == Typed::too_long) bench_.tell(std::string(too_long_notice), true);
    return typed != Typed::no || (event.type == SDL_KEYDOWN && on_key(event.key.keysym));
}

bool PropertyEntry::on_key(const SDL_Keysym& key) {
    const SDL_Keycode symbol = latin_key(key);
    if (is_control(key.mod) && symbol == SDLK_z) {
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
            if (commit() && !properties_.empty())
                start_typing((row + ((key.mod & KMOD_SHIFT) != 0 ? properties_.size() - 1 : 1)) % properties_.size());
            break;
        case SDLK_DOWN: offer_list(row); break;
        default: break;
    }
    return true;
}

}  // namespace foothold::editor
