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

/// The room of 100 blocks with a hill on its floor, and wind throughout.
Level windy_hill();

/// A room of 30 by 17 tiles, with coins, enemies, a lift and crumbling blocks, in which `lap` can be played.
std::string room_text();
/// A level of that many rooms, 20 to a row, whose files are named `0.json` and so on.
std::string world_text(int rooms);

/// The keys of each tick of a lap: it runs, jumps onto ledges, and hits walls and ceilings. It is played in a loop.
std::vector<Keys> lap();

}  // namespace foothold::bench
