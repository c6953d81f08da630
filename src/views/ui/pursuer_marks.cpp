#include "views/ui/pursuer_marks.hpp"

#include <numbers>

namespace foothold {
namespace {

constexpr Colour pursuer_colour = Colour::rgb(0xFF3B2E);
/// The glow is shallow, so that the platforms at the edge keep their colours.
constexpr int glow_bands = 6;
constexpr int glow_band_thickness = 2;
constexpr int least_glow_length = 72;
/// A mark keeps this far from the corners, where the HUD is.
constexpr int corner_margin = 28;

/// One edge of the window. A place is given by how far it is along the edge, and how deep within the window.
struct WindowEdge {
    bool is_upright;
    bool is_at_start;

    void fill(const Ui& ui, int along, int length, int depth, int thickness, Colour colour) const {
        const int across = is_at_start ? depth : (is_upright ? ui.width() : ui.height()) - depth - thickness;
        ui.fill(is_upright ? PixelRect{across, along, thickness, length} : PixelRect{along, across, length, thickness},
                colour);
    }
};
constexpr std::array window_edges{
    WindowEdge{.is_upright = true, .is_at_start = true}, WindowEdge{.is_upright = true, .is_at_start = false},
    WindowEdge{.is_upright = false, .is_at_start = true}, WindowEdge{.is_upright = false, .is_at_start = false}};

struct PursuerMark {
    Rect box;
    /// It is 1 at the edge of the view, and 0 a whole view away. Above 1, the pursuer shows and needs no mark.
    double nearness = 0;
};

/// The arrowhead points into the window, the way that the pursuer comes.
void draw_arrowhead(const Ui& ui, WindowEdge edge, int middle, int depth) {
    for (int row = 0; row < 9; ++row) edge.fill(ui, middle - 9 + row, 19 - row * 2, depth - 1 + row, 1, ink::dark);
    for (int row = 0; row < 7; ++row) edge.fill(ui, middle - 7 + row, 15 - row * 2, depth + row, 1, pursuer_colour);
    for (int row = 0; row < 3; ++row) edge.fill(ui, middle - 3 + row, 7 - row * 2, depth + 1 + row, 1, ink::accent);
}

void draw_pursuer_mark(const Ui& ui, WindowEdge edge, const PixelRect& pursuer, double nearness, double beat) {
    const int whole = edge.is_upright ? ui.height() : ui.width();
    const int from = std::clamp((edge.is_upright ? pursuer.y : pursuer.x) / ui.scale(), 0, whole);
    const int to = std::clamp((edge.is_upright ? pursuer.bottom() : pursuer.right()) / ui.scale(), 0, whole);
    const int middle = std::max(std::min((from + to) / 2, whole - corner_margin), corner_margin);
    for (int band = 0; band < glow_bands; ++band) {
        const int length = std::max(to - from, least_glow_length) + 32 - band * (band + 3);
        const double fading = 1 - static_cast<double>(band) / glow_bands;
        edge.fill(ui, middle - length / 2, length, band * glow_band_thickness, glow_band_thickness,
                  pursuer_colour.faded((0.25 + nearness * 0.45 + beat * 0.08) * fading * fading));
    }
    const int arrowheads = 1 + static_cast<int>(nearness * 2.9);
    for (int at = 0; at < arrowheads; ++at)
        draw_arrowhead(ui, edge, middle, 4 + at * 9 + static_cast<int>(std::lround(beat * 2)));
}

}  // namespace

void draw_pursuer_marks(const Ui& ui, const Viewport& viewport, const World& world, Ticks tick,
                        std::span<const Threat> chasers) {
    const Rect view = viewport.visible();
    // A sliver at the edge is not yet seen.
    const Rect seen = padded(view, -world.tuning().height / 2);
    std::array<PursuerMark, window_edges.size()> nearest{};
    for (const Threat& pursuer : chasers) {
        const Rect& box = pursuer.box;
        const std::array gaps{seen.x - box.right(), box.x - seen.right(), seen.y - box.bottom(), box.y - seen.bottom()};
        const auto edge = static_cast<std::size_t>(std::ranges::max_element(gaps) - gaps.begin());
        const double nearness = 1 - gaps.at(edge).to_double() / view.width.to_double();
        const bool is_at_the_edge_or_beyond = hull(seen, box) != seen;
        if (is_at_the_edge_or_beyond && nearness > nearest.at(edge).nearness) nearest.at(edge) = {box, nearness};
    }
    const double beat = std::sin(tick * std::numbers::pi * 4 / ticks_per_second);
    for (std::size_t edge = 0; edge < nearest.size(); ++edge) {
        if (const PursuerMark& mark = nearest.at(edge); mark.nearness > 0 && mark.nearness <= 1)
            draw_pursuer_mark(ui, window_edges.at(edge), viewport.to_canvas(mark.box), mark.nearness, beat);
    }
}

}  // namespace foothold
