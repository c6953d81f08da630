#pragma once

#include <optional>
#include <string_view>

#include "formats/diagnostic.hpp"
#include "level/level.hpp"

namespace foothold {

inline constexpr int level_format = 1;

/// Reads and reviews a level in Foothold's own format from UTF-8 text. Returns nothing if it reported an error.
std::optional<Level> read_level(std::string_view text, Reporter& reporter);

}  // namespace foothold
