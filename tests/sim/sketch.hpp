#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/levels.hpp"

// Small levels, written in a line or two.

namespace foothold::testing_support {

/// A rectangle as JSON. `more` is further members, such as `"type": "one_way"`.
std::string box(double x, double y, double width, double height, std::string_view more = {});
std::string one_way(double x, double y, double width, double height);
/// A block that travels to `to_x`, `to_y` and back.
std::string mover(const Rect& rect, double to_x, double to_y, double speed, std::string_view more = {});
std::string entity(std::string_view type, double x, double y, std::string_view more = {});

/// A long floor whose top is at y = 100.
std::string ground();

struct Sketch {
    /// The spawn.
    double x = 50;
    double y = 0;
    std::vector<std::string> blocks{};
    std::vector<std::string> triggers{};
    std::vector<std::string> entities{};
    /// Members of `player`.
    std::string player{};
    std::string bounds = box(-2000, -2000, 8000, 8000);
};

/// The player is 12 by 14, and stands on `ground()` at y = 86.
Level modern(const Sketch& sketch);

/// The player is 16 by 16 and stands on `ground()` at y = 84. It runs 2 px a tick, jumps 60 px high, and gains
/// 0.5 px a tick as it falls. `sketch.player` may override any of that.
Level classic(const Sketch& sketch);

/// The events of these types, each as `TICK:TYPE`, with `#INDEX` for any but the first of its list.
std::string story(const Playthrough& run, std::initializer_list<EventType> types);

bool always_grounded(const Playthrough& run);

}  // namespace foothold::testing_support
