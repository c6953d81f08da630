// The rooms of "How collision works": their bugs, the code that they show, and playing them.

#include <SDL.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "driver/game_driver.hpp"
#include "game/lessons/lesson_screen.hpp"
#include "game/screens/navigation.hpp"
#include "support/levels.hpp"

namespace foothold {
namespace {

using testing::HasSubstr;
using testing_support::GameDriver;
using testing_support::project_file;
using testing_support::ScratchFolder;

LessonRun run_with_rule(const Lesson& lesson, bool on) {
    LessonRun run(lesson);
    if (on) run.switch_rule();
    return run;
}

/// Holds Right for at most five seconds, with a jump every `jump_period` ticks if that is not zero.
void hold_right_until(LessonRun& run, bool (LessonRun::*done)() const, int jump_period = 0) {
    for (int tick = 1; tick <= 300 && !(run.*done)(); ++tick) run.tick(1, jump_period > 0 && tick % jump_period == 0);
}

LessonRun run_to_the_bug(std::size_t index) {
    LessonRun run(all_lessons()[index]);
    hold_right_until(run, &LessonRun::met_bug);
    return run;
}

std::string without_spaces(std::string text) {
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n' || letter == '\r'; });
    return text;
}

class EachLesson : public testing::TestWithParam<std::size_t> {
protected:
    static const Lesson& lesson() { return all_lessons()[GetParam()]; }
};

INSTANTIATE_TEST_SUITE_P(Lessons, EachLesson, testing::Range<std::size_t>(0, 5));

TEST_P(EachLesson, HasItsBugWithTheRuleOffAndCannotBeFinished) {
    for (int jump_period = 0; jump_period < 40; ++jump_period) {
        LessonRun run(lesson());
        hold_right_until(run, &LessonRun::finished, jump_period);
        // A few rhythms hop over every seam. The room then tells the player to walk back.
        const bool hopped_over_the_seams = lesson().rule_name == "one_axis" && jump_period > 0 && !run.met_bug();
        for (int tick = 0; hopped_over_the_seams && tick < 60; ++tick) run.tick(-1, false);
        EXPECT_TRUE(run.met_bug()) << jump_period;
        EXPECT_FALSE(run.finished()) << jump_period;
    }
}

TEST_P(EachLesson, IsFinishedByHoldingRightWithTheRuleOn) {
    for (int jump_period = 0; jump_period < 40; ++jump_period) {
        LessonRun run = run_with_rule(lesson(), true);
        hold_right_until(run, &LessonRun::finished, jump_period);
        EXPECT_TRUE(run.finished()) << jump_period;
        EXPECT_FALSE(run.met_bug()) << jump_period;
    }
}

TEST_P(EachLesson, HasNoBugWithTheRuleOnWhateverIsPressed) {
    LessonRun run = run_with_rule(lesson(), true);
    std::minstd_rand dice(1);
    int direction = 0;
    for (int tick = 0; tick < 20'000; ++tick) {
        if (dice() % 12 == 0) direction = std::min(static_cast<int>(dice() % 4) - 1, 1);
        run.tick(direction, dice() % 30 == 0);
        ASSERT_FALSE(run.met_bug()) << tick;
        for (const by_hand::Rect block : run.now().blocks) ASSERT_FALSE(run.now().overlaps(run.now().player, block));
        if (run.finished()) run.restart();
    }
}

TEST_P(EachLesson, ShowsTheLinesThatItsSwitchChoosesAndTheManualQuotes) {
    using by_hand::Rules;
    const std::map<std::string_view, bool Rules::*> rules{{"strict_overlap", &Rules::strict_overlap},
                                                          {"one_axis", &Rules::one_axis},
                                                          {"offset", &Rules::offset},
                                                          {"sweep", &Rules::sweep},
                                                          {"carry", &Rules::carry}};
    EXPECT_TRUE(rules.at(lesson().rule_name) == lesson().rule);

    const LessonCode code = code_of_rule(lesson().rule_name);
    std::string both = fmt::format("if (rules.{}) {{", lesson().rule_name);
    for (const std::string_view line : code.on) both += line;
    both += "} else {";
    for (const std::string_view line : code.off) both += line;
    both += "}";
    for (const char* file : {"docs/examples/by_hand.hpp", "docs/collision.md"})
        EXPECT_TRUE(without_spaces(project_file(file)).find(without_spaces(both)) != std::string::npos) << file;
}

TEST_P(EachLesson, FitsItsWordsAndCodeInTheSmallestLayout) {
    const ScratchFolder data;
    GameDriver driver(shipped_pack("campaign"), data.path(), {880, 500});
    driver.run_frames(1);
    const Ui ui(driver.game().art());
    ASSERT_EQ(ui.width(), 440);
    const LessonPanel panel = LessonScreen(driver.game(), GetParam()).panel();
    for (const std::string_view words : {lesson().task, lesson().cause, lesson().cure})
        EXPECT_LE(std::ssize(ui.font().wrap(words, panel.room_for_words(ui))), LessonPanel::lines_of_words) << words;
    for (const auto& lines : {panel.code.off, panel.code.on}) {
        for (const std::string_view line : lines) EXPECT_LT(ui.font().width(line), panel.room_for_code(ui)) << line;
    }
}

TEST(LessonBug, TouchingKeepsThePlayerWhereTheyStart) {
    LessonRun run(all_lessons()[0]);
    hold_right_until(run, &LessonRun::finished, 10);
    EXPECT_EQ(run.now().player.x, run.lesson().room.start.x);
    EXPECT_EQ(run.now().player.y, run.lesson().room.start.y);
}

TEST(LessonBug, ADiagonalMoveStopsAtTheFirstSeam) {
    LessonRun run(all_lessons()[1]);
    hold_right_until(run, &LessonRun::finished);
    EXPECT_NEAR(run.now().player.right(), 128 - by_hand::offset, 1e-9);
}

TEST(LessonBug, TheFlingComesFromTheRoundingErrorThatTheRoomNames) {
    const LessonRun run = run_to_the_bug(2);
    const by_hand::Rect ground = run.lesson().room.blocks.at(1);
    const double feet = run.before().player.bottom();
    EXPECT_GT(feet, ground.y);
    EXPECT_LT(feet, ground.y + 1e-15);
    EXPECT_THAT(std::string(run.lesson().cause), HasSubstr(fmt::format(" {},", feet)));
    EXPECT_GT(run.before().player.x - run.now().player.x, 200);
    EXPECT_LT(run.now().player.right(), ground.x);
}

TEST(LessonBug, TheWallIsSkippedWhereverThePlayerSetsOff) {
    Lesson lesson = all_lessons()[3];
    const by_hand::Rect wall = lesson.room.blocks.at(2);
    for (int shift = 0; shift < 12; ++shift) {
        lesson.room.start.x += 0.25;
        LessonRun run(lesson);
        hold_right_until(run, &LessonRun::met_bug);
        EXPECT_LT(run.before().player.right(), wall.x);
        EXPECT_GT(run.now().player.x, wall.right());
    }
}

TEST(LessonBug, OnlyACarriedPlayerCrossesByStandingStill) {
    for (const bool carried : {false, true}) {
        LessonRun run = run_with_rule(all_lessons()[4], carried);
        for (int tick = 0; tick < 30; ++tick) run.tick(1, false);
        const double boarded_at = run.now().player.x;
        for (int tick = 0; tick < 25; ++tick) run.tick(0, false);
        EXPECT_NEAR(run.now().player.x - boarded_at, carried ? 100 : 0, 1e-9);
        EXPECT_EQ(run.now().grounded, carried);
    }
}

TEST(LessonRun, StartsAgainWhenTheLiftHasLeftThePlayerOnTheBank) {
    LessonRun run(all_lessons()[4]);
    hold_right_until(run, &LessonRun::met_bug);
    run.tick(-1, true);
    for (int tick = 0; tick < 120; ++tick) run.tick(-1, false);
    EXPECT_EQ(run.now().blocks.back().x, run.lesson().room.lift->mast.x);
}

class LessonsOnScreen : public testing::Test {
protected:
    LessonsOnScreen() {
        open_title(driver.game());
        driver.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    }

    LessonScreen* screen() { return dynamic_cast<LessonScreen*>(driver.game().top()); }

    /// One frame is as many ticks as the game catches up on, which keeps the test quick.
    void hold_right_until_shown(std::string_view prompt) {
        driver.hold({Key::right});
        for (int frame = 0; frame < 40 && !screen()->prompt().starts_with(prompt); ++frame)
            driver.game().frame(testing_support::one_frame * TickClock::most_catch_up);
        driver.hold({});
    }

    void press_button(SDL_GameControllerButton button) {
        for (const bool down : {true, false}) {
            SDL_Event event{};
            event.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
            event.cbutton.button = static_cast<Uint8>(button);
            event.cbutton.state = down ? SDL_PRESSED : SDL_RELEASED;
            SDL_PushEvent(&event);
            driver.run_frames(1);
        }
    }

    ScratchFolder data;
    GameDriver driver{shipped_pack("campaign"), data.path()};
};

TEST_F(LessonsOnScreen, AllFiveArePlayedByDoingWhatTheySay) {
    driver.tap({SDL_SCANCODE_RETURN});
    for (const Lesson& lesson : all_lessons()) {
        ASSERT_NE(screen(), nullptr);
        EXPECT_EQ(screen()->panel().words, lesson.task);
        EXPECT_EQ(screen()->panel().code.off, code_of_rule(lesson.rule_name).off);
        EXPECT_EQ(screen()->prompt(), "Hold [Right] to walk");
        hold_right_until_shown("That is the bug");
        EXPECT_THAT(screen()->prompt(), HasSubstr("Press [X]"));
        EXPECT_EQ(screen()->panel().words, lesson.cause);

        driver.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_X});
        hold_right_until_shown("Done");
        EXPECT_THAT(screen()->prompt(), HasSubstr("Press [Up]"));
        driver.tap({SDL_SCANCODE_SPACE});
        EXPECT_EQ(screen()->panel().words, lesson.cure);
        driver.tap({SDL_SCANCODE_UP});
    }
    EXPECT_EQ(screen(), nullptr);
    EXPECT_TRUE(driver.game().top()->is_overlay());
}

TEST_F(LessonsOnScreen, AGamepadSwitchesTheRuleBothWaysAndLeaves) {
    press_button(SDL_CONTROLLER_BUTTON_A);
    ASSERT_NE(screen(), nullptr);
    EXPECT_EQ(screen()->prompt(), "Hold [Pad →] to walk");
    for (const bool on : {true, false}) {
        press_button(SDL_CONTROLLER_BUTTON_X);
        EXPECT_EQ(screen()->run().now().rules.strict_overlap, on);
        EXPECT_EQ(screen()->panel().rule_is_on, on);
    }
    press_button(SDL_CONTROLLER_BUTTON_START);
    EXPECT_EQ(screen(), nullptr);
}

TEST_F(LessonsOnScreen, TheInspectorsRoomIsInTheSameMenu) {
    driver.tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    ASSERT_NE(driver.playing(), nullptr);
    EXPECT_EQ(driver.playing()->level().file.filename(), "room.json");
}

}  // namespace
}  // namespace foothold
