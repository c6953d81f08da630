#include <benchmark/benchmark.h>

#include <atomic>
#include <random>

#include "formats/level_file.hpp"
#include "formats/pack_file.hpp"
#include "game/disk.hpp"
#include "import/load_level.hpp"
#include "sim/step.hpp"
#include "solver/playtest.hpp"

namespace foothold::bench {
namespace {

using Rows = std::vector<std::string>;
using Maker = std::function<Level()>;

Level level_in(const std::filesystem::path& file) { return load_level({file}, disk()).level.value(); }

Level level_drawn(const Rows& rows, const std::string& legend = "{}") {
    std::string list;
    for (const std::string& row : rows) list += (list.empty() ? "\"" : ", \"") + row + "\"";
    Reporter reporter;
    return read_level(R"({"grid": {"legend": )" + legend + R"(, "rows": [)" + list + "]}}", reporter).value();
}

/// 200 by 14 tiles of pits, pipes, bricks with coins and stairs, with a dozen walkers.
Level long_run(unsigned seed) {
    const std::vector<Rows> pieces{
        {"###", "...", "...", "...", "..."},
        {"...", "...", "...", "...", "..."},
        {"##", "##", "##", "##", ".."},
        {"#####", ".....", ".....", "#####", ".o.o."},
        {"#######", ".......", ".......", "###....", ".o.....", ".......", "...####", "....o.."},
        {"####", "####", ".###", "..##", "...."}};
    std::mt19937 random(seed);
    Rows rows(14, std::string(200, '.'));
    rows.back() = std::string(200, '#');
    std::vector<std::size_t> gaps;
    for (std::size_t column = 12; column < 185; column += 4 + random() % 4) {
        const Rows& piece = pieces[random() % pieces.size()];
        for (std::size_t up = 0; up < piece.size(); ++up) rows[13 - up].replace(column, piece[up].size(), piece[up]);
        column += piece.front().size();
        gaps.push_back(column + 2);
    }
    for (std::size_t walker = 0; walker < 12; ++walker) rows[12][gaps[walker * gaps.size() / 12]] = 'W';
    rows[12][2] = 'P';
    rows[12][198] = 'G';
    return level_drawn(rows);
}

/// 16 by 200 tiles of small ledges, some of which hang over the one before.
Level tower(unsigned seed) {
    std::mt19937 random(seed);
    Rows rows(200, std::string(16, '.'));
    rows.back() = std::string(16, '#');
    rows[198][7] = 'P';
    std::size_t row = 199;
    std::size_t column = 7;
    while (row > 6) {
        row -= random() % 3 == 0 ? 2U : 3U;
        const std::size_t stride = 4 + random() % 3;
        column = random() % 2 == 0 ? column - std::min(column, stride) : std::min<std::size_t>(column + stride, 13);
        const std::size_t width = 1 + random() % 3;
        rows[row].replace(column, width, width, random() % 3 == 0 ? '-' : '#');
    }
    rows[row - 1][column] = 'G';
    return level_drawn(rows);
}

/// 16 by 16 tiles to climb with wall jumps and dashes, with spikes on half of the walls' tiles.
Level screen(unsigned seed) {
    std::mt19937 random(seed);
    Rows rows(16, "#..............#");
    for (std::size_t row = 2; row < 14; row += 4) {
        const std::size_t width = 7 + random() % 4;
        const std::size_t left = row % 8 == 2 ? 1 : 15 - width;
        rows[row + 1].replace(left, width, width, '#');
        for (std::size_t column = left; column + 2 < left + width; ++column) rows[row][column + 1] = "^."[random() % 2];
    }
    for (std::size_t row = 1; row < 14; ++row) {
        for (char* tile : {&rows[row][1], &rows[row][14]}) *tile = *tile == '.' && random() % 2 == 0 ? '^' : *tile;
    }
    rows[0][2] = 'G';
    rows[14][2] = 'P';
    rows[15].replace(1, 3, "###");
    Level level = level_drawn(rows);
    level.tuning.abilities = {Ability::wall_jump, Ability::dash};
    level.ceiling = true;
    return level;
}

Level corridor(std::size_t cells) {
    const std::string air(cells, '.');
    return level_drawn(
        {std::string(cells, '#'), air, air, air, air, "P" + air.substr(2) + "G", std::string(cells, '#')});
}

std::string add_gate(Level& level, Length x, bool shut = true) {
    std::string id = "gate" + std::to_string(level.live_blocks.size());
    level.live_blocks.push_back({.box = {x, 16_px, 8_px, 80_px}, .link = {id, shut}});
    return id;
}

/// Opens after `opens` ticks, and shuts after `shuts`.
void add_timed_gate(Level& level, Length switch_x, Length gate_x, Ticks opens, Ticks shuts) {
    const std::string id = add_gate(level, gate_x);
    for (const auto& [action, delay] : {std::pair(SwitchAction::off, opens), std::pair(SwitchAction::on, shuts)}) {
        level.triggers.push_back({.box = {switch_x, 16_px, 8_px, 80_px},
                                  .type = TriggerType::lever,
                                  .signal = {.targets = std::vector{id}, .action = action, .delay_ticks = delay}});
    }
}

Level long_wait() {
    Level level = corridor(40);
    add_timed_gate(level, 48_px, 480_px, 45 * ticks_per_second, 45 * ticks_per_second + 20);
    return level;
}

Level tight_races() {
    Level level = corridor(420);
    for (int race = 0; race < 12; ++race) {
        const Length start = 64_px + 540_px * race;
        add_timed_gate(level, start, start + 450_px, 0, 153);
        level.triggers.push_back({.box = {start + 200_px, 88_px, 48_px, 8_px}, .type = TriggerType::hazard});
    }
    return level;
}

Level switch_puzzle() {
    constexpr int count = 12;
    Level level = corridor(70);
    std::vector<std::string> gates;
    gates.reserve(count);
    for (int at = 0; at < count; ++at) gates.push_back(add_gate(level, 850_px + 16_px * at, at == 0));
    for (auto gate = gates.begin(); gate != gates.end(); ++gate) {
        level.triggers.push_back(
            {.box = {48_px + 64_px * (gate - gates.begin()), 36_px, 16_px, 8_px},
             .type = TriggerType::lever,
             .signal = {.targets = std::vector(gate, gate + std::min<std::ptrdiff_t>(2, gates.end() - gate))}});
    }
    return level;
}

Level long_way_round() {
    std::string ledge = "......####";
    while (ledge.size() < 400) ledge += "..########";
    const std::string air(ledge.size(), '.');
    return level_drawn({air.substr(1) + "G", ledge, air, "###" + air.substr(3), "###" + air.substr(4) + "P",
                        std::string(air.size(), '#')});
}

Level chain_of_stomps() {
    Rows rows(10, std::string(300, '.'));
    for (std::size_t flyer = 0; flyer < 40; ++flyer) rows[8 - flyer % 2][10 + flyer * 7] = 'F';
    rows[7][1] = 'P';
    rows[8].replace(0, 4, "####");
    rows[7][290] = 'G';
    return level_drawn(rows);
}

/// The goal is on a cliff beside the spawn, and the way up begins 4,800 px in the other direction.
Rows far_from_the_cliff() {
    Rows rows(7, std::string(310, '.') + "####");
    rows[0] = std::string(313, '.') + "G";
    rows[5][301] = 'P';
    rows[6] = std::string(314, '#');
    return rows;
}

Level far_power() {
    Rows rows = far_from_the_cliff();
    rows[5][1] = 'j';
    return level_drawn(rows, R"({"j": {"type": "power", "abilities": ["air_jump"]}})");
}

Level detour() {
    Rows rows = far_from_the_cliff();
    rows[3].replace(0, 3, "###");
    rows[1].replace(5, 305, 305, '#');
    return level_drawn(rows);
}

/// Screens of 30 by 17 tiles, five to a floor, which the way winds down through.
struct Screens {
    Rows rows;
    std::mt19937 random{1};

    static bool is_rightward(std::size_t screen) { return screen / 5 % 2 == 0; }

    void draw(std::size_t screen, std::size_t row, std::size_t column, const std::string& tiles) {
        const std::size_t left = (is_rightward(screen) ? screen % 5 : 4 - screen % 5) * 30;
        rows[screen / 5 * 17 + row].replace(left + column, tiles.size(), tiles);
    }

    void furnish(std::size_t screen) {
        for (std::size_t row = 1; row < 16; ++row) draw(screen, row, 1, std::string(28, '.'));
        for (const std::size_t row : {7U, 10U, 13U}) draw(screen, row, 3 + random() % 4, "####");
        draw(screen, 6, 6, "o");
        draw(screen, 12, 20, "o");
        draw(screen, 13, 19, "###");
        draw(screen, 15, 11, screen % 3 == 0 ? "C" : ".");
        draw(screen, 15, 23, screen % 4 == 0 ? ".W" : screen % 3 == 1 ? "^^" : "..");
    }

    void join_to_the_last(std::size_t screen) {
        if (screen % 5 == 0) {
            draw(screen - 1, 16, 14, "---");
            draw(screen, 0, 14, "...");
            for (const std::size_t row : {2U, 5U, 8U, 11U, 13U}) draw(screen, row, 14, "---");
            return;
        }
        for (const std::size_t row : {14U, 15U}) {
            draw(screen, row, is_rightward(screen) ? 0 : 29, ".");
            draw(screen - 1, row, is_rightward(screen) ? 29 : 0, ".");
        }
    }
};

/// It has a dash, an air jump, and three keys. Each of `keys` and `locks` is a screen's number.
Level world_of_screens(std::size_t count, std::array<std::size_t, 3> keys, std::array<std::size_t, 3> locks) {
    Screens screens{Rows(count / 5 * 17, std::string(150, '#'))};
    for (std::size_t screen = 0; screen < count; ++screen) screens.furnish(screen);
    for (std::size_t screen = 1; screen < count; ++screen) screens.join_to_the_last(screen);
    for (std::size_t at = 0; at < keys.size(); ++at) {
        screens.draw(keys.at(at), 12, 21, std::string(1, "abc"[at]));
        for (std::size_t row = 1; row < 16; ++row)
            screens.draw(locks.at(at), row, Screens::is_rightward(locks.at(at)) ? 27 : 2, std::string(1, "ABD"[at]));
    }
    screens.draw(0, 15, 2, "P");
    screens.draw(count * 2 / 5, 12, 19, "d");
    screens.draw(count * 3 / 4, 12, 19, "j");
    screens.draw(count - 1, 15, 17, "G");
    return level_drawn(screens.rows, R"({"a": {"type": "key", "id": "a"}, "b": {"type": "key", "id": "b"},
        "c": {"type": "key", "id": "c"}, "A": {"lock": "a"}, "B": {"lock": "b"}, "D": {"lock": "c"},
        "d": {"type": "power", "abilities": ["dash"]}, "j": {"type": "power", "abilities": ["air_jump"]}})");
}

Level two_crates() {
    Rows rows(16, std::string(27, '.') + "D..");
    rows.back() = ".P...B....._.....B...._....D.G";
    rows.emplace_back(30, '#');
    Level level = level_drawn(rows, R"({"B": {"type": "crate"}, "D": {"id": "gate", "needs": 2},
        "_": {"type": "plate", "targets": ["gate"], "action": "off"}})");
    level.ceiling = true;
    return level;
}

Level three_hunters() {
    Rows rows(16, std::string(27, '.') + "D..");
    rows[10][18] = 'f';
    rows[13].replace(6, 4, "----");
    rows.back() = ".P..........w.........h....D.G";
    rows.emplace_back(30, '#');
    Level level = level_drawn(rows, R"({"D": {"id": "gate", "needs": 3},
        "w": {"type": "walker", "chase": 120, "speed": 60, "hits": 2, "targets": ["gate"], "action": "off"},
        "h": {"type": "walker", "chase": 120, "hop": 300, "targets": ["gate"], "action": "off"},
        "f": {"type": "flyer", "chase": 120, "targets": ["gate"], "action": "off"}})");
    level.ceiling = true;
    return level;
}

void solve_level(benchmark::State& timer, const Maker& make) {
    const World world(make());
    Solution solution;
    for ([[maybe_unused]] const auto iteration : timer) solution = solve(world, initial_state(world), {});
    if (solution.verdict != Verdict::solved) timer.SkipWithError("no route was found");
}

void playtest_level(benchmark::State& timer, const Maker& make) {
    const World world(make());
    Playtest result;
    for ([[maybe_unused]] const auto iteration : timer) result = playtest(world, {});
    if (!result.complete || result.solution.verdict != Verdict::solved) timer.SkipWithError("it was not complete");
}

/// Hangs a switch over the route, late on the way, that shuts whoever jumps into it in a cage. Nothing if the
/// route never runs where there is room for one.
std::optional<Level> with_a_trap(Level level) {
    const World world(level);
    const std::vector<Point> route = solve(world, initial_state(world), {}).route;
    for (std::size_t at = route.size() * 3 / 4; at > 0; --at) {
        const Rect cage = padded(rect_at(route[at] - Point{{}, 20_px}, {4_px, 4_px}), 30_px);
        if (route[at].y != route[at - 1].y || world.entity_index().any_overlapping(cage) ||
            world.trigger_index().any_overlapping(cage) || world.live_block_index().any_overlapping(cage) ||
            world.block_index().any_overlapping(padded(cage, -20_px)))
            continue;
        level.triggers.push_back({.box = padded(cage, -24_px),
                                  .type = TriggerType::lever,
                                  .signal = {.targets = std::vector<std::string>{"cage"}, .once = true}});
        for (const Point side :
             {Point{cage.width, {}}, Point{-cage.width, {}}, Point{{}, cage.height}, Point{{}, -cage.height}}) {
            level.live_blocks.push_back({.box = moved(cage, side), .link = {std::string("cage"), false}});
        }
        return level;
    }
    return std::nullopt;
}

void find_first(benchmark::State& timer, const Maker& make) {
    const World before(make());
    const std::optional<Level> trapped = with_a_trap(before.level());
    if (!trapped) return timer.SkipWithError("does not apply");
    const World world(*trapped);
    // The editor has this from the playtest before the edit.
    const LevelEdit edit{solve(before, initial_state(before), {}).keys, area_of_change(before.level(), *trapped)};
    std::atomic<bool> found = false;
    const SolveOptions options{.cancelled = [&] { return found.load(); }};
    for ([[maybe_unused]] const auto iteration : timer) {
        const auto listen = [&](const Playtest& so_far) { found = found || !so_far.findings.empty(); };
        playtest(world, options, listen, edit);
    }
    if (!found) timer.SkipWithError("the trap was not found");
}

void add(const std::string& name, void (*run)(benchmark::State&, const Maker&), const Maker& make) {
    benchmark::RegisterBenchmark(name.c_str(), run, make)
        ->Iterations(1)
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond);
}

bool add_levels() {
    const std::filesystem::path root = FOOTHOLD_SOURCE_DIR;
    add("solve/200 by 30 tiles", solve_level, [=] { return level_in(root / "tests/bench/solver_level.json"); });
    add("solve/hard/a long wait", solve_level, long_wait);
    add("solve/hard/twelve tight races", solve_level, tight_races);
    add("solve/hard/twelve switches", solve_level, switch_puzzle);
    add("solve/hard/the long way round", solve_level, long_way_round);
    add("solve/hard/forty stomps", solve_level, chain_of_stomps);
    for (const auto& [name, make] :
         {std::pair{"two crates and two plates", &two_crates}, std::pair{"three hunters", &three_hunters}}) {
        add(std::string("solve/") + name, solve_level, make);
        add(std::string("playtest/") + name, playtest_level, make);
    }
    add("solve/a far power", solve_level, far_power);
    add("solve/a detour", solve_level, detour);
    add("playtest/10 screens, keys in any order", playtest_level,
        [] { return world_of_screens(10, {1, 2, 3}, {6, 7, 8}); });
    add("playtest/50 screens, keys in turn", playtest_level,
        [] { return world_of_screens(50, {0, 10, 25}, {1, 12, 28}); });
    for (unsigned seed = 1; seed <= 9; ++seed) {
        add("solve/long runs/" + std::to_string(seed), solve_level, [=] { return long_run(seed); });
        add("solve/towers/" + std::to_string(seed), solve_level, [=] { return tower(seed); });
        add("solve/screens/" + std::to_string(seed), solve_level, [=] { return screen(seed); });
        add("playtest/long runs/" + std::to_string(seed), playtest_level, [=] { return long_run(seed); });
    }

    const std::filesystem::path campaign = root / "levels/campaign";
    const Loaded<PackFile> pack = load_file<PackFile>(campaign / "pack.json", disk(), read_pack);
    print_diagnostics(pack.diagnostics);
    if (!pack.value) return false;
    for (const PackFile::Entry& level : pack.value->levels) {
        const std::filesystem::path file = campaign / level.path;
        const Maker make = [=] { return level_in(file); };
        add("solve/campaign/" + file.stem().string(), solve_level, make);
        add("playtest/campaign/" + file.stem().string(), playtest_level, make);
        add("playtest/first finding/" + file.stem().string(), find_first, make);
    }
    return true;
}

[[maybe_unused]] const bool levels_added = add_levels();

}  // namespace
}  // namespace foothold::bench
