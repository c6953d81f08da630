#include "editor/ui/pack_jobs.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include "driver/game_driver.hpp"
#include "game/disk.hpp"
#include "platform/zip.hpp"
#include "studio/own_games.hpp"
#include "studio/version.hpp"

// What the pack's view does to a whole game, and what it then says.

namespace foothold::testing_support {
namespace {

namespace fs = std::filesystem;
using editor::Job;
using editor::JobReport;
using editor::Tone;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string flat_level = R"({"name": "Flat", "grid": {"rows": [".....", ".P.G.", "#####"]}})";
const std::string walled_level = R"({"name": "Walled", "grid": {"rows": ["#####", "#P#G#", "#####"]}})";

std::string level_with_door_to(const std::string& file) {
    return R"({"name": "Hub", "grid": {"rows": [".....", ".P...", "#####"]},
               "triggers": [{"type": "door", "x": 48, "y": 0, "width": 16, "height": 32, "to": ")" +
           file + R"("}]})";
}

class PackJobs : public testing::Test {
protected:
    PackJobs() {
        for (const fs::path& folder : {game, root() / "data"}) fs::create_directory(folder);
        scratch.write("game/pack.json", R"({"name": "Caves", "levels": ["one.json", "two.json"]})");
        scratch.write("game/one.json", level_with_door_to("two.json"));
        scratch.write("game/two.json", flat_level);
        scratch.write("package.zip", zipped({{"foothold/foothold.exe", {"MZ"}},
                                             {"foothold/assets/font.json", {"{}"}},
                                             {"foothold/version.txt", {std::string(foothold_version)}}}));
    }

    static JobReport report_of(const std::function<void(Job&)>& work, bool is_stopped = false) {
        Job job;
        if (is_stopped) job.stop();
        work(job);
        JobReport report;
        job.update(report);
        EXPECT_TRUE(report.has_ended);
        return report;
    }
    static std::string text_of(const JobReport& report) {
        std::string text;
        for (const editor::ReportLine& line : report.lines) text += line.heading + ": " + line.text + "\n";
        return text;
    }

    [[nodiscard]] const fs::path& root() const { return scratch.path(); }

    ScratchFolder scratch;
    fs::path game = root() / "game";
    fs::path zip = root() / "game for Windows.zip";
    GameDriver driver{shipped_pack("lessons"), root() / "data"};
    std::function<void(Job&)> playtesting = [this](Job& job) { editor::playtest_game(job, game); };
    std::function<void(Job&)> setting_medals = [this](Job& job) { editor::set_medals(job, game, NamedPaths(game), 2); };
    std::function<void(Job&)> exporting = [this](Job& job) {
        editor::export_game(job, {.folder = game, .package = root() / "package.zip"}, driver.game());
    };
};

TEST_F(PackJobs, ThePlaytestSaysHowFarAPlayerGets) {
    EXPECT_EQ(report_of(playtesting).tone, Tone::good);
    scratch.write("game/two.json", walled_level);
    JobReport report = report_of(playtesting);
    EXPECT_EQ(report.status, "The game cannot be finished: no way was found beyond `Walled`.");
    EXPECT_THAT(text_of(report), HasSubstr("Hub: Can be finished"));
    EXPECT_THAT(text_of(report), HasSubstr("Walled: Cannot be finished"));

    scratch.write("game/two.json", "{\n\"blocks\": 3}");
    report = report_of(playtesting);
    EXPECT_THAT(text_of(report), HasSubstr("two.json, line 2"));
    EXPECT_EQ(report.lines.back().level.value().file, game / "two.json");
}

TEST_F(PackJobs, MedalsAreSetWhereThereIsARoute) {
    scratch.write("game/two.json", walled_level);
    const JobReport report = report_of(setting_medals);
    EXPECT_EQ(report.status, "Medals were set for 1 of 2 levels.");
    EXPECT_THAT(text_of(report), HasSubstr("Hub: Gold 0:03"));
    EXPECT_THAT(files_in(game / "records"), ElementsAre(game / "records" / "one.json"));
}

TEST_F(PackJobs, AStoppedJobWritesNothing) {
    for (const auto& work : {playtesting, setting_medals, exporting})
        EXPECT_THAT(report_of(work, true).status, HasSubstr("Stopped"));
    EXPECT_FALSE(fs::exists(game / "records") || fs::exists(zip));
}

TEST_F(PackJobs, AnExportReplacesOnlyAnEarlierOne) {
    const std::string mine = zipped({{"diary.txt", {"mine"}}});
    scratch.write("game for Windows.zip", mine);
    for (int round = 0; round < 2; ++round) EXPECT_THAT(report_of(exporting).status, HasSubstr("`Caves.exe`"));
    EXPECT_EQ(read_file(zip), mine);
    EXPECT_TRUE(unzipped(read_file(root() / "game for Windows-2.zip")).contains("Caves/game/two.json"));
    EXPECT_FALSE(fs::exists(root() / "game for Windows-3.zip"));
}

TEST_F(PackJobs, AnExportTellsOfMedalsThatNoLongerFit) {
    report_of(setting_medals);
    EXPECT_THAT(text_of(report_of(exporting)), testing::Not(HasSubstr("medals")));
    scratch.write("game/two.json", R"({"name": "Longer", "grid": {"rows": ["......", ".P..G.", "######"]}})");
    EXPECT_THAT(text_of(report_of(exporting)), HasSubstr("`Longer` has changed, and so has no medals"));
}

TEST_F(PackJobs, AnErrorBehindADoorRefusesTheExport) {
    scratch.write("game/one.json", level_with_door_to("side.json"));
    scratch.write("game/side.json", "{");
    const JobReport report = report_of(exporting);
    EXPECT_THAT(text_of(report), HasSubstr("side.json"));
    EXPECT_EQ(report.tone, Tone::bad);
    EXPECT_FALSE(fs::exists(zip));
}

TEST_F(PackJobs, AFileFromElsewhereGoesOnlyIfTheAuthorAgrees) {
    scratch.write("game/one.json", level_with_door_to("../side.json"));
    scratch.write("side.json", flat_level);
    const JobReport report = report_of(exporting);
    EXPECT_THAT(text_of(report), HasSubstr(to_utf8(real_path(root() / "side.json")) + " is outside"));
    EXPECT_FALSE(fs::exists(zip));

    driver.game().edit({game}, {});
    report.offer.value().action();
    const auto title = [&] {
        return std::string(SDL_GetWindowTitle(SDL_GetWindowFromID(driver.game().window().id())));
    };
    while (!title().starts_with("Export - ")) driver.run_frames(1);
    EXPECT_TRUE(unzipped(read_file(zip)).contains("Caves/game/side.json"));
}

TEST_F(PackJobs, RecentGamesAreThoseThatAreStillThereFromTheLatest) {
    fs::copy(game, root() / "other");
    scratch.write("data/recent.json", "[damaged");
    SaveFolder saves(root() / "data");
    for (const char* const name : {"game", "gone", "other", "game"}) note_recent_game(saves, root() / name);
    EXPECT_THAT(recent_games(saves), ElementsAre(game, root() / "other"));
    EXPECT_THAT(saves.take_notices(), ElementsAre(HasSubstr("set aside")));
}

}  // namespace

}  // namespace foothold::testing_support
