#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "level/level.hpp"

// What makes a level valid as a whole, whichever kind of file it came from.

namespace foothold {

enum class Severity : std::uint8_t { error, warning, note };
template <>
inline constexpr auto names_of<Severity> = name_list("error", "warning", "note");

struct Finding {
    Severity severity;
    /// Bytes from the start of the level's text.
    std::uint32_t offset;
    std::string message;
    /// The place in the level that it is about, if there is one.
    std::optional<Rect> place{};
};

/// More than anyone reads, and it bounds the work that a generated level can cause.
inline constexpr std::size_t most_findings = 1000;

/// Lifts a spawn that is sunk in a solid block, if twice the player's height is enough.
std::vector<Finding> settle_spawn(Level& level);

/// Warnings for what loads but is probably wrong.
std::vector<Finding> find_likely_slips(const Level& level);

/// A warning if the font cannot draw all of `text`.
std::vector<Finding> check_drawable(std::string_view text, std::uint32_t offset);

}  // namespace foothold
