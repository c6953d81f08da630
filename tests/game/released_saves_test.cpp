// The data folder that each release wrote opens whole, and saving again loses none of it.

#include <gtest/gtest.h>

#include "driver/game_driver.hpp"
#include "editor/ui/recoveries.hpp"
#include "game/disk.hpp"
#include "game/editions.hpp"
#include "game/pack.hpp"
#include "import/load_level.hpp"
#include "platform/files.hpp"
#include "studio/own_games.hpp"

namespace foothold::testing_support {
namespace {

const std::filesystem::path releases = std::filesystem::path(FOOTHOLD_SOURCE_DIR) / "tests/released";

void expect_frozen_settings(const Settings& settings) {
    EXPECT_EQ(std::pair(settings.music_volume, settings.effects_volume), std::pair(3, 9));
    EXPECT_TRUE(settings.full_screen && !settings.show_ghost && !settings.shake_and_flash);
    EXPECT_EQ(settings.assists, (Assists{70, true}));
    EXPECT_EQ(settings.keyboard.at(static_cast<std::size_t>(Key::jump)), (std::vector<std::string>{"K", "Space"}));
    EXPECT_EQ(settings.gamepad.at(static_cast<std::size_t>(Key::dash)), std::vector<std::string>{"y"});
}

/// Each level was finished once, with every coin, by the run that is its ghost.
void expect_record_and_ghost(Profile& profile, const LevelRequest& frozen, LevelRequest level, int secrets) {
    const World world(*load_level(frozen, disk()).level);
    // If the level has changed since, they are those of an earlier edition.
    for (const LevelRequest& edition : numbered_editions(level)) {
        if (fingerprint(*load_level(edition, disk()).level) == fingerprint(world.level())) level = edition;
    }
    const std::optional<Replay> ghost = profile.ghost_of(level, world);
    ASSERT_TRUE(ghost && ghost->outcome->goal) << frozen.file;
    LevelRecord expected{{}, {}, static_cast<int>(coin_count(world.level())), secrets};
    (ghost->assists.any() ? expected.best_assisted_ticks : expected.best_ticks) = ghost->outcome->ticks;
    EXPECT_EQ(profile.record_of(level), expected) << frozen.file;
}

/// Returns how many shipped levels the release had. `play` adds to the saves before they are opened again.
std::size_t expect_saves_to_survive(const std::string& release, int secrets,
                                    const std::function<void(Profile&)>& play) {
    const ScratchFolder folder;
    std::filesystem::copy(releases / release / "data", folder.path(), std::filesystem::copy_options::recursive);
    {
        Profile first(folder.path());
        first.change_settings(first.settings());
        play(first);
        EXPECT_TRUE(first.take_notices().empty());
    }
    Profile profile(folder.path());
    expect_frozen_settings(profile.settings());
    std::size_t levels = 0;
    for (const char* pack : {"campaign", "lessons"}) {
        const Loaded<Pack> frozen = load_pack(releases / release / "levels" / pack);
        for (const LevelRequest& level : frozen.value->levels) {
            expect_record_and_ghost(profile, level, {levels_folder() / pack / level.file.filename()}, secrets);
            ++levels;
        }
    }
    if (const std::optional<Pack> game = load_pack(releases / release / "levels/game").value) {
        profile.enter_game(game->saved_as(), game->about.former_id, game->folder, game->levels);
        for (const LevelRequest& level : game->levels) expect_record_and_ghost(profile, level, level, secrets);
    }
    return levels;
}

TEST(ReleaseOne, SavesSurvivePlayingTheNewEditions) {
    const Pack campaign = shipped_pack("campaign");
    const auto finish_all = [&](Profile& profile) {
        for (const LevelRequest& level : campaign.levels)
            profile.record_finish(level, {9, true, 0, 0, {}}, false, true);
    };
    EXPECT_EQ(expect_saves_to_survive("release1", 0, finish_all), 18U);
}

TEST(ReleaseTwo, SavesSurviveOpeningAndSavingAgain) {
    const auto finish_another = [](Profile& profile) {
        profile.record_finish({"another.json"}, {99, true, 0, 0, {}}, false, true);
    };
    EXPECT_EQ(expect_saves_to_survive("release2", 1, finish_another), 27U);
}

TEST(ReleaseThree, SavesSurviveOpeningAndSavingAgain) {
    const auto finish_another = [](Profile& profile) {
        EXPECT_FALSE(profile.settings().rumble);
        profile.record_finish({"another.json"}, {99, true, 0, 0, {}}, false, true);
    };
    EXPECT_EQ(expect_saves_to_survive("release3", 1, finish_another), 27U);
}

TEST(ReleaseThree, AnUnfinishedRunGoesOn) {
    const ScratchFolder folder;
    std::filesystem::copy(releases / "release3/data/runs", folder.path() / "runs");
    GameDriver driver(load_pack(releases / "release3/levels/game").value.value(), folder.path());
    open_title(driver.game());
    driver.tap({SDL_SCANCODE_RETURN});
    ASSERT_NE(driver.playing(), nullptr);
    EXPECT_TRUE(driver.playing()->session().resumed());
    EXPECT_EQ(driver.state().deaths, 1);
    EXPECT_GE(driver.state().checkpoint.trigger, 0);
    EXPECT_GT(driver.state().collected_coins.count(), 0);
}

TEST(ReleaseThree, TheRecentGamesStayListed) {
    const ScratchFolder folder;
    std::filesystem::copy(releases / "release3/data/recent.json", folder.path());
    {
        SaveFolder saves(folder.path());
        note_recent_game(saves, "another");
    }
    const std::string listed = read_file(folder.path() / "recent.json");
    EXPECT_TRUE(listed.find("another") != std::string::npos && listed.find("/games/lighthouse") != std::string::npos);
}

TEST(ReleaseThree, UnsavedWorkIsRecoveredWhole) {
    const std::filesystem::path file = files_in(releases / "release3/data/recovery").at(0);
    const std::filesystem::path level = "/games/lighthouse/level.json";
    EXPECT_TRUE(to_utf8(file.filename()).starts_with(editor::recovery_name_start(level)));
    const Pack game = load_pack(releases / "release3/levels/game").value.value();
    EXPECT_EQ(editor::read_recovery(read_file(file)).value().text, read_file(game.levels.back().file));
}

}  // namespace
}  // namespace foothold::testing_support
