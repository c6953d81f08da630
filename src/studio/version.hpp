#pragma once

#include <string_view>

namespace foothold {

/// As in "Foothold 1.2.0".
extern const std::string_view foothold_version;

}  // namespace foothold
