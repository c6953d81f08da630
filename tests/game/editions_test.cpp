// Which files in `earlier` are editions of a level, and what that means for its saves.

#include "game/editions.hpp"

#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "support/levels.hpp"

namespace foothold::testing_support {
namespace {

class Editions : public testing::Test {
protected:
    static constexpr std::string_view castle_text = R"({"grid": {"rows": ["P..G", "####"]}})";

    Editions() { std::filesystem::create_directories(folder.path() / "earlier"); }

    void add(std::initializer_list<const char*> names) {
        for (const char* const name : names) folder.write(name, castle_text);
    }

    static std::vector<std::string> file_names(const std::vector<LevelRequest>& editions) {
        std::vector<std::string> names;
        names.reserve(editions.size());
        for (const LevelRequest& edition : editions) names.push_back(to_utf8(edition.file.filename()));
        return names;
    }

    /// Each time is saved under the castle's name with that ending.
    Profile profile_with(const std::map<std::string, Ticks>& times) {
        Progress progress;
        for (const auto& [ending, ticks] : times) progress["game:g/castle.json" + ending] = {ticks, {}};
        data.write("progress.json", write_progress(progress));
        Profile profile(data.path());
        profile.enter_game("g", "", folder.path(), {});
        return profile;
    }

    ScratchFolder folder;
    ScratchFolder data;
    LevelRequest castle{folder.write("castle.json", castle_text)};
};

TEST_F(Editions, AreNumberedByTheirNamesAndStrayFilesChangeNothing) {
    add({"earlier/castle.json", "earlier/castle.2.json"});
    add({"earlier/castle.json~", "earlier/castle.json.bak", "earlier/castle.png", "earlier/castle.3.txt",
         "earlier/castle.2 - Copy.json", "earlier/castle.2024.json", "earlier/castle.tmx.foothold.json"});
    std::filesystem::create_directories(folder.path() / "earlier/castle.3.json");
    EXPECT_THAT(file_names(numbered_editions(castle)), testing::ElementsAre("castle.json", "castle.2.json"));
    EXPECT_THAT(file_names(EditionIndex().editions_of(castle)),
                testing::ElementsAre("castle.json", "castle.2.json", "castle.2024.json", "castle.2 - Copy.json"));

    const Profile profile = profile_with({{"", 100}, {"@2", 200}, {"@3", 300}});
    EXPECT_EQ(profile.record_of(castle).value().best_ticks, 300);
    EXPECT_EQ(profile.record_of(profile.finished_edition_of(castle).value()).value().best_ticks, 200);
}

TEST_F(Editions, BelongToTheLevelWhoseNameFitsBest) {
    add({"castle.boss.json", "castle.2.json", "earlier/castle.json", "earlier/castle.2.json",
         "earlier/castle.boss.json", "earlier/castle.boss.2.json"});
    EditionIndex finder;
    EXPECT_THAT(file_names(finder.editions_of(castle)), testing::ElementsAre("castle.json"));
    EXPECT_THAT(file_names(numbered_editions(castle)), testing::ElementsAre("castle.json"));
    EXPECT_THAT(file_names(numbered_editions({folder.path() / "castle.boss.json"})),
                testing::ElementsAre("castle.boss.json", "castle.boss.2.json"));
}

TEST_F(Editions, OfAMapMayBeConvertedLevels) {
    add({"cave.tmx", "earlier/cave.json", "earlier/cave.2.tmx", "earlier/cave.2.tmx.foothold.json"});
    const LevelRequest cave{folder.path() / "cave.tmx"};
    EXPECT_THAT(file_names(numbered_editions(cave)), testing::ElementsAre("cave.json", "cave.2.tmx"));
    EXPECT_EQ(level_of_edition({folder.path() / "earlier/cave.json"}), cave);
}

TEST_F(Editions, WhatWasSavedUnderTheNumberOfAStrayFileIsKept) {
    const World world(level_from(castle_text));
    add({"earlier/castle.json"});
    profile_with({}).offer_ghost(castle, world, record_replay(world, {script_from("60R")}));
    std::filesystem::rename(folder.path() / "earlier/castle.json", folder.path() / "earlier/castle.json~");

    Profile profile = profile_with({{"@2", 200}});
    EXPECT_TRUE(profile.has_finished(castle));
    EXPECT_TRUE(profile.ghost_of(castle, world));
    EXPECT_FALSE(profile.record_finish(castle, {250, true, 0, 0, {}}, false, true));
    EXPECT_EQ(profile.record_of(castle).value().best_ticks, 200);
    EXPECT_EQ(profile_with({{"", 100}, {"@2", 200}}).record_of(castle).value().best_ticks, 100);
}

TEST_F(Editions, WithAnyNameKeepTheirTimesApartWhereTheSavesCountedThem) {
    add({"earlier/castle.easy.json"});
    EXPECT_EQ(profile_with({{"", 100}}).record_of(castle).value().best_ticks, 100);

    const Profile profile = profile_with({{"", 100}, {"@2", 200}});
    EXPECT_EQ(profile.record_of(castle).value().best_ticks, 200);
    EXPECT_EQ(profile.record_of(profile.finished_edition_of(castle).value()).value().best_ticks, 100);
}

}  // namespace
}  // namespace foothold::testing_support
