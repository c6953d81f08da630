#include "sim/sketch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace foothold::testing_support {
namespace {

Level level_with(const Sketch& sketch, std::string_view player) {
    return level_from(fmt::format(
        R"({{"spawn": {{"x": {}, "y": {}}}, "bounds": {}, "player": {{{}}}, "blocks": [{}], "triggers": [{}],
             "entities": [{}]}})",
        sketch.x, sketch.y, sketch.bounds, player, fmt::join(sketch.blocks, ","), fmt::join(sketch.triggers, ","),
        fmt::join(sketch.entities, ",")));
}

}  // namespace

std::string box(double x, double y, double width, double height, std::string_view more) {
    return fmt::format(R"({{"x": {}, "y": {}, "width": {}, "height": {}, {}}})", x, y, width, height, more);
}

std::string one_way(double x, double y, double width, double height) {
    return box(x, y, width, height, R"("type": "one_way")");
}

std::string mover(const Rect& rect, double to_x, double to_y, double speed, std::string_view more) {
    return box(rect.x.to_double(), rect.y.to_double(), rect.width.to_double(), rect.height.to_double(),
               fmt::format(R"("path": [{{"x": {}, "y": {}}}], "speed": {}, {})", to_x, to_y, speed, more));
}

std::string entity(std::string_view type, double x, double y, std::string_view more) {
    return fmt::format(R"({{"type": "{}", "x": {}, "y": {}, {}}})", type, x, y, more);
}

std::string ground() { return box(0, 100, 1000, 16); }

Level modern(const Sketch& sketch) { return level_with(sketch, sketch.player); }

Level classic(const Sketch& sketch) {
    constexpr std::array<std::pair<std::string_view, int>, 6> defaults{{{"width", 16},
                                                                        {"height", 16},
                                                                        {"run_speed", 120},
                                                                        {"gravity", 1800},
                                                                        {"jump_speed", 480},
                                                                        {"max_fall_speed", 900}}};
    std::string player = R"("preset": "classic", )";
    for (const auto& [key, value] : defaults) {
        const std::string quoted = fmt::format(R"("{}")", key);
        if (sketch.player.find(quoted) == std::string::npos) player += fmt::format("{}: {}, ", quoted, value);
    }
    return level_with(sketch, player + sketch.player);
}

std::string story(const Playthrough& run, std::initializer_list<EventType> types) {
    std::vector<std::string> words;
    for (const auto& [tick, event] : run.events) {
        if (std::ranges::find(types, event.type) == types.end()) continue;
        words.push_back(fmt::format("{}:{}", tick, name_of(event.type)));
        if (event.index > 0) words.back() += fmt::format("#{}", event.index);
    }
    return fmt::format("{}", fmt::join(words, " "));
}

bool always_grounded(const Playthrough& run) {
    return std::ranges::all_of(run.states, [](const State& state) { return state.player.grounded; });
}

}  // namespace foothold::testing_support
