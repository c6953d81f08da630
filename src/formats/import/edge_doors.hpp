#pragma once

#include "formats/import/layout.hpp"

namespace foothold::importing {

/// Adds an automatic door `to` a neighbour along each stretch of their shared edge that is open on both sides.
/// `shift` is where the neighbour's origin lies in this level. The player arrives just clear of the door back.
void add_edge_doors(Layout& layout, const Layout& neighbour, Point shift, const std::string& to);

/// Adds automatic doors along the open stretches of the right edge, which lead to the spawn of `to`.
void add_onward_doors(Layout& layout, const std::string& to);

}  // namespace foothold::importing
