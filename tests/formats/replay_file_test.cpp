#include "formats/replay_file.hpp"

#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/messages.hpp"

namespace foothold::testing_support {
namespace {

using testing::HasSubstr;

Loaded<Replay> load_for(Level level, const std::string& text) {
    return load_replay_for(World(std::move(level)), "run.json", files_in_memory({{"run.json", text}}));
}

TEST(ReplayFile, ReadsBackAsItWasWritten) {
    const Level level = level_of_rows({"P.o..G", "######"}, R"("name": "A \"quoted\"\nname")");
    const Replay replay = record_replay(World(level), {script_from("5 60R"), {70, true}});
    const Loaded<Replay> loaded = load_for(level, write_replay(replay));
    ASSERT_TRUE(loaded.value);
    EXPECT_TRUE(loaded.diagnostics.empty());
    EXPECT_EQ(loaded.value->keys, replay.keys);
    EXPECT_EQ(loaded.value->assists, replay.assists);
    EXPECT_EQ(loaded.value->outcome, replay.outcome);
    EXPECT_EQ(loaded.value->level_name, level.name);
}

TEST(ReplayFile, IsRefusedWithTheReasonOnceTheLevelPlaysDifferently) {
    const std::string text = write_replay(record_replay(World(level_of_rows({"P..G", "####"})), {script_from("60R")}));
    EXPECT_TRUE(load_for(level_of_rows({"P..G", "####"}, R"("name": "New", "theme": "summit")"), text).value);
    const Loaded<Replay> stale = load_for(level_of_rows({"P.#G", "####"}), text);
    EXPECT_FALSE(stale.value);
    EXPECT_THAT(stale.diagnostics.at(0).message, HasSubstr("gameplay has changed"));
}

TEST(ReplayFile, OnlyFormatOneIsPlayedWithoutTheGroundsSpeedAndStaysSoWhenWrittenAgain) {
    const Level level = level_of_rows({"P..G", "####"});
    EXPECT_TRUE(load_for(level, R"({"keys": "1"})").value->keep_ground_speed);
    EXPECT_TRUE(load_for(level, R"({"format": 2, "keys": "1"})").value->keep_ground_speed);
    const Replay old = *load_for(level, R"({"format": 1, "keys": "1"})").value;
    EXPECT_FALSE(start_of(old, World(level)).keep_ground_speed);
    EXPECT_THAT(write_replay(old), HasSubstr(R"("format": 2)"));
    EXPECT_FALSE(load_for(level, write_replay(old)).value->keep_ground_speed);
}

TEST(ReplayFile, OfAnEarlierReleaseIsRefusedWithTheLikelyCause) {
    const Loaded<Replay> old = load_for(level_of_rows({"P..G", "####"}), R"({"format": 1, "keys": "1",
        "outcome": {"ticks": 1, "goal": true, "deaths": 0, "coins": 0, "x": 0, "y": 0}})");
    EXPECT_THAT(old.diagnostics.at(0).message, HasSubstr("a rule of the game has been corrected"));
}

TEST(ReplayFile, ExplainsItsSlips) {
    expect_one_message_each(read_replay, Severity::error,
                            {
                                {"@30 60R\n", "bare key script"},
                                {"@{}", "needs `keys`"},
                                {R"(@{"spawn": {"x": 0, "y": 0}, "blocks": []})", "a level, not a replay"},
                                {R"({"keys": @["30", "60R"]})", "one key script"},
                                {R"({"keys": "30 @R"})", "run 2"},
                                {R"({"keys": "1", @"keys": "2"})", "given twice"},
                                {R"({"keys": 4, "format": @3})", "newer Foothold"},
                                {R"({"keys": "1", "level": {"fingerprint": @"xyz"}})", "hexadecimal"},
                                {R"({"keys": "1", "assists": {"game_speed": @0}})", "`game_speed`"},
                            });
}

// The two fixtures are files as format 1 first wrote them. If this fails, players' files have stopped working: mend
// the program, never the fixtures.
TEST(FormatOne, AStoredLevelAndItsReplayStillPlayTheSame) {
    Level level = level_from(project_file("tests/formats/fixtures/format1.level.json"));
    const Loaded<Replay> replay = load_for(level, project_file("tests/formats/fixtures/format1.replay.json"));
    for (const Diagnostic& diagnostic : replay.diagnostics) ADD_FAILURE() << format_diagnostic(diagnostic);
    ASSERT_TRUE(replay.value && replay.value->outcome && replay.value->level_fingerprint);

    level.tuning.keep_ground_speed = replay.value->keep_ground_speed;
    const Playthrough run = play(level, to_string(replay.value->keys));
    EXPECT_EQ(outcome_of(run.states.back()), replay.value->outcome);
    for (const EventType type : {EventType::jump, EventType::coin, EventType::key, EventType::unlock, EventType::lever,
                                 EventType::checkpoint, EventType::death, EventType::goal}) {
        EXPECT_GE(run.count(type), 1U) << name_of(type);
    }
}

}  // namespace
}  // namespace foothold::testing_support
