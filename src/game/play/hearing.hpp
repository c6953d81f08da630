#pragma once

#include <algorithm>
#include <map>
#include <optional>

#include "formats/theme_file.hpp"
#include "platform/audio.hpp"
#include "views/scene/pursuers.hpp"

// What the player hears of the parts around them: how loudly, and from which side.

namespace foothold {

/// The default player hears a chaser from so far away.
inline constexpr double chaser_reach_px = 720;

/// Each ear hears the louder of the two.
constexpr StereoGain louder_of(StereoGain a, StereoGain b) {
    return {.left = std::max(a.left, b.left), .right = std::max(a.right, b.right)};
}

/// Turns down the speaker that is away from `source`, whatever the distance.
StereoGain panning_of(const World& world, const State& state, const Rect& source);

/// Returns the loops of the parts within earshot. Parts that have the same sound are one voice, in which each ear
/// hears the loudest of them.
Audio::Loops loops_heard(const World& world, const State& state, const ThemeFile& theme,
                         std::span<const Threat> chasers);

/// Hears stampers strike, by comparing each tick's motion with the last.
class SlamFinder {
public:
    /// Call it once a tick. It returns the gain of a slam, if there is one.
    std::optional<StereoGain> update(const World& world, const State& state);

private:
    /// This has the stampers that moved within earshot, by their index among the live blocks.
    std::map<std::size_t, Point> last_motions_;
    Ticks last_clock_ = 0;
};

}  // namespace foothold
