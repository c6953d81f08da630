// Changes to a level, or to how it is played, that must make no difference.

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <set>

#include "sim/random_levels.hpp"
#include "sim/replay.hpp"

namespace foothold::testing_support {
namespace {

void check_plays_alike(const Level& level, const Level& variant) {
    const std::vector<Keys> script = random_keys();
    RC_LOG() << describe(level, script);
    Simulation one(level);
    Simulation other(variant);
    for (const Keys keys : script) {
        one.advance(keys);
        other.advance(keys);
        if (one.state().player == other.state().player) continue;
        RC_LOG() << describe(variant, {}) << one.state().player.position << " against "
                 << other.state().player.position;
        RC_FAIL("they part on tick " + std::to_string(one.state().tick));
    }
}

template <typename Item>
void shuffle(std::vector<Item>& items) {
    for (std::size_t at = 1; at < items.size(); ++at) {
        std::swap(items[at], items[static_cast<std::size_t>(pick(0, static_cast<int>(at)))]);
    }
}

TEST(Equivalence, TheOrderOfBlocksIsIrrelevant) {
    check_property([] {
        const Level level = random_level();
        Level shuffled = level;
        shuffle(shuffled.blocks);
        shuffle(shuffled.live_blocks);
        shuffle(shuffled.slopes);
        RC_ASSERT(fingerprint(level) == fingerprint(shuffled));
        check_plays_alike(level, shuffled);
    });
}

TEST(Equivalence, SoIsTheOrderOfCratesAndHunters) {
    check_property([] {
        Level level = random_room();
        add_moving_blocks(level);
        if (pick(0, 1) == 1) add_slopes(level);
        for (LiveBlock& block : level.live_blocks) block.belt = Speed::whole(60 * pick(-1, 1));
        add_bodies(level);
        Level shuffled = level;
        shuffle(shuffled.entities);
        RC_ASSERT(fingerprint(level) == fingerprint(shuffled));
        const auto boxes_in = [](const Simulation& it) {
            std::multiset<Rect> boxes;
            for (const std::uint32_t at : it.world().bodies())
                boxes.insert(it.world().entity_box(at, it.state().machinery));
            return boxes;
        };
        const std::vector<Keys> script = random_keys();
        RC_LOG() << describe(level, script);
        std::array both{Simulation(level), Simulation(shuffled)};
        // Of two enemies that are met at one moment, the first in the list is met first.
        for (Simulation& it : both) it.state().no_damage = true;
        for (const Keys keys : script) {
            for (Simulation& it : both) it.advance(keys);
            RC_ASSERT(both[0].state().player == both[1].state().player);
            RC_ASSERT(boxes_in(both[0]) == boxes_in(both[1]));
        }
    });
}

/// Cuts `box` in two, often very near an edge, and returns the second piece. A one-way block has only one top.
Rect cut_off(Rect& box, BlockType type) {
    const bool level_cut = type == BlockType::solid && pick(0, 1) == 1;
    const Length whole = level_cut ? box.height : box.width;
    const std::array places{whole / 2, whole / 3, 0.002_px, whole - 0.002_px};
    const Length first = places.at(static_cast<std::size_t>(pick(0, 3)));
    const Rect second = level_cut ? Rect{box.x, box.y + first, box.width, whole - first}
                                  : Rect{box.x + first, box.y, whole - first, box.height};
    (level_cut ? box.height : box.width) = first;
    return second;
}

TEST(Equivalence, AbuttingBlocksActAsOne) {
    check_property([] {
        Level level = random_room();
        if (pick(0, 1) == 1) add_moving_blocks(level);
        Level split = level;
        for (std::size_t at = 0; at < level.blocks.size(); ++at) {
            Block piece = split.blocks[at];
            piece.box = cut_off(split.blocks[at].box, piece.type);
            split.blocks.push_back(piece);
        }
        for (std::size_t at = 0; at < level.live_blocks.size(); ++at) {
            LiveBlock piece = split.live_blocks[at];
            piece.box = cut_off(split.live_blocks[at].box, piece.type);
            change_stops(piece.travel, [&](Point& stop) {
                stop = stop + piece.box.position() - level.live_blocks[at].box.position();
            });
            split.live_blocks.push_back(piece);
        }
        check_plays_alike(level, split);
    });
}

Level mirrored(Level level) {
    const auto flip = [](Length& x, Length width) { x = -x - width; };
    const auto flip_traveller = [&](auto& part) {
        flip(part.box.x, part.box.width);
        change_stops(part.travel, [&](Point& stop) { flip(stop.x, part.box.width); });
    };
    flip(level.spawn.x, level.tuning.width);
    flip(level.bounds.x, level.bounds.width);
    for (Block& block : level.blocks) flip(block.box.x, block.box.width);
    for (Trigger& trigger : level.triggers) {
        flip_traveller(trigger);
        trigger.push.x = -trigger.push.x;
    }
    for (auto* blocks : {&level.live_blocks, &level.slopes}) {
        for (LiveBlock& block : *blocks) {
            flip_traveller(block);
            block.belt = -block.belt;
            if (block.slope) block.slope = block.slope == Side::left ? Side::right : Side::left;
        }
    }
    for (Entity& entity : level.entities) {
        flip_traveller(entity);
        entity.facing = entity.facing == Facing::left ? Facing::right : Facing::left;
    }
    return level;
}

Keys mirrored(Keys keys) {
    const bool left = keys.has(Key::left);
    keys.set(Key::left, keys.has(Key::right));
    keys.set(Key::right, left);
    return keys;
}

Player mirrored(Player player, Length width) {
    player.position.x = -player.position.x - width;
    player.velocity.x = -player.velocity.x;
    player.ground_velocity.x = -player.ground_velocity.x;
    player.belt_speed = -player.belt_speed;
    player.kept_speed = -player.kept_speed;
    player.facing = -player.facing;
    return player;
}

TEST(Equivalence, LeftAndRightMirrorEachOther) {
    check_property([] {
        Level level = random_level();
        // A plain walker's height on a slope is rounded from the left, which a crate that lands on it would show.
        if (!level.slopes.empty() && World(level).has_crates())
            std::erase_if(level.entities, [](const Entity& it) { return it.keeps_to_the_ground() && !it.hunts(); });
        const std::vector<Keys> script = random_keys();
        RC_LOG() << describe(level, script);
        Simulation one(level);
        Simulation other(mirrored(level));
        bool just_appeared = true;
        for (const Keys keys : script) {
            // The one asymmetry: a player appears facing right.
            if (just_appeared) other.state().player.facing = -one.state().player.facing;
            RC_ASSERT(one.state().player == mirrored(other.state().player, level.tuning.width));
            for (const std::uint32_t at : one.world().bodies()) {
                const Rect box = one.world().entity_box(at, one.state().machinery);
                const Rect twin = other.world().entity_box(at, other.state().machinery);
                RC_ASSERT(box.x == -twin.right() && box.y == twin.y);
            }
            just_appeared = !one.state().player.alive();
            RC_ASSERT(std::ranges::equal(one.advance(keys), other.advance(mirrored(keys))));
        }
    });
}

TEST(Equivalence, ACopiedStateResumesAlikeInAnyWorkspace) {
    check_property([] {
        const Level level = random_level();
        const std::vector<Keys> script = random_keys();
        RC_LOG() << describe(level, script);
        Simulation original(level);
        const World& world = original.world();
        // As in a route search, this one has last served some other state.
        Workspace used(world);
        State other = initial_state(world);
        for (const Keys keys : script) {
            Workspace fresh(world);
            step(world, other, mirrored(keys), used);
            std::array copies{original.state(), original.state()};
            const std::span<const Event> events = original.advance(keys);
            RC_ASSERT(std::ranges::equal(events, step(world, copies[0], keys, fresh)));
            RC_ASSERT(std::ranges::equal(events, step(world, copies[1], keys, used)));
            RC_ASSERT(copies[0] == original.state() && copies[1] == original.state());
        }
    });
}

}  // namespace
}  // namespace foothold::testing_support
