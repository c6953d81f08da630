// Enemies that are faster than their own size, and walkers among blocks that change.

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "sim/random_levels.hpp"
#include "sim/sketch.hpp"

namespace foothold::testing_support {
namespace {

/// The player, 16 by 16, stands at 200, 84 and holds `keys` for a tick, in which an enemy follows `path`.
std::string passing(const char* type, double x, double y, std::string_view path, double speed, const char* keys = "1",
                    const char* player = "") {
    const std::string enemy = entity(type, x, y, fmt::format(R"("path": [{}], "speed": {})", path, speed));
    return story(play(classic({.x = 200, .y = 84, .blocks = {ground()}, .entities = {enemy}, .player = player}), keys),
                 {EventType::death, EventType::stomp});
}

TEST(FastEnemy, KillsOnlyWhereItsWayCrossesThePlayer) {
    EXPECT_EQ(passing("saw", 140, 84, R"({"x": 340, "y": -116})", 12000), "");
    EXPECT_EQ(passing("saw", 140, 144, R"({"x": 340, "y": -56})", 12000), "1:death");
    EXPECT_EQ(passing("saw", 140, 70, R"({"x": 340, "y": 70})", 12000), "") << "flush with the head";
    EXPECT_EQ(passing("saw", 140, 70.001, R"({"x": 340, "y": 70.001})", 12000), "1:death");
}

TEST(FastEnemy, IsFollowedRoundItsCornersAndBack) {
    EXPECT_EQ(passing("saw", 140, 84, R"({"x": 140, "y": 70}, {"x": 260, "y": 70}, {"x": 260, "y": 84})", 8880), "");
    EXPECT_EQ(passing("saw", 100, 84, R"({"x": 200, "y": 84})", 12000), "1:death");
    EXPECT_EQ(passing("saw", 186, 84, R"({"x": 185.999, "y": 84})", 1e6), "");
}

TEST(FastEnemy, MissesAPlayerWhoHasGoneOnOrIsNotThereYet) {
    const auto crossing_at = [](double x, double y) {
        return passing("saw", x, y, fmt::format(R"({{"x": {}, "y": 300}})", x), 12000, "1R", R"("run_speed": 6000)");
    };
    EXPECT_EQ(crossing_at(200, -100), "");
    EXPECT_EQ(crossing_at(295, 60), "");
    EXPECT_EQ(crossing_at(250, -15), "1:death");
}

TEST(FastEnemy, IsStompedOnlyIfItIsBelowWhenTheyTouch) {
    EXPECT_EQ(passing("flyer", 200, 0, R"({"x": 200, "y": 300})", 12000), "1:death");
    EXPECT_EQ(passing("flyer", 200, 200, R"({"x": 200, "y": -100})", 12000), "1:stomp");
}

/// Where the first entity is on each tick. The player stands out of the way, in a switch for the id `it`.
std::vector<Rect> walk(std::vector<std::string> blocks, const std::string& walker,
                       const char* lever = R"("once": true)") {
    blocks.push_back(box(-500, 100, 100, 16, R"("id": "it", "active": false)"));
    blocks.push_back(box(-400, 100, 100, 16));
    const std::string trigger = box(-350, 84, 16, 16, fmt::format(R"("type": "switch", "targets": ["it"], {})", lever));
    Simulation simulation(classic({.x = -350,
                                   .y = 84,
                                   .blocks = blocks,
                                   .triggers = {trigger},
                                   .entities = {walker},
                                   .bounds = box(-500, 0, 1000, 300)}));
    std::vector<Rect> boxes;
    for (int tick = 0; tick < 1500; ++tick) {
        simulation.advance({});
        if (simulation.world().entity_present(0, simulation.state())) {
            boxes.push_back(simulation.world().entity_box(0, simulation.state().machinery));
        }
    }
    return boxes;
}

Rect covered(std::span<const Rect> boxes) {
    Rect area = boxes.front();
    for (const Rect& each : boxes) area = hull(area, each);
    return area;
}

TEST(Walker, TurnsAtABlockThatHasAppeared) {
    for (const char* speed : {R"("speed": 30)", R"("speed": 37.7, "wait": 0.5)", R"("speed": 3000)"}) {
        const auto boxes = walk({box(0, 100, 200, 16), box(40, 60, 1, 40, R"("id": "it", "active": false)")},
                                entity("walker", 150, 88, speed));
        const Rect area = covered(boxes);
        EXPECT_EQ(area.x, 41_px) << speed;
        EXPECT_GT(covered(std::span(boxes).last(700)).right(), 180_px) << speed;
    }
}

TEST(Walker, LeavesABlockThatAppearsOnItByTheNearerSide) {
    const auto boxes =
        walk({box(0, 100, 200, 16), box(40, 60, 16, 40, R"("id": "it", "active": false)")}, entity("walker", 50, 88));
    EXPECT_EQ(covered(boxes).x, 49.5_px);
    EXPECT_EQ(covered(std::span(boxes).last(1000)), (Rect{56_px, 88_px, 144_px, 12_px}));
}

TEST(Walker, TurnsAtAFloorThatHasGone) {
    const auto boxes = walk({box(0, 100, 50, 16), box(50, 100, 8, 16, R"("id": "it")"), box(58, 100, 142, 16)},
                            entity("walker", 150, 88));
    EXPECT_EQ(covered(boxes), (Rect{58_px, 88_px, 142_px, 12_px}));
}

TEST(Walker, FallsWithItsFloorAndItsPatrolNeverGrows) {
    const auto boxes = walk({box(50, 100, 100, 8, R"("id": "it")"), box(-100, 200, 400, 16), box(130, 180, 8, 20)},
                            entity("walker", 80, 88));
    EXPECT_LT(boxes.at(5).y, 100_px) << "it falls, and does not jump there";
    EXPECT_EQ(covered(std::span(boxes).last(1000)), (Rect{50_px, 188_px, 80_px, 12_px}));
    EXPECT_LT(walk({box(50, 100, 100, 8, R"("id": "it")")}, entity("walker", 80, 88)).size(), 60U)
        << "out of the level";
}

TEST(Walker, StaysWithinAWallThatHasGone) {
    const auto boxes = walk({box(0, 100, 200, 16), box(40, 60, 16, 40, R"("id": "it")")}, entity("walker", 150, 88));
    EXPECT_EQ(covered(boxes), (Rect{56_px, 88_px, 144_px, 12_px}));
}

TEST(Walker, RidesTheMovingBlockThatItWasPlacedOn) {
    const Rect deck{50_px, 100_px, 60_px, 8_px};
    for (const char* more : {R"("wait": 0)", R"("head_start": 1.5, "type": "one_way")"}) {
        const Level level = classic(
            {.blocks = {mover(deck, 150, 20, 40, more), box(0, 200, 400, 16)}, .entities = {entity("walker", 70, 88)}});
        const World world(level);
        for (const State& state : play(level, "500").states) {
            const Rect block = world.live_block_at(0, state.machinery).box;
            const Rect walker = world.entity_box(0, state.machinery);
            ASSERT_TRUE(contains(block, {walker.x, walker.bottom(), walker.width, 1_px})) << state.tick;
            ASSERT_TRUE(state.machinery.walks.empty()) << "it is a function of the clock";
        }
    }
}

TEST(Walker, DropsWhereItIsWhenItsRideGoes) {
    const auto boxes =
        walk({mover({50_px, 100_px, 60_px, 8_px}, 250, 100, 60, R"("id": "it")"), box(-100, 200, 500, 16)},
             entity("walker", 70, 88), R"("delay": 1)");
    EXPECT_EQ(covered(std::span(boxes).last(1000)), (Rect{112_px, 188_px, 60_px, 12_px}));
}

TEST(Walker, OnFixedGroundIgnoresALevelLiftAndKeepsNoState) {
    const World world(classic({.blocks = {ground(), mover({50_px, 100_px, 60_px, 8_px}, 50, 0, 60)},
                               .entities = {entity("walker", 70, 88)}}));
    EXPECT_EQ(world.patrol(0).carrier, -1);
    EXPECT_TRUE(world.watchful_walkers().empty());
}

TEST(Walker, IsPutBackByADeath) {
    const Level level = classic({.x = 0,
                                 .y = 84,
                                 .blocks = {ground(), box(100, 50, 60, 8, R"("id": "it")")},
                                 .triggers = {box(30, 84, 8, 16, R"("type": "switch", "targets": ["it"])"),
                                              box(60, 84, 8, 16, R"("type": "hazard")")},
                                 .entities = {entity("walker", 140, 38)}});
    const auto run = play(level, "23R 24");
    EXPECT_TRUE(run.states.at(23).machinery.walks.at(0).fallen);
    EXPECT_EQ(run.states.back().machinery, run.states.front().machinery);
}

TEST(Entities, StayInTheirAreasAndKnowWhereTheyWereATickAgo) {
    check_property([] {
        Level level = random_level();
        for (const LiveBlock& block : level.live_blocks) {
            level.entities.push_back(default_entity(EntityType::walker, {block.box.x, block.box.y - 12_px}));
        }
        Simulation simulation(level);
        const World& world = simulation.world();
        for (const Keys keys : random_keys()) {
            const State before = simulation.state();
            simulation.advance(keys);
            const Machinery& now = simulation.state().machinery;
            for (std::size_t at = 0; at < level.entities.size() && before.player.alive(); ++at) {
                if (!world.entity_present(at, simulation.state())) continue;
                RC_ASSERT(world.is_astray(at, now) || contains(world.patrol(at).area, world.entity_box(at, now)));
                if (world.patrol(at).carrier >= 0) continue;
                RC_ASSERT(world.entity_before(at, now) == world.entity_box(at, before.machinery).position());
            }
        }
    });
}

}  // namespace
}  // namespace foothold::testing_support
