#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "geometry/distance.hpp"
#include "geometry/sidestep.hpp"
#include "geometry/spatial_index.hpp"
#include "level/wide_math.hpp"
#include "support/levels.hpp"

namespace foothold {
namespace {

constexpr Rect square{0_px, 0_px, 10_px, 10_px};

TEST(Length, HoldsThreeDecimalsExactlyAndRoundsTheRest) {
    EXPECT_EQ(89.9_px + 10.2_px, 100.1_px);
    EXPECT_EQ(Length::rounded(9'999'999.999) + 0.001_px, 10'000'000_px);
    EXPECT_EQ(Length::rounded(0.0016), 0.002_px);
    EXPECT_EQ(Length::rounded(-0.0016), -0.002_px);
    EXPECT_EQ(Length::rounded(0.0004), Length{});
}

TEST(Length, LosesNothingFromTickToTick) {
    EXPECT_EQ(in_one_tick(Speed::thousandths(1)) * ticks_per_second, 0.001_px);
    EXPECT_EQ(in_one_tick(Acceleration::thousandths(1)) * ticks_per_second, Speed::thousandths(1));
}

TEST(Length, IsWrittenWithoutNeedlessDigits) {
    EXPECT_EQ(to_string(83.99_px), "83.99");
    EXPECT_EQ(to_string(-12_px), "-12");
    EXPECT_EQ(to_string(-2_px / 3), "-0.666667");
    EXPECT_EQ(to_string(-one_unit), "0");
    EXPECT_EQ(to_string(1_px - one_unit), "1");
}

TEST(WideMath, MultipliesBeyondSixtyFourBits) {
    const Division result = multiply_divide(-4'000'000'000'000'001, 3'000'000'000'000, 7'000'000'000'000);
    EXPECT_EQ(result.quotient, -1'714'285'714'285'714);
    EXPECT_EQ(result.remainder, -5'000'000'000'000);
}

TEST(WideMath, MeasuresLengthsExactlyWhereItCan) {
    EXPECT_EQ(length_of({-7.001_px, {}}), 7.001_px);
    for (const std::uint64_t root : {1U, 2U, 3U, 255U, 65'536U, 3'037'000'499U}) {
        EXPECT_EQ(detail::square_root(root * root), root);
        EXPECT_EQ(detail::square_root(root * root - 1), root - 1);
    }
    EXPECT_EQ(length_of({30_px, -40_px}), 50_px);
    EXPECT_EQ(length_of({12'000'000_px, 16'000'000_px}), 20'000'000_px);
    EXPECT_NEAR(length_of({100_px, 100_px}).to_double(), 141.421356, 1e-6);
}

TEST(Overlap, IsStrict) {
    for (const Point by : {Point{10_px, {}}, {-10_px, {}}, {{}, 10_px}, {{}, -10_px}, {10_px, 10_px}}) {
        EXPECT_FALSE(overlaps(square, moved(square, by))) << by;
        const Point nearer{by.x - one_unit * by.x.sign(), by.y - one_unit * by.y.sign()};
        EXPECT_TRUE(overlaps(square, moved(square, nearer))) << by;
    }
    EXPECT_TRUE(overlaps(square, padded(square, -4_px)));
}

TEST(Sweep, StopsShortOfTheNearestObstacleAhead) {
    const std::vector<Obstacle> list{{moved(square, {90_px, {}})},
                                     {moved(square, {30_px, 9_px})},
                                     {moved(square, {15_px, 10_px})},
                                     {moved(square, {-50_px, {}})}};
    EXPECT_EQ(sweep<Axis::x>(square, 500_px, {list}).distance, 19.99_px);
    EXPECT_EQ(sweep<Axis::x>(square, 500_px, {list}).blocker, &list[1]);
    EXPECT_EQ(sweep<Axis::x>(square, -500_px, {list}).distance, -39.99_px);
    EXPECT_EQ(sweep<Axis::x>(square, 19.99_px, {list}).blocker, nullptr);
    EXPECT_EQ(sweep<Axis::y>(square, 500_px, {list}).distance, 500_px);
}

TEST(Sweep, IgnoresWhatItStartsInside) {
    const std::vector<Obstacle> list{{moved(square, {5_px, {}})}};
    EXPECT_EQ(sweep<Axis::x>(square, 50_px, {list}).distance, 50_px);
}

TEST(Sidestep, ClearsEveryBlockOfAWallWithinItsReach) {
    const std::vector<Obstacle> list{{{10_px, 9_px, 5_px, 9_px}}, {{10_px, 7_px, 5_px, 2_px}}};
    EXPECT_EQ(sidestep<Axis::x>(square, 1, list[0], {.back = 3_px}, {list}), -3.01_px);
    EXPECT_EQ(sidestep<Axis::x>(square, 1, list[0], {.back = 2_px}, {list}), Length{});
}

/// Small whole numbers, so that edges often meet, at one of three very different scales.
Rect random_rect() {
    const auto pick = [](int least, int end) {
        return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, end));
    };
    const Length unit = std::array{4_px, 4_px, one_unit, 200'000_px}.at(static_cast<std::size_t>(pick(0, 4)));
    return {unit * pick(-20, 20), unit * pick(-20, 20), unit * pick(1, 20), unit * pick(1, 20)};
}

TEST(SpatialIndex, AgreesWithALinearScan) {
    EXPECT_TRUE(rc::check([] {
        std::vector<Rect> boxes(*rc::gen::element<std::size_t>(0, 1, 8, 9, 30, 64, 65, 150, 600));
        std::ranges::generate(boxes, random_rect);
        const SpatialIndex index(boxes);
        for (int query = 0; query < 20; ++query) {
            const Rect area = random_rect();
            std::vector<std::size_t> scanned;
            for (std::size_t at = 0; at < boxes.size(); ++at) {
                if (overlaps(boxes[at], area)) scanned.push_back(at);
            }
            std::vector<std::size_t> found;
            index.for_each_overlapping(area, [&](std::size_t at, const Rect& box) {
                RC_ASSERT(box == boxes[at]);
                found.push_back(at);
            });
            std::ranges::sort(found);
            RC_ASSERT(found == scanned);
        }
    }));
}

}  // namespace
}  // namespace foothold
