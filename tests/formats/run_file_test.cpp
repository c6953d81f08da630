#include "formats/run_file.hpp"

#include <gmock/gmock.h>

#include "support/levels.hpp"
#include "support/messages.hpp"

namespace foothold::testing_support {
namespace {

std::string run_text_with(const std::string& members) {
    return "{" + members + R"(, "replay": {"level": {"fingerprint": "00000000000000ff"}, "keys": "9R 3",
        "outcome": {"ticks": 12, "goal": false, "deaths": 1, "coins": 2, "x": 3.5, "y": 4}}})";
}

TEST(RunFile, OfFormatOneOpensWholeAndIsWrittenBackExactly) {
    std::string text = run_text_with(R"("format": 1, "held": "1RJ",
        "entrance": {"x": 36000000000001, "y": -5, "vx": 60001, "vy": -7, "kept_speed": 3, "jump_hold_ticks": 4,
                     "faces_left": true, "sprung": true},
        "interventions": [{"tick": 0, "type": "no_damage_on"}, {"tick": 5, "type": "door_stays_shut"},
                          {"tick": 12, "type": "no_damage_off"}, {"tick": 12, "type": "back_to_checkpoint"}])");
    const Entrance entrance{.position = {Length::from_units(36'000'000'000'001), Length::from_units(-5)},
                            .velocity = {Speed::from_units(60'001), Speed::from_units(-7)},
                            .kept_speed = Speed::from_units(3),
                            .jump_hold_ticks = 4,
                            .facing = -1,
                            .sprung = true};
    const std::vector<Intervention> interventions{{0, InterventionType::no_damage_on},
                                                  {5, InterventionType::door_stays_shut},
                                                  {12, InterventionType::no_damage_off},
                                                  {12, InterventionType::back_to_checkpoint}};
    for (int reading = 0; reading < 2; ++reading) {
        EXPECT_THAT(messages_of(read_run, text), testing::IsEmpty());
        Reporter reporter;
        const SavedRun run = read_run(text, reporter).value();
        EXPECT_EQ(run.held, (Keys{Key::right, Key::jump}));
        EXPECT_EQ(run.entrance, entrance);
        EXPECT_EQ(run.interventions, interventions);
        EXPECT_EQ(run.replay.keys, script_from("9R 3"));
        EXPECT_EQ(run.replay.level_fingerprint, 255U);
        text = write_run(run);
    }
}

TEST(RunFile, NamesWhatIsWrong) {
    expect_one_message_each(
        read_run, Severity::error,
        {{R"({"format": 1, "replay": @{"keys": "3R"}})", "`fingerprint` and its `outcome`"},
         {run_text_with(R"("format": 1, "held": @"2R")"), "`held`"},
         {run_text_with(R"("format": 1, "entrance": {"x": @1e300, "y": 0})"), "`x`"},
         {run_text_with(R"("format": 1, "interventions": [{"tick": 1, "type": @"fly"}])"), "`type`"},
         {run_text_with(R"("format": 1, "interventions": [{"tick": @13, "type": "no_damage_on"}])"), "`tick`"},
         {run_text_with(R"("format": 1, "interventions": [{"tick": 5, "type": "no_damage_on"},
                                                          {"tick": @4, "type": "no_damage_off"}])"),
          "`tick`"}});
}

}  // namespace
}  // namespace foothold::testing_support
