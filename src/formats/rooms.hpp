#pragma once

#include <functional>

#include "formats/level_defaults.hpp"
#include "level/level.hpp"
#include "text/json_document.hpp"

namespace foothold {

/// What one file gives, with its rooms, before the level is reviewed as a whole.
struct Draft {
    Level level;
    bool has_spawn = false;
    /// Whether the player is given, in this file or in one that has it for a room. A map's only suits its tiles.
    bool has_player = false;
    /// What its rooms take from it: the pack's player, and the kinds that this file can use.
    LevelDefaults defaults{};
};

/// Gives the draft of the `file` that is named at `offset`, read as a room of `host`; or null, having said why not.
using RoomSource =
    std::function<const Draft*(const std::string& file, std::uint32_t offset, const Draft& host, Reporter&)>;

/// Adds `room`, with the parts of `file` if it has one. Returns false, having reported it, if that passes a limit.
bool add_room(Draft& draft, const Room& room, const Draft& file, std::uint32_t offset, Reporter& reporter);

/// Adds each of a level's `rooms`, with the parts of those that are files. `start` is as for `move_origins`.
/// Returns false if one is left out; the error may be in the room's own file, and so not in `reporter`.
bool read_rooms(JsonValue list, std::uint32_t start, const RoomSource& source, Draft& draft, Reporter& reporter);

}  // namespace foothold
