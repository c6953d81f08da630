#pragma once

#include "formats/theme_file.hpp"

// A companion is an optional picture that goes with a principal one, as `walker_tell` goes with `walker`. Where there
// is none, the principal is drawn alone.

namespace foothold {

/// The name of the picture that `name` is a companion of. It is empty if `name` is no companion.
std::string principal_of(std::string_view name);

/// Where a theme has replaced or hidden a picture, this removes the companions that it only has from its base. So two
/// artists' frames are never mixed.
void drop_stale_companions(ThemePictures& pictures, const ThemePictures& base);

}  // namespace foothold
