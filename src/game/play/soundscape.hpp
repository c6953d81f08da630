#pragma once

#include <span>

#include "game/play/hearing.hpp"
#include "game/play/session.hpp"
#include "views/scene/cues.hpp"

namespace foothold {

/// Plays what happens in a level: an effect for each event and cue, and the loops of the parts that are near.
class Soundscape {
public:
    /// Call it once a tick. The loops fade out by themselves when the ticks stop.
    void tick(Audio& audio, const Session& session, const ThemeFile& theme, std::span<const Event> events,
              std::span<const Cue> cues, std::span<const Threat> chasers);

private:
    void play(Audio& audio, std::string_view effect, StereoGain gain);

    SlamFinder slams_;
    std::map<std::string_view, std::size_t> times_played_;
    /// This is how loud the last slam was, less what it has died away.
    float slam_ringing_ = 0;
};

}  // namespace foothold
