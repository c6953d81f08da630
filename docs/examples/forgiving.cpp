// platformer.cpp with coyote time, a jump buffer and a trigger zone. Look for "New".
//
//     forgiving level.json            plays: arrows to run, Space to jump
//     forgiving level.json --trace    reads "LEFT RIGHT JUMP" as 0 or 1 for each tick, and prints where the player is

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <foothold/move.hpp>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

using namespace foothold;

namespace {

// Lengths and speeds are exact, so the same keys give the same run on every machine.
constexpr Speed run_speed = Speed::whole(180);
constexpr Speed jump_speed = Speed::whole(460);
constexpr Speed max_fall_speed = Speed::whole(320);
constexpr Acceleration gravity = Acceleration::whole(1800);
constexpr Size player_size{12_px, 14_px};
constexpr int view_width = 480;
constexpr int view_height = 272;
// New: a jump still works this long after leaving a ledge, and a press counts this long before landing.
constexpr Ticks coyote_ticks = 6;
constexpr Ticks jump_buffer_ticks = 6;

struct Level {
    Point spawn;
    std::vector<Obstacle> blocks;
    std::vector<Rect> zones;
};

struct Keys {
    bool left = false;
    bool right = false;
    bool jump = false;
};

struct Player {
    Rect box;
    Speed fall_speed{};
    bool grounded = false;
    bool held_jump = false;
    // New. Each timer counts down to zero.
    Ticks coyote = 0;
    Ticks jump_buffer = 0;
    bool in_zone = false;
};

Point read_point(const nlohmann::json& object) {
    return {Length::rounded(object.at("x").get<double>()), Length::rounded(object.at("y").get<double>())};
}

Rect read_rect(const nlohmann::json& object) {
    return rect_at(read_point(object), {Length::rounded(object.at("width").get<double>()),
                                        Length::rounded(object.at("height").get<double>())});
}

Level read_level(const char* file) {
    std::ifstream text(file);
    if (!text) throw std::runtime_error("cannot open the level");
    const nlohmann::json json = nlohmann::json::parse(text, nullptr, true, /*ignore_comments=*/true);
    Level level;
    level.spawn = read_point(json.at("spawn"));
    for (const nlohmann::json& block : json.at("blocks")) {
        level.blocks.push_back({read_rect(block), block.value("type", "solid") == "one_way"});
    }
    for (const nlohmann::json& zone : json.value("triggers", nlohmann::json::array()))
        level.zones.push_back(read_rect(zone));
    return level;
}

Player spawned(const Level& level) {
    const Rect box = rect_at(level.spawn, player_size);
    return {.box = box, .grounded = is_supported(box, level.blocks)};
}

/// A sixtieth of a second.
void tick(Player& player, Keys keys, const Level& level) {
    const Speed run = run_speed * ((keys.right ? 1 : 0) - (keys.left ? 1 : 0));
    // New: the ground and the press are each remembered for a while, and a jump is where the two memories meet.
    player.coyote = player.grounded ? coyote_ticks + 1 : std::max(player.coyote - 1, 0);
    player.jump_buffer = keys.jump && !player.held_jump ? jump_buffer_ticks + 1 : std::max(player.jump_buffer - 1, 0);
    if (player.coyote > 0 && player.jump_buffer > 0) {
        player.fall_speed = -jump_speed;
        player.coyote = player.jump_buffer = 0;
    }
    player.held_jump = keys.jump;
    player.fall_speed = std::min(player.fall_speed + in_one_tick(gravity), max_fall_speed);

    const Move move = move_and_resolve(player.box, {in_one_tick(run), in_one_tick(player.fall_speed)}, level.blocks);
    player.box = move.box;
    if (move.stopped_y) player.fall_speed = {};
    player.grounded = player.fall_speed >= Speed{} && is_supported(player.box, level.blocks);

    // New: a trigger is the overlap test and one remembered `bool`.
    const bool in_zone = std::ranges::any_of(level.zones, [&](const Rect& zone) { return overlaps(player.box, zone); });
    if (in_zone != player.in_zone) std::cout << (in_zone ? "Trigger Activated!" : "Zone Cleared") << '\n' << std::flush;
    player.in_zone = in_zone;

    if (player.box.y >= Length::whole(view_height)) player = spawned(level);
}

void fill(SDL_Renderer* renderer, const Rect& box, SDL_Color colour) {
    const auto pixels = [](Length length) { return static_cast<float>(length.to_double()); };
    const SDL_FRect area{pixels(box.x), pixels(box.y), pixels(box.width), pixels(box.height)};
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRectF(renderer, &area);
}

void draw(SDL_Renderer* renderer, const Player& player, const Level& level) {
    SDL_SetRenderDrawColor(renderer, 32, 36, 56, 255);
    SDL_RenderClear(renderer);
    for (const Rect& zone : level.zones)
        fill(renderer, zone, player.in_zone ? SDL_Color{220, 190, 70, 255} : SDL_Color{64, 70, 110, 255});
    for (const Obstacle& block : level.blocks) {
        fill(renderer, block.box, block.one_way ? SDL_Color{190, 150, 100, 255} : SDL_Color{90, 150, 90, 255});
    }
    fill(renderer, player.box, {240, 90, 80, 255});
    SDL_RenderPresent(renderer);
}

void play(const Level& level) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(view_width * 2, view_height * 2, 0, &window, &renderer) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    SDL_SetWindowTitle(window, "Platformer");
    SDL_RenderSetLogicalSize(renderer, view_width, view_height);

    Player player = spawned(level);
    const auto ticks_due = [] { return SDL_GetTicks64() * ticks_per_second / 1000; };
    Uint64 ticks_done = ticks_due();
    for (bool open = true; open; SDL_Delay(4)) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) open = open && event.type != SDL_QUIT;
        const Uint8* held = SDL_GetKeyboardState(nullptr);
        const Keys keys{held[SDL_SCANCODE_LEFT] != 0, held[SDL_SCANCODE_RIGHT] != 0, held[SDL_SCANCODE_SPACE] != 0};
        // The world steps 60 times a second however often it is drawn. After a stall, it does not try to catch up.
        const Uint64 due = ticks_due();
        if (due > ticks_done + 8) ticks_done = due - 1;
        for (; ticks_done < due; ++ticks_done) tick(player, keys, level);
        draw(renderer, player, level);
    }
    SDL_Quit();
}

void trace(const Level& level) {
    Player player = spawned(level);
    for (Keys keys; std::cin >> keys.left >> keys.right >> keys.jump;) {
        tick(player, keys, level);
        std::cout << to_string(player.box.x) << ' ' << to_string(player.box.y) << '\n';
    }
}

}  // namespace

int main(int count, char** words) {
    try {
        if (count < 2) throw std::runtime_error("name a level, such as level.json");
        const bool traces = count > 2 && std::string_view(words[2]) == "--trace";
        (traces ? trace : play)(read_level(words[1]));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
