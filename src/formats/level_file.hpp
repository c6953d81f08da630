#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/rooms.hpp"
#include "level/level.hpp"
#include "text/diagnostic.hpp"

namespace foothold {

inline constexpr int level_format = 1;

/// Reads and reviews a level in Foothold's own format from UTF-8 text. Returns nothing if there is an error.
std::optional<Level> read_level_with_rooms(std::string_view text, const LevelDefaults& defaults, Reporter& reporter,
                                           const RoomSource& rooms);
/// For a text that stands alone: a room that is a file is an error.
std::optional<Level> read_level(std::string_view text, Reporter& reporter);
std::optional<Level> read_level_in_pack(std::string_view text, const LevelDefaults& defaults, Reporter& reporter);

/// The same for a file that is a room of `host`. It needs no spawn, and its links may lead to
/// other rooms. `start` is as for `move_origins`.
std::optional<Draft> read_room_file(std::string_view text, std::uint32_t start, const Draft& host, Reporter& reporter,
                                    const RoomSource& rooms);

/// For the editor: all that can be read, in spite of errors, with no review of its links and its spawn. A faulty part
/// has no size, and a faulty room is left out.
std::optional<Draft> read_unreviewed(std::string_view text, const LevelDefaults& defaults, Reporter& reporter,
                                     const RoomSource& rooms);

/// The level as strict JSON in format 1, a part to a line, with every default left out.
/// It reads back to a level that plays the same. Scenery has no place in the format, and is not written.
/// The keys of `pack_player` are written even at their defaults, so that it plays the same in that pack.
std::string write_level(const Level& level, const GivenKeys& pack_player = {});

}  // namespace foothold
