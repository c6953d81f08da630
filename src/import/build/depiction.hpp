#pragma once

#include "import/build/layout.hpp"

namespace foothold::importing {

/// A piece of a map's art, and what it comes from.
struct Art {
    SceneryPiece piece;
    const AssignedLayer* assigned;
    const Item* item;
};

/// How much of `bounds` its cells fill.
double share_filled(const Layer& layer, const Rect& bounds);

/// Takes out the layers whose tiles only mark what other layers show.
void drop_markers(std::vector<Art>& art, const Layout& layout);

/// Finds the blocks and triggers that the art shows. Returns whether that is a fair share of the ground.
bool find_shown_parts(const std::vector<Art>& art, const Layout& layout, Scenery& scenery);

}  // namespace foothold::importing
