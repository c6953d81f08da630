#include <fmt/format.h>
#include <gmock/gmock.h>

#include <ranges>

#include "sim/simulation.hpp"
#include "sim/step.hpp"
#include "support/levels.hpp"
#include "views/scene/blinking.hpp"
#include "views/scene/cues.hpp"
#include "views/scene/scene.hpp"

namespace foothold::testing_support {
namespace {

/// 160 by 96, with its floor at 80.
Level stage_with(std::string_view blocks, std::string_view more = "") {
    return level_from(
        fmt::format(R"({{"spawn": {{"x": 2, "y": 66}}, "bounds": {{"x": 0, "y": 0, "width": 160, "height": 96}},
        "blocks": [{{"x": 0, "y": 80, "width": 160, "height": 16}}{}{}]{}{}}})",
                    blocks.empty() ? "" : ", ", blocks, more.empty() ? "" : ", ", more));
}

bool is_green(std::uint32_t pixel) { return Colour::rgb(pixel).green > Colour::rgb(pixel).red; }

class PartsDrawn : public testing::Test {
protected:
    static constexpr std::uint32_t air = 0xFFFF00FF;

    Image draw(Scene& scene, const State& state, double seconds, const Staging& staging = {}) {
        target_.canvas().fill(target_.canvas().area(), Colour::rgb(air));
        scene.draw_level(scene.stage({{}, 1, 160, 96}, seconds), state, 1, staging);
        return target_.canvas().read_back();
    }
    Image draw(Level level, double seconds = 0) {
        const auto world = std::make_shared<const World>(std::move(level));
        Scene scene(art(), world);
        return draw(scene, initial_state(*world), seconds);
    }
    Image draw_after(Level level, std::string_view keys) {
        const State state = play(level, keys).states.back();
        Scene scene(art(), std::make_shared<const World>(std::move(level)));
        return draw(scene, state, 0);
    }
    Art& art() { return art_; }

private:
    OffscreenCanvas target_{160, 96};
    Art art_{target_.canvas()};
};

TEST_F(PartsDrawn, ASlopesCoverFollowsItsLineWithNoGap) {
    const Image image = draw(stage_with(R"({"x": 32, "y": 48, "width": 32, "height": 32, "slope": "right"},
                                           {"x": 64, "y": 48, "width": 64, "height": 32, "slope": "left"})"));
    for (int x = 34; x < 126; ++x) {
        const int top = x < 64 ? 79 - (x - 32) : 48 + (x - 63) / 2;
        EXPECT_EQ(image.at(x, top - 1), air) << x;
        EXPECT_NE(image.at(x, top), air) << x;
        EXPECT_TRUE(is_green(image.at(x, top + 2))) << x;
    }
}

TEST_F(PartsDrawn, ASecretHidesWhatIsInItUntilItIsFound) {
    const std::string secret = R"("triggers": [{"type": "secret", "x": 48, "y": 32, "width": 48, "height": 48}],
                                  "entities": [{"type": "coin", "x": 68, "y": 60}])";
    const auto world = std::make_shared<const World>(stage_with("", secret));
    const State state = initial_state(*world);
    const auto inside = [](const Image& image) { return image.enlarged({48, 34, 48, 60}, 1); };
    Scene scene(art(), world);
    const Image hidden = inside(draw(scene, state, 0));
    EXPECT_TRUE(
        hidden.enlarged({2, 0, 44, 60}, 1) ==
        inside(draw(stage_with(R"({"x": 48, "y": 32, "width": 48, "height": 48})"))).enlarged({2, 0, 44, 60}, 1));

    const std::set<std::size_t> found{0};
    draw(scene, state, 1, {.found_secrets = &found});
    const Image open = draw(scene, state, 2, {.found_secrets = &found});
    EXPECT_EQ(open.at(56, 50), air);
    EXPECT_NE(open.at(72, 64), air);
    EXPECT_TRUE(inside(draw(scene, state, 0)) == hidden);
}

TEST_F(PartsDrawn, AWallFillsItsBoxAloneAndJoinsItsNeighbours) {
    const auto wall = [](int x, int width) {
        return fmt::format(R"({{"type": "prop", "look": "stone", "x": {}, "y": 10, "width": {}, "height": 50}})", x,
                           width);
    };
    const Image whole = draw(stage_with("", R"("entities": [)" + wall(21, 100) + "]"));
    EXPECT_TRUE(whole == draw(stage_with("", R"("entities": [)" + wall(21, 37) + "," + wall(58, 63) + "]")));
    EXPECT_THAT((std::array{whole.at(20, 12), whole.at(121, 12), whole.at(50, 9)}), testing::Each(air));
    EXPECT_THAT((std::array{whole.at(21, 10), whole.at(120, 12)}), testing::Each(testing::Ne(air)));
}

TEST_F(PartsDrawn, ALockLooksLikeItsKeyAndUnlikeAnother) {
    const auto lock_for = [&](std::string_view id, std::string_view look = "") {
        return draw(
                   stage_with(
                       fmt::format(R"({{"x": 100, "y": 32, "width": 32, "height": 48, "lock": "{}"}})", id),
                       fmt::format(
                           R"("entities": [{{"type": "key", "id": "a", "x": 20, "y": 9, "look": "{}"}}, {{"type": "key", "id": "b", "x": 40, "y": 9}}])",
                           look)))
            .enlarged({100, 32, 32, 48}, 1);
    };
    EXPECT_FALSE(lock_for("a") == lock_for("b"));
    EXPECT_TRUE(lock_for("a", "2") == lock_for("b"));
}

TEST_F(PartsDrawn, ALookThatTheThemeLacksChangesNothing) {
    const auto with_look = [&](std::string_view look) {
        return draw(
            stage_with(fmt::format(R"({{"x": 32, "y": 16, "width": 32, "height": 16{0}}},
                           {{"x": 80, "y": 16, "width": 32, "height": 8, "type": "one_way"{0}}})",
                                   look),
                       fmt::format(R"("triggers": [{{"type": "hazard", "x": 64, "y": 72, "width": 32, "height": 8{0}}}],
                           "entities": [{{"type": "character", "x": 120, "y": 64, "lines": ["Hi"]{0}}}])",
                                   look)));
    };
    const Image usual = with_look("");
    EXPECT_TRUE(with_look(R"(, "look": "teapot")") == usual);
    for (const char* const look : {"raft", "lift", "cable_car", "stamper", "lava", "owl"})
        EXPECT_FALSE(with_look(fmt::format(R"(, "look": "{}")", look)) == usual) << look;
}

TEST_F(PartsDrawn, ABeltsArrowsMoveAtItsSpeed) {
    for (const int speed : {-30, 20}) {
        const Level level =
            stage_with(fmt::format(R"({{"x": 32, "y": 16, "width": 96, "height": 16, "belt": {}}})", speed));
        const auto arrows = [&](double seconds, int shift) {
            return draw(level, seconds).enlarged({60 + shift, 20, 32, 8}, 1);
        };
        EXPECT_TRUE(arrows(0, 0) == arrows(0.101, speed / 10)) << speed;
        EXPECT_FALSE(arrows(0, 0) == arrows(0.101, 0)) << speed;
    }
}

TEST_F(PartsDrawn, WaterHasNoSurfaceUnderMoreWater) {
    const Image image =
        draw(stage_with("", R"("triggers": [{"type": "water", "x": 32, "y": 16, "width": 48, "height": 48},
                                                           {"type": "water", "x": 32, "y": 64, "width": 96, "height": 14}])"));
    for (int y = 61; y < 78; ++y) EXPECT_EQ(image.at(32, y), image.at(32, 60)) << y;
    EXPECT_NE(image.at(100, 66), image.at(32, 66));
}

TEST_F(PartsDrawn, NoGrassGrowsUnderLava) {
    const Image image = draw(stage_with(
        "", R"("triggers": [{"type": "hazard", "look": "lava", "x": 64, "y": 64, "width": 64, "height": 16}])"));
    EXPECT_TRUE(is_green(image.at(32, 82)));
    EXPECT_FALSE(is_green(image.at(96, 82)));
}

TEST_F(PartsDrawn, AGridsWaterLapsAgainstASlope) {
    const Image image = draw(level_from(R"({"grid": {"rows": ["P....", "#/~/#", "#####"]}})"));
    EXPECT_NE(image.at(29, 20), air);
    EXPECT_NE(image.at(50, 20), air);
}

std::string entities(std::string_view list) { return fmt::format(R"("entities": [{}])", list); }

TEST_F(PartsDrawn, ACrateFillsItsBoxWhereverItIsPushed) {
    const Level level = stage_with("", entities(R"({"type": "crate", "x": 20, "y": 40, "width": 30, "height": 40})"));
    const Image start = draw(level);
    EXPECT_THAT((std::array{start.at(20, 50), start.at(49, 50), start.at(35, 40)}), testing::Each(testing::Ne(air)));
    EXPECT_EQ(start.at(35, 39), air);
    const Image pushed = draw_after(level, "120R");
    EXPECT_TRUE(pushed.enlarged({132, 42, 26, 36}, 1) == start.enlarged({22, 42, 26, 36}, 1));
}

TEST_F(PartsDrawn, APlateSinksUnderThePlayer) {
    const Level level = stage_with(
        R"({"x": 60, "y": 0, "width": 8, "height": 80}, {"x": 140, "y": 0, "width": 8, "height": 8, "id": "a"})",
        R"("triggers": [{"type": "plate", "x": 30, "y": 76, "width": 30, "height": 4, "targets": ["a"]}])");
    EXPECT_NE(draw(level).at(50, 74), air);
    EXPECT_EQ(draw_after(level, "30R").at(50, 74), air);
}

TEST_F(PartsDrawn, ABrokenBlockLeavesNoTraceWhileItsSignalWaits) {
    const Level level =
        stage_with(R"({"x": 0, "y": 32, "width": 16, "height": 16, "breakable": true, "targets": ["a"], "delay": 2},
                                      {"x": 140, "y": 0, "width": 8, "height": 8, "id": "a"})");
    EXPECT_NE(draw(level).at(8, 40), air);
    EXPECT_THAT(draw_after(level, "2 20J").enlarged({0, 32, 16, 16}, 1).pixels(), testing::Each(air));
}

TEST_F(PartsDrawn, WhatBlinksLeavesATraceWhileItIsGone) {
    constexpr std::string_view part = R"("x": 64, "y": 16, "width": 32, "height": 16, "blink": {"on": 1, "off": 2})";
    const auto hazard = [&](std::string_view look) {
        return stage_with("", fmt::format(R"("triggers": [{{"type": "hazard", {}{}}}])", part, look));
    };
    for (const Level& level : {stage_with(fmt::format("{{{}}}", part)), hazard(""), hazard(R"(, "look": "laser")"),
                               hazard(R"(, "look": "lava")")}) {
        const Image gone = draw_after(level, "70");
        EXPECT_FALSE(gone == draw_after(level, "1"));
        EXPECT_THAT(gone.enlarged({74, 16, 12, 16}, 1).pixels(), testing::Contains(testing::Ne(air)));
    }
}

TEST(Blinking, WarnsOfEachChangeAndNeverMisleads) {
    const LiveBlock block{.box = {}, .blink = {.on_ticks = 120, .off_ticks = 90}};
    EXPECT_EQ(blink_opacity(block, 1), 1);
    std::set<double> while_there;
    std::set<double> while_gone;
    for (Ticks clock = 1; clock <= 210; ++clock) {
        (block.blink.is_on_at(clock, 0) ? while_there : while_gone).insert(blink_opacity(block, clock));
    }
    ASSERT_EQ(std::pair(while_there.size(), while_gone.size()), std::pair(std::size_t{2}, std::size_t{2}));
    EXPECT_GT(*while_there.begin(), *while_gone.rbegin());
}

TEST_F(PartsDrawn, AnEnemyShowsWhatItWillDo) {
    const auto above_head = [&](std::string_view keys) {
        const Level level =
            stage_with(R"({"x": 70, "y": 40, "width": 18, "height": 8})",
                       entities(fmt::format(R"({{"type": "walker", "x": 72, "y": 28, "speed": 1, {}}})", keys)));
        return std::ranges::count(draw_after(level, "2").enlarged({60, 0, 40, 26}, 1).pixels(), air) <
               std::ptrdiff_t{40} * 26;
    };
    EXPECT_FALSE(above_head(R"("hits": 1)"));
    EXPECT_TRUE(above_head(R"("hits": 3)"));
    EXPECT_TRUE(above_head(R"("hits": 30)"));
    EXPECT_TRUE(above_head(R"("stompable": false)"));
    EXPECT_FALSE(above_head(R"("chase": 4)"));
    EXPECT_TRUE(above_head(R"("chase": 20)"));
    EXPECT_TRUE(above_head(R"("chase": 200)"));
}

TEST_F(PartsDrawn, AHopperCrouchesBeforeItHops) {
    const Level level =
        stage_with(R"({"x": 70, "y": 40, "width": 18, "height": 8})",
                   entities(R"({"type": "walker", "x": 72, "y": 28, "speed": 1, "hop": 200, "period": 1})"));
    EXPECT_NE(draw_after(level, "20").at(79, 29), air);
    EXPECT_EQ(draw_after(level, "58").at(79, 29), air);
}

Level gate_of_coins(std::string_view gate) {
    return stage_with(gate, entities(R"({"type": "coin", "x": 30, "y": 68, "targets": ["gate"]},
        {"type": "coin", "x": 60, "y": 68, "targets": ["gate"]})"));
}

TEST_F(PartsDrawn, AGateCountsDownWhatItNeeds) {
    const Level level = gate_of_coins(R"({"x": 112, "y": 0, "width": 32, "height": 80, "id": "gate", "needs": 2})");
    const auto middle_after = [&](std::string_view keys) {
        return draw_after(level, keys).enlarged({118, 32, 20, 16}, 1);
    };
    EXPECT_FALSE(middle_after("1") == middle_after("12R"));
    EXPECT_THAT(middle_after("30R").pixels(), testing::Each(air));
}

TEST(Targets, CellsThatTouchAreOneGate) {
    const World world(gate_of_coins(R"({"x": 96, "y": 64, "width": 16, "height": 16, "id": "gate", "needs": 2},
        {"x": 96, "y": 32, "width": 16, "height": 16, "id": "gate", "needs": 2},
        {"x": 140, "y": 64, "width": 16, "height": 16, "id": "gate", "needs": 2},
        {"x": 96, "y": 48, "width": 16, "height": 16, "id": "gate", "needs": 2})"));
    EXPECT_THAT(targets_named(world, "gate"),
                testing::UnorderedElementsAre(testing::Field(&Target::box, Rect{96_px, 32_px, 16_px, 48_px}),
                                              testing::Field(&Target::box, Rect{140_px, 64_px, 16_px, 16_px})));
}

TEST(Settling, PutsTheMiddleOfTheFeetOnASlopeAndLeavesFlatGroundAlone) {
    Simulation simulation(stage_with(R"({"x": 32, "y": 48, "width": 32, "height": 32, "slope": "right"},
        {"x": 64, "y": 48, "width": 16, "height": 32}, {"x": 80, "y": 48, "width": 64, "height": 32, "slope": "left"})"));
    for (int tick = 0; tick < 90; ++tick) {
        simulation.advance({Key::right});
        const Spot feet = feet_of(
            settled_on_slopes(simulation.world(), simulation.world().player_box(simulation.state().player.position)));
        EXPECT_NEAR(feet.y, 80 - std::clamp(std::min(feet.x - 32, (144 - feet.x) / 2), 0.0, 32.0), 0.1) << feet.x;
    }
}

std::string cues_in(Level level, std::string_view keys) {
    Simulation simulation(std::move(level));
    CueFinder finder;
    std::string names;
    const KeyScript script = script_from(keys);
    for (const KeyRun& run : script.runs()) {
        for (Ticks tick = 0; tick < run.ticks; ++tick) {
            const std::span<const Event> events = simulation.advance(run.keys);
            for (const Cue& cue :
                 finder.update(simulation.world(), simulation.state(), events, simulation.world().level().bounds))
                names.append(name_of(cue.type)).append(" ");
        }
    }
    return names;
}

TEST(Cues, TellOfWhatTheSimulationDoesNotReport) {
    EXPECT_EQ(cues_in(stage_with("", R"("player": {"abilities": ["air_jump"]})"), "2 10J 2 5J 2 5J"), "air_jump ");
    EXPECT_EQ(cues_in(stage_with("", R"("triggers": [{"type": "water", "x": 30, "y": 0, "width": 130, "height": 80}])"),
                      "40R 1J"),
              "splash swim ");
    EXPECT_EQ(cues_in(stage_with("", R"("triggers": [{"type": "secret", "x": 30, "y": 0, "width": 9, "height": 80}])"),
                      "40R 60L"),
              "secret ");
    EXPECT_EQ(
        cues_in(stage_with(R"({"x": 60, "y": 0, "width": 8, "height": 80})",
                           R"("entities": [{"type": "cannon", "x": 120, "y": 64, "facing": "left", "period": 1}])"),
                "110"),
        "cannon impact ");
    EXPECT_EQ(
        cues_in(
            stage_with(
                R"({"x": 140, "y": 0, "width": 8, "height": 80, "id": "gate"})",
                R"("triggers": [{"type": "switch", "x": 20, "y": 64, "width": 8, "height": 16, "targets": ["gate"], "duration": 0.9}])"),
            "30R 90"),
        "tick tick tick switch_back ");
}

TEST(Countdown, IsThatOfTheSwitchThrownLastAndThenOfOneThatOutlastsIt) {
    const Level level = stage_with(R"({"x": 140, "y": 0, "width": 8, "height": 8, "id": "a"},
        {"x": 120, "y": 0, "width": 8, "height": 8, "id": "b"}, {"x": 100, "y": 0, "width": 8, "height": 8, "id": "c"})",
                                   R"("triggers": [
        {"type": "switch", "x": 20, "y": 64, "width": 4, "height": 16, "targets": ["a"], "duration": 1.5},
        {"type": "switch", "x": 50, "y": 64, "width": 4, "height": 16, "targets": ["b"], "duration": 4},
        {"type": "switch", "x": 80, "y": 64, "width": 4, "height": 16, "targets": ["c"], "duration": 2}])");
    const auto whole_after = [&](std::string_view keys) {
        return running_countdown(World(level), play(level, keys).states.back().machinery).value_or(Countdown{}).whole;
    };
    EXPECT_EQ(whole_after("60R"), 120);
    EXPECT_EQ(whole_after("60R 130"), 240);
}

TEST_F(PartsDrawn, ABlockThatRidesOnAnotherAddsNoTrack) {
    const auto dots_with_bow_to = [&](int x) {
        const Image image = draw(stage_with(fmt::format(
            R"({{"x": 0, "y": 40, "width": 32, "height": 8, "speed": 9, "path": [{{"x": 100, "y": 40}}]}},
               {{"x": 24, "y": 24, "width": 8, "height": 16, "speed": 9, "path": [{{"x": {}, "y": 24}}]}})",
            x)));
        const auto is_dotted = [&](int y) {
            return std::ranges::any_of(std::views::iota(60, 100), [&](int at) { return image.at(at, y) != air; });
        };
        return std::pair(is_dotted(32), is_dotted(44));
    };
    EXPECT_EQ(dots_with_bow_to(124), std::pair(false, true));
    EXPECT_EQ(dots_with_bow_to(140), std::pair(true, true));
}

TEST_F(PartsDrawn, LavaLightsTheAirBehindAPlankAndHidesOneThatIsUnderIt) {
    constexpr std::string_view lava =
        R"("triggers": [{"type": "hazard", "look": "lava", "x": 40, "y": 48, "width": 100, "height": 32}])";
    constexpr std::string_view planks = R"({"type": "one_way", "x": 60, "y": 36, "width": 32, "height": 8},
                                           {"type": "one_way", "x": 60, "y": 60, "width": 32, "height": 8})";
    const Image both = draw(stage_with(planks, lava));
    EXPECT_EQ(both.at(70, 38), draw(stage_with(planks)).at(70, 38));
    EXPECT_EQ(both.at(70, 62), draw(stage_with("", lava)).at(70, 62));
    EXPECT_NE(both.at(110, 38), air);
}

TEST(Cues, TellOfBodiesAndPlates) {
    EXPECT_EQ(cues_in(stage_with("", entities(R"({"type": "crate", "x": 80, "y": 20})")), "60"), "thud ");
    EXPECT_EQ(cues_in(stage_with("", entities(R"({"type": "crate", "x": 16, "y": 64})")), "25R 20"), "push push ");
    EXPECT_EQ(cues_in(stage_with("", entities(R"({"type": "walker", "x": 100, "y": 68, "chase": 80})")), "70"),
              "notice ");
    EXPECT_EQ(
        cues_in(stage_with("", entities(R"({"type": "walker", "x": 130, "y": 68, "hop": 200, "period": 1})")), "130"),
        "hop hop ");
    EXPECT_EQ(
        cues_in(stage_with(
                    R"({"x": 140, "y": 0, "width": 8, "height": 8, "id": "a"})",
                    R"("triggers": [{"type": "plate", "x": 30, "y": 76, "width": 24, "height": 4, "targets": ["a"]}])"),
                "30R"),
        "plate_down plate_up ");
}

TEST(Cues, AStompThatCountsSoundsUnlikeOneThatDoesNot) {
    Level level = stage_with("", entities(R"({"type": "walker", "x": 2, "y": 68, "speed": 1, "hits": 3})"));
    level.spawn.y = 30_px;
    EXPECT_THAT(cues_in(level, "70"), testing::StartsWith("hit bounce "));
}

TEST(Cues, EachHasItsSound) {
    for (const EventType type : {EventType::hurt, EventType::broke})
        EXPECT_THAT(project_file(fmt::format("assets/sounds/{}.wav", name_of(type))), testing::StartsWith("RIFF"));
    for (const std::string_view name : names_of<CueType>)
        EXPECT_THAT(project_file(fmt::format("assets/sounds/{}.wav", name)), testing::StartsWith("RIFF")) << name;
}

}  // namespace
}  // namespace foothold::testing_support
