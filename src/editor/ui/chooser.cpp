#include "editor/ui/chooser.hpp"

#include "text/characters.hpp"
#include "text/paths.hpp"
#include "text/wording.hpp"

namespace foothold::editor {
namespace {

constexpr int chooser_width = 320;
constexpr int chooser_margin = 10;
constexpr int most_rows = 11;
constexpr int most_thumbnail_rows = 7;
constexpr int thumbnail_row_height = 22;
constexpr int thumbnail_width = 32;
/// From the top of the box.
constexpr int field_top = 36;
constexpr int list_top = 54;
constexpr int foot_height = 40;

}  // namespace

Chooser::Chooser(Game& game, Choosing choosing)
    : game_(game), choosing_(std::move(choosing)), field_(choosing_.typed), shown_(choosing_.choices) {
    if (std::ranges::any_of(shown_, [](const Choice& it) { return it.draw != nullptr; }))
        rows_.height = thumbnail_row_height;
    const auto present = std::ranges::find(shown_, choosing_.typed, &Choice::text);
    if (choosing_.searches && present != shown_.end()) selected_ = static_cast<int>(present - shown_.begin());
    update({}, false);
    rows_.show(selected_);
}

PixelRect Chooser::box() const {
    const int rows =
        std::min(static_cast<int>(choosing_.choices.size()), has_thumbnails() ? most_thumbnail_rows : most_rows);
    return editor_ui(game_.art()).centred(chooser_width, list_top + rows * rows_.height + foot_height);
}

PixelRect Chooser::button_area(int index) const {
    return {box().right() - chooser_margin - 56 - (1 - index) * 60, box().bottom() - 24, 56, 15};
}

void Chooser::update(Duration /*elapsed*/, bool on_top) {
    const PixelRect all = box();
    rows_.area = {all.x + chooser_margin, all.y + list_top, all.width - 2 * chooser_margin,
                  all.height - list_top - foot_height};
    rows_.count = static_cast<int>(shown_.size());
    if (!on_top) return;
    if (SDL_IsTextInputActive() == SDL_FALSE) start_text_input();
    game_.window().set_title(choosing_.title + " - Foothold");
}

bool Chooser::on_event(const SDL_Event& event) {
    const std::string before = field_.text();
    const Typed typed = edit_text(field_, event);
    if (field_.text() != before) search();
    if (typed == Typed::too_long) problem_ = too_long_notice;
    if (typed != Typed::no) return true;

    follow_pointer(pointer_, event, editor_ui(game_.art()), game_.window());
    if (event.type == SDL_KEYDOWN) on_key(event.key);
    if (event.type == SDL_DROPFILE) on_drop(event);
    if (event.type == SDL_MOUSEWHEEL) rows_.scroll(-3 * event.wheel.y);
    // The second half of a double click on a folder would land on whatever is in it.
    if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT && event.button.clicks < 2)
        on_press();
    return true;
}

void Chooser::search() {
    problem_.clear();
    selected_ = -1;
    if (!choosing_.searches) return;
    const std::string wanted = lower_case(field_.text());
    shown_ = choosing_.choices;
    std::erase_if(shown_, [&](const Choice& it) { return lower_case(it.text).find(wanted) == std::string::npos; });
    std::ranges::stable_partition(shown_, [&](const Choice& it) { return it.text == field_.text(); });
    if (!shown_.empty() && !wanted.empty()) selected_ = 0;
    rows_.count = static_cast<int>(shown_.size());
    rows_.first = 0;
}

void Chooser::on_key(const SDL_KeyboardEvent& event) {
    const auto step = [&](int rows) {
        selected_ = std::clamp(selected_ + rows, -1, rows_.count - 1);
        rows_.show(selected_);
    };
    switch (event.keysym.sym) {
        case SDLK_UP: return step(-1);
        case SDLK_DOWN: return step(1);
        case SDLK_PAGEUP: return step(-rows_.in_view());
        case SDLK_PAGEDOWN: return step(rows_.in_view());
        case SDLK_ESCAPE: return game_.pop();
        case SDLK_RETURN:
        case SDLK_KP_ENTER:
            if (event.repeat == 0) take_selected();
            return;
        default: return;
    }
}

void Chooser::on_press() {
    if (const std::optional<int> row = rows_.row_at(pointer_)) return take(shown_[static_cast<std::size_t>(*row)].text);
    if (button_area(0).holds(pointer_)) return take_selected();
    if (button_area(1).holds(pointer_)) game_.pop();
}

void Chooser::on_drop(SDL_Event event) {
    if (choosing_.wants_file && choosing_.wants_file(path_from_utf8(event.drop.file))) return take(event.drop.file);
    // What was typed would be lost.
    if (field_.text() != choosing_.typed) return void(problem_ = "Close this first, and then drop the file again");
    // The screen below gets the file. The game frees each drop's path, so this one needs a copy.
    game_.pop();
    event.drop.file = SDL_strdup(event.drop.file);
    SDL_PushEvent(&event);
}

void Chooser::take_selected() {
    take(selected_ < 0 ? field_.text() : shown_[static_cast<std::size_t>(selected_)].text);
}

void Chooser::take(const std::string& text) {
    problem_ = choosing_.check ? choosing_.check(text) : "";
    if (!problem_.empty()) return;
    game_.pop();
    choosing_.take(text);
}

void Chooser::draw(bool /*covered*/) {
    const Ui ui = editor_ui(game_.art());
    const PixelRect all = box();
    const PixelRect& list = rows_.area;
    ui.dim(0.55);
    ui.panel(all);
    ui.text(choosing_.title, {list.x, all.y + 7}, {ink::accent});
    const std::string whole = printable(choosing_.about);
    std::string_view about = whole;
    while (ui.font().width(about) > list.width - 8) take_character(about);
    ui.text((about.size() < whole.size() ? "…" : "") + std::string(about), {list.x, all.y + 20}, {ink::dim});
    draw_field(ui, field_, {list.x, all.y + field_top, list.width, 15});

    ui.fill(list, ink::dark.faded(0.55));
    for (int row = rows_.first; row < rows_.end(); ++row) {
        const Choice& choice = shown_[static_cast<std::size_t>(row)];
        if (row == selected_ || row == rows_.row_at(pointer_))
            ui.fill(rows_.area_of(row), row == selected_ ? hovered_colour : button_colour);
        const PixelRect area = rows_.area_of(row);
        if (choice.draw) choice.draw(ui, {area.x + 2, area.y + 1, thumbnail_width - 2, area.height - 2});
        const int indent = has_thumbnails() ? thumbnail_width : 0;
        draw_row(ui,
                 {area.x + indent, area.y + (area.height - ScrolledRows::row_height) / 2, area.width - indent,
                  ScrolledRows::row_height},
                 choice.text.empty() ? "(none)" : choice.text, choice.note, row == selected_ ? ink::accent : ink::text);
    }
    rows_.draw_scroll_bar(ui);
    ui.text(ui.font().shortened(problem_, list.width), {list.x, list.bottom() + 1}, {ink::bad});
    const bool has_list = !choosing_.choices.empty();
    ui.text(has_list ? "Click, type, or ↑ ↓ and Enter" : "Type, and press Enter", {list.x, button_area(0).y},
            {ink::dim});
    draw_button(ui, button_area(0), choosing_.verb, button_area(0).holds(pointer_), ink::accent);
    draw_button(ui, button_area(1), "Cancel", button_area(1).holds(pointer_));
}

}  // namespace foothold::editor
