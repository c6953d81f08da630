#include "studio/version.hpp"

namespace foothold {

constexpr std::string_view foothold_version = "Foothold " FOOTHOLD_VERSION;

}  // namespace foothold
