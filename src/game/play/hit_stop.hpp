#pragma once

#include <span>
#include <vector>

#include "views/scene/cues.hpp"

// Hit stop: the picture freezes for three frames on an impact, and then plays at double speed until it has caught up.
// The simulation goes on all the while, so no key, time or replay is affected.

namespace foothold {

/// All that the picture needs of one tick.
struct ShownTick {
    State state;
    Point previous_position;
    std::vector<Event> events;
    std::vector<Cue> cues;
    /// The player is somewhere else at once.
    bool is_cut = false;
};

bool is_impact(Event event);

class HitStop {
public:
    /// Takes the latest tick, and returns those that the picture now goes through: none, one or two.
    std::span<const ShownTick> pass(ShownTick latest);

    /// While this is so, every tick must be passed.
    [[nodiscard]] bool is_busy() const { return shown_ < moments_.size() || shows_impact(); }
    /// What the picture shows. It is null if that is the latest tick.
    [[nodiscard]] const ShownTick* shown() const { return shown_ < moments_.size() ? &moments_[shown_ - 1] : nullptr; }
    [[nodiscard]] bool is_frozen() const { return is_frozen_; }

private:
    [[nodiscard]] bool shows_impact() const;

    std::vector<ShownTick> moments_;
    /// The picture has got through so many of them.
    std::size_t shown_ = 0;
    bool is_frozen_ = false;
};

}  // namespace foothold
