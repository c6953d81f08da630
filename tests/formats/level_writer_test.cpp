#include <gmock/gmock.h>

#include "formats/level_file.hpp"
#include "sim/replay.hpp"
#include "support/levels.hpp"

namespace foothold {
namespace {

using namespace testing_support;

/// Every key of the format, as the writer lays it out.
constexpr std::string_view everything = R"({
  "format": 1,
  "name": "A \"café\" \\ bar",
  "theme": "cavern",
  "spawn": {"x": 8.125, "y": -20},
  "bounds": {"x": -16, "y": -64, "width": 480, "height": 272},
  "view": {"width": 320, "height": 200},
  "player": {
    "preset": "classic",
    "width": 10.5,
    "air_control": 0.5,
    "coyote_time": 0.12,
    "abilities": ["wall_jump", "dash"]
  },
  "blocks": [
    {"x": 0, "y": 0, "width": 400, "height": 16},
    {"x": 32, "y": -40, "width": 48, "height": 8, "type": "one_way"},
    {"id": "lift", "x": 96, "y": -8, "width": 32, "height": 8, "path": [{"x": 96, "y": -60}, {"x": 128, "y": -60}], "speed": 45.5, "wait": 0.5, "head_start": 0.02, "start": "switch"},
    {"x": 200, "y": -32, "width": 8, "height": 32, "lock": "brass"},
    {"x": 240, "y": -32, "width": 16, "height": 8, "crumble": 0.4, "return": 0, "active": false}
  ],
  "triggers": [
    {"type": "zone", "x": 0, "y": -16, "width": 16, "height": 16, "text": "Two\nlines", "exit_text": "Bye"},
    {"type": "hazard", "x": 48, "y": -8, "width": 16, "height": 8, "facing": "left", "active": false},
    {"type": "door", "x": 64, "y": -16, "width": 16, "height": 16, "to": "next.json", "automatic": true, "offset": {"x": -1, "y": 2}},
    {"id": "lever", "type": "switch", "x": 80, "y": -16, "width": 8, "height": 8, "targets": ["lift"], "action": "on", "delay": 1, "once": true}
  ],
  "entities": [
    {"type": "coin", "x": 20, "y": -30},
    {"id": "brass", "type": "key", "x": 30, "y": -30, "width": 6, "height": 12, "active": false},
    {"type": "spring", "x": 140, "y": -8, "speed": 700},
    {"type": "flyer", "x": 300, "y": -50, "path": [{"x": 340, "y": -50}], "speed": 10, "facing": "right"}
  ]
}
)";

TEST(LevelWriter, WritesEveryKeyAsItWasRead) { EXPECT_EQ(write_level(level_from(everything)), everything); }

TEST(LevelWriter, LeavesDefaultsOut) {
    EXPECT_EQ(write_level(level_from(R"({"spawn": {"x": 1, "y": 2}})")), R"({
  "format": 1,
  "spawn": {"x": 1, "y": 2},
  "bounds": {"x": 1, "y": 2, "width": 12, "height": 14},
  "blocks": []
}
)");
}

TEST(LevelWriter, AGridBecomesListsThatPlayTheSame) {
    const Level level = level_of_rows({"#..o..G", "#P.--^#", "#######"});
    const std::string text = write_level(level);
    EXPECT_THAT(text, testing::Not(testing::HasSubstr("grid")));
    EXPECT_EQ(fingerprint(level_from(text)), fingerprint(level));
}

TEST(LevelWriter, ScaledTuningReadsBackExactly) {
    Level level = level_of_rows({"P....", ".....", ".....", ".....", "#####"});
    level.tuning = scaled(level.tuning, 35.0 / 16);
    EXPECT_EQ(level_from(write_level(level)).tuning, level.tuning);
}

}  // namespace
}  // namespace foothold
