#pragma once

#include <cstdint>

#include "level/level.hpp"
#include "sim/state.hpp"

namespace foothold {

/// Identifies what a level is to play. Its name, theme, view, texts and art do not count, nor do the order of its
/// lists or ids that nothing refers to. Replays store it, so it must never change for a level that loads today.
std::uint64_t fingerprint(const Level& level);

/// The same on every compiler and CPU.
std::uint64_t fingerprint(const State& state);

}  // namespace foothold
