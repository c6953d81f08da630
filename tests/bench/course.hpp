#pragma once

#include <string>
#include <vector>

#include "level/level.hpp"
#include "sim/keys.hpp"

// The blocks and the keys that every engine is given.

namespace foothold::bench {

inline constexpr int blocks_per_room = 100;
inline constexpr Size room_size{512_px, 192_px};

/// Rooms of separate 16 px blocks, laid out in a square. The player's is in the middle, with its top-left at 0, 0.
Level course(int blocks);

/// The same level as a file would hold it.
std::string course_text(int blocks);

/// The keys of each tick of a lap: it runs, jumps onto ledges, and hits walls and ceilings. It is played in a loop.
std::vector<Keys> lap();

}  // namespace foothold::bench
