#pragma once

#include <vector>

#include "sim/world.hpp"

namespace foothold {

/// Parts of one id and one `needs` that touch each other. A player sees them as one thing, such as a gate.
struct Target {
    /// This one of them is nearest to their middle.
    PartRef part;
    /// The box around them all, at the start.
    Rect box;

    /// Returns that box, moved as far as `part` has moved.
    [[nodiscard]] Rect box_in(const World& world, const Machinery& machinery) const;
};

std::vector<Target> targets_named(const World& world, const std::string& id);

/// Returns how many more sources must act on a target. It is zero for one with no `needs`.
int still_needed(const World& world, const Link& link, const Machinery& machinery);

}  // namespace foothold
