#include "sim/conditions.hpp"

#include <gtest/gtest.h>

#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

TEST(Killer, IsTheCrusherAndNotAHazardBesideItThatHasBlinkedAway) {
    Simulation simulation(level_from(R"({"spawn": {"x": 20, "y": 86},
        "blocks": [{"x": 0, "y": 100, "width": 200, "height": 16},
                   {"id": "crusher", "x": 0, "y": 20, "width": 64, "height": 16, "path": [{"x": 0, "y": 84}], "speed": 120}],
        "triggers": [{"type": "hazard", "x": 36, "y": 90, "width": 8, "height": 8, "blink": {"on": 0.1, "off": 9}}]})"));
    for (int tick = 0; tick < 60 && simulation.state().player.alive(); ++tick) simulation.advance({});
    ASSERT_FALSE(simulation.state().player.alive());
    const World& world = simulation.world();
    EXPECT_EQ(world.view_of(killer_of(world, simulation.state()).value()).link.id, "crusher");
}

}  // namespace
}  // namespace foothold::testing_support
