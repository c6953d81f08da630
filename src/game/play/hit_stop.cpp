#include "game/play/hit_stop.hpp"

#include <algorithm>

namespace foothold {
namespace {

/// The picture is never further behind than this, so a second impact freezes it for less.
constexpr std::size_t freeze_ticks = 3;
constexpr std::size_t ticks_a_frame_to_catch_up = 2;
constexpr std::array impacts{EventType::dash, EventType::crystal, EventType::stomp, EventType::hurt, EventType::death};

}  // namespace

bool is_impact(Event event) { return std::ranges::find(impacts, event.type) != impacts.end(); }

bool HitStop::shows_impact() const { return shown_ > 0 && std::ranges::any_of(moments_[shown_ - 1].events, is_impact); }

std::span<const ShownTick> HitStop::pass(ShownTick latest) {
    if (shown_ > 1) {
        moments_.erase(moments_.begin(), moments_.begin() + static_cast<std::ptrdiff_t>(shown_ - 1));
        shown_ = 1;
    }
    moments_.push_back(std::move(latest));
    is_frozen_ = shows_impact() && moments_.size() - shown_ <= freeze_ticks;
    if (is_frozen_) return {};

    const std::size_t first = shown_++;
    while (shown_ < std::min(moments_.size(), first + ticks_a_frame_to_catch_up) && !shows_impact()) ++shown_;
    return std::span(moments_).subspan(first, shown_ - first);
}

}  // namespace foothold
