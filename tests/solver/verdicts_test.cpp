#include <future>

#include "game/background_search.hpp"
#include "solver/solving.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::HasSubstr;

Verdict verdict_of(Level level, bool all_coins = false) {
    return solve_level(std::move(level), giving_up_after(20'000, {.all_coins = all_coins})).verdict;
}

/// This player clears 73 px, and not 75.
Level pit(int width) {
    Level level = level_from(R"({"spawn": {"x": 0, "y": 86}, "blocks": [{"x": 0, "y": 100, "width": 100, "height": 16}],
        "player": {"preset": "classic", "run_speed": 120, "gravity": 1800, "jump_speed": 480, "max_fall_speed": 900},
        "triggers": [{"type": "goal", "x": 0, "y": 68, "width": 16, "height": 32},
                     {"type": "checkpoint", "x": 0, "y": 68, "width": 16, "height": 32}],
        "entities": [{"type": "coin", "x": 40, "y": 90}, {"type": "coin", "x": 0, "y": 90}]})");
    const Length far_edge = Length::whole(100 + width);
    level.blocks.push_back({{far_edge, 100_px, 100_px, 16_px}});
    level.triggers[0].box.x = far_edge + 70_px;
    level.triggers[1].box.x = level.entities[1].box.x = far_edge + 40_px;
    level.bounds = {{}, -100_px, far_edge + 100_px, 260_px};
    return level;
}

/// Endless ground under a goal that no jump reaches, so that a search ends only when something ends it.
Level endless() {
    return level_from(R"({"spawn": {"x": 0, "y": -14}, "blocks": [{"x": -9e6, "y": 0, "width": 18e6, "height": 16}],
                          "triggers": [{"type": "goal", "x": 0, "y": -500, "width": 16, "height": 16}]})");
}

Level behind(char barrier, std::string_view left = "P..", std::string_view more = {}) {
    return level_of_rows({"#######", "#" + std::string(left) + barrier + "G#", "#######"}, more);
}

TEST(Impossible, IsSaidOfAGoalWalledInWithoutSearching) {
    const Solution solution = solve_level(level_of_rows({".......###", ".P.....#G#", "##########"}));
    EXPECT_EQ(solution.verdict, Verdict::impossible);
    EXPECT_EQ(solution.effort.states, 0U);
    EXPECT_EQ(solution.summary, "Impossible: walls or hazards cut off the goal");
}

TEST(Impossible, IsSaidAtOnceInALevelOfManyBlocks) {
    Level level = level_of_rows({".......###", ".P.....#G#", "##########"});
    for (int at = 0; at < 90'000; ++at)
        level.blocks.push_back({{40_px * (at % 300), 40_px * (2 + at / 300), 8_px, 8_px}});
    level.bounds = box_around_everything(level);
    const Solution solution = solve_level(level);
    EXPECT_EQ(solution.verdict, Verdict::impossible);
    EXPECT_EQ(solution.effort.states, 0U);
}

TEST(Impossible, IsSaidWithoutAGoal) {
    EXPECT_EQ(solve_level(level_of_rows({"P..", "###"})).reason, "the level has no goal");
}

TEST(Impossible, MindsTheSizeOfThePlayerToTheLastUnit) {
    Level level = level_of_rows({"#######", "#..#..#", "#P...G#", "#######"}, R"("player": {"height": 16})");
    EXPECT_EQ(verdict_of(level), Verdict::solved);
    level.tuning.height += one_unit;
    level.spawn.y -= one_unit;
    EXPECT_EQ(verdict_of(level), Verdict::impossible);
}

TEST(Impossible, IsSaidOfAHighWallOnlyUnderACeiling) {
    std::vector<std::string> rows(8, "..#..");
    rows.insert(rows.end(), {"P.#.G", "#####"});
    Level level = level_of_rows(rows);
    EXPECT_EQ(solve_level(level, giving_up_after(50)).verdict, Verdict::unknown);
    level.ceiling = true;
    EXPECT_EQ(verdict_of(level), Verdict::impossible);
}

TEST(Impossible, IsSaidOfALockOnlyIfItsKeyIsOutOfReach) {
    EXPECT_EQ(verdict_of(behind('L', "PK.")), Verdict::solved);
    EXPECT_EQ(verdict_of(level_of_rows({"#######", "#P.LKG#", "#######"})), Verdict::impossible);
}

TEST(Impossible, IsNotSaidOfALockWhoseKeyIsAlreadyHeld) {
    const Level level = level_of_rows({"######", "#PK.##", "###.##", "###L##", "###G##", "######"});
    State state = play(level, "12R").states.back();
    Level sealed = level;
    sealed.blocks.push_back({{32_px, 16_px, 16_px, 16_px}});
    state.player.position = {50_px, 20_px};
    EXPECT_EQ(solve(World(sealed), state, giving_up_after(600)).verdict, Verdict::solved);
}

TEST(Impossible, IsSaidOfAGateOnlyIfItsSwitchIsOutOfReach) {
    const auto with_switch_at = [](const std::string& x) {
        return behind('.', "P..",
                      R"("blocks": [{"id": "gate", "x": 64, "y": 16, "width": 8, "height": 16}],
            "triggers": [{"type": "switch", "targets": ["gate"], "y": 16, "width": 4, "height": 16, "x": )" +
                          x + "}]");
    };
    EXPECT_EQ(verdict_of(with_switch_at("40")), Verdict::solved);
    EXPECT_EQ(verdict_of(with_switch_at("74")), Verdict::impossible);
}

TEST(Impossible, IsNotSaidOfBlocksThatCrumbleOrMove) {
    EXPECT_EQ(solve_level(behind('%'), giving_up_after(50)).verdict, Verdict::unknown);
    EXPECT_EQ(verdict_of(behind('.', "P..", R"("blocks": [{"x": 64, "y": 16, "width": 16, "height": 16,
                                                "path": [{"x": 64, "y": -32}], "speed": 30}])")),
              Verdict::solved);
}

TEST(Impossible, IsSaidOfAHazardUnlessItCannotHurt) {
    const World world(
        behind('.', "P..", R"("triggers": [{"type": "hazard", "x": 64, "y": 16, "width": 4, "height": 16}])"));
    State state = initial_state(world);
    EXPECT_EQ(solve(world, state, giving_up_after(600)).verdict, Verdict::impossible);
    state.no_damage = true;
    EXPECT_EQ(solve(world, state, giving_up_after(600)).verdict, Verdict::solved);
}

TEST(Impossible, IsNotSaidOfAGoalThatIsTouchedTogetherWithAHazard) {
    EXPECT_EQ(verdict_of(behind('.', "P..",
                                R"("triggers": [{"type": "hazard", "x": 80, "y": 16, "width": 16, "height": 16}])")),
              Verdict::solved);
}

TEST(Impossible, IsSaidOfAWalledInCoinOnlyIfItIsWanted) {
    const Level level = level_of_rows({"###....", "#o#P..G", "#######"});
    EXPECT_EQ(verdict_of(level), Verdict::solved);
    EXPECT_THAT(solve_level(level, {.all_coins = true}).reason, HasSubstr("the coin at 20, 20"));
}

TEST(NoRoute, TellsTheWidestPitFromOneTooWide) {
    solve_and_play(pit(73));
    const Solution solution = solve_level(pit(75));
    EXPECT_EQ(solution.verdict, Verdict::exhausted);
    EXPECT_EQ(solution.ending, Ending::answered);
}

TEST(NoRoute, SaysHowCloseItCameAndWhatItNeverReached) {
    const Level level = pit(200);
    const Solution solution = solve_level(level, giving_up_after(300));
    ASSERT_TRUE(solution.closest);
    EXPECT_EQ(solution.closest->aim, PartRef::trigger(0));
    EXPECT_GT(solution.closest->position.x, 140_px);
    EXPECT_EQ(solution.route.back(), solution.closest->position);
    EXPECT_THAT(solution.summary, HasSubstr("px short of the goal"));
    EXPECT_THAT(solution.unreached, testing::ElementsAre(PartRef::trigger(0), PartRef::trigger(1), PartRef::entity(1)));

    const auto reached = [&](const Rect& box) {
        return std::ranges::any_of(solution.reached, [&](const Rect& area) { return overlaps(area, box); });
    };
    EXPECT_TRUE(reached(level.entities[0].box));
    EXPECT_FALSE(reached(level.entities[1].box));
}

TEST(NoRoute, NeverDiesToGetBack) {
    std::vector<std::string> well{"###", "P.G"};
    well.insert(well.end(), 4, "#.#");
    well.insert(well.end(), {"^o#", "###"});
    EXPECT_EQ(verdict_of(level_of_rows(well, R"("player": {"preset": "classic"})"), true), Verdict::exhausted);
}

TEST(NoRoute, EndsAtEachOfItsLimits) {
    EXPECT_EQ(solve_level(endless(), {.seconds = 0}).ending, Ending::out_of_time);
    EXPECT_EQ(solve_level(endless(), giving_up_after(50)).ending, Ending::cancelled);
    EXPECT_EQ(solve_level(endless(), {.seconds = 600, .memory_bytes = 1 << 20}).ending, Ending::out_of_memory);
    EXPECT_EQ(solve_level(endless(), giving_up_after(800)).verdict, Verdict::unknown);
}

std::shared_ptr<const World> world_of(Level level) { return std::make_shared<const World>(std::move(level)); }

Solution await_result(BackgroundSearch& search) {
    while (search.searching()) std::this_thread::yield();
    return search.take_result().value();
}

LABELLED_TEST(threads, BackgroundSearch, GivesTheSameAnswerAsSolveOnce) {
    const auto world = world_of(pit(40));
    BackgroundSearch search;
    EXPECT_FALSE(search.searching());
    search.start(world, initial_state(*world), {.seconds = 600});
    EXPECT_EQ(await_result(search).keys, solve_level(pit(40)).keys);
    EXPECT_FALSE(search.take_result());
}

LABELLED_TEST(threads, BackgroundSearch, StartsCancelsAndRestarts) {
    const auto hopeless = world_of(endless());
    const auto easy = world_of(pit(40));
    BackgroundSearch search;
    for (int round = 0; round < 20; ++round) {
        const auto checks = std::make_shared<std::atomic<int>>(0);
        search.start(hopeless, initial_state(*hopeless),
                     {.seconds = 600, .cancelled = [checks] { return ++*checks < 0; }});
        while (*checks < round) std::this_thread::yield();
        EXPECT_TRUE(search.searching());
        if (round % 2 == 0) {
            search.cancel();
            EXPECT_FALSE(search.searching());
        }
        EXPECT_FALSE(search.take_result());
        search.start(easy, initial_state(*easy), {.seconds = 600});
        EXPECT_EQ(await_result(search).verdict, Verdict::solved);
    }
    search.start(hopeless, initial_state(*hopeless), {.seconds = 600});
}

LABELLED_TEST(threads, BackgroundSearch, NeverWaitsForTheSearch) {
    const auto world = world_of(endless());
    std::promise<void> entered;
    std::promise<void> release;
    BackgroundSearch search;
    const auto block = [&] {
        entered.set_value();
        release.get_future().wait();
        return true;
    };
    search.start(world, initial_state(*world), {.cancelled = block});
    entered.get_future().wait();

    search.cancel();
    const auto easy = world_of(pit(40));
    search.start(easy, initial_state(*easy), {.seconds = 600});
    EXPECT_EQ(await_result(search).verdict, Verdict::solved);
    release.set_value();
}

LABELLED_TEST(threads, BackgroundPlaytest, EndsWithTheWholeResult) {
    BackgroundPlaytest search;
    search.start(world_of(level_of_rows({"###....", "#o#P..G", "#######"})), {.seconds = 600});
    while (search.searching()) std::this_thread::yield();
    const Playtest result = search.take_result().value();
    EXPECT_TRUE(result.complete);
    EXPECT_EQ(result.findings.size(), 1U);
    EXPECT_FALSE(search.take_result());
}

}  // namespace
}  // namespace foothold
