#include "views/ui/playtest_view.hpp"

#include <fmt/format.h>

#include "text/counting.hpp"
#include "views/scene/painters.hpp"

namespace foothold {
namespace {

struct FindingStyle {
    std::string_view label;
    Colour colour;
};

/// By `FindingKind`.
constexpr std::array finding_styles{
    FindingStyle{"Trap", Colour::rgb(0xFF5C8A)}, FindingStyle{"Death loop", Colour::rgb(0xC792FF)},
    FindingStyle{"Blind spot", Colour::rgb(0x5CE1FF)}, FindingStyle{"Unreached", Colour::rgb(0xE8E4F4)}};

const FindingStyle& style_of(const PlaytestFinding& finding) {
    return finding_styles.at(static_cast<std::size_t>(finding.kind));
}

/// What is not reached comes in crowds, such as a row of coins.
std::string_view label_of(const PlaytestFinding& finding) {
    return finding.kind == FindingKind::unreached ? "?" : style_of(finding).label;
}

/// Above `place`; but a picture is cut off at the level's edges, and the label must not be.
PixelRect area_above(const Ui& ui, const Viewport& viewport, const Rect& place, std::string_view label) {
    const PixelRect box = viewport.to_canvas(place);
    const PixelPoint top = ui.from_canvas({box.centre().x, box.y});
    const int width = ui.font().width(label) + 5;
    const int height = Font::line_height + 1;
    const int y = top.y >= height + 2 ? top.y - height - 2 : ui.from_canvas({0, box.bottom()}).y + 2;
    return {std::max(std::min(top.x - width / 2, ui.width() - width), 0), y, width, height};
}

void draw_label(const Ui& ui, const PixelRect& area, std::string_view label, Colour colour) {
    ui.fill(area, ink::dark.faded(0.85));
    ui.outline(area, colour);
    ui.text(label, {area.x + 3, area.y}, {colour});
}

/// Frames what the camera showed when the player needed to see the danger, and marks the death.
void draw_blind_spot(const Ui& ui, const Stage& stage, const BlindSpot& spot, Colour colour) {
    if (overlaps(spot.view, stage.viewport.visible())) {
        const PixelRect view = stage.viewport.to_canvas(spot.view);
        stage.canvas.outline(view, colour.faded(0.7), ui.scale());
        const PixelPoint corner = ui.from_canvas({view.x, view.y});
        ui.tag("In view 0.3 s before the last chance", {corner.x + 2, corner.y + 2}, {colour});
    }
    if (!overlaps(spot.death, stage.viewport.visible())) return;
    const PixelRect death = stage.viewport.to_canvas(spot.death);
    stage.canvas.fill(death, ink::bad.faded(0.6));
    stage.canvas.outline(death, colour, ui.scale());
}

/// Moves `at` on past the entry.
void draw_legend_entry(const Ui& ui, PixelPoint& at, std::string_view label, std::optional<Colour> colour) {
    if (colour) ui.fill({at.x, at.y + 3, 7, 7}, *colour);
    at.x += colour ? 10 : 0;
    ui.text(label, at);
    at.x += ui.font().width(label) + 8;
}

}  // namespace

PixelRect label_area(const Ui& ui, const Viewport& viewport, const PlaytestFinding& finding) {
    if (!overlaps(finding.place, viewport.visible())) return {};
    return area_above(ui, viewport, finding.place, label_of(finding));
}

void draw_finding(const Ui& ui, const Stage& stage, const PlaytestFinding& finding) {
    const Colour colour = style_of(finding).colour;
    if (finding.blind_spot) draw_blind_spot(ui, stage, *finding.blind_spot, colour);
    const PixelRect label = label_area(ui, stage.viewport, finding);
    if (label.width == 0) return;
    const PixelRect box = stage.viewport.to_canvas(finding.place);
    if (finding.kind != FindingKind::unreached) stage.canvas.fill(box, colour.faded(0.45));
    stage.canvas.outline({box.x - 1, box.y - 1, box.width + 2, box.height + 2}, colour, ui.scale());
    draw_label(ui, label, label_of(finding), colour);
}

void draw_narrowest_window(const Ui& ui, const Stage& stage, const Solution& solution, Size player) {
    if (!solution.difficulty || !solution.difficulty->narrowest) return;
    const Difficulty::Window& window = *solution.difficulty->narrowest;
    const Rect place = rect_at(window.position, player);
    if (!overlaps(place, stage.area)) return;
    const std::string label = counted(static_cast<std::size_t>(window.ticks), "tick");
    draw_label(ui, area_above(ui, stage.viewport, place, label), label, band_of(window.ticks).colour);
}

void draw_window_legend(const Ui& ui, PixelPoint at) {
    draw_legend_entry(ui, at, "Ticks to act in:", std::nullopt);
    for (const WindowBand& band : window_bands) draw_legend_entry(ui, at, band.label, band.colour);
}

void draw_legend(const Ui& ui, int top) {
    PixelPoint at{4, top + 2};
    draw_legend_entry(ui, at, "Reachable", reached_colour);
    for (const FindingStyle& style : finding_styles) draw_legend_entry(ui, at, style.label, style.colour);
    draw_window_legend(ui, {4, at.y + Font::line_height + 1});
}

}  // namespace foothold
