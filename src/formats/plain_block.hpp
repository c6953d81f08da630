#pragma once

#include <optional>

#include "formats/json_document.hpp"
#include "level/level.hpp"

// A short cut for the blocks that a level can have millions of.

namespace foothold {

/// The item of `blocks` at `index`, if it is a sound rectangle with at most a `type` besides. Anything else, and so
/// every message, is left to `read_block`.
std::optional<Block> read_plain_block(JsonValue item, std::size_t index);

/// How many blocks this much text can hold.
constexpr std::size_t most_blocks_in(std::size_t bytes) {
    return std::min(bytes / std::string_view(R"({"x":0,"y":0,"width":1,"height":1})").size(), max_blocks);
}

}  // namespace foothold
