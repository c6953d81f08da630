#include <gtest/gtest.h>

#include <random>

#include "level/cell_merging.hpp"
#include "level/keys.hpp"
#include "level/shuttle.hpp"
#include "sim/replay.hpp"
#include "support/levels.hpp"
#include "text/characters.hpp"
#include "text/diagnostic.hpp"
#include "text/json_document.hpp"

namespace foothold::testing_support {
namespace {

using Cells = std::vector<std::vector<std::uint32_t>>;

std::vector<CellRect> merged(const Cells& cells, Merging merging) {
    CellMerger merger([=](std::uint32_t /*value*/) { return merging; });
    for (const auto& row : cells) merger.add_row(row);
    return merger.rects();
}

/// Adds each rectangle's value to its cells, so that one covered twice shows.
Cells painted(const std::vector<CellRect>& rects, Cells canvas) {
    for (auto& row : canvas) std::ranges::fill(row, 0);
    for (const CellRect& rect : rects) {
        for (std::uint32_t at = 0; at < rect.rows * rect.columns; ++at) {
            canvas.at(rect.row + at / rect.columns).at(rect.column + at % rect.columns) += rect.value;
        }
    }
    return canvas;
}

TEST(CellMerger, JoinsOnlyInTheWaysThatAValueAllows) {
    const Cells square{{1, 1}, {1, 1}};
    EXPECT_EQ(merged(square, Merging::none).size(), 4U);
    EXPECT_EQ(merged(square, Merging::sideways).size(), 2U);
    EXPECT_EQ(merged(square, Merging::both_ways).size(), 1U);
}

TEST(CellMerger, CoversEachCellOfARaggedGridExactlyOnce) {
    std::minstd_rand random(1);
    for (int trial = 0; trial < 300; ++trial) {
        Cells cells(6);
        for (auto& row : cells) {
            row.resize(random() % 7);
            std::ranges::generate(row, [&] { return static_cast<std::uint32_t>(random() % 3); });
        }
        ASSERT_EQ(painted(merged(cells, Merging::both_ways), cells), cells);
    }
}

TEST(Shuttle, GoesRoundCornersAndWaitsAtEachEnd) {
    const Shuttle shuttle({}, {Path({{10_px, 0_px}, {10_px, 5_px}}), Speed::whole(60), 3});
    EXPECT_EQ(shuttle.period_ticks(), 36);
    EXPECT_EQ(shuttle.position_at(1), (Point{1_px, 0_px}));
    EXPECT_EQ(shuttle.position_at(12), (Point{10_px, 2_px}));
    EXPECT_EQ(shuttle.position_at(18), (Point{10_px, 5_px}));
    EXPECT_EQ(shuttle.position_at(19), (Point{10_px, 4_px}));
    EXPECT_EQ(shuttle.position_at(36), Point{});
    EXPECT_EQ(shuttle.position_at(36 * 1'000'000 + 1), (Point{1_px, 0_px}));
}

TEST(Shuttle, KeepsItsSpeedOnADiagonalAndTakesAHeadStart) {
    const Shuttle shuttle({}, {Path({{30_px, 40_px}}), Speed::whole(300), 0, 2});
    EXPECT_EQ(shuttle.position_at(1), (Point{9_px, 12_px}));
}

TEST(Shuttle, WhosePathGoesNowhereStaysStill) {
    const Point home{3_px, 4_px};
    const Shuttle shuttle(home, {Path({home}), Speed::whole(60)});
    EXPECT_FALSE(shuttle.moves());
    EXPECT_EQ(shuttle.position_at(7), home);
}

TEST(Tuning, ScalingLeavesTimesAndFactorsAlone) {
    const Tuning twice = scaled(Tuning{}, 2);
    EXPECT_EQ(twice.height, Tuning{}.height * 2);
    EXPECT_EQ(twice.gravity, Tuning{}.gravity * 2);
    EXPECT_EQ(twice.coyote_ticks, Tuning{}.coyote_ticks);
    EXPECT_EQ(twice.air_control, Tuning{}.air_control);
}

TEST(Tuning, EveryTimeIsWrittenSoThatItReadsBackAsTheSameTicks) {
    for (Ticks ticks = 0; ticks <= 2 * ticks_per_second; ++ticks) {
        EXPECT_EQ(level_of_rows({"P"}, R"("player": {"dash_time": )" +
                                           json_of(key_named<Tuning>("dash_time").get({.dash_ticks = ticks})) + "}")
                      .tuning.dash_ticks,
                  ticks);
    }
}

TEST(Suggestion, IsANearMissOrElseListsAll) {
    constexpr auto keys = name_list("x", "width", "height", "key");
    for (const std::string_view slip : {"widht", "WIDTH", "w", "with"}) {
        EXPECT_EQ(suggestion(slip, keys), "; did you mean `width`?") << slip;
    }
    EXPECT_EQ(suggestion("kye", keys), "; did you mean `key`?");
    for (const std::string_view other : {"colour", "z", "wide", "light"}) {
        EXPECT_EQ(suggestion(other, keys), "; the choices are `x`, `width`, `height`, `key`") << other;
    }
    EXPECT_EQ(suggestion("chekcpont", name_list("check", "checkpoint")), "; did you mean `checkpoint`?");
    EXPECT_EQ(suggestion("colour", {}), "");
}

TEST(Text, PrintableSpellsOutControlsAndReplacesMalformedBytes) {
    EXPECT_EQ(printable("é\n\x1b[1m\xC2\x9B😀"), R"(é\u000a\u001b[1m\u009b😀)");
    EXPECT_EQ(printable("\xC0\xAF \xED\xA0\x80 \xE2\x82"), "�� ��� ��");
}

TEST(Secrets, ThatTouchAreOne) {
    const Level level = level_of_rows({"P.......G", "#########"}, R"("triggers": [
        {"type": "secret", "x": 0, "y": 0, "width": 8, "height": 8}, {"type": "secret", "x": 40, "y": 0, "width": 8, "height": 8},
        {"type": "secret", "x": 16, "y": 0, "width": 8, "height": 8}, {"type": "secret", "x": 8, "y": 0, "width": 8, "height": 8}])");
    EXPECT_EQ(secret_count(level), 2);
    EXPECT_EQ(secret_count(level, [](std::size_t at) { return at == 0 || at == 2; }), 1);
}

TEST(Prop, ChangesNeitherTheBoundsNorTheFingerprint) {
    const Level dressed = level_of_rows({"P.G", "###"}, R"("entities": [{"type": "prop", "x": -50, "y": 90}])");
    EXPECT_EQ(fingerprint(dressed), fingerprint(level_of_rows({"P.G", "###"})));
}

TEST(Text, ALongWordIsCutBetweenCharacters) {
    const std::string start(59, 'a');
    EXPECT_EQ(in_backticks(start + "éé"), "`" + start + "é...`");
}

}  // namespace
}  // namespace foothold::testing_support
