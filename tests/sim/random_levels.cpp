#include "sim/random_levels.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

#include "formats/level_file.hpp"

namespace foothold::testing_support {
namespace {

constexpr Length grid = 8_px;
constexpr int room_cells = 14;

template <typename Value>
Value one_of(std::initializer_list<Value> values) {
    return values.begin()[pick(0, static_cast<int>(values.size()) - 1)];
}

bool one_in(int count) { return pick(1, count) == count; }

Length near_grid(int least_cell, int most_cell) {
    const int thousandths = one_of({0, 0, 0, 0, 0, 0, 0, 0, 10, -10, 5, -5, 11, -11, 1, 20, 3000, -4000});
    return grid * pick(least_cell, most_cell) + Length::thousandths(thousandths);
}

Point random_point() { return {near_grid(0, room_cells - 1), near_grid(0, room_cells - 1)}; }

Rect random_rect() {
    const auto side = [] { return one_in(12) ? 0.005_px : near_grid(1, 5); };
    return rect_at(random_point(), {side(), side()});
}

BlockType random_type() { return one_in(4) ? BlockType::one_way : BlockType::solid; }

Speed random_speed() {
    return Speed::thousandths(one_of({60'000, 120'000, 480'000, 37'777, 600, 1'500'000, 50'000'000}));
}

Tuning random_tuning() {
    Tuning tuning = tuning_for(one_of({Preset::classic, Preset::modern, Preset::agile}));
    tuning.width = one_of({16_px, 8_px, 12_px});
    tuning.height = one_of({16_px, 8_px, 14_px});
    tuning.step_height = one_of({0_px, 0_px, 8_px});
    tuning.abilities.set(Ability::wall_jump, one_in(2));
    tuning.abilities.set(Ability::dash, one_in(2));
    if (one_in(2)) tuning.run_speed = random_speed();
    if (one_in(4)) tuning.jump_speed = random_speed();
    if (one_in(4)) tuning.dash_speed = random_speed();
    if (one_in(4)) {
        tuning.gravity = Acceleration::whole(one_of({0, 30, 50'000, 5'000'000}));
        tuning.max_fall_speed = Speed::whole(100'000);
    }
    return tuning;
}

Travel random_travel(Point from) {
    Travel travel{.path = {}, .speed = random_speed(), .wait_ticks = one_of({0, 0, 5})};
    std::vector<Point> stops;
    for (int legs = one_of({1, 1, 2}); legs > 0; --legs) {
        const Point to = random_point();
        from = one_of<Point>({{to.x, from.y}, {from.x, to.y}, to});
        stops.push_back(from);
    }
    travel.path = Path(stops);
    return travel;
}

bool covers_spawn(const Level& level, const Rect& box) {
    return overlaps(box, rect_at(level.spawn, level.tuning.size()));
}

Link random_link() { return one_in(3) ? Link{one_of({"a", "b"}), !one_in(3)} : Link{}; }

}  // namespace

int pick(int least, int most) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)); }

Level random_room() {
    Level level;
    level.tuning = random_tuning();
    level.bounds = {{}, {}, grid * room_cells, grid * (room_cells + 2)};
    level.spawn = {near_grid(1, room_cells - 3), near_grid(0, room_cells - 3)};
    level.blocks.push_back({{{}, grid * room_cells, level.bounds.width - (one_in(4) ? 16_px : 0_px), grid}});
    for (int count = pick(2, 16); count > 0; --count) {
        const Block block{random_rect(), random_type()};
        if (!covers_spawn(level, block.box)) level.blocks.push_back(block);
    }
    return level;
}

void add_moving_blocks(Level& level) {
    for (int count = pick(1, 5); count > 0; --count) {
        LiveBlock block{.box = random_rect(), .type = random_type()};
        block.travel = random_travel(block.box.position());
        if (!covers_spawn(level, block.box)) level.live_blocks.push_back(block);
    }
}

void add_other_parts(Level& level) {
    for (int count = pick(0, 5); count > 0; --count) {
        LiveBlock block{.box = random_rect(), .type = random_type(), .link = random_link(), .return_ticks = 9};
        if (one_in(3)) block.crumble_ticks = 3;
        if (one_in(4)) block.lock = "a";
        if (one_in(3)) {
            block.travel = random_travel(block.box.position());
            block.start = one_of({Start::at_once, Start::on_switch, Start::on_ride});
        }
        if (!block.link.active || !covers_spawn(level, block.box)) level.live_blocks.push_back(block);
    }
    for (int count = pick(1, 8); count > 0; --count) {
        using enum TriggerType;
        Trigger trigger{.box = random_rect(),
                        .type = one_of({zone, hazard, checkpoint, checkpoint, ladder, ladder, door, lever, lever}),
                        .link = random_link()};
        if (trigger.type == lever) {
            trigger.signal.targets = std::vector<std::string>{one_of({"a", "b"})};
            trigger.signal.action = one_of({SwitchAction::toggle, SwitchAction::on, SwitchAction::off});
            trigger.signal.delay_ticks = one_of({0, 0, 4});
            trigger.signal.once = one_in(4);
            // A block that appears on its own switch nearly always has to wait for the player.
            if (one_in(2))
                level.live_blocks.push_back({.box = trigger.box, .link = {*trigger.signal.targets.begin(), false}});
        }
        level.triggers.push_back(trigger);
    }
    for (int count = pick(0, 5); count > 0; --count) {
        const auto type = static_cast<EntityType>(pick(0, static_cast<int>(EntityType::prop)));
        level.entities.push_back(default_entity(type, random_point()));
        level.entities.back().link = type == EntityType::key ? Link{"a"} : random_link();
    }
}

void add_slopes(Level& level) {
    for (int count = pick(1, 6); count > 0; --count) {
        LiveBlock slope{.box = random_rect(), .type = random_type(), .slope = one_of({Side::left, Side::right})};
        // Most stand on the floor or on another, as real ones do.
        if (one_in(2)) slope.box.y = grid * room_cells - slope.box.height;
        if (!level.slopes.empty() && one_in(3)) {
            const LiveBlock& last = level.slopes.back();
            slope.slope = last.slope;
            slope.box = rect_at(
                {last.rises() > 0 ? last.box.right() : last.box.x - slope.box.width, last.box.y - slope.box.height},
                slope.box.size());
        }
        if (one_in(6)) slope.belt = random_speed();
        if (!covers_spawn(level, slope.box)) level.slopes.push_back(slope);
    }
}

void add_later_parts(Level& level) {
    if (one_in(3)) {
        level.bounds = hull(level.bounds, rect_at(level.spawn, level.tuning.size()));
        level.ceiling = true;
    }
    level.tuning.abilities.set(Ability::air_jump, one_in(3));
    for (LiveBlock& block : level.live_blocks) {
        if (one_in(4)) block.grip = Ratio{100};
        if (one_in(4)) block.belt = random_speed() * one_of({-1, 1});
        if (one_in(4)) block.travel.repeats = false;
    }
    const auto push = [] { return Length::whole(one_of({0, 0, 90, -90, 400, -400, 30'000})); };
    for (int count = pick(0, 3); count > 0; --count) {
        level.triggers.push_back({.box = random_rect(),
                                  .type = one_of({TriggerType::water, TriggerType::wind, TriggerType::secret}),
                                  .push = {push(), push()}});
    }
    level.triggers.push_back({.box = random_rect(), .link = {"yard"}});
    for (Trigger& trigger : level.triggers) {
        if (trigger.type == TriggerType::door && one_in(2)) trigger.exit = "yard";
        if (trigger.type == TriggerType::lever && one_in(2)) trigger.signal.duration_ticks = 7;
        if (!one_in(4)) continue;
        trigger.travel = random_travel(trigger.box.position());
        trigger.travel.repeats = one_in(2);
        if (trigger.type != TriggerType::lever)
            trigger.start = one_of({Start::at_once, Start::on_switch, Start::on_ride});
    }
    for (Entity& entity : level.entities) {
        if (entity.type == EntityType::power)
            entity.abilities = std::vector<std::string>{one_of({"dash", "air_jump", "wall_jump"})};
        if (entity.type != EntityType::cannon) continue;
        entity.period_ticks = one_of({1, 7, 40});
        entity.travel.speed = random_speed();
    }
}

void add_bodies(Level& level) {
    using enum EntityType;
    for (int count = pick(2, 9); count > 0; --count) {
        Entity body = default_entity(one_of({crate, crate, crate, walker, flyer}), random_point());
        if (body.type == crate) {
            body.box.width = body.box.height = one_of({16_px, 16_px, 8_px});
        } else {
            body.chase = one_of({40_px, 400_px});
            body.hits.value = one_of({1, 2});
            body.stompable = !one_in(4);
            body.facing = one_of({Facing::left, Facing::right});
            if (one_in(3)) body.travel.speed = random_speed();
        }
        if (body.type == walker && one_in(2)) {
            body.hop = Speed::whole(one_of({120, 400}));
            body.period_ticks = one_of({1, 25});
            if (one_in(2)) body.chase = {};
        }
        level.entities.push_back(body);
        // A walker starts on the ground below where it is put.
        const World world(level);
        const Machinery& start = world.initial_machinery();
        const Rect box = world.entity_box(level.entities.size() - 1, start);
        int others = 0;
        world.for_each_part_in(box, [&](PartRef part) {
            others += part.list != Subject::trigger && overlaps(world.box_of(part, start), box) ? 1 : 0;
        });
        if (others > 1 || covers_spawn(level, box) || !contains(level.bounds, box) ||
            world.block_index().any_overlapping(box) || world.slope_index().any_overlapping(box))
            level.entities.pop_back();
    }
}

void add_signals(Level& level) {
    const auto signal = [] {
        return Signal{.targets = std::vector<std::string>{one_of({"a", "b"})},
                      .action = one_of({SwitchAction::toggle, SwitchAction::on, SwitchAction::off})};
    };
    const auto blink = [] { return Blink{one_of({1, 9}), one_of({1, 14})}; };
    level.tuning.health.value = one_of({1, 3});
    for (int count = pick(0, 2); count > 0; --count)
        level.triggers.push_back({.box = random_rect(), .type = TriggerType::plate, .signal = signal()});
    for (Trigger& trigger : level.triggers) {
        if (trigger.type == TriggerType::hazard && one_in(2)) trigger.blink = blink();
    }
    for (LiveBlock& block : level.live_blocks) {
        if (one_in(4)) block.blink = blink();
        block.breakable = one_in(4);
        if (one_in(4)) block.link.needs.value = 2;
    }
    for (Entity& entity : level.entities) {
        if (!entity.traits().signals || one_in(2)) continue;
        entity.signal = signal();
        entity.signal.delay_ticks = one_of({0, 3});
    }
}

Level random_level() {
    Level level = random_room();
    add_moving_blocks(level);
    add_other_parts(level);
    if (one_in(2)) add_slopes(level);
    if (one_in(2)) add_later_parts(level);
    if (one_in(2)) add_bodies(level);
    if (one_in(2)) add_signals(level);
    return level;
}

std::vector<Keys> random_keys() {
    std::vector<Keys> script;
    for (int runs = pick(1, 30); runs > 0; --runs) {
        const int sideways = pick(-2, 2);
        const int upright = pick(-2, 2);
        Keys keys;
        keys.set(Key::left, sideways < 0);
        keys.set(Key::right, sideways > 0);
        keys.set(Key::up, upright == -2);
        keys.set(Key::down, upright == 2);
        keys.set(Key::jump, one_in(2));
        keys.set(Key::dash, one_in(5));
        keys.set(Key::give_up, one_in(40));
        script.insert(script.end(), static_cast<std::size_t>(pick(1, 16)), keys);
    }
    return script;
}

void check_property(const std::function<void()>& property) {
    EXPECT_TRUE(rc::check(testing::UnitTest::GetInstance()->current_test_info()->name(), [&] { property(); }));
}

std::string describe(const Level& level, const std::vector<Keys>& keys) {
    std::ostringstream text;
    text << write_level(level);
    KeyScript script;
    for (const Keys held : keys) script.append(held);
    text << "\nkeys " << to_string(script) << '\n';
    return text.str();
}

}  // namespace foothold::testing_support
