#pragma once

#include <filesystem>

#include "text/diagnostic.hpp"

namespace foothold {

/// Warns of each bonus level that a player could not open even with every coin of the pack in `folder`.
Diagnostics review_bonus_levels(const std::filesystem::path& folder);

}  // namespace foothold
