#include "game/play/hearing.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The player stands on a long floor, with their middle at x = 1000.
Level level_with(std::string_view members, std::string_view blocks = {}) {
    return level_from(fmt::format(R"({{"spawn": {{"x": 994, "y": 186}}, {}
        "blocks": [{} {{"x": 0, "y": 200, "width": 2000, "height": 16}}]}})",
                                  members, blocks));
}

Audio::Loops heard_in(const Level& level) {
    ThemeFile theme;
    theme.pictures["liquid_acid"] = {};
    theme.sounds["saw_burr"] = "saw_burr.ogg";
    const World world(level);
    const State state = play(level, "5").states.back();
    return loops_heard(world, state, theme, pursuers(world, state, level.bounds));
}

std::vector<std::string> names_heard(std::string_view members, std::string_view blocks = {}) {
    std::vector<std::string> names;
    for (const auto& [name, gain] : heard_in(level_with(members, blocks))) names.push_back(name);
    return names;
}

std::string saws_at(const std::vector<int>& middles) {
    std::string list;
    for (const int x : middles) list += fmt::format(R"({{"type": "saw", "x": {}, "y": 180}},)", x - 7);
    return R"("entities": [)" + list + "],";
}

StereoGain gain_of_saws_at(const std::vector<int>& middles) { return heard_in(level_with(saws_at(middles))).at("saw"); }

TEST(Hearing, ALoopRisesAsItComesNearAndComesFromItsSide) {
    EXPECT_THAT(names_heard(saws_at({1300})), IsEmpty());
    const StereoGain distant = gain_of_saws_at({1180});
    const StereoGain close = gain_of_saws_at({1040});
    EXPECT_GT(close.right, 4 * distant.right);
    EXPECT_GT(distant.right, 2 * distant.left);
    EXPECT_GT(close.right, close.left);
    EXPECT_FLOAT_EQ(gain_of_saws_at({960}).left, close.right);
}

TEST(Hearing, ManySourcesAreOneVoiceThatIsNoLouderThanTheNearest) {
    const StereoGain many = gain_of_saws_at({960, 1040, 1060, 1080, 1100});
    EXPECT_FLOAT_EQ(many.right, gain_of_saws_at({1040}).right);
    EXPECT_FLOAT_EQ(many.left, many.right);
}

TEST(Hearing, EachKindOfPartHasItsLoop) {
    const auto of_trigger = [](std::string_view keys) {
        return names_heard(
            fmt::format(R"("triggers": [{{"x": 1040, "y": 150, "width": 40, "height": 40, {}}}],)", keys));
    };
    EXPECT_THAT(of_trigger(R"("type": "water")"), ElementsAre("water"));
    EXPECT_THAT(of_trigger(R"("type": "wind", "push": {"x": 0, "y": -90})"), ElementsAre("wind"));
    EXPECT_THAT(of_trigger(R"("type": "hazard", "look": "acid")"), ElementsAre("lava"));
    EXPECT_THAT(of_trigger(R"("type": "hazard", "look": "thorns")"), IsEmpty());
    EXPECT_THAT(of_trigger(R"("type": "water", "id": "pool", "active": false)"), IsEmpty());

    const auto of_block = [](std::string_view keys) {
        return names_heard("", fmt::format(R"({{"x": 1040, "y": 100, "width": 32, "height": 32, {}}},)", keys));
    };
    EXPECT_THAT(of_block(R"("belt": -100)"), ElementsAre("belt"));
    EXPECT_THAT(of_block(R"("path": [{"x": 1040, "y": 168}], "speed": 160)"), ElementsAre("stamper"));
    EXPECT_THAT(of_block(R"("path": [{"x": 1040, "y": 168}], "speed": 40)"), IsEmpty());
    EXPECT_THAT(names_heard(R"("entities": [{"type": "flyer", "x": 1100, "y": 150}],)"), IsEmpty());
}

TEST(Hearing, ALookHasItsOwnLoopIfTheThemeHasOne) {
    EXPECT_THAT(names_heard(R"("entities": [{"type": "saw", "x": 1040, "y": 150, "look": "Burr"},
                                            {"type": "saw", "x": 1060, "y": 150, "look": "star"}],)"),
                ElementsAre("saw", "saw_burr"));
}

TEST(Hearing, AChaserIsHeardFromWellOffTheScreen) {
    const Audio::Loops loops = heard_in(level_with(R"("triggers": [{"type": "hazard", "x": 540, "y": 140, "width": 60,
        "height": 60, "path": [{"x": 1900, "y": 140}], "speed": 150, "repeat": false}],)"));
    EXPECT_GT(loops.at("chaser").left, 0.15);
    EXPECT_LT(loops.at("chaser").right, loops.at("chaser").left / 3);
}

TEST(Hearing, AChaserIsStillHeardAsItGoesAway) {
    EXPECT_THAT(names_heard(R"("triggers": [{"type": "hazard", "x": 1040, "y": 140, "width": 60, "height": 60,
        "path": [{"x": 1900, "y": 140}], "speed": 150, "repeat": false}],)"),
                ElementsAre("chaser"));
}

std::vector<Ticks> slams_of_stroke_to(int y) {
    const Level level = level_with("", fmt::format(R"({{"x": 1040, "y": {}, "width": 32, "height": 32,
        "path": [{{"x": 1040, "y": {}}}], "speed": 120, "wait": 0.5}},)",
                                                   y - 60, y));
    const World world(level);
    SlamFinder finder;
    std::vector<Ticks> ticks;
    Length last_y;
    for (const State& state : play(level, "240").states) {
        if (finder.update(world, state)) {
            ticks.push_back(state.tick);
            EXPECT_EQ(last_y, Length::whole(y));
        }
        last_y = world.live_block_at(0, state.machinery).box.y;
    }
    return ticks;
}

TEST(Hearing, AStamperSlamsOnceAStrokeAndOnlyIfItStrikesSomething) {
    const std::vector<Ticks> slams = slams_of_stroke_to(168);
    ASSERT_EQ(slams.size(), 2U);
    EXPECT_EQ(slams[1] - slams[0], 120);
    EXPECT_THAT(slams_of_stroke_to(120), IsEmpty());
}

/// Returns the left speaker's samples over so many sixtieths of a second.
std::vector<int> mixed(LoopMixer& mixer, int ticks, std::optional<LoopMixer::Loop> held) {
    std::vector<int> left;
    for (int tick = 0; tick < ticks; ++tick) {
        if (held) mixer.hold({&*held, 1});
        std::vector<std::int16_t> stream(std::size_t{2} * audio_frames_per_second / ticks_per_second);
        mixer.mix(stream);
        for (std::size_t at = 0; at < stream.size(); at += 2) left.push_back(stream[at]);
    }
    return left;
}

TEST(LoopMixer, GlidesInAndFadesOutByItselfWhenItIsNoLongerHeld) {
    const std::vector<std::int16_t> level(6, 10'000);
    LoopMixer mixer;
    std::vector<int> left = mixed(mixer, 30, LoopMixer::Loop{.samples = level, .gain = {.left = 0.5F, .right = 0}});
    EXPECT_LT(left.front(), 10);
    EXPECT_NEAR(left.back(), 5000, 10);
    std::ranges::copy(mixed(mixer, 40, std::nullopt), std::back_inserter(left));
    EXPECT_EQ(left.back(), 0);
    EXPECT_EQ(std::ranges::adjacent_find(left, [](int a, int b) { return std::abs(a - b) > 5; }), left.end());
}

TEST(LoopMixer, ASoundOfNoLengthIsSilent) {
    LoopMixer mixer;
    EXPECT_THAT(mixed(mixer, 2, LoopMixer::Loop{}), testing::Each(0));
}

}  // namespace
}  // namespace foothold::testing_support
