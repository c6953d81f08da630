#pragma once

#include "editor/model/link_edits.hpp"
#include "editor/model/pointer_tools.hpp"
#include "views/scene/stage.hpp"
#include "views/ui/ui.hpp"

// What the editor draws over the level itself.

namespace foothold::editor {

inline constexpr Colour warning_colour = Colour::rgb(0xFF9F43);
inline constexpr Colour room_colour = Colour::rgb(0x7BE8D0);
inline constexpr Colour chase_colour = Colour::rgb(0xFF7A59);

/// What lies outside the bounds.
inline constexpr Colour void_colour = Colour::rgb(0x120E1C);

inline Colour colour_of(const Diagnostic& it) { return it.severity == Severity::error ? ink::bad : warning_colour; }

/// Covers all but `area`.
void draw_outside(const Stage& stage, const Rect& area, Colour colour);

/// Lines that are `spacing` apart within the bounds; further apart where they would crowd.
void draw_grid_lines(const Stage& stage, const Rect& bounds, Length spacing);

/// What play does not show: the bounds, rooms, the extent of triggers, absent and faulty parts, and the stops of paths.
void draw_structure(const Ui& ui, const Stage& stage, const Document& document);
void draw_links(const Ui& ui, const Stage& stage, std::span<const LinkLine> links);

/// A ring around each selected enemy, through the points at which it starts to chase the player.
void draw_chase_ranges(const Ui& ui, const Stage& stage, const Workbench& bench);

/// Outlines the selection, with handles of that reach on `resizable` if it is not null.
void draw_selection(const Ui& ui, const Stage& stage, const Workbench& bench, const PlacedPart* resizable,
                    Length reach);

void draw_preview(const Ui& ui, const Stage& stage, const Preview& preview, bool with_size);

/// Marks the place of each error and warning that has one.
void draw_warning_marks(const Ui& ui, const Stage& stage, const Diagnostics& warnings);

/// The way of the feet in a running jump to either side, for a player in `box`. `arc` is a `jump_arc`.
void draw_jump_arcs(const Ui& ui, const Stage& stage, std::span<const Point> arc, const Rect& box);

}  // namespace foothold::editor
