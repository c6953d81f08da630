// What the collision library promises, through its public headers alone.

#include <gtest/gtest.h>

#include <foothold/space.hpp>

#include "support/levels.hpp"

namespace foothold {
namespace {

template <typename Number>
concept MakesAWholeSpeed = requires(Number number) { Speed::whole(number); };
static_assert(MakesAWholeSpeed<int> && !MakesAWholeSpeed<double> && !MakesAWholeSpeed<float>);
static_assert(!MakesAWholeSpeed<std::reference_wrapper<double>>);
static_assert(!std::is_constructible_v<Ratio, double>);

TEST(Fractions, AreKept) {
    EXPECT_EQ(Speed::whole(180) * 0.9, Speed::whole(162));
    EXPECT_EQ(Speed::whole(-180) * 0.5F, Speed::whole(-90));
    EXPECT_EQ(10_px / 2.5, 4_px);
    EXPECT_EQ(0.0004_px * 10, 0.004_px);
    Speed speed = Speed::whole(100);
    EXPECT_EQ(speed *= 0.25, Speed::whole(25));
}

TEST(Floats, GoThereAndBackWithTheOffset) {
    struct Box {
        float x, y, w, h;
    };
    struct Vector {
        double x, y;
    };
    const Rect box{103.99_px, -83.99_px, 12_px, 14.5_px};
    EXPECT_FLOAT_EQ(to_floats<Box>(box).y, -83.99F);
    EXPECT_EQ(to_rect(to_floats<Box>(box)), box);
    EXPECT_EQ(to_point(to_floats<Vector>(box.position())), box.position());
}

TEST(MoveAndResolve, SaysWhatItHitOnEachAxis) {
    const std::vector<Obstacle> blocks{{to_rect(0, 20, 22, 9)}, {to_rect(22, 20, 20, 9)}, {to_rect(30, 0, 9, 20)}};
    const Move move = move_and_resolve(to_rect(0, 0, 10, 10), {99_px, 99_px}, blocks);
    EXPECT_EQ(move.hit_x, &blocks[2]);
    EXPECT_EQ(move.hit_y, &blocks[1]);
    EXPECT_EQ(move_and_resolve(to_rect(0, 0, 10, 10), {1_px, 1_px}, blocks).hit_y, nullptr);
}

TEST(MoveAndResolve, DropsThroughThePlankAtTheFeetAndNoOther) {
    const std::vector<Obstacle> planks{{to_rect(0, 10, 20, 2), true}, {to_rect(0, 14, 20, 2), true}};
    EXPECT_EQ(move_and_resolve(to_rect(0, -0.01, 10, 10), {{}, 9_px}, planks, {.drop = true}).box.y, 3.99_px);
    EXPECT_GT(move_and_resolve(to_rect(0, -0.01, 10, 10), {}, planks, {.drop = true}).box.y, 0_px);
}

/// A space with a floor at y = 100, whose bodies are 10 px square and fall.
struct Bench {
    Space space;
    BlockId floor = space.add_block({to_rect(-1000, 100, 2000, 16)});
    std::vector<BodyId> ids;

    Body& add(double x, double y, bool pushable = false) {
        return space.body(ids.emplace_back(space.add_body({.box = to_rect(x, y, 10, 10), .pushable = pushable})));
    }
    void run(int ticks, const std::function<void()>& before_each = [] {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            for (const BodyId id : ids) space.body(id).velocity.y += in_one_tick(Acceleration::whole(1800));
            before_each();
            space.step();
        }
    }
    void walk(Body& body, int speed, int ticks) {
        run(ticks, [&] { body.velocity.x = Speed::whole(speed); });
        body.velocity.x = {};
    }
    void drive(BlockId block, Point step, int ticks) {
        run(ticks, [&] { space.move_block(block, space.block(block).box.position() + step); });
    }
};

TEST(Space, SaysWhichBlockTileOrBodyWasHit) {
    Bench bench;
    bench.space.set_tiles({{20_px, 100_px}, {"...#"}});
    Body& body = bench.add(0, 90);
    bench.add(-50, 90);
    bench.walk(body, 600, 10);
    EXPECT_EQ(body.hit_x, (Hit{.box = to_rect(60, 0, 20, 100), .direction = 1}));
    EXPECT_EQ(body.hit_y->block, bench.floor);
    bench.walk(body, -600, 20);
    EXPECT_EQ(body.hit_x->body, bench.ids[1]);
    EXPECT_EQ(body.box.x, -39.99_px);
}

TEST(Space, NoticesBlocksAndTilesThatComeAndGo) {
    Bench bench;
    bench.space.set_tiles(TileMap({20_px, 100_px}, 4, 1));
    Body& body = bench.add(0, 90);
    bench.run(1);
    const BlockId wall = bench.space.add_block({to_rect(15, 0, 2, 100)});
    bench.walk(body, 60, 20);
    EXPECT_EQ(body.box.x, 4.99_px);
    bench.space.remove_block(wall);
    bench.space.set_tile(1, 0, TileMap::Tile::solid);
    bench.walk(body, 60, 20);
    EXPECT_EQ(body.box.x, 9.99_px);
    EXPECT_THROW(bench.space.remove_block(wall), std::out_of_range);
    EXPECT_THROW(bench.space.set_tile(4, 0, TileMap::Tile::solid), std::out_of_range);
}

TEST(Space, WalksOverAHillAtFullSpeedWithoutLeavingIt) {
    for (const double height : {12.0, 100.0}) {
        Bench bench;
        bench.space.add_block({.box = to_rect(20, 100 - height, 100, height), .rises = 1});
        bench.space.add_block({.box = to_rect(120, 100 - height, 100, height), .rises = -1});
        Body& body = bench.add(0, 90);
        for (int tick = 1; tick <= 80; ++tick) {
            bench.walk(body, 180, 1);
            ASSERT_TRUE(body.grounded && body.box.x == 3_px * tick) << tick;
        }
    }
}

TEST(Space, DropsThroughAPlankOnRequest) {
    Bench bench;
    bench.space.add_block({.box = to_rect(0, 50, 50, 4), .one_way = true});
    Body& body = bench.add(0, 30);
    bench.run(30);
    EXPECT_EQ(body.box.y, 39.99_px);
    body.drop = true;
    bench.run(30);
    EXPECT_EQ(body.box.y, 89.99_px);
}

TEST(Space, ALiftCarriesAStackAndItsNeighbourInEveryDirection) {
    for (const Point step : {Point{{}, -2_px}, {{}, 1_px}, {3_px, {}}, {-3_px, {}}, {2_px, -1_px}}) {
        Bench bench;
        const BlockId lift = bench.space.add_block({to_rect(0, 50, 50, 8)});
        const std::array bodies{&bench.add(10, 20), &bench.add(10, 35), &bench.add(20.01, 35)};
        bench.run(30);
        std::vector<Point> places;
        places.reserve(bodies.size());
        for (const Body* body : bodies) places.push_back(body->box.position() + Point{step.x * 20, step.y * 20});
        bench.drive(lift, step, 20);
        for (std::size_t at = 0; at < bodies.size(); ++at) {
            EXPECT_EQ(bodies.at(at)->box.position(), places[at]) << step << at;
            EXPECT_EQ(bodies.at(at)->ground_velocity, (Velocity{per_tick(step.x), per_tick(step.y)}));
        }
    }
}

TEST(Space, AOneWayLiftRaisesAStackAndIsDroppedThroughAsItSinks) {
    for (const int speed : {1, 40}) {
        Bench bench;
        const BlockId lift = bench.space.add_block({.box = to_rect(0, 50, 50, 8), .one_way = true});
        Body& lower = bench.add(10, 35);
        const Body& upper = bench.add(15, 20);
        bench.run(30);
        bench.drive(lift, {{}, -1_px * speed}, 20);
        EXPECT_EQ(upper.box.y, 29.98_px - 20_px * speed);
        lower.drop = true;
        bench.drive(lift, {{}, 2_px}, 5);
        EXPECT_GT(lower.box.bottom(), bench.space.block(lift).box.y);
    }
}

TEST(Space, ABodyThatIsPutOnALiftRidesAtOnceAndStaysInAZoneThatRidesAlong) {
    Bench bench;
    const BlockId lift = bench.space.add_block({to_rect(0, -100, 50, 8)});
    const ZoneId plate = bench.space.add_zone(to_rect(0, -102, 50, 2));
    const Body& rider = bench.add(10, -110);
    std::size_t crossings = 0;
    for (int tick = 1; tick <= 20; ++tick) {
        bench.space.move_zone(plate, to_point(tick * 2, tick * 3 - 102));
        bench.drive(lift, {2_px, 3_px}, 1);
        crossings += rider.crossings.size();
    }
    EXPECT_EQ(rider.box.position(), to_point(50, -50));
    EXPECT_EQ(crossings, 1U);
}

TEST(Space, AZoneThatPassesOverABodyIsEnteredAndLeft) {
    Bench bench;
    const ZoneId beam = bench.space.add_zone(to_rect(-50, 0, 1, 100));
    const Body& body = bench.add(0, 90);
    bench.space.move_zone(beam, to_point(50, 0));
    bench.run(1);
    EXPECT_EQ(body.crossings, (std::vector<Crossing>{{beam, true}, {beam, false}}));
}

TEST(Space, AStackThatIsPushedStaysUpright) {
    Bench bench;
    Body& hero = bench.add(0, 80);
    hero.box.height = 20_px;
    const Body& lower = bench.add(20, 90, true);
    const Body& upper = bench.add(20, 79, true);
    bench.run(10);
    bench.walk(hero, 300, 20);
    EXPECT_EQ(lower.box.x, 110.01_px);
    EXPECT_EQ(upper.box.x, lower.box.x);
}

TEST(Space, RefusesABoxWithNoSize) {
    EXPECT_THROW(Space().add_block({to_rect(0, 0, -5, 5)}), std::invalid_argument);
    EXPECT_THROW(Space().add_body({}), std::invalid_argument);
}

TEST(Space, ABlockPushesARowOfBodiesAndCrushesWhenThereIsNoRoom) {
    Bench bench;
    const BlockId ram = bench.space.add_block({to_rect(-20, 80, 10, 20)});
    bench.space.add_block({to_rect(100, 0, 10, 100)});
    const Body& far = bench.add(30, 90);
    const Body& first = bench.add(0, 90);
    bench.drive(ram, {4_px, {}}, 22);
    EXPECT_EQ(first.box.x, 78.01_px);
    EXPECT_EQ(far.box.x, 88.02_px);
    EXPECT_FALSE(first.crushed || far.crushed);
    bench.drive(ram, {4_px, {}}, 1);
    EXPECT_TRUE(far.crushed);
}

TEST(Space, ABodyPushesCratesAndCarriesWhatStandsOnThem) {
    Bench bench;
    bench.space.add_block({to_rect(100, 85, 10, 15)});
    Body& hero = bench.add(0, 90);
    const Body& crate = bench.add(20, 90, true);
    const Body& next = bench.add(40, 90, true);
    const Body& rider = bench.add(20, 70);
    bench.run(20);
    bench.walk(hero, 60, 40);
    EXPECT_EQ(hero.box.x, 40_px);
    EXPECT_EQ(hero.hit_x->body, bench.ids[1]);
    EXPECT_EQ(rider.box.x, crate.box.x);
    EXPECT_EQ(next.box.x, 60.02_px);
    bench.walk(hero, 60, 100);
    EXPECT_EQ(hero.box.x, 69.97_px);
}

TEST(Space, ACrateIsPushedUpASlope) {
    Bench bench;
    bench.space.add_block({.box = to_rect(40, 50, 200, 50), .rises = 1});
    Body& hero = bench.add(0, 90);
    const Body& crate = bench.add(20, 90, true);
    bench.walk(hero, 60, 150);
    EXPECT_NEAR(hero.box.x.to_double(), 150, 0.02);
    EXPECT_TRUE(crate.grounded && crate.box.y < 60_px);
}

TEST(Space, BodiesThatAreNotSolidPassThroughOthers) {
    Bench bench;
    Body& ghost = bench.add(0, 90);
    ghost.solid = false;
    const Body& crate = bench.add(20, 90, true);
    bench.walk(ghost, 60, 60);
    EXPECT_EQ(ghost.box.x, 60_px);
    EXPECT_EQ(crate.box.x, 20_px);
}

TEST(Space, ReportsZonesAlongTheWholeWayInOrder) {
    Bench bench;
    const ZoneId far = bench.space.add_zone(to_rect(200, 0, 200, 100));
    const ZoneId thin = bench.space.add_zone(to_rect(100, 0, 1, 100));
    Body& body = bench.add(0, 90);
    bench.walk(body, 18'000, 1);
    EXPECT_EQ(body.crossings, (std::vector<Crossing>{{thin, true}, {thin, false}, {far, true}}));
    bench.run(1);
    EXPECT_TRUE(body.crossings.empty());
    body.box.x = -500_px;
    bench.run(1);
    EXPECT_EQ(body.crossings, (std::vector<Crossing>{{far, false}})) << "being put elsewhere crosses nothing between";
}

TEST(Space, FreesABodyByTheShortestWay) {
    Bench bench;
    bench.space.add_block({to_rect(0, -5000, 3000, 5100)});
    const Body& shallow = bench.add(-7, 90);
    const Body& deep = bench.add(1500, -4000);
    bench.run(1);
    EXPECT_EQ(shallow.box.position(), to_point(-10, 90));
    EXPECT_EQ(deep.box.position(), to_point(1500, -5010));
}

}  // namespace
}  // namespace foothold
