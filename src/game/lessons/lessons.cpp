#include "game/lessons/lessons.hpp"

namespace foothold {
namespace {

/// A distance below this is rounding error.
constexpr double hair = 1e-6;

double step_asked_for(const LessonTick& tick) { return tick.after.run_speed * tick.direction / 60; }
double step_made(const LessonTick& tick) { return tick.after.player.x - tick.before.player.x; }

bool meets_a_block(const LessonTick& tick, by_hand::Rect area) {
    const by_hand::Platformer correct;
    return std::ranges::any_of(tick.before.blocks, [&](by_hand::Rect block) { return correct.overlaps(area, block); });
}

bool is_stopped_by_nothing(const LessonTick& tick) {
    const bool jump_failed = tick.jump_pressed && tick.before.grounded && tick.after.player.y == tick.before.player.y;
    const bool step_failed = std::abs(step_made(tick)) < std::abs(step_asked_for(tick)) - hair &&
                             !meets_a_block(tick, way_of(tick.before.player, step_asked_for(tick), 0));
    return jump_failed || step_failed;
}

bool is_flung(const LessonTick& tick) {
    return std::abs(step_made(tick)) > std::abs(step_asked_for(tick)) + tick.after.player.width;
}

bool passes_through_a_block(const LessonTick& tick) {
    const by_hand::Rect from = tick.before.player;
    const double skipped = tick.after.player.x - from.right();
    return skipped > 0 && meets_a_block(tick, {from.right(), from.y, skipped, from.height});
}

bool is_left_behind(const LessonTick& tick) {
    for (std::size_t at = 0; at < tick.before.blocks.size(); ++at) {
        const double block_step = tick.after.blocks[at].x - tick.before.blocks[at].x;
        const double least_step = block_step + std::min(step_asked_for(tick), 0.0);
        if (block_step > 0 && tick.before.stands_on(tick.before.blocks[at]) && step_made(tick) < least_step - hair)
            return true;
    }
    return false;
}

/// The ground and the cliffs go on for this far, which is out of sight in any window.
constexpr double far_off = 2000;

constexpr by_hand::Rect ground_between(double left, double right, double top = 0) {
    return {left, top, right - left, far_off};
}
constexpr by_hand::Rect player_standing_at(double x, double ground = 0) { return {x, ground - 14, 12, 14}; }
/// It counts far above its picture, so that nobody jumps over it.
constexpr by_hand::Rect flag_standing_at(double x, double ground = 0) { return {x, ground - 128, 16, 128}; }

std::vector<by_hand::Rect> between_cliffs(std::vector<by_hand::Rect> blocks) {
    constexpr double top = -96;
    blocks.push_back(ground_between(-far_off, 0, top));
    blocks.push_back(ground_between(LessonRoom::width, far_off, top));
    return blocks;
}

Lesson touching_lesson() {
    return {
        .title = "Stuck to the floor",
        .rule = &by_hand::Rules::strict_overlap,
        .rule_name = "strict_overlap",
        .task =
            "Each room runs a small platformer with one rule of collision switched off. The red lines below are "
            "running now. Try to reach the flag.",
        .cause =
            "You cannot move! You stand on the floor, so you touch it. With <= a touch counts as an overlap, so the "
            "floor is in the way of every step and every jump.",
        .cure =
            "Touching is not overlapping. With < two boxes overlap only if one reaches into the other, so the floor "
            "that you stand on is not in your way.",
        .shows_bug = is_stopped_by_nothing,
        .room = {.blocks = between_cliffs({ground_between(0, LessonRoom::width)}),
                 .start = player_standing_at(96),
                 .flag = flag_standing_at(336)}};
}

Lesson seams_lesson() {
    constexpr int first_tile = 128;
    constexpr int end_of_tiles = 368;
    constexpr int tile = 16;
    std::vector<by_hand::Rect> tiles;
    for (int x = first_tile; x < end_of_tiles; x += tile) tiles.push_back({static_cast<double>(x), 0, tile, tile});
    std::vector blocks{ground_between(0, first_tile), ground_between(end_of_tiles, LessonRoom::width),
                       ground_between(first_tile, end_of_tiles, tile)};
    blocks.insert(blocks.end(), tiles.begin(), tiles.end());
    return {
        .title = "Caught on seams",
        .rule = &by_hand::Rules::one_axis,
        .rule_name = "one_axis",
        .task = "This floor is flat, but it is made of separate tiles. Walk across them to the flag.",
        .cause =
            "You are caught on a flat floor! Gravity makes each step go a little down as well, into the corner of the "
            "next tile. Did you hit its side or its top? The code has to guess, and it takes the tile for a wall.",
        .cure =
            "Move along one axis at a time. The sideways move stays above the floor, so it meets no tile. The move "
            "down comes after it, and can only meet a top. There is nothing to guess.",
        .shows_bug = is_stopped_by_nothing,
        .room = {.blocks = between_cliffs(blocks),
                 .start = player_standing_at(48),
                 .flag = flag_standing_at(392),
                 .tiles = tiles}};
}

Lesson offset_lesson() {
    // In IEEE 754 doubles, (0.3 - 14) + 14 is more than 0.3. The ledge is at a whole number, which has no error.
    constexpr double floor_top = 0.3;
    constexpr by_hand::Rect ledge{160, -32, 80, 12};
    return {
        .title = "Flung along the floor",
        .rule = &by_hand::Rules::offset,
        .rule_name = "offset",
        // The manual has no sweep yet at this step. With one, the same error would leave the player stuck instead.
        .other_rules = {.sweep = false},
        .task =
            "Step down onto the long floor, and walk to the flag. The red line puts you exactly on top of the floor "
            "when you land. Or does it?",
        .cause =
            "You were flung away! You are 14 px tall, and the floor is at y = 0.3.\n"
            "With rounding, (0.3 - 14) + 14 is 0.3000000000000007, so your feet were inside the floor. The next step "
            "took it for a wall, and pushed you out at its end.",
        .cure =
            "Stop a little short. You now land 0.01 px above the floor. That is too little to see, and far more than "
            "the rounding error, so your feet are never inside it.",
        .shows_bug = is_flung,
        .room = {.blocks = between_cliffs({ledge, ground_between(48, 400, floor_top)}),
                 .start = player_standing_at(168, ledge.y),
                 .flag = flag_standing_at(372, floor_top)}};
}

Lesson sweep_lesson() {
    // However a walking player enters the wind, a step of 24 px ends just before the wall, and the next beyond it.
    constexpr LessonWind wind{.area = {120, -96, 150, 96}, .speed = 24 * 60};
    constexpr by_hand::Rect wall{270, -160, 4, 176};
    constexpr double hollow = 16;
    return {
        .title = "Through a thin wall",
        .rule = &by_hand::Rules::sweep,
        .rule_name = "sweep",
        .task =
            "The game moves you in steps, or ticks: 60 a second. Walk into the wind, which makes each step 24 px long. "
            "The thin wall should stop you, and drop you at the flag.",
        .cause =
            "You went through the wall! The boxes show where you were on each tick. One is before the wall and the "
            "next is beyond it. None overlaps it, so the code never saw the wall.",
        .cure =
            "Sweep: look before you move. The code finds the nearest block along the whole step, and goes only that "
            "far. No speed is too high, and no wall is too thin.",
        .shows_bug = passes_through_a_block,
        .room = {.blocks = between_cliffs({ground_between(0, 224), ground_between(224, wall.right(), hollow), wall}),
                 .start = player_standing_at(48),
                 .flag = {246, hollow - 8, 16, 8},
                 .wind = wind}};
}

Lesson carry_lesson() {
    // The lift is faster than the player, who therefore cannot keep up by running.
    constexpr LessonLift lift{.deck = {96, 0, 80, 8}, .mast = {172, -64, 4, 64}, .speed = 240, .distance = 224};
    return {
        .title = "Left behind by a lift",
        .rule = &by_hand::Rules::carry,
        .rule_name = "carry",
        .task = "Step onto the lift. It should take you across the gap to the flag.",
        .cause =
            "The lift left without you! Collision only keeps you out of a block. Nothing ties you to the block that "
            "you stand on, so it slides away from under your feet.",
        .cure =
            "Carry the rider. A player who stands on a block makes the same move as the block does. In the air you "
            "are not carried, so do not jump on the way.",
        .shows_bug = is_left_behind,
        .room = {.blocks = between_cliffs({ground_between(0, 96), ground_between(400, LessonRoom::width)}),
                 .start = player_standing_at(32),
                 .flag = {390, -128, 40, 128},
                 .lift = lift}};
}

}  // namespace

std::span<const Lesson> all_lessons() {
    static const std::vector lessons{touching_lesson(), seams_lesson(), offset_lesson(), sweep_lesson(),
                                     carry_lesson()};
    return lessons;
}

}  // namespace foothold
