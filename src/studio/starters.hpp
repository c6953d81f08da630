#pragma once

#include <filesystem>

#include "text/diagnostic.hpp"

// Each of these writes something to start from, and never over a file. If it cannot write all of it, it leaves nothing
// and returns why.

namespace foothold {

Diagnostics write_new_level(const std::filesystem::path& file);

/// `name` is the one that players see.
Diagnostics write_new_game(const std::filesystem::path& folder, const std::string& name);

/// A copy of `base`, which is one of the game's own themes.
Diagnostics write_new_theme(const std::filesystem::path& folder, const std::string& base);

}  // namespace foothold
