#include <rapidcheck.h>

#include "solver/solving.hpp"
#include "support/labels.hpp"

namespace foothold {
namespace {

using namespace testing_support;

constexpr std::string_view wall_jump = R"("player": {"abilities": ["wall_jump"]})";
constexpr std::string_view dash = R"("player": {"abilities": ["dash"]})";

Level detour() {
    return level_of_rows({"##############################", "#............................#",
                          "#G...........................#", "#########################----#",
                          "#............................#", "#........................----#",
                          "#P.......^^..W...^^..........#", "##############################"});
}

TEST(Routes, LeadAwayFromTheGoalWhenTheyMust) { EXPECT_GE(solve_and_play(detour()).count(EventType::jump), 3U); }

TEST(Routes, AreOneRunOnOpenGround) {
    const Solution solution = solve_level(level_of_rows({"P..................G", "####################"}));
    ASSERT_EQ(solution.keys.runs().size(), 1U);
    EXPECT_EQ(solution.keys.runs().front().keys, Keys{Key::right});
    EXPECT_EQ(solution.summary, "Solved: a route of 1.7 s");
}

TEST(Routes, FetchEachKeyBeforeItsLock) {
    const Level level = level_from(R"({"grid": {
        "legend": {"k": {"type": "key", "id": "second"}, "l": {"lock": "second"}},
        "rows": ["########################################",
                 "#...L...................l..............#",
                 "#k..L......P.......K....l.............G#",
                 "########################################"]}})");
    EXPECT_EQ(solve_and_play(level).count(EventType::unlock), 2U);
}

TEST(Routes, RaceFromATimedSwitchToItsDoor) {
    const Level level = level_of_rows({"##############################", "#............................#",
                                       "#................P..........G#", "##############################"},
                                      R"("blocks": [{"id": "door", "x": 400, "y": 16, "width": 16, "height": 32}],
        "triggers": [
          {"type": "switch", "x": 16, "y": 16, "width": 8, "height": 32, "targets": ["door"], "action": "off"},
          {"type": "switch", "x": 16, "y": 16, "width": 8, "height": 32, "targets": ["door"], "action": "on",
           "delay": 2.4}])");
    EXPECT_GE(solve_and_play(level).count(EventType::lever), 2U);
}

TEST(Routes, WaitLongForAGateThatOpensBriefly) {
    const Level level = level_of_rows({"########", "#P....G#", "########"},
                                      R"("blocks": [{"id": "gate", "x": 64, "y": 16, "width": 16, "height": 16}],
        "triggers": [
          {"type": "switch", "x": 32, "y": 16, "width": 8, "height": 16, "targets": ["gate"], "action": "off", "delay": 40},
          {"type": "switch", "x": 32, "y": 16, "width": 8, "height": 16, "targets": ["gate"], "action": "on", "delay": 40.2}])");
    EXPECT_GT(solve_and_play(level).states.size(), 40U * ticks_per_second);
}

TEST(Routes, WorkOutAPuzzleOfSwitches) {
    // Each switch also toggles the next gate, so most of them shut as much as they open.
    constexpr int count = 9;
    Level level = level_of_rows({std::string(34, '#'), std::string(34, '.'), std::string(34, '.'), std::string(34, '.'),
                                 "P" + std::string(32, '.') + "G", std::string(34, '#')});
    const auto id = [](int gate) { return "gate" + std::to_string(gate); };
    for (int at = 0; at < count; ++at) {
        level.live_blocks.push_back({.box = {400_px + 12_px * at, 16_px, 8_px, 64_px}, .link = {id(at), at == 0}});
        level.triggers.push_back(
            {.box = {32_px + 40_px * at, 24_px, 12_px, 8_px},
             .type = TriggerType::lever,
             .signal = {.targets = at + 1 < count ? std::vector{id(at), id(at + 1)} : std::vector{id(at)}}});
    }
    EXPECT_GE(solve_and_play(level).count(EventType::lever), std::size_t{count});
}

LABELLED_TEST(slow, Routes, GoTheLongWayRoundWhenTheShortOnlyLooksPossible) {
    std::string ledge = "......####";
    while (ledge.size() < 130) ledge += "..########";
    const std::string air(ledge.size(), '.');
    const Level level = level_of_rows({air.substr(1) + "G", ledge, air, "###" + air.substr(3),
                                       "###" + air.substr(4) + "P", std::string(air.size(), '#')});
    EXPECT_GT(solve_and_play(level).states.size(), 20U * ticks_per_second);
}

TEST(Routes, HookRoundALedgeOverhead) {
    solve_and_play(level_of_rows({"G......", "###....", ".......", "P......", "#......"}));
}

TEST(Routes, FetchAPowerFromFarOffTheStraightWay) {
    const Level level = level_from(R"({"spawn": {"x": 4800, "y": 186},
        "blocks": [{"x": 0, "y": 200, "width": 5100, "height": 16}, {"x": 4900, "y": 110, "width": 200, "height": 90}],
        "triggers": [{"type": "goal", "x": 5050, "y": 78, "width": 16, "height": 32}],
        "entities": [{"type": "power", "x": 10, "y": 186, "abilities": ["air_jump"]}]})");
    EXPECT_EQ(solve_level(level, giving_up_after(1000)).verdict, Verdict::solved);
}

TEST(Routes, GetShorterWhenTheFastestIsAskedFor) {
    const Level level = level_of_rows({"P...................G", "#####################"}, dash);
    const Solution fastest = solve_level(level, giving_up_after(400, {.style = RouteStyle::fastest}));
    ASSERT_EQ(fastest.verdict, Verdict::solved);
    // Running takes 106 ticks, and dashing all the way about half of that.
    EXPECT_LT(fastest.route.size(), 55U);
    EXPECT_LT(fastest.route.size(), solve_level(level).route.size());
}

LABELLED_TEST(slow, Routes, KeepTheLeadOfABeamThatDiesOutOnARide) {
    // The first route takes 1,516 ticks, and the beam search alone saves fewer than 100 of them.
    const Level level = level_from(project_file("tests/released/release3/levels/campaign/3-4-cable-car.json"));
    const Solution fastest = solve_level(level, giving_up_after(6000, {.style = RouteStyle::fastest}));
    ASSERT_EQ(fastest.verdict, Verdict::solved);
    EXPECT_LT(fastest.route.size(), 1200U);
}

TEST(Routes, SwitchOnAGoalThatIsAbsent) {
    const Level level = level_of_rows({"....................P...", "########################"}, R"("triggers": [
        {"type": "switch", "x": 0, "y": 0, "width": 8, "height": 16, "targets": ["exit"], "once": true},
        {"type": "goal", "id": "exit", "active": false, "x": 368, "y": 0, "width": 16, "height": 16}])");
    EXPECT_EQ(solve_and_play(level).count(EventType::lever), 1U);
}

TEST(Routes, WaitForASlowFerryAndRideIt) {
    const Level level = level_from(R"({"spawn": {"x": 20, "y": 86},
        "bounds": {"x": 0, "y": -100, "width": 700, "height": 260},
        "blocks": [{"x": 0, "y": 100, "width": 100, "height": 16}, {"x": 600, "y": 100, "width": 100, "height": 16},
                   {"x": 560, "y": 100, "width": 40, "height": 8, "path": [{"x": 100, "y": 100}], "speed": 20}],
        "triggers": [{"type": "goal", "x": 670, "y": 68, "width": 16, "height": 32}]})");
    EXPECT_GT(solve_and_play(level).states.size(), 20U * ticks_per_second);
}

TEST(Routes, ClimbALadderAndDropThroughAFloor) {
    const Level level = level_of_rows(
        {"#######", "#.....#", "#H###-#", "#H###.#", "#H###.#", "#H###.#", "#H###.#", "#H###.#", "#HP##G#", "#######"});
    EXPECT_GT(solve_and_play(level).rise(), 100_px);
}

TEST(Routes, UseSpringsWallJumpsDashesAndCrystals) {
    const std::vector<std::string> shaft{"#...G", "#...#", "#...#", "#...#", "#...#", "#...#", "#P..#", "#####"};
    EXPECT_GE(solve_and_play(level_of_rows(shaft, wall_jump)).count(EventType::wall_jump), 1U);
    EXPECT_GE(solve_and_play(level_of_rows(shaft, dash)).count(EventType::dash), 1U);
    std::vector<std::string> sprung = shaft;
    sprung[6] = "#P.S#";
    EXPECT_GE(solve_and_play(level_of_rows(sprung)).count(EventType::spring), 1U);
    const Level chasm = level_of_rows(
        {"..........+.......+.........", "P..........................G", "###......................###"}, dash);
    EXPECT_GE(solve_and_play(chasm).count(EventType::crystal), 1U);
}

TEST(Routes, WaitForTheFloorToCrumble) {
    const Level level = level_of_rows({"#####", "#.P.#", "#%%%#", "#...#", "#.G.#", "#####"});
    EXPECT_GE(solve_and_play(level).count(EventType::crumble), 1U);
}

TEST(Routes, PressUpAtADoorThatLeadsOn) {
    Level level = level_of_rows({"P.......G", "#########"});
    level.triggers.front().type = TriggerType::door;
    level.triggers.front().to = "next.json";
    EXPECT_EQ(solve_and_play(level).count(EventType::door), 1U);
}

TEST(Routes, AvoidADoorThatIsADeadEnd) {
    const Level level = level_of_rows({".......", "P.....G", "#######"}, R"("triggers": [
        {"type": "door", "to": "gone.json", "automatic": true, "x": 48, "y": 24, "width": 8, "height": 8}])");
    const auto door = static_cast<std::size_t>(std::ranges::find(level.triggers, TriggerType::door, &Trigger::type) -
                                               level.triggers.begin());
    EXPECT_EQ(solve_level(level).finish, door);
    EXPECT_EQ(solve_level(level, {.dead_ends = {door}}).finish, 1 - door);
    EXPECT_EQ(solve_level(level, {.dead_ends = {0, 1}}).verdict, Verdict::impossible);
}

TEST(Routes, AreFoundAtEverySizeOfTile) {
    for (const double factor : {0.5, 2.0, 8.0}) {
        const std::string cell = to_string(Length::rounded(16 * factor));
        Level level = level_from(R"({"player": {"width": 4, "height": 4}, "grid": {"cell": )" + cell + R"(, "rows": [
            "G.........................", "######################....", "..........................",
            "......................----", "..........................", "P.....................----",
            "#####.....###^^^##########"]}})");
        level.tuning = scaled(Tuning{}, factor);
        level.spawn.y = Length::rounded(96 * factor) - level.tuning.height;
        EXPECT_GE(solve_and_play(level).count(EventType::jump), 3U) << cell;
    }
}

TEST(Routes, AreFoundInHugeEmptyBounds) {
    Level level = detour();
    level.bounds = {-max_coordinate, -max_coordinate, max_coordinate * 2, max_coordinate * 2};
    solve_and_play(level);
}

TEST(Routes, TakeCoinsBeforeEachDropThatCannotBeUndone) {
    const Level level = level_of_rows(
        {"########################", "#o.......P..o.........o#", "##########.#############", "##########.#############",
         "##########.#############", "##########.#############", "#......................#", "#o..o..............o..o#",
         "#############.##########", "#############.##########", "#############.##########", "#############.##########",
         "#......................#", "#......................#", "#o.......G............o#",
         "########################"});
    EXPECT_EQ(solve_and_play(level, {.all_coins = true}).count(EventType::coin), 9U);
    EXPECT_LT(solve_and_play(level).count(EventType::coin), 9U);
}

TEST(Routes, FetchAKeyThatOnlyACoinNeeds) {
    const Level level = level_of_rows({"##############################", "#.L..........................#",
                                       "#.L..........................#", "#oL..........P..G...........K#",
                                       "##############################"});
    EXPECT_EQ(solve_and_play(level, {.all_coins = true}).count(EventType::coin), 1U);
}

TEST(Routes, HoldEveryRunForTheShortestHoldAskedFor) {
    for (const Ticks min_hold : {1, 5, 13}) {
        const Solution solution = solve_level(detour(), giving_up_after(20'000, {.min_hold = min_hold}));
        ASSERT_EQ(solution.verdict, Verdict::solved);
        EXPECT_EQ(solution.shortest_hold, std::ranges::min(solution.keys.runs(), {}, &KeyRun::ticks).ticks);
        EXPECT_GE(solution.shortest_hold, std::max(min_hold, 4)) << "an easy level needs no short holds";
    }
}

TEST(Routes, AreTheSameEveryTimeAndUnderAnyTimeLimit) {
    const Level level = level_from(project_file("tests/bench/solver_level.json"));
    const Solution first = solve_level(level, {.seconds = 500});
    const Solution second = solve_level(level, {.seconds = 900});
    ASSERT_EQ(first.verdict, Verdict::solved);
    EXPECT_EQ(to_string(first.keys), to_string(second.keys));
    EXPECT_EQ(first.effort.states, second.effort.states);
    EXPECT_EQ(first.reached, second.reached);
}

TEST(Routes, StartFromTheMiddleOfPlayEvenWhenDead) {
    const World world(detour());
    const Playthrough so_far = play(detour(), "70R");
    ASSERT_EQ(so_far.count(EventType::death), 1U);
    for (const Ticks tick : {20, so_far.ticks_of(EventType::death).front()}) {
        Simulation simulation(detour());
        simulation.state() = so_far.states.at(static_cast<std::size_t>(tick));
        const Solution solution = solve(world, simulation.state(), {.seconds = 600});
        ASSERT_EQ(solution.verdict, Verdict::solved);

        std::vector<Point> route{simulation.state().player.position};
        for (KeyPlayback keys(solution.keys); !simulation.state().finished;) {
            simulation.advance(keys.next().value());
            route.push_back(simulation.state().player.position);
        }
        EXPECT_EQ(route, solution.route);
    }
}

int random_below(int end) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, end)); }

Level scattered_level() {
    constexpr std::string_view scatter = "#######---^%HS+WF*";
    std::vector<std::string> rows(14, std::string(30, '.'));
    rows.back() = std::string(30, '#');
    for (int count = 0; count < 70; ++count) {
        rows[1 + static_cast<std::size_t>(random_below(12))][static_cast<std::size_t>(random_below(30))] =
            scatter[static_cast<std::size_t>(random_below(static_cast<int>(scatter.size())))];
    }
    rows[12].replace(14, 3, ".P.");
    rows[0][0] = 'G';
    Level level = level_of_rows(rows, R"("blocks": [{"type": "one_way", "x": 96, "y": 176, "width": 32, "height": 8,
                                                     "path": [{"x": 320, "y": 64}], "speed": 50}])");
    level.tuning = tuning_for(random_below(4) == 0 ? Preset::classic : Preset::modern);
    level.tuning.abilities.set(Ability::wall_jump, random_below(2) == 0);
    level.tuning.abilities.set(Ability::dash, random_below(2) == 0);
    std::erase_if(level.triggers, std::mem_fn(&Trigger::ends_level));
    return level;
}

/// The furthest from the spawn that some seconds of random keys take the player alive.
Point wander(const Level& level) {
    Simulation simulation(level);
    const auto distance = [&](Point to) { return abs(to.x - level.spawn.x) + abs(to.y - level.spawn.y) * 2; };
    Point furthest = level.spawn;
    for (int runs = 0; runs < 60; ++runs) {
        const State before = simulation.state();
        Keys keys;
        for (const Key key : all_keys) keys.set(key, random_below(key == Key::jump ? 2 : 3) == 0);
        for (int ticks = 1 + random_below(24); ticks > 0; --ticks) simulation.advance(keys);
        if (simulation.state().deaths > 0) simulation.state() = before;
        const Point now = simulation.state().player.position;
        if (distance(now) > distance(furthest)) furthest = now;
    }
    return furthest;
}

LABELLED_TEST(slow, Routes, ReachAGoalPutWhereRandomKeysWent) {
    EXPECT_TRUE(rc::check([] {
        Level level = scattered_level();
        level.triggers.push_back({.box = rect_at(wander(level), level.tuning.size()), .type = TriggerType::goal});
        const Solution solution = solve_level(level);
        RC_LOG() << solution.summary;
        RC_ASSERT(solution.verdict == Verdict::solved);
        const State end = play_through(World(level), {solution.keys});
        RC_ASSERT(end.finished && end.deaths == 0);
    }));
}

}  // namespace
}  // namespace foothold
