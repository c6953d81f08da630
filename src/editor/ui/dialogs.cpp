#include "editor/ui/dialogs.hpp"

namespace foothold::editor {
namespace {

constexpr int dialog_width = 300;
constexpr int padding = 10;
constexpr int title_height = 18;
constexpr int answer_height = 16;

using KeyHelp = std::pair<std::string_view, std::string_view>;

constexpr std::array<KeyHelp, 28> key_help{{
    {"V", "Select"},
    {"B, T, E", "Next block, trigger, entity"},
    {"S, G", "Spawn, paint the grid"},
    {"P, L", "Path, link"},
    {"Right click", "Erase"},
    {"Shift+click", "Add to the selection"},
    {"Shift+drag", "Move straight, fill cells"},
    {"Ctrl+drag", "Move a copy"},
    {"Alt+drag", "Do not snap"},
    {"Arrows", "Nudge (Shift: 1 px), or pan"},
    {"Ctrl+A", "Select all"},
    {"Ctrl+D", "Duplicate"},
    {"Delete", "Delete"},
    {"Tab", "Type the properties"},
    {"F2", "Play from the pointer"},
    {"Shift+F2", "Play from the spawn"},
    {"Ctrl+S", "Save"},
    {"Ctrl+Z", "Undo"},
    {"Ctrl+Y", "Redo"},
    {"[ ]", "Finer, coarser snap"},
    {"Wheel, + -", "Zoom"},
    {"Space+drag", "Pan (or the middle button)"},
    {"F", "Show the whole level"},
    {"J", "Jump arc on, off"},
    {"R", "Route, reached area, off"},
    {"W", "Next warning"},
    {"Esc", "Cancel, deselect, play on"},
    {"Ctrl+Q", "Quit"},
}};

std::vector<std::string> lines_of(const Ui& ui, const DialogText& dialog) {
    return ui.font().wrap(dialog.text, dialog_width - 2 * padding, 8);
}

PixelRect dialog_area(const Ui& ui, const DialogText& dialog) {
    const int text_height = static_cast<int>(lines_of(ui, dialog).size()) * Font::line_height + padding;
    return ui.centred(dialog_width, 2 * padding + title_height + text_height +
                                        static_cast<int>(dialog.answers.size()) * answer_height - 4);
}

}  // namespace

Ui editor_ui(Art& art, Theme theme) {
    // The nearest to 640 by 360, which is never less than the 480 by 270 that the panels need.
    const PixelRect area = art.canvas().area();
    return {art, theme, std::max(1, std::min((area.width + 320) / 640, (area.height + 180) / 360))};
}

std::vector<PixelRect> answer_areas(const Ui& ui, const DialogText& dialog) {
    const PixelRect box = dialog_area(ui, dialog);
    std::vector<PixelRect> areas;
    for (auto below = static_cast<int>(dialog.answers.size()); below > 0; --below) {
        areas.push_back({box.x + padding, box.bottom() - padding + 2 - below * answer_height, box.width - 2 * padding,
                         answer_height - 1});
    }
    return areas;
}

void draw_dialog(const Ui& ui, const DialogText& dialog, std::size_t selected) {
    const PixelRect box = dialog_area(ui, dialog);
    ui.dim(0.55);
    ui.panel(box);
    ui.text(dialog.title, {box.x + padding, box.y + padding - 3}, {ink::accent});
    ui.lines(lines_of(ui, dialog), {box.x + padding, box.y + padding + title_height - 3});
    const std::vector<PixelRect> areas = answer_areas(ui, dialog);
    for (std::size_t at = 0; at < areas.size(); ++at) {
        ui.fill(areas[at], ink::text.faded(at == selected ? 0.16 : 0.05));
        if (at == selected) ui.icon("icon_cursor", {areas[at].x + 3, areas[at].y + 3});
        ui.text(ui.font().shortened(dialog.answers[at], areas[at].width - 20), {areas[at].x + 17, areas[at].y},
                {at == selected ? ink::accent : ink::text});
    }
}

void draw_key_sheet(const Ui& ui) {
    constexpr int rows = key_help.size() / 2;
    constexpr int column_width = 200;
    const PixelRect box =
        ui.centred(2 * column_width + 2 * padding, rows * (Font::line_height + 1) + title_height + 2 * padding - 4);
    ui.dim(0.55);
    ui.panel(box);
    ui.text("The editor's keys", {box.x + box.width / 2, box.y + padding - 3}, {ink::accent, Align::centre});
    int at = 0;
    for (const auto& [keys, meaning] : key_help) {
        const PixelPoint place{box.x + padding + at / rows * column_width,
                               box.y + padding + title_height - 3 + at % rows * (Font::line_height + 1)};
        ui.text(keys, place, {ink::accent});
        ui.text(meaning, {place.x + 64, place.y});
        ++at;
    }
}

}  // namespace foothold::editor
