#pragma once

#include <string>
#include <vector>

#include "level/level.hpp"

// The look NAME shows on a part if the theme has a picture STEM_NAME, for any of the part's stems. Each list starts
// with the stem that a maker most likely wants, and is empty for a part that no look changes. The painters in
// `views/scene` ask for these same pictures.

namespace foothold {

/// `scale` is the level's `art_scale`.
std::vector<std::string> look_stems(const LiveBlock& block, double scale);
std::vector<std::string> look_stems(const Trigger& trigger);
std::vector<std::string> look_stems(const Entity& entity);

/// Whether it is drawn as a plank.
bool is_thin(const LiveBlock& block, double scale);
/// The end of the name of its sprite, if it has ice or a belt.
std::string surface_name(const LiveBlock& block);
/// The sprite of a block without a look. Empty for one that has nothing but its surface to tell of.
std::string usual_sprite(const LiveBlock& block);
/// The sprite of a wind that pushes this way.
std::string gust_sprite(Point push);

}  // namespace foothold
