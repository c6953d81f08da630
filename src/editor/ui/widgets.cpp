#include "editor/ui/widgets.hpp"

#include <SDL_clipboard.h>
#include <SDL_hints.h>

#include "game/input/input.hpp"
#include "text/characters.hpp"

namespace foothold::editor {
namespace {

Typed type_into(TextField& field, std::string_view text) { return field.type(text) ? Typed::yes : Typed::too_long; }

Typed on_text_key(TextField& field, const SDL_Keysym& key) {
    const SDL_Keycode symbol = latin_key(key);
    // Until a composition is finished, Enter, Esc and the rest are the input method's.
    if (!field.composition().empty()) return Typed::yes;
    if (is_control(key.mod) && symbol == SDLK_v) return type_into(field, clipboard_text());
    if (is_control(key.mod) && symbol == SDLK_a) {
        field.select_all();
    } else if (is_control(key.mod) && (symbol == SDLK_c || symbol == SDLK_x)) {
        SDL_SetClipboardText(field.text().c_str());
        if (symbol == SDLK_x) field = TextField("");
    } else if (symbol == SDLK_BACKSPACE || symbol == SDLK_DELETE) {
        field.erase(symbol == SDLK_DELETE ? 1 : -1);
    } else if (symbol == SDLK_LEFT || symbol == SDLK_RIGHT) {
        field.step(symbol == SDLK_RIGHT ? 1 : -1);
    } else if (symbol == SDLK_HOME || symbol == SDLK_END) {
        field.jump_to_end(symbol == SDLK_END ? 1 : -1);
    } else {
        return Typed::no;
    }
    return Typed::yes;
}

void place_input_method(const Ui& ui, const PixelRect& caret) {
    SDL_Window* const window = SDL_GetKeyboardFocus();
    if (window == nullptr) return;
    int points = 0;
    SDL_GetWindowSize(window, &points, nullptr);
    // On a dense display, the window has fewer points than the canvas has pixels.
    const auto in_points = [&](int length) { return length * ui.scale() * points / ui.art().canvas().area().width; };
    SDL_Rect area{in_points(caret.x), in_points(caret.y), in_points(caret.width), in_points(caret.height)};
    SDL_SetTextInputRect(&area);
}

}  // namespace

Ui editor_ui(Art& art, const Theme& theme) {
    // The nearest to 640 by 360, which is never less than the 480 by 270 that the panels need.
    const PixelRect area = art.canvas().area();
    return {art, theme, std::max(1, std::min((area.width + 320) / 640, (area.height + 180) / 360))};
}

std::string clipboard_text() {
    const SdlHandle<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void follow_pointer(PixelPoint& pointer, const SDL_Event& event, const Ui& ui, const Window& window) {
    if (event.type == SDL_MOUSEMOTION) pointer = ui.from_canvas(window.to_canvas({event.motion.x, event.motion.y}));
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
        pointer = ui.from_canvas(window.to_canvas({event.button.x, event.button.y}));
}

void draw_button(const Ui& ui, const PixelRect& area, std::string_view label, bool hovered, Colour colour) {
    ui.fill(area, hovered ? hovered_colour : button_colour);
    ui.text(label, {area.centre().x + 1, area.y + (area.height - Font::line_height) / 2 - 1}, {colour, Align::centre});
}

void draw_row(const Ui& ui, const PixelRect& area, std::string_view text, std::string_view note, Colour colour) {
    const std::string shown = ui.font().shortened(printable(text), area.width - 8);
    ui.text(shown, {area.x + 3, area.y - 1}, {colour});
    if (const int room = area.width - ui.font().width(shown) - 18; room > 20)
        ui.text(ui.font().shortened(printable(note), room), {area.right() - 5, area.y - 1}, {ink::dim, Align::right});
}

PixelRect help_bar_of(int width, int height) {
    constexpr int two_lines = 2 * Font::line_height + 2;
    return {0, height - two_lines, width + 1, two_lines + 1};
}

void draw_help_bar(const Ui& ui, std::string_view help, std::string_view keys, std::string_view corner) {
    const PixelRect bar = help_bar_of(ui.width(), ui.height());
    const int below = bar.y + Font::line_height;
    ui.fill(bar, bar_colour);
    ui.text(ui.font().shortened(help, ui.width() - 8), {4, bar.y});
    ui.text(ui.font().shortened(keys, ui.width() - 14 - ui.font().width(corner)), {4, below}, {ink::dim});
    ui.text(corner, {ui.width() - 4, below}, {ink::text, Align::right});
}

PixelRect ScrolledRows::area_of(int row) const { return {area.x, area.y + (row - first) * height, area.width, height}; }

std::optional<int> ScrolledRows::row_at(PixelPoint point) const {
    const int row = first + (point.y - area.y) / height;
    return area.holds(point) && row < end() ? std::optional(row) : std::nullopt;
}

void ScrolledRows::draw_scroll_bar(const Ui& ui) const {
    if (count <= in_view()) return;
    ui.fill({area.right() - 2, area.y + area.height * first / count, 2, std::max(area.height * in_view() / count, 4)},
            ink::dim);
}

void start_text_input() {
    // Without it, a composition is cut off after ten or so characters.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_StartTextInput();
}

Typed edit_text(TextField& field, const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN: return on_text_key(field, event.key.keysym);
        case SDL_TEXTINPUT: return type_into(field, event.text.text);
        case SDL_TEXTEDITING: field.compose(event.edit.text); return Typed::yes;
        case SDL_TEXTEDITING_EXT: field.compose(SdlHandle<char, SDL_free>(event.editExt.text).get()); return Typed::yes;
        default: return Typed::no;
    }
}

void draw_field(const Ui& ui, const TextField& field, const PixelRect& box) {
    const std::string up_to_caret = std::string(field.before_caret()) + field.composition();
    std::string_view before = up_to_caret;
    // No character is narrower than a pixel, or longer than four bytes.
    while (std::ssize(before) > std::ptrdiff_t{4} * box.width) take_character(before);
    while (!before.empty() && ui.font().width(before) > box.width - 8) take_character(before);
    const std::string shown =
        ui.font().shortened(std::string(before) + field.text().substr(field.before_caret().size()), box.width - 4);
    const int caret = box.x + 2 + ui.font().width(before);
    const int composed = std::min(ui.font().width(field.composition()), caret - box.x - 2);

    ui.fill(box, ink::dark);
    if (field.all_selected())
        ui.fill({box.x + 2, box.y + 1, ui.font().width(shown) + 1, box.height - 2}, hovered_colour);
    ui.outline(box, ink::accent);
    ui.text(shown, {box.x + 3, box.y + (box.height - Font::line_height) / 2 - 1});
    if (composed > 0) ui.fill({caret - composed, box.bottom() - 3, composed, 1}, ink::good);
    ui.fill({caret, box.y + 2, 1, box.height - 4}, ink::accent);
    place_input_method(ui, {caret - composed, box.y, composed + 1, box.height});
}

}  // namespace foothold::editor
