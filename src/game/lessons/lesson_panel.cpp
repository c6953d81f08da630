#include "game/lessons/lesson_panel.hpp"

namespace foothold {
namespace {

constexpr int widest_panel = 472;
constexpr int panel_padding = 7;
constexpr int label_width = 60;
/// This much is left between the words, each version of the code, and the keys.
constexpr int section_gap = 3;

int height_of_listing(const std::vector<std::string_view>& lines) {
    return static_cast<int>(lines.size()) * Font::line_height + 2;
}

/// One version of the code. Only the one that is running has its colour.
struct Listing {
    std::string_view label;
    const std::vector<std::string_view>& lines;
    Colour colour;
    bool running = false;
};

void draw_listing(const Ui& ui, const Listing& listing, const PixelRect& strip) {
    const Colour colour = listing.running ? listing.colour : ink::dim;
    ui.fill(strip, ink::dark.faded(listing.running ? 1 : 0.4));
    if (listing.running) {
        ui.outline(strip, colour.faded(0.6));
        ui.icon("icon_cursor", {strip.x + 2, strip.y + 2});
    }
    ui.text(listing.label, {strip.x + 14, strip.y}, {listing.running ? ink::text : ink::dim});
    PixelPoint at{strip.x + label_width, strip.y};
    for (const std::string_view line : listing.lines) {
        const std::string_view statement = line.substr(0, line.find("//"));
        ui.text(statement, at, {colour});
        ui.text(line.substr(statement.size()), {at.x + ui.font().width(statement), at.y}, {ink::dim});
        at.y += Font::line_height;
    }
}

}  // namespace

PixelRect LessonPanel::box(const Ui& ui) const {
    const int width = std::min(ui.width() - 4, widest_panel);
    const int height = (lines_of_words + 1) * Font::line_height + height_of_listing(code.off) +
                       height_of_listing(code.on) + 3 * section_gap + 10;
    return {(ui.width() - width) / 2, ui.height() - height - 2, width, height};
}

int LessonPanel::room_for_words(const Ui& ui) const { return box(ui).width - 2 * panel_padding; }
int LessonPanel::room_for_code(const Ui& ui) const { return room_for_words(ui) - label_width; }

void LessonPanel::draw(const Ui& ui) const {
    const PixelRect whole = box(ui);
    const int left = whole.x + panel_padding;
    const int width = room_for_words(ui);
    ui.panel(whole);
    int y = whole.y + 4;
    ui.lines(ui.font().wrap(words, width, lines_of_words), {left, y});
    y += lines_of_words * Font::line_height + section_gap;

    for (const Listing& listing :
         {Listing{"Rule off", code.off, ink::bad, !rule_is_on}, Listing{"Rule on", code.on, ink::good, rule_is_on}}) {
        const PixelRect strip{left, y, width, height_of_listing(listing.lines)};
        draw_listing(ui, listing, strip);
        y = strip.bottom() + section_gap;
    }
    ui.text(switch_hint, {left, y}, {ink::accent});
    ui.text(other_keys, {left + width, y}, {ink::dim, Align::right});
}

}  // namespace foothold
