#pragma once

#include "views/scene/stage.hpp"
#include "views/scene/targets.hpp"

namespace foothold {

/// Gives each target that has `needs` a badge, which says what it still needs and how many.
class BadgePainter {
public:
    explicit BadgePainter(const World& world);

    void draw(const Stage& stage, const Machinery& machinery) const;

private:
    const World& world_;
    std::vector<Target> targets_;
};

/// Draws a sprite and a number on a badge.
void draw_badge(const Stage& stage, std::string_view icon, int number, Spot centre);

}  // namespace foothold
