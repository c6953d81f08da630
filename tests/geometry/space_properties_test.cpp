// What holds for the collision library in any scene. The oracles scan every block, and share no code with the sweep.

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <foothold/space.hpp>
#include <map>
#include <random>
#include <set>

#include "support/levels.hpp"

namespace foothold {
namespace {

class Dice {
public:
    Dice() : engine_(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>())) {}

    /// From `least` to `most`, both included.
    int roll(int least, int most) {
        return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
    }
    /// Edges lie on a coarse grid or an offset away from it, so that flush contacts and exact fits are common.
    Length edge(int least, int most) { return 8_px * roll(least, most) + collision_offset * (roll(-3, 3) / 3); }
    Rect box(int largest) { return {edge(0, 24), edge(0, 16), 8_px * roll(1, largest), 8_px * roll(1, 2)}; }

private:
    std::mt19937 engine_;
};

struct Scene {
    struct Order {
        Speed run;
        bool jumps;
        bool drops;
    };

    std::vector<Obstacle> blocks;
    std::vector<std::string> tiles;
    std::vector<Rect> zones;
    std::vector<Body> bodies;
    /// For each body, what it does for each ten ticks.
    std::vector<std::vector<Order>> orders;
};

constexpr int scene_ticks = 120;
constexpr Size scene_cell{16_px, 16_px};

/// A block's `motion` is how far it goes in a tick. It turns round every 20.
Scene random_scene(Dice& dice, bool with_movers) {
    Scene scene;
    scene.blocks.push_back({to_rect(-2000, 160, 4000, 16)});
    for (int count = dice.roll(2, 9); count > 0; --count) {
        Obstacle block{.box = dice.box(6), .one_way = dice.roll(0, 3) == 0};
        const int kind = dice.roll(0, 3);
        if (kind == 0) block.rises = static_cast<std::int8_t>(dice.roll(0, 1) * 2 - 1);
        if (kind == 1 && with_movers) block.motion = {1_px * dice.roll(-3, 3), 1_px * dice.roll(-3, 3)};
        scene.blocks.push_back(block);
    }
    scene.tiles.assign(10, std::string(14, '.'));
    for (int count = dice.roll(0, 14); count > 0; --count) {
        scene.tiles.at(static_cast<std::size_t>(dice.roll(4, 9))).at(static_cast<std::size_t>(dice.roll(0, 13))) =
            std::string_view("##-/\\").at(static_cast<std::size_t>(dice.roll(0, 4)));
    }
    for (int count = 0; count < 3; ++count) scene.zones.push_back(dice.box(8));
    for (int count = dice.roll(1, 4); count > 0; --count) {
        scene.bodies.push_back({.box = {48_px * count, -80_px, 8_px * dice.roll(1, 2), 8_px * dice.roll(1, 2)},
                                .pushable = dice.roll(0, 1) == 1,
                                .step_height = 4_px * dice.roll(0, 1),
                                .corner_correction = 4_px * dice.roll(0, 1)});
        std::vector<Scene::Order>& orders = scene.orders.emplace_back(scene_ticks / 10);
        for (Scene::Order& order : orders) {
            const int speed = dice.roll(0, 9) == 0 ? 1500 : 90;
            order = {Speed::whole(dice.roll(-2, 2) * speed), dice.roll(0, 2) == 0, dice.roll(0, 3) == 0};
        }
    }
    return scene;
}

class ScenePlay {
public:
    explicit ScenePlay(const Scene& scene) : scene_(scene) {
        for (const Obstacle& block : scene.blocks) blocks_.push_back(space.add_block(block));
        space.set_tiles({scene_cell, scene.tiles});
        for (const Rect& zone : scene.zones) space.add_zone(zone);
        for (const Body& body : scene.bodies) bodies.push_back(&space.body(space.add_body(body)));
    }

    /// Returns false when the scene is over.
    bool step() {
        for (std::size_t at = 0; at < blocks_.size(); ++at) {
            const Point motion = scene_.blocks[at].motion;
            const Point place = space.block(blocks_[at]).box.position();
            if (motion != Point{}) space.move_block(blocks_[at], tick_ / 20 % 2 == 0 ? place + motion : place - motion);
        }
        for (std::size_t at = 0; at < bodies.size(); ++at) {
            Body& body = *bodies[at];
            const Scene::Order order = scene_.orders[at].at(tick_ / 10);
            body.velocity = {order.run, body.velocity.y + Speed::whole(30)};
            if (order.jumps && body.grounded) body.velocity.y = Speed::whole(-400);
            body.drop = order.drops;
        }
        space.step();
        return ++tick_ < scene_ticks;
    }

    Space space;
    std::vector<Body*> bodies;

private:
    Scene scene_;
    std::vector<BlockId> blocks_;
    std::size_t tick_ = 0;
};

std::vector<Obstacle> tiles_as_blocks(const Scene& scene) {
    std::vector<Obstacle> blocks;
    for (int row = 0; row < std::ssize(scene.tiles); ++row) {
        for (int column = 0; column < std::ssize(scene.tiles.front()); ++column) {
            const char tile = scene.tiles[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
            const auto rises = static_cast<std::int8_t>(tile == '/' ? 1 : tile == '\\' ? -1 : 0);
            if (tile != '.') blocks.push_back({to_rect(column * 16, row * 16, 16, 16), tile == '-', rises});
        }
    }
    return blocks;
}

bool is_inside(const Rect& box, const Obstacle& block) {
    if (block.one_way || !overlaps(box, block.box)) return false;
    const Length run = block.rises > 0 ? box.right() - block.box.x : block.box.right() - box.x;
    const double share = block.rises == 0 ? 1 : std::min(run.to_double() / block.box.width.to_double(), 1.0);
    return box.bottom().to_double() > block.box.bottom().to_double() - share * block.box.height.to_double() + 1e-6;
}

TEST(AnySpace, LeavesNoBodyInABlockUnlessItIsCrushed) {
    EXPECT_TRUE(rc::check([] {
        Dice dice;
        const Scene scene = random_scene(dice, true);
        for (ScenePlay play(scene); play.step();) {
            std::vector<Obstacle> blocks = tiles_as_blocks(scene);
            for (std::uint32_t id = 0; id < scene.blocks.size(); ++id) blocks.push_back(play.space.block(BlockId{id}));
            for (const Body* body : play.bodies) {
                RC_ASSERT(body->crushed ||
                          std::ranges::none_of(blocks, [&](const Obstacle& it) { return is_inside(body->box, it); }));
            }
        }
    }));
}

TEST(AnySpace, KeepsBodiesApartUntilOneIsCrushed) {
    EXPECT_TRUE(rc::check([] {
        Dice dice;
        ScenePlay play(random_scene(dice, true));
        while (play.step() && std::ranges::none_of(play.bodies, &Body::crushed)) {
            for (const Body* one : play.bodies) {
                for (const Body* other : play.bodies) RC_ASSERT(one == other || !overlaps(one->box, other->box));
            }
        }
    }));
}

/// A block's id depends on the order of adding, and a tile has none.
Body without_block_ids(Body body) {
    if (body.hit_x) body.hit_x->block.reset();
    if (body.hit_y) body.hit_y->block.reset();
    return body;
}

TEST(AnySpace, PlaysAlikeWhateverTheOrderOfItsBlocksAndWithTilesAsBlocks) {
    EXPECT_TRUE(rc::check([] {
        Dice dice;
        const Scene scene = random_scene(dice, true);
        Scene other = scene;
        std::ranges::copy(tiles_as_blocks(scene), std::back_inserter(other.blocks));
        other.tiles.clear();
        for (int at = 1; at < std::ssize(other.blocks); ++at)
            std::swap(other.blocks[static_cast<std::size_t>(at)],
                      other.blocks[static_cast<std::size_t>(dice.roll(0, at))]);
        for (ScenePlay first(scene), second(other); first.step() && second.step();) {
            for (std::size_t at = 0; at < scene.bodies.size(); ++at)
                RC_ASSERT(without_block_ids(*first.bodies[at]) == without_block_ids(*second.bodies[at]));
        }
    }));
}

TEST(AnySpace, ReportsEntersAndExitsInTurnThatTellWhereEachBodyIs) {
    EXPECT_TRUE(rc::check([] {
        Dice dice;
        const Scene scene = random_scene(dice, true);
        std::map<std::pair<const Body*, ZoneId>, bool> inside;
        for (ScenePlay play(scene); play.step();) {
            for (const Body* body : play.bodies) {
                for (const Crossing crossing : body->crossings)
                    RC_ASSERT(std::exchange(inside[std::pair(body, crossing.zone)], crossing.entered) !=
                              crossing.entered);
                for (std::uint32_t id = 0; id < scene.zones.size(); ++id)
                    RC_ASSERT(inside[std::pair(body, ZoneId{id})] == overlaps(body->box, scene.zones[id]));
            }
        }
    }));
}

TEST(AnySpace, ACopyGoesOnAlike) {
    EXPECT_TRUE(rc::check([] {
        Dice dice;
        ScenePlay play(random_scene(dice, false));
        for (int ticks = dice.roll(1, 60); ticks > 0; --ticks) play.step();
        Space copy = play.space;
        for (int tick = 0; tick < 20; ++tick) play.space.step();
        for (int tick = 0; tick < 20; ++tick) copy.step();
        for (std::uint32_t id = 0; id < play.bodies.size(); ++id) RC_ASSERT(copy.body(BodyId{id}) == *play.bodies[id]);
    }));
}

TEST(DynamicIndex, AgreesWithALinearScan) {
    EXPECT_TRUE(rc::check([] {
        Dice dice;
        DynamicIndex index;
        std::map<DynamicIndex::Key, Rect> boxes;
        const int keys = dice.roll(1, 80);
        for (int change = 0; change < 600; ++change) {
            const auto key = static_cast<DynamicIndex::Key>(dice.roll(0, keys));
            if (dice.roll(0, keys) < 2) {
                index.erase(key);
                boxes.erase(key);
            } else {
                index.put(key, boxes[key] = dice.box(4));
            }
            if (dice.roll(0, 4) > 0) continue;
            const Rect area = dice.box(12);
            std::multiset<DynamicIndex::Key> scanned;
            std::multiset<DynamicIndex::Key> found;
            for (const auto& [other, box] : boxes) {
                if (overlaps(box, area)) scanned.insert(other);
            }
            index.for_each_overlapping(area, [&](DynamicIndex::Key other) { found.insert(other); });
            RC_ASSERT(found == scanned);
        }
    }));
}

}  // namespace
}  // namespace foothold
