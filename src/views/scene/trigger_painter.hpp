#pragma once

#include <optional>

#include "sim/world.hpp"
#include "views/scene/painters.hpp"

namespace foothold {

/// Draws signs, flags, spikes, ladders, doors, switches, plates and wind.
class TriggerPainter {
public:
    explicit TriggerPainter(const World& world);

    /// Those to be drawn. A map's own art may show some already.
    [[nodiscard]] std::vector<ShownTrigger> in_sight(const Stage& stage, const Machinery& machinery,
                                                     double blend) const;
    /// Liquids and secrets are left to their own painters.
    void draw(const Stage& stage, const State& state, const ShownTrigger& shown) const;

private:
    const World& world_;
    /// For each trigger: which way its spikes point, if it is a hazard with a support.
    std::vector<std::optional<Facing>> facings_;
};

}  // namespace foothold
