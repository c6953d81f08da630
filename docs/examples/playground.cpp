// A small game on the collision library, with a tile map, planks, slopes, a lift, an enemy, a crate and a zone.
// It has no collision code of its own: it sets velocities, calls `Space::step`, and reads what happened.
//
//     playground            plays: arrows to run, Space to jump, Down with Space to drop through a plank
//     playground --trace    reads "LEFT RIGHT DOWN JUMP" as 0 or 1 for each tick, and prints what happens
//
// Push the crate onto the plate. That opens the gate at the top of the lift.

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <array>
#include <foothold/space.hpp>
#include <iostream>
#include <string_view>

using namespace foothold;

namespace {

constexpr Speed run_speed = Speed::whole(120);
constexpr Speed jump_speed = Speed::whole(460);
constexpr Speed max_fall_speed = Speed::whole(320);
constexpr Speed enemy_speed = Speed::whole(30);
constexpr Acceleration gravity = Acceleration::whole(1800);
constexpr Rect spawn{24_px, 226_px, 12_px, 14_px};
constexpr Rect view{0_px, 0_px, 480_px, 272_px};

TileMap make_tiles() {
    return {{16_px, 16_px},
            {
                R"(##############################)",
                R"(#.............#..............#)",
                R"(#.............#..............#)",
                R"(#............................#)",
                R"(#............................#)",
                R"(#......###################...#)",
                R"(#........................#...#)",
                R"(#............................#)",
                R"(#............................#)",
                R"(#---.........................#)",
                R"(#............................#)",
                R"(#............................#)",
                R"(#---.........................#)",
                R"(#....../##\..................#)",
                R"(#...../####\......#..........#)",
                R"(##########################...#)",
                R"(##############################)",
            }};
}

struct Keys {
    bool left = false;
    bool right = false;
    bool down = false;
    bool jump = false;
};

struct Game {
    Space space;
    BodyId hero = space.add_body({.box = spawn, .corner_correction = 4_px});
    BodyId crate = space.add_body({.box = {368_px, 224_px, 16_px, 16_px}, .pushable = true});
    std::optional<BodyId> enemy = space.add_body({.box = {224_px, 228_px, 14_px, 12_px}});
    BlockId lift = space.add_block({.box = {416_px, 240_px, 48_px, 8_px}});
    std::optional<BlockId> gate = space.add_block({.box = {224_px, 48_px, 16_px, 32_px}});
    ZoneId plate = space.add_zone({304_px, 236_px, 16_px, 4_px});
    ZoneId goal = space.add_zone({128_px, 48_px, 16_px, 32_px});
    int enemy_direction = -1;
    int ticks = 0;
    bool held_jump = false;

    Game() { space.set_tiles(make_tiles()); }
};

void say(const Game& game, std::string_view what) { std::cout << "tick " << game.ticks << ": " << what << '\n'; }

void fall(Body& body) { body.velocity.y = std::min(body.velocity.y + in_one_tick(gravity), max_fall_speed); }

void steer_hero(Game& game, Keys keys) {
    Body& hero = game.space.body(game.hero);
    hero.velocity.x = run_speed * ((keys.right ? 1 : 0) - (keys.left ? 1 : 0));
    if (keys.jump && !game.held_jump && hero.grounded) {
        hero.drop = keys.down;
        if (!keys.down) hero.velocity.y = -jump_speed;
    }
    game.held_jump = keys.jump;
    fall(hero);
}

/// It turns at walls and ledges.
void steer_enemy(Game& game, Body& enemy) {
    const Length toes = game.enemy_direction > 0 ? enemy.box.right() : enemy.box.x - 1_px;
    const bool has_floor_ahead = game.space.has_block_in({toes, enemy.box.bottom(), 1_px, 16_px});
    if (enemy.hit_x || (enemy.grounded && !has_floor_ahead)) game.enemy_direction = -game.enemy_direction;
    enemy.velocity.x = enemy_speed * game.enemy_direction;
    fall(enemy);
}

/// It waits for a second at each end, and takes three for the way between.
void move_lift(Game& game) {
    const int phase = game.ticks % 480;
    const int risen = std::clamp(std::min(phase - 60, 480 - phase), 0, 180);
    game.space.move_block(game.lift, {416_px, 240_px - 160_px * risen / 180});
}

bool is_with(const std::optional<Hit>& hit, BodyId other) { return hit && hit->body == other; }

/// Returns whether the enemy has hurt the hero.
bool meet_enemy(Game& game, BodyId enemy) {
    Body& hero = game.space.body(game.hero);
    if (is_with(hero.hit_y, enemy) && hero.grounded) {
        say(game, "stomp");
        hero.velocity.y = -jump_speed * 0.6;
        game.space.remove_body(enemy);
        game.enemy.reset();
        return false;
    }
    return is_with(hero.hit_x, enemy) || is_with(game.space.body(enemy).hit_x, game.hero);
}

bool has_entered(const Body& body, ZoneId zone) {
    return std::ranges::count(body.crossings, Crossing{.zone = zone, .entered = true}) > 0;
}

/// Lets a sixtieth of a second pass.
void tick(Game& game, Keys keys) {
    ++game.ticks;
    steer_hero(game, keys);
    if (game.enemy) steer_enemy(game, game.space.body(*game.enemy));
    fall(game.space.body(game.crate));
    move_lift(game);

    game.space.step();

    Body& hero = game.space.body(game.hero);
    if (game.gate && has_entered(game.space.body(game.crate), game.plate)) {
        say(game, "the gate opens");
        game.space.remove_block(*game.gate);
        game.gate.reset();
    }
    if (has_entered(hero, game.goal)) say(game, "goal");
    if (hero.crushed || (game.enemy && meet_enemy(game, *game.enemy))) {
        say(game, hero.crushed ? "crushed" : "hurt");
        hero.box = spawn;
    }
}

void fill(SDL_Renderer* renderer, const Rect& box, SDL_Color colour) {
    const auto area = to_floats<SDL_FRect>(box);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRectF(renderer, &area);
}

void draw_block(SDL_Renderer* renderer, const Obstacle& block) {
    constexpr SDL_Color ground{90, 150, 90, 255};
    const Rect& box = block.box;
    if (block.one_way) return fill(renderer, {box.x, box.y, box.width, 4_px}, {190, 150, 100, 255});
    // A tile has no id, and the lift and the gate do.
    if (block.rises == 0) return fill(renderer, box, block.id < 0 ? ground : SDL_Color{150, 160, 180, 255});

    const auto corner = [&](Length x, Length y) { return SDL_Vertex{to_floats<SDL_FPoint>(Point{x, y}), ground, {}}; };
    const std::array triangle{corner(box.x, box.bottom()), corner(box.right(), box.bottom()),
                              corner(block.rises > 0 ? box.right() : box.x, box.y)};
    SDL_RenderGeometry(renderer, nullptr, triangle.data(), 3, nullptr, 0);
}

void draw(SDL_Renderer* renderer, Game& game) {
    Space& space = game.space;
    SDL_SetRenderDrawColor(renderer, 32, 36, 56, 255);
    SDL_RenderClear(renderer);
    fill(renderer, space.zone(game.plate), {240, 210, 90, 255});
    fill(renderer, space.zone(game.goal), {240, 210, 90, 255});
    space.for_each_block(view, [&](const Obstacle& block) { draw_block(renderer, block); });
    fill(renderer, space.body(game.crate).box, {170, 120, 70, 255});
    if (game.enemy) fill(renderer, space.body(*game.enemy).box, {170, 90, 220, 255});
    fill(renderer, space.body(game.hero).box, {240, 90, 80, 255});
    SDL_RenderPresent(renderer);
}

Keys held_keys() {
    const Uint8* held = SDL_GetKeyboardState(nullptr);
    return {.left = held[SDL_SCANCODE_LEFT] != 0,
            .right = held[SDL_SCANCODE_RIGHT] != 0,
            .down = held[SDL_SCANCODE_DOWN] != 0,
            .jump = held[SDL_SCANCODE_SPACE] != 0};
}

void play(Game& game) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(960, 544, 0, &window, &renderer) != 0)
        throw std::runtime_error(SDL_GetError());
    SDL_SetWindowTitle(window, "Playground");
    SDL_RenderSetScale(renderer, 2, 2);

    const auto ticks_due = [] { return SDL_GetTicks64() * ticks_per_second / 1000; };
    Uint64 ticks_done = ticks_due();
    for (bool open = true; open; SDL_Delay(4)) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) open = open && event.type != SDL_QUIT;
        // After a stall, the game does not try to catch up.
        const Uint64 due = ticks_due();
        if (due > ticks_done + 8) ticks_done = due - 1;
        for (; ticks_done < due; ++ticks_done) tick(game, held_keys());
        draw(renderer, game);
    }
    SDL_Quit();
}

void trace(Game& game) {
    for (Keys keys; std::cin >> keys.left >> keys.right >> keys.down >> keys.jump;) {
        tick(game, keys);
        const Rect& hero = game.space.body(game.hero).box;
        std::cout << to_string(hero.x) << ' ' << to_string(hero.y) << '\n';
    }
}

}  // namespace

int main(int count, char** words) {
    try {
        Game game;
        (count > 1 && std::string_view(words[1]) == "--trace" ? trace : play)(game);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
