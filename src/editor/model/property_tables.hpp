#pragma once

#include "editor/model/properties.hpp"

// Which keys each thing has, without their values.

namespace foothold::editor {

/// For a part as it would be with that `type`.
std::vector<Property> keys_of_part(const PlacedPart& part, std::string_view type);

std::vector<Property> keys_of_level(const Level& level);

}  // namespace foothold::editor
