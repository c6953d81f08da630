#pragma once

#include "formats/import/casting.hpp"

namespace foothold::importing {

/// A few lines that say what was taken for what, and what was not.
std::vector<std::string> summarise(const Casting& casting);

}  // namespace foothold::importing
