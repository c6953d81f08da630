// What each trigger, entity and changing block does.

#include <gtest/gtest.h>

#include "sim/replay.hpp"
#include "sim/sketch.hpp"

namespace foothold::testing_support {
namespace {

using enum EventType;

/// A classic player at x = 0 on the ground, among these entities.
Level among(const std::vector<std::string>& entities) {
    return classic({.x = 0, .y = 84, .blocks = {ground()}, .entities = entities});
}

TEST(Coin, CountsOnce) {
    const auto run = play(among({entity("coin", 40, 88), entity("coin", 60, 88), entity("coin", 60, 76)}), "50R 50L");
    EXPECT_EQ(story(run, {coin}), "13:coin 23:coin#1");
    EXPECT_EQ(run.states.back().collected_coins.count(), 2);
}

TEST(Spring, ThrowsThePlayerAtItsOwnSpeedOrTheDefault) {
    EXPECT_EQ(play(among({entity("spring", 17, 92)}), "1R").last().velocity.y, Speed::whole(-600));
    const auto run = play(among({entity("spring", 17, 92, R"("speed": 300)")}), "1R 30");
    EXPECT_EQ(run.at(1).velocity.y, Speed::whole(-300));
    EXPECT_EQ(story(run, {spring}), "1:spring 19:spring");
}

TEST(Crystal, RefillsASpentDashAndComesBack) {
    const Level level = modern({.entities = {entity("crystal", 120, 0)},
                                .player = R"("abilities": ["dash"], "gravity": 0, "dash_end_speed": 0)"});
    EXPECT_EQ(play(level, "60R").count(crystal), 0);
    const auto run = play(level, "1X 15 1LX 15 1X 200");
    EXPECT_EQ(story(run, {dash, crystal}), "1:dash 8:crystal 17:dash");
    EXPECT_FALSE(run.states.at(157).machinery.parts.at(0).present());
    EXPECT_TRUE(run.states.at(158).machinery.parts.at(0).present());
}

Rect patrolled(Level level) {
    const World world(std::move(level));
    return world.entity_shuttle(0).area(world.level().entities.at(0).box.size());
}

TEST(Walker, TurnsAtWallsAndLedges) {
    const Level level = level_of_rows({"P.#..W....",  //
                                       "#####--#.#"});
    EXPECT_EQ(patrolled(level), (Rect{48_px, 4_px, 80_px, 12_px}));
    const World world(level);
    EXPECT_EQ(world.entity_shuttle(0).position_at(60).x, level.entities.at(0).box.x - 30_px);
}

TEST(Walker, DropsToTheGroundFirst) { EXPECT_EQ(patrolled(among({entity("walker", 99, 0)})).bottom(), 100_px); }

TEST(Flyer, FollowsItsPathOrGoesFourTimesItsSize) {
    EXPECT_EQ(patrolled(among({entity("flyer", 99, 0, R"("facing": "down")")})), (Rect{99_px, 0_px, 12_px, 60_px}));
    EXPECT_EQ(patrolled(among({entity("flyer", 99, 0, R"("path": [{"x": 109, "y": 5}])")})),
              (Rect{99_px, 0_px, 22_px, 17_px}));
}

TEST(Enemy, KillsFromTheSide) {
    for (const char* type : {"walker", "flyer", "saw"}) {
        const auto run = play(among({entity(type, 60, 88)}), "30R");
        EXPECT_EQ(run.count(death), 1) << type;
        EXPECT_EQ(run.count(stomp), 0) << type;
    }
}

TEST(Enemy, IsStompedFromAboveAtAnySpeedUnlessItIsASaw) {
    const auto dropped_on = [](const char* type, const char* player) {
        const Sketch sketch{
            .blocks = {ground()}, .entities = {entity(type, 54, 88, R"("speed": 1)")}, .player = player};
        return story(play(classic(sketch), "20"), {stomp, death});
    };
    EXPECT_EQ(dropped_on("walker", ""), "17:stomp");
    EXPECT_EQ(dropped_on("flyer", ""), "17:stomp");
    EXPECT_EQ(dropped_on("saw", ""), "17:death");
    EXPECT_EQ(dropped_on("walker", R"("gravity": 1e6, "max_fall_speed": 1e6)"), "1:stomp");
}

TEST(Enemy, BouncesThePlayerWhoStompsItAndStaysGoneUntilADeath) {
    const Sketch sketch{.blocks = {ground()},
                        .triggers = {box(99, 0, 5, 100, R"("type": "hazard")")},
                        .entities = {entity("walker", 54, 88, R"("speed": 1)")}};
    const auto run = play(classic(sketch), "60 17R 45");
    EXPECT_EQ(run.at(17).velocity.y, Speed::whole(-260));
    EXPECT_EQ(story(run, {stomp, death}), "17:stomp 77:death 118:stomp");
}

TEST(Enemy, CannotSkipOverThePlayer) {
    const std::string saw = entity("saw", 100, 86, R"("speed": 12000, "path": [{"x": -900, "y": 86}])");
    EXPECT_EQ(story(play(among({saw}), "3"), {death}), "1:death");
}

TEST(Enemy, SparesAPlayerWhoHasJustReturnedToACheckpoint) {
    const Sketch sketch{.y = 84,
                        .blocks = {ground()},
                        .triggers = {box(60, 60, 16, 40, R"("type": "checkpoint")")},
                        .entities = {entity("saw", 70, 86)}};
    EXPECT_EQ(story(play(classic(sketch), "3R 60"), {death, respawn}), "3:death 27:respawn 57:death");
}

TEST(Spikes, HurtOnlyInTheHalfNextToTheirSupport) {
    const auto deaths = [](const std::vector<std::string>& rows) {
        return play(level_of_rows(rows, R"("player": {"height": 8, "gravity": 0})"), "15R").count(death);
    };
    EXPECT_EQ(deaths({"...", "P^.", "###"}), 1);
    EXPECT_EQ(deaths({"###", "P^.", "#.#"}), 0);
}

TEST(NoDamageAssist, DisarmsHazardsAndEnemiesButNotPits) {
    const World world(level_of_rows({"P.^.*.W......",  //
                                     "#########...."}));
    const auto deaths = [&](const char* keys, bool no_damage) {
        return play_through(world, {script_from(keys), {.no_damage = no_damage}}).deaths;
    };
    EXPECT_EQ(deaths("20R", false), 1);
    EXPECT_EQ(deaths("45R", true), 0);
    EXPECT_EQ(deaths("70R", true), 1);
}

TEST(Lock, OpensOnlyToItsOwnKey) {
    const auto with_key_at = [](double x) {
        return play(
            classic({.y = 84,
                     .blocks = {ground(), box(100, 0, 9, 100, R"("lock": "red")")},
                     .entities = {entity("key", x, 88, R"("id": "red")"), entity("key", 70, 88, R"("id": "blue")")}}),
            "40R");
    };
    EXPECT_EQ(with_key_at(200).last().position.x, 83.99_px);
    EXPECT_EQ(story(with_key_at(80), {key, unlock}), "3:key#1 8:key 17:unlock");
    EXPECT_GT(with_key_at(80).last().position.x, 120_px);
}

TEST(Lock, OpensWhenTouchedInPassing) {
    const Sketch sketch{.blocks = {box(67, 100, 9, 20, R"("lock": "red")")},
                        .entities = {entity("key", 50, 0, R"("id": "red")")},
                        .player = R"("gravity": 1e6, "max_fall_speed": 6000)"};
    EXPECT_EQ(story(play(classic(sketch), "1 1R"), {unlock}), "2:unlock");
}

TEST(CrumblingBlock, BearsThePlayerForAWhileAndComesBack) {
    const auto with = [](const char* times) {
        return play(classic({.y = 44, .blocks = {ground(), box(40, 60, 40, 8, times)}}), "99");
    };
    const auto run = with(R"("crumble": 0.5, "return": 1)");
    EXPECT_EQ(story(run, {crumble}), "31:crumble");
    EXPECT_TRUE(run.at(30).grounded && !run.at(31).grounded);
    EXPECT_FALSE(run.states.at(90).machinery.parts.at(0).present());
    EXPECT_TRUE(run.states.at(91).machinery.parts.at(0).present());
    EXPECT_FALSE(with(R"("crumble": 0.1, "return": 0)").states.back().machinery.parts.at(0).present());
}

TEST(CrumblingBlock, IsNotSetOffFromTheSideOrFromBelow) {
    const Sketch sketch{
        .y = 84, .blocks = {ground(), box(70, 0, 9, 100, R"("crumble": 0.1)"), box(0, 60, 70, 9, R"("crumble": 0.1)")}};
    EXPECT_EQ(play(classic(sketch), "10R 60RJ").count(crumble), 0);
}

/// The ticks on which a gate comes or goes, as the player enters a switch on ticks 3, 43 and 83.
std::vector<Ticks> gate_changes(const std::string& members, const std::string& gate = {}) {
    const Sketch sketch{.y = 84,
                        .blocks = {ground(), box(0, 0, 9, 9, R"("id": "gate", )" + gate)},
                        .triggers = {box(70, 0, 5, 100, R"("type": "switch", "targets": ["gate"], )" + members)}};
    const auto run = play(classic(sketch), "5R 5L 30 5R 5L 30 5R 5L 70");
    std::vector<Ticks> changes;
    for (std::size_t at = 1; at < run.states.size(); ++at) {
        const auto present = [&](std::size_t tick) { return run.states[tick].machinery.parts.at(0).present(); };
        if (present(at) != present(at - 1)) changes.push_back(run.states[at].tick);
    }
    return changes;
}

TEST(Switch, TogglesOrTurnsOnOrOff) {
    EXPECT_EQ(gate_changes(""), (std::vector{3, 43, 83}));
    EXPECT_EQ(gate_changes(R"("action": "off")"), std::vector{3});
    EXPECT_EQ(gate_changes(R"("action": "on")"), std::vector<Ticks>{});
    EXPECT_EQ(gate_changes(R"("action": "on")", R"("active": false)"), std::vector{3});
}

TEST(Switch, CanFireOnceOrLateAndIsDeafWhileItWaits) {
    EXPECT_EQ(gate_changes(R"("once": true)"), std::vector{3});
    EXPECT_EQ(gate_changes(R"("delay": 0.5)"), (std::vector{33, 73, 113}));
    EXPECT_EQ(gate_changes(R"("delay": 1)"), (std::vector{63, 143}));
}

TEST(Switch, BringsInEverythingWithTheId) {
    const Sketch sketch{.y = 84,
                        .blocks = {ground()},
                        .triggers = {box(70, 0, 5, 100, R"("type": "switch", "targets": ["trap"])"),
                                     box(0, 0, 200, 100, R"("type": "hazard", "id": "trap", "active": false)")},
                        .entities = {entity("coin", 60, 90, R"("id": "trap", "active": false)")}};
    EXPECT_EQ(story(play(classic(sketch), "9 9R"), {lever, coin, death}), "12:switch 13:coin 13:death");
}

TEST(Switch, TakesThePlayerOutOfATriggerThatItRemoves) {
    const Sketch sketch{.y = 84,
                        .blocks = {ground()},
                        .triggers = {box(0, 0, 200, 100, R"("id": "sign")"),
                                     box(70, 0, 99, 100, R"("type": "switch", "targets": ["sign"])")}};
    EXPECT_EQ(story(play(classic(sketch), "9R"), {trigger_exit}), "4:trigger_exit");
}

TEST(Door, OpensToUpAndEndsTheLevelIfItLeadsSomewhere) {
    const auto told = [](const std::string& members, const char* keys) {
        const Sketch sketch{
            .y = 84, .blocks = {ground()}, .triggers = {box(70, 60, 16, 40, R"("type": "door", )" + members)}};
        return story(play(classic(sketch), keys), {door, goal});
    };
    EXPECT_EQ(told(R"("to": "next.json")", "1U 40R 1U"), "");
    EXPECT_EQ(told(R"("to": "next.json")", "9R 5U"), "10:door 10:goal");
    EXPECT_EQ(told(R"("to": "next.json", "automatic": true)", "9R"), "3:door 3:goal");
    EXPECT_EQ(told("", "9R 5U 1 1U"), "10:door 16:door");
}

}  // namespace
}  // namespace foothold::testing_support
