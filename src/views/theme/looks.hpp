#pragma once

#include <string>
#include <vector>

#include "formats/theme_file.hpp"

// The look NAME shows on a part if the theme has a picture STEM_NAME, for any of the part's stems. Each list starts
// with the stem that a maker most likely wants, and is empty for a part that no look changes. The painters in
// `views/scene` ask for these same pictures.

namespace foothold {

/// `scale` is the level's `art_scale`.
std::vector<std::string> look_stems(const LiveBlock& block, double scale);
std::vector<std::string> look_stems(const Trigger& trigger);
std::vector<std::string> look_stems(const Entity& entity);

/// Whether a `look` that names one of the theme's `materials` shows on this part.
bool takes_material(const LiveBlock& block);
inline bool takes_material(const Trigger& trigger) { return trigger.type == TriggerType::secret; }
inline bool takes_material(const Entity& /*entity*/) { return false; }
/// The material that `look` names, or the empty name, which is that of the usual ground.
std::string material_of(const ThemeFile& theme, std::string_view look);

struct LookChoice {
    /// This is what the part's `look` says.
    std::string name;
    /// The picture that shows it best. It is empty for a material.
    std::string picture;
};
/// The looks that a theme has for a part with these stems, by name.
std::vector<LookChoice> looks_in(const ThemeFile& theme, const std::vector<std::string>& stems, bool with_materials);

/// How many of a level's pixels one pixel of our art covers. Among an author's own tiles and hero it follows the
/// tiles, and otherwise the player.
double art_scale(const Level& level, const ThemeFile& theme);

/// Whether it is drawn as a plank.
bool is_thin(const LiveBlock& block, double scale);
/// The end of the name of its sprite, if it has ice or a belt.
std::string surface_name(const LiveBlock& block);
/// The sprite of a block without a look. Empty for one that has nothing but its surface to tell of.
std::string usual_sprite(const LiveBlock& block);
/// The sprite of a wind that pushes this way.
std::string gust_sprite(Point push);

}  // namespace foothold
