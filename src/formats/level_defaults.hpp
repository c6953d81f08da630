#pragma once

#include "formats/named_kinds.hpp"

namespace foothold {

/// What a level's file takes from its pack, and a room's from the level around it.
struct LevelDefaults {
    /// The pack's `player`.
    GivenKeys player{};
    NamedKinds kinds{};

    [[nodiscard]] bool empty() const { return player.empty() && kinds.empty(); }
    /// Returns the player of a level that gives none.
    [[nodiscard]] Tuning tuning() const;
};

/// Reads the `player` and the `kinds` of a pack.
LevelDefaults read_level_defaults(Fields& pack);

}  // namespace foothold
