#include "editor/ui/property_entry.hpp"

#include "editor/ui/folders.hpp"
#include "editor/ui/look_lists.hpp"
#include "editor/ui/picture_adding.hpp"

namespace foothold::editor {
namespace {

constexpr std::string_view new_look_choice = "+ Add a picture…";

/// Nothing if no kind could be the part's `type`, since a click then steps through our own.
std::optional<std::vector<Choice>> types_with_kinds(const Property& type, const NamedKinds& kinds) {
    std::vector<Choice> choices;
    for (const SharedKind& kind : kinds.all()) {
        if (std::ranges::count(type.choices, kind->type()) > 0)
            choices.push_back({kind->name, "a kind of " + std::string(kind->type())});
    }
    if (choices.empty()) return std::nullopt;
    for (const std::string_view own : type.choices) choices.push_back({std::string(own)});
    return choices;
}

}  // namespace

void PropertyEntry::refresh() {
    if (revision_ == bench_.document().revision() && selection_ == bench_.selection()) return;
    revision_ = bench_.document().revision();
    selection_ = bench_.selection();
    properties_ = bench_.properties();
    stop_typing();
}

std::optional<std::vector<Choice>> PropertyEntry::choices_of(const Property& property) const {
    const Document& document = bench_.document();
    if (property.key == "look") {
        const std::optional<SelectedLooks> looks = looks_of_selection(bench_);
        if (!looks) return std::nullopt;
        std::vector<Choice> choices = look_choices(*looks, game_.art().file(looks->theme));
        choices.push_back({std::string(new_look_choice), "a look of your own"});
        return choices;
    }
    if (property.key == "type") return types_with_kinds(property, document.kinds());
    if (property.key != "abilities") return choices_for(property, document);
    std::vector<Choice> choices;
    choices.reserve(ability_rows.size());
    for (const AbilityRow& row : ability_rows)
        choices.push_back({std::string(row.name), std::string(first_sentence(row.help))});
    return choices;
}

bool PropertyEntry::offer_list(std::size_t index) {
    const Property& property = properties_.at(index);
    std::optional<std::vector<Choice>> choices = choices_of(property);
    if (!choices) return false;
    stop_typing();
    choose(game_, {.title = "Pick " + in_backticks(property.key),
                   .about = std::string(property.hint.substr(0, property.hint.find(':'))),
                   .typed = property.value,
                   .choices = std::move(*choices),
                   .take = [this, key = property.key, parts = selection_](const std::string& text) {
                       // A reload may have come in between.
                       if (bench_.selection() != parts) return;
                       if (key == "look" && text == new_look_choice) return ask_for_picture(game_, bench_);
                       bench_.set(key, text);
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
    if (typing_->field.text() != property.shown() && !bench_.set(property, typing_->field.text())) return false;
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

bool PropertyEntry::on_line_key(const SDL_Keysym& key) {
    const bool is_enter = key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
    if (!is_enter && key.sym != SDLK_UP && key.sym != SDLK_DOWN) return false;
    const std::size_t line = properties_.at(typing_->property).line;
    const bool is_blank = typing_->field.text().find_first_not_of(' ') == std::string::npos;
    if (!commit() || (is_enter && is_blank) || properties_.empty()) return true;
    const std::size_t last = properties_.back().line;
    // The lines are the last of the properties.
    const auto row_of = [&](std::size_t wanted) { return properties_.size() - 1 - last + std::min(wanted, last); };
    const int direction = key.sym == SDLK_UP ? -1 : 1;
    bool steps = direction < 0 ? line > 0 : !is_blank;
    if (is_control(key.mod) && !is_enter) {
        steps = !is_blank && bench_.move_line(properties_.at(row_of(line)), direction);
        refresh();
    }
    start_typing(row_of(!steps ? line : direction < 0 ? line - 1 : line + 1));
    return true;
}

bool PropertyEntry::on_key(const SDL_Keysym& key) {
    const SDL_Keycode symbol = latin_key(key);
    if (is_control(key.mod) && symbol == SDLK_z) {
        stop_typing();
    } else if ((is_control(key.mod) && symbol == SDLK_s) || symbol == SDLK_F2) {
        return !commit();
    }
    if (!typing_) return true;
    const std::size_t row = typing_->property;
    if (properties_.at(row).kind == PropertyKind::lines && on_line_key(key)) return true;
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
