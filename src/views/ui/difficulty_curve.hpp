#pragma once

#include <span>

#include "platform/image.hpp"
#include "solver/playtest.hpp"

namespace foothold {

/// Returns expected deaths to one significant digit, which is all that the model can stand behind: "0", "0.3", "20".
std::string rough_deaths(double deaths);

struct RatedLevel {
    std::string name;
    /// This is null if the level has errors.
    const Playtest* playtest = nullptr;
};

/// Draws a bar for each level, in order. It is as long as the expected deaths, and has the colour of the narrowest
/// window.
Image difficulty_curve(std::span<const RatedLevel> levels);

}  // namespace foothold
