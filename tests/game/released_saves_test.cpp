// The data folder that release 1 wrote opens whole, and saving again loses none of it.

#include <gtest/gtest.h>

#include "driver/game_driver.hpp"
#include "game/disk.hpp"
#include "game/pack.hpp"
#include "import/load_level.hpp"
#include "platform/files.hpp"

namespace foothold::testing_support {
namespace {

const std::filesystem::path release_one = std::filesystem::path(FOOTHOLD_SOURCE_DIR) / "tests/released/release1";

void expect_settings_of_release_one(const Settings& settings) {
    EXPECT_EQ(std::pair(settings.music_volume, settings.effects_volume), std::pair(3, 9));
    EXPECT_TRUE(settings.full_screen && !settings.show_ghost && !settings.shake_and_flash);
    EXPECT_EQ(settings.assists, (Assists{70, true}));
    EXPECT_EQ(settings.keyboard.at(static_cast<std::size_t>(Key::jump)), (std::vector<std::string>{"K", "Space"}));
    EXPECT_EQ(settings.gamepad.at(static_cast<std::size_t>(Key::dash)), std::vector<std::string>{"y"});
}

/// Each level was finished once, by the run that is its ghost.
void expect_record_and_ghost(Profile& profile, const std::filesystem::path& name) {
    const World world(*load_level({release_one / "levels" / name}, disk()).level);
    // If the level has changed since, they are those of an earlier edition.
    const LevelRequest level =
        profile.finished_edition_of({levels_folder() / name}).value_or(LevelRequest{levels_folder() / name});
    EXPECT_EQ(fingerprint(*load_level(level, disk()).level), fingerprint(world.level())) << name;
    const std::optional<Replay> ghost = profile.ghost_of(level, world);
    ASSERT_TRUE(ghost && ghost->outcome->goal) << name;
    LevelRecord expected;
    (ghost->assists.any() ? expected.best_assisted_ticks : expected.best_ticks) = ghost->outcome->ticks;
    expected.coins = static_cast<int>(coin_count(world.level()));
    EXPECT_EQ(profile.record_of(level), expected) << name;
}

TEST(ReleaseOne, SavesSurviveOpeningAndSavingAgain) {
    const ScratchFolder folder;
    std::filesystem::copy(release_one / "data", folder.path(), std::filesystem::copy_options::recursive);
    {
        Profile first(folder.path());
        first.change_settings(first.settings());
        first.record_finish({folder.path() / "another.json"}, {99, true, 0, 0, {}}, false, true);
        const Pack campaign = shipped_pack("campaign");
        for (const LevelRequest& level : campaign.levels) first.record_finish(level, {9, true, 0, 0, {}}, false, true);
        EXPECT_TRUE(first.take_notices().empty());
    }
    Profile profile(folder.path());
    expect_settings_of_release_one(profile.settings());
    std::size_t levels = 0;
    for (const char* pack : {"campaign", "lessons"}) {
        const Loaded<Pack> frozen = load_pack(release_one / "levels" / pack);
        for (const LevelRequest& level : frozen.value->levels) {
            expect_record_and_ghost(profile, pack / level.file.filename());
            ++levels;
        }
    }
    EXPECT_EQ(levels, 18U);
}

}  // namespace
}  // namespace foothold::testing_support
