// Tries each step of docs/collision.md on the platformer of by_hand.hpp, and adds a tile map and a slope to it.

#include "by_hand.hpp"

#include <iostream>
#include <string>

namespace by_hand {

constexpr double tile_size = 16;

// Returns the solid tiles that `area` reaches. All that is outside the map is air.
std::vector<Rect> solid_tiles_in(const std::vector<std::string>& map, Rect area) {
    // Rounding down, and not towards zero, keeps x = -1 out of column 0.
    const auto tile_at = [](double position) { return static_cast<int>(std::floor(position / tile_size)); };
    std::vector<Rect> tiles;
    const int last_row = std::min(tile_at(area.bottom()), static_cast<int>(map.size()) - 1);
    for (int row = std::max(tile_at(area.y), 0); row <= last_row; ++row) {
        const std::string& line = map[static_cast<std::size_t>(row)];
        const int last_column = std::min(tile_at(area.right()), static_cast<int>(line.size()) - 1);
        for (int column = std::max(tile_at(area.x), 0); column <= last_column; ++column) {
            if (line[static_cast<std::size_t>(column)] == '#')
                tiles.push_back({column * tile_size, row * tile_size, tile_size, tile_size});
        }
    }
    return tiles;
}

void tick_on_tiles(Platformer& game, const std::vector<std::string>& map, int direction, bool jump_pressed) {
    const double reach = std::max({game.run_speed, jump_speed, max_fall_speed}) / 60 + offset;
    const Rect box = game.player;
    game.blocks = solid_tiles_in(map, {box.x - reach, box.y - reach, box.width + 2 * reach, box.height + 2 * reach});
    game.tick(direction, jump_pressed);
}

// The slope runs from the bottom-left corner of its rectangle to the top-right one.
// Returns how far the box must move down to rest on it. A negative result means up.
double drop_to(Rect slope, Rect box) {
    const double foot = std::clamp(box.right(), slope.x, slope.right());
    const double ground = slope.bottom() - (foot - slope.x) / slope.width * slope.height;
    return ground - offset - box.bottom();
}

void tick_on_slope(Platformer& game, Rect slope, int direction, bool jump_pressed) {
    const double dx = game.run_speed * direction / 60;
    const Rect way = way_of(game.player, dx, 0);
    const bool over_slope = way.x < slope.right() && slope.x < way.right() && way.y < slope.bottom();
    if (!over_slope) return game.tick(direction, jump_pressed);

    // 1. Lift the player to where the slope will be after the step.
    game.shift(0, std::min(drop_to(slope, moved(game.player, dx, 0)), 0.0));

    // 2. Make the ordinary move.
    const bool was_walking = game.grounded;
    game.tick(direction, jump_pressed);

    // 3. Land on the slope. A player who was walking also follows it down.
    const double drop = drop_to(slope, game.player);
    const double reach = was_walking ? std::abs(dx) + offset : 0;
    if (game.vy >= 0 && drop <= reach) {
        game.shift(0, drop);
        game.vy = 0;
        game.grounded = true;
    }
}

void print(const char* what, const Platformer& game) {
    std::cout << what << ": " << game.player.x << ", " << game.player.y << '\n';
}

void run_into_a_wall(const char* what, Rules rules, double run_speed) {
    Platformer game{.rules = rules, .blocks = {{0, 100, 200, 16}, {120, 60, 16, 40}}, .run_speed = run_speed};
    for (int count = 0; count < 30; ++count) game.tick(0, false);
    for (int count = 0; count < 60 && game.player.x < 200; ++count) game.tick(1, false);
    print(what, game);
}

void run_over_tiles() {
    const std::vector<std::string> map{"........",  //
                                       ".......#",  //
                                       "########"};
    Platformer game;
    for (int count = 0; count < 90; ++count) tick_on_tiles(game, map, 1, false);
    print("tiles", game);
}

void ride_a_lift(const char* what, double dx, double dy) {
    Platformer game{.blocks = {{0, 100, 48, 8}}, .player = {16, 80, 16, 16}};
    Rect& lift = game.blocks[0];
    for (int count = 0; count < 30; ++count) game.tick(0, false);
    for (int count = 0; count < 30; ++count) {
        game.move_block(lift, dx, dy);
        game.tick(0, false);
    }
    print(what, game);
}

void be_pushed_into_a_wall() {
    Platformer game{.blocks = {{0, 80, 16, 20}, {0, 100, 200, 16}, {120, 60, 16, 40}}, .player = {40, 80, 16, 16}};
    Rect& pusher = game.blocks[0];
    while (!game.overlaps(pusher, game.player)) {
        game.tick(0, false);
        game.move_block(pusher, 2, 0);
    }
    print("crushed", game);
}

void run_over_a_hill() {
    const Rect slope{48, 68, 32, 32};
    Platformer game{.blocks = {{0, 100, 200, 16}, {80, 68, 120, 32}}, .player = {0, 83.99, 16, 16}};
    int ticks_in_the_air = 0;
    for (const int direction : {1, -1}) {
        for (int count = 0; count < 40; ++count) {
            tick_on_slope(game, slope, direction, false);
            if (!game.grounded) ++ticks_in_the_air;
        }
        print(direction > 0 ? "uphill" : "downhill", game);
    }
    std::cout << "ticks in the air: " << ticks_in_the_air << '\n';
}

}  // namespace by_hand

int main() {
    by_hand::run_into_a_wall("pushed out", {.sweep = false}, 180);
    by_hand::run_into_a_wall("fast, with no sweep", {.sweep = false}, 6000);
    by_hand::run_into_a_wall("fast, with the sweep", {}, 6000);
    by_hand::run_over_tiles();
    by_hand::ride_a_lift("carried up", 2, -1);
    by_hand::ride_a_lift("carried down", -2, 3);
    by_hand::be_pushed_into_a_wall();
    by_hand::run_over_a_hill();
}
