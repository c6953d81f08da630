#pragma once

#include <span>
#include <string>

#include "sim/events.hpp"
#include "sim/world.hpp"

namespace foothold {

/// One tick as a line of JSON, with its line break: what `simulate` and `play --trace` print.
std::string trace_line(const World& world, const State& state, std::span<const Event> events);

}  // namespace foothold
