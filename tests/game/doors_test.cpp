// What a door saves, which doors finish a level, and which stay shut.

#include <SDL.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "formats/replay_file.hpp"
#include "game/editions.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// In `row`, `D` is a door to `to`, and `E` one to `other`.
std::string corridor(std::string_view row, std::string_view to, std::string_view other = "last.json",
                     bool automatic = false) {
    return fmt::format(R"({{"grid": {{"rows": ["", "", "{}", "{}"], "legend": {{
        "D": {{"type": "door", "to": "{}", "automatic": {}}}, "E": {{"type": "door", "to": "{}"}}}}}}}})",
                       row, std::string(row.size(), '#'), to, automatic, other);
}

class Doors : public testing::Test {
protected:
    Doors() {
        for (const char* const name : {"first.json", "last.json", "bonus.json", "unlisted.json"})
            folder.write(name, corridor("P.G", "first.json"));
        folder.write("pack.json", R"({"id": "doors", "bonus": {"bonus.json": 2},
            "levels": ["first.json", "middle.json", "last.json", "bonus.json"]})");
    }

    /// What the doors that are no finish lead to.
    static std::vector<std::string> dead_ends(const std::string& text, const LevelRequest& request) {
        const Level level = level_from(text);
        std::vector<std::string> targets;
        for (const std::size_t door : DoorFinder().dead_ends(level, request))
            targets.push_back(level.triggers[door].to);
        return targets;
    }

    GameDriver& start(const std::string& text) {
        folder.write("middle.json", text);
        driver_.emplace(load_pack(folder.path()).value.value(), folder.path() / "data");
        open_level(driver_->game(), middle);
        driver_->game().frame(Duration::zero());
        return *driver_;
    }
    [[nodiscard]] std::string playing() const { return to_utf8(driver_->playing()->level().file.filename()); }
    [[nodiscard]] std::optional<LevelRecord> saved() { return driver_->game().profile().record_of(middle); }

    ScratchFolder folder;
    LevelRequest middle{folder.write("middle.json", corridor("P.G", "first.json"))};

private:
    std::optional<GameDriver> driver_;
};

TEST_F(Doors, BackAreNoFinishBesideAGoalOrADoorOnward) {
    for (const char* const back : {"first.json", "./middle.json", "absent.json"}) {
        EXPECT_THAT(dead_ends(corridor("P.D.G", back), middle), ElementsAre(back));
        for (const char* const onward : {"last.json", "unlisted.json"})
            EXPECT_THAT(dead_ends(corridor("P.D.E", back, onward), middle), ElementsAre(back));
    }
}

TEST_F(Doors, BackAreTheFinishOfALevelWithNoOtherUnlessTheirFileIsMissing) {
    EXPECT_THAT(dead_ends(corridor("P.D.E", "first.json", "middle.json"), middle), IsEmpty());
    EXPECT_THAT(dead_ends(corridor("P.D.E", "first.json", "absent.json"), middle), ElementsAre("absent.json"));
}

TEST_F(Doors, OfALevelOutsideThePackLeadOnwardAndThoseOfAnEditionAsItsLevelsDo) {
    EXPECT_THAT(dead_ends(corridor("P.D.G", "first.json"), {folder.path() / "unlisted.json"}), IsEmpty());
    std::filesystem::create_directories(folder.path() / "earlier");
    const std::string text = corridor("P.D.E", "../first.json", "../last.json");
    EXPECT_THAT(dead_ends(text, {folder.write("earlier/middle.json", text)}), ElementsAre("../first.json"));
}

TEST_F(Doors, BackSaveTheCoinsButNoFinishAndNoTime) {
    GameDriver& driver = start(corridor("G.PooD", "first.json"));
    driver.play(script_from("60R 1U 1"));
    EXPECT_EQ(playing(), "first.json");
    EXPECT_EQ(saved(), (LevelRecord{{}, {}, 2, 0, false}));
    EXPECT_FALSE(driver.game().profile().has_finished(middle));
    EXPECT_EQ(driver.game().pack().coins_held(driver.game().profile()), 2);
}

TEST_F(Doors, BackSetATimeWhereTheyAreTheOnlyWayOut) {
    start(corridor("PooD", "first.json")).play(script_from("60R 1U 1"));
    EXPECT_EQ(saved(), (LevelRecord{61, {}, 2, 0, true}));
}

TEST_F(Doors, ToTheMenuSaveTheCoins) {
    start(R"({"grid": {"rows": ["", "G.PoD", "#####"], "legend": {"D": {"type": "door"}}}})")
        .play(script_from("60R 1U 1"));
    EXPECT_EQ(saved(), (LevelRecord{{}, {}, 1, 0, false}));
}

TEST_F(Doors, ToAMissingFileBeginTheLevelAgainWithNoResults) {
    GameDriver& driver = start(corridor("PoD", "absent.json"));
    driver.play(script_from("60R 1U 1"));
    ASSERT_EQ(driver.playing(), nullptr);
    EXPECT_EQ(saved(), (LevelRecord{{}, {}, 1, 0, false}));
    driver.tap({SDL_SCANCODE_ESCAPE});
    driver.run_frames(100);
    EXPECT_FALSE(driver.state().finished);
}

TEST_F(Doors, ToABonusLevelOpenOnlyWithTheCoinsAndTheRunStillReplays) {
    GameDriver& driver = start(corridor("o.PoD", "bonus.json"));
    driver.play(script_from("60RU 1 5U"));
    ASSERT_EQ(playing(), "middle.json");
    const Session& session = driver.playing()->session();
    const BonusDoors doors(session.world().level(), middle, driver.game().pack(), driver.game().profile());
    EXPECT_EQ(doors.notice(session.state()), "Opens with 2 coins. You have 1.");
    EXPECT_EQ(session.as_replay().value().outcome, outcome_of(session.state()));
    EXPECT_FALSE(saved());

    driver.play(script_from("60L 60R 1U 1"));
    EXPECT_EQ(playing(), "bonus.json");
}

TEST_F(Doors, ThatAreAutomaticStayShutTooAndCoinsOfOtherLevelsOpenThem) {
    const std::string text = corridor("P.D", "bonus.json", "last.json", true);
    GameDriver& driver = start(text);
    driver.play(script_from("60R"));
    ASSERT_EQ(playing(), "middle.json");
    EXPECT_FALSE(driver.state().finished);

    driver.game().profile().record_finds({folder.path() / "first.json"}, 2, 0);
    start(text).play(script_from("30R"));
    EXPECT_EQ(playing(), "bonus.json");
}

TEST_F(Doors, BackGiveNoMedals) {
    const std::string text = corridor("D.P.G", "first.json");
    const World world(level_from(text));
    std::filesystem::create_directories(folder.path() / "records");
    for (const auto& [keys, gives_medals] : {std::pair{"40L 1U", false}, {"40R", true}}) {
        const Replay record = record_replay(world, {script_from(keys)});
        ASSERT_TRUE(record.outcome.value().goal);
        folder.write("records/middle.json", write_replay(record));
        EXPECT_EQ(start(text).playing()->record_ticks().has_value(), gives_medals);
    }
}

}  // namespace
}  // namespace foothold::testing_support
