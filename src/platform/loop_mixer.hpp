#pragma once

#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

namespace foothold {

inline constexpr int audio_frames_per_second = 44'100;

/// How much of a sound each speaker gets, from 0 to 1.
struct StereoGain {
    float left = 1;
    float right = 1;
};

/// Adds looping sounds to a stream of 16-bit stereo. SDL_mixer changes a volume in steps, which click, so this glides.
///
/// A loop sounds only while `hold` is called again and again. So whatever stops the world, be it a menu or a level
/// that is loading, silences the loops without knowing of them. `mix` may run on another thread than the rest.
class LoopMixer {
public:
    struct Loop {
        /// Left and right take turns. They must last until `clear`.
        std::span<const std::int16_t> samples;
        StereoGain gain;
    };

    /// Glides to these gains, and fades out every other loop.
    void hold(std::span<const Loop> loops);
    void clear();
    void mix(std::span<std::int16_t> stream);

private:
    struct Voice {
        Loop wanted;
        StereoGain gain{0, 0};
        std::size_t next_sample = 0;
    };

    std::mutex mutex_;
    std::vector<Voice> voices_;
    std::size_t frames_since_held_ = 0;
};

}  // namespace foothold
