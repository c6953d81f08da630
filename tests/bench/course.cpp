#include "bench/course.hpp"

#include <fmt/format.h>

#include <cmath>

#include "sim/key_script.hpp"

namespace foothold::bench {
namespace {

constexpr Length tile = 16_px;
constexpr std::array<std::string_view, 12> room{
    "#######........................#",  //
    "#..............................#",  //
    "#..............................#",  //
    "#..............................#",  //
    "#.........########.............#",  //
    "#..............................#",  //
    "#......................######..#",  //
    "#...#######....................#",  //
    "#...............####...........#",  //
    "#............................###",  //
    "#.......#####.......####...#####",  //
    "################################",
};

constexpr int blocks_in_room() {
    int count = 0;
    for (const std::string_view row : room) count += static_cast<int>(std::ranges::count(row, '#'));
    return count;
}
static_assert(blocks_in_room() == blocks_per_room);

void add_room(Level& level, Point corner) {
    for (std::size_t row = 0; row < room.size(); ++row) {
        for (std::size_t column = 0; column < room.at(row).size(); ++column) {
            if (room.at(row)[column] != '#') continue;
            const Point place{tile * static_cast<int>(column), tile * static_cast<int>(row)};
            level.blocks.push_back({rect_at(corner + place, {tile, tile})});
        }
    }
}

}  // namespace

Level course(int blocks) {
    const int rooms = blocks / blocks_per_room;
    const auto side = static_cast<int>(std::ceil(std::sqrt(rooms)));
    Level level;
    level.spawn = {40_px, 150_px};
    for (int at = 0; at < rooms; ++at) {
        add_room(level, {room_size.width * (at % side - side / 2), room_size.height * (at / side - side / 2)});
    }
    level.bounds = box_around_everything(level);
    return level;
}

std::string course_text(int blocks) {
    const Level level = course(blocks);
    std::string text = fmt::format(R"({{"spawn": {{"x": {}, "y": {}}}, "blocks": [)", to_string(level.spawn.x),
                                   to_string(level.spawn.y));
    for (const Block& block : level.blocks) {
        text += fmt::format("\n  {{\"x\": {}, \"y\": {}, \"width\": {}, \"height\": {}}},", to_string(block.box.x),
                            to_string(block.box.y), to_string(block.box.width), to_string(block.box.height));
    }
    text.back() = '\n';
    return text + "]}\n";
}

Level windy_hill() {
    Level level = course(blocks_per_room);
    level.slopes = {{.box = {16_px, 160_px, 48_px, 16_px}, .slope = Side::left},
                    {.box = {64_px, 160_px, 64_px, 16_px}, .slope = Side::right},
                    {.box = {208_px, 160_px, 56_px, 16_px}, .slope = Side::left},
                    {.box = {264_px, 160_px, 56_px, 16_px}, .slope = Side::right},
                    {.box = {384_px, 160_px, 24_px, 16_px}, .slope = Side::left},
                    {.box = {408_px, 160_px, 24_px, 16_px}, .slope = Side::right}};
    level.spawn.y = 140_px;
    level.triggers.push_back({.box = level.bounds, .type = TriggerType::wind, .push = {10_px, -10_px}});
    return level;
}

std::string room_text() {
    return R"({"grid": {"rows": [
        "##############################", "#............................#", "#....W.......o.o.o......W....#",
        "#..#######..#######..######..#", "#............................#", "#......F...........F.........#",
        "#............................#", "#...ooo..................G...#", "#..#####...---------...####..#",
        "#............................#", "#............................#", "#............................#",
        "#.........ooo......o.o.......#", "#.....................-----..#", "#............................#",
        "#.P....###.....##............#", "############%%%%##############"]},
      "blocks": [{"x": 192, "y": 268, "width": 64, "height": 4},
                 {"x": 32, "y": 160, "width": 48, "height": 8, "path": [{"x": 200, "y": 160}], "speed": 40}]})";
}

std::string world_text(int rooms) {
    std::string text = R"({"rooms": [)";
    for (int at = 0; at < rooms; ++at)
        text += fmt::format(R"({{"file": "{}.json", "x": {}, "y": {}}},)", at, at % 20 * 480, at / 20 * 272);
    return text + "]}";
}

std::vector<Keys> lap() {
    KeyPlayback playback(std::get<KeyScript>(
        parse_key_script("30R 8RJ 40R 20RJ 30R 20RJ 40R 12RJ 20R 10 30L 10LJ 40L 20LJ 30L 20LJ 40L 12LJ 38L 10")));
    std::vector<Keys> keys;
    while (const std::optional<Keys> held = playback.next()) keys.push_back(*held);
    return keys;
}

}  // namespace foothold::bench
