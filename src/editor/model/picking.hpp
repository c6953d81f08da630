#pragma once

#include "editor/model/document.hpp"

// What is under the pointer, and where things go when they are dropped there.

namespace foothold::editor {

/// The smallest part at `point`, so that none can hide another wholly. Never the bounds; null if there is none.
const PlacedPart* part_at(const Document& document, Point point);

/// Those wholly inside `area`, and the cells whose middle is.
Selection parts_within(const Document& document, const Rect& area);

/// A corner or the middle of a side: -1 for left or top, 1 for right or bottom.
struct Handle {
    int x = 0;
    int y = 0;
};

inline constexpr std::array<Handle, 8> all_handles{
    {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

/// A square of side `2 * reach`, mostly outside `box`, so that even a coin has a middle to be moved by.
Rect handle_area(const Rect& box, Handle handle, Length reach);

/// `box` with the sides of `handle` moved by `by` and snapped, but never past the opposite ones.
Rect resized(const Rect& box, Handle handle, Point by, Length snap);

/// Stands `box` on a block whose top is near its bottom edge, if there is one.
Rect on_nearby_ground(const Level& level, Rect box);

}  // namespace foothold::editor
