#pragma once

#include <cstdint>

#include "text/names.hpp"

namespace foothold {

/// A sound that goes on for as long as its source is near. A theme has it as `sounds/NAME`, and for the parts with
/// some look as `sounds/NAME_LOOK`.
enum class LoopType : std::uint8_t { saw, stamper, belt, wind, water, lava, chaser };
template <>
inline constexpr auto names_of<LoopType> = name_list("saw", "stamper", "belt", "wind", "water", "lava", "chaser");

/// Whether it is the name of a loop, with or without a look.
constexpr bool names_a_loop(std::string_view name) {
    return from_name<LoopType>(name.substr(0, name.find('_'))).has_value();
}

}  // namespace foothold
