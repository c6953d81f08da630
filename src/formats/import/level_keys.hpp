#pragma once

#include "formats/import/key_reader.hpp"
#include "level/level.hpp"

namespace foothold::importing {

/// How many times as large as the game's own the map is: by its tile size, or by its property `player_scale`.
double scale_of(const SourceMap& map, double tile_size);

/// Sets the tuning for `scale`, then applies the keys of `player` that the spawn object and the map have.
void read_player_keys(const SourceMap& map, const Object* spawn, double scale, bool has_slopes, KeyReader& reader,
                      Level& level);

/// Applies the map's `name` and `theme`, and the keys of `view` and `bounds` with those words before them.
void read_level_keys(const SourceMap& map, KeyReader& reader, Level& level);

}  // namespace foothold::importing
