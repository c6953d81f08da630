#pragma once

#include "formats/import/layout.hpp"

namespace foothold::importing {

/// Stands the player on the map's mark, or at the nearest free place to it. With no usable mark it picks safe ground
/// in the part of the map where the most goes on, and says so. Throws `ImportError` if the player fits nowhere.
void choose_spawn(Layout& layout, Reporter& reporter);

}  // namespace foothold::importing
