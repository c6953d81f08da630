#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "velocity.hpp"

namespace foothold {

// A `Space` names what is in it by these. The id of something that was removed may be given out again.
enum class BlockId : std::uint32_t {};
enum class BodyId : std::uint32_t {};
enum class ZoneId : std::uint32_t {};

/// What stopped a body. If it is neither a block nor a body, it is a tile.
struct Hit {
    Rect box;
    /// The way that the body was going: -1 for left or up, +1 for right or down.
    int direction = 0;
    std::optional<BlockId> block{};
    std::optional<BodyId> body{};

    bool operator==(const Hit&) const = default;
};

struct Crossing {
    ZoneId zone;
    /// If false, the body left the zone.
    bool entered;

    bool operator==(const Crossing&) const = default;
};

/// A box that moves by its velocity, and is stopped, carried and pushed by what it meets.
struct Body {
    // You may change these between steps.

    /// If you put it inside a block, the next step frees it by the shortest way.
    Rect box;
    /// Add gravity to it yourself. A step sets to zero the part that runs into something.
    Velocity velocity{};
    /// Two bodies block each other if both are solid. Otherwise they pass through each other.
    bool solid = true;
    /// Whether a solid body that walks into this one pushes it.
    bool pushable = false;
    /// Set this to drop through the one-way block that the body stands on. The step clears it.
    bool drop = false;
    /// Ledges up to this height are walked up and down.
    Length step_height{};
    /// How far the body slips round a ceiling's corner, or onto a ledge that it nearly reaches in the air.
    Length corner_correction{};

    // Each step sets these.

    bool grounded = false;
    /// Moving blocks left no room for the body, and now overlap it. The next step frees it.
    bool crushed = false;
    std::optional<Hit> hit_x{};
    std::optional<Hit> hit_y{};
    /// How fast the ground under the body moved. Add it to a jump that should keep pace with a platform.
    Velocity ground_velocity{};
    /// The zones that it entered and left, in the order of its way.
    std::vector<Crossing> crossings{};

    bool operator==(const Body&) const = default;
};

}  // namespace foothold
