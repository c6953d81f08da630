#include "platform/loop_mixer.hpp"

#include <algorithm>
#include <limits>

namespace foothold {
namespace {

/// This outlasts a slow frame.
constexpr std::size_t frames_held = audio_frames_per_second * 15 / 100;
/// In each frame, a gain goes this share of its way: most of it in a twentieth of a second.
constexpr float glide = 20.0F / audio_frames_per_second;
constexpr float inaudible_gain = 1e-4F;

void add_clipped(std::int16_t& sum, float sample) {
    using Limits = std::numeric_limits<std::int16_t>;
    sum = static_cast<std::int16_t>(std::clamp<int>(sum + static_cast<int>(sample), Limits::min(), Limits::max()));
}

}  // namespace

void LoopMixer::hold(std::span<const Loop> loops) {
    const std::scoped_lock lock(mutex_);
    frames_since_held_ = 0;
    for (Voice& voice : voices_) voice.wanted.gain = {0, 0};
    for (const Loop& loop : loops) {
        const auto found = std::ranges::find(voices_, loop.samples.data(),
                                             [](const Voice& voice) { return voice.wanted.samples.data(); });
        if (found != voices_.end()) {
            found->wanted = loop;
        } else if (loop.samples.size() >= 2) {
            voices_.push_back({.wanted = loop});
        }
    }
}

void LoopMixer::clear() {
    const std::scoped_lock lock(mutex_);
    voices_.clear();
}

void LoopMixer::mix(std::span<std::int16_t> stream) {
    const std::scoped_lock lock(mutex_);
    frames_since_held_ += stream.size() / 2;
    for (auto& [wanted, gain, next_sample] : voices_) {
        if (frames_since_held_ > frames_held) wanted.gain = {0, 0};
        if (std::max({gain.left, gain.right, wanted.gain.left, wanted.gain.right}) < inaudible_gain) continue;
        for (std::size_t at = 0; at + 1 < stream.size(); at += 2) {
            gain.left += (wanted.gain.left - gain.left) * glide;
            gain.right += (wanted.gain.right - gain.right) * glide;
            if (next_sample + 1 >= wanted.samples.size()) next_sample = 0;
            add_clipped(stream[at], gain.left * static_cast<float>(wanted.samples[next_sample++]));
            add_clipped(stream[at + 1], gain.right * static_cast<float>(wanted.samples[next_sample++]));
        }
    }
}

}  // namespace foothold
