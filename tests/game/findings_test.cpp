#include "game/findings.hpp"

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace foothold {
namespace {

using namespace testing_support;
using testing::Contains;
using testing::HasSubstr;

/// Returns each warning with its line and column. The text of the level has `more` on its second line.
std::vector<std::string> warnings_for(std::string_view rows, std::string_view more = "") {
    const std::string text = R"({"grid": {"rows": [)" + std::string(rows) + "]},\n" + std::string(more) + "}";
    LoadedLevel loaded = load_level({"level.json"}, files_in_memory({{"level.json", text}}));
    const World world(std::move(loaded.level.value()));
    std::vector<std::string> warnings;
    for (const PlaytestFinding& finding : playtest(world, {.seconds = 600}).findings) {
        const Diagnostic warning = loaded.source.locate({warning_of(finding, world, loaded.source)}).front();
        warnings.push_back(std::to_string(warning.line) + ":" + std::to_string(warning.column) + " " + warning.message);
    }
    return warnings;
}

TEST(Findings, SayWhatKeepsThePlayerFromAThing) {
    EXPECT_THAT(warnings_for(R"("###....", "#o#P..G", "#######")"),
                Contains("1:33 the player cannot reach this coin, as walls or hazards enclose it"));
    EXPECT_THAT(warnings_for(R"("#######", "#oLP..G", "#######", "K......")"),
                Contains(HasSubstr("this coin, without the key")));
    EXPECT_THAT(warnings_for(R"("..o.", "", "", "", "", "", "P..G", "####")"),
                Contains(HasSubstr("this coin, as no jump comes nearer to it than")));
}

TEST(Findings, NameAndPointAtTheKeyThatWasLeft) {
    EXPECT_THAT(
        warnings_for(R"("######", "..P..#..", "####.#..", "####.#..", "####.#..", "####.#..", "####...G", "########")",
                     R"("entities": [{"type": "key", "id": "gold", "x": 0, "y": 18}],
                                "blocks": [{"lock": "gold", "x": 80, "y": 96, "width": 16, "height": 16}])"),
        testing::ElementsAre("2:14 a player can get stuck here for good, without the key `gold`"));
}

TEST(Findings, NameWhatKillsInALoop) {
    EXPECT_THAT(
        warnings_for(R"("P...G", "#####", "##.##", "#####")",
                     R"("triggers": [{"type": "hazard", "x": 32, "y": 40, "width": 16, "height": 8},
                                             {"type": "checkpoint", "x": 32, "y": 0, "width": 16, "height": 48}])"),
        testing::ElementsAre("2:14 a player who returns here dies again and again, killed by the hazard at line 2"));
}

TEST(Findings, PointAtTheCellOfATrapPastWideAndEscapedCharacters) {
    const std::string wall = R"("\u0023#.#", )";
    EXPECT_THAT(warnings_for(R"("P..G", )" + wall + wall + wall + wall + wall + R"("####")"),
                testing::ElementsAre(testing::StartsWith("1:88 a player can get stuck")));
}

}  // namespace
}  // namespace foothold
