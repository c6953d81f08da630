#pragma once

#include <optional>

#include "sim/world.hpp"
#include "views/scene/stage.hpp"

namespace foothold {

/// Draws signs, flags, spikes, ladders, doors and switches.
class TriggerPainter {
public:
    explicit TriggerPainter(const World& world);

    /// With `own_art`, an imported map has drawn its ladders and its fixed hazards already.
    void draw(const Stage& stage, const State& state, bool own_art) const;

private:
    void draw_trigger(const Stage& stage, const State& state, std::size_t index) const;

    const World& world_;
    /// For each trigger: which way its spikes point, if it is a hazard with a support.
    std::vector<std::optional<Facing>> facings_;
};

}  // namespace foothold
