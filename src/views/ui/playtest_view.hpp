#pragma once

#include "solver/playtest.hpp"
#include "views/scene/stage.hpp"
#include "views/ui/ui.hpp"

// What a playtest found, over the level: in its picture and in the editor.

namespace foothold {

/// Outlines its place, under a label.
void draw_finding(const Ui& ui, const Stage& stage, const PlaytestFinding& finding);
/// Where that label is, in the pixels of `ui`.
PixelRect label_area(const Ui& ui, const Viewport& viewport, const PlaytestFinding& finding);

/// Labels the action that needs the best timing, if any needs timing.
void draw_narrowest_window(const Ui& ui, const Stage& stage, const Solution& solution, Size player);

inline constexpr PixelPoint legend_size{370, 30};
/// What the colours mean, from `top` down.
void draw_legend(const Ui& ui, int top);
/// The row of that which is about windows.
void draw_window_legend(const Ui& ui, PixelPoint at);

}  // namespace foothold
