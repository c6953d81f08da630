#pragma once

#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "level/keys.hpp"
#include "sim/key_script.hpp"
#include "sim/simulation.hpp"
#include "support/labels.hpp"
#include "text/file_source.hpp"

namespace foothold {

template <int TimePower>
std::ostream& operator<<(std::ostream& out, Quantity<TimePower> value) {
    return out << to_string(value);
}
std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, const Rect& rect);

namespace testing_support {

/// Reads a level's JSON. Throws with the diagnostics if it has an error.
Level level_from(std::string_view json);

/// A level drawn as a grid. `more` is further members, such as `"player": {"abilities": ["dash"]}`.
Level level_of_rows(const std::vector<std::string>& rows, std::string_view more = {});

KeyScript script_from(std::string_view keys);

/// Serves files from memory, by their normalised paths. A picture is its size, as in `64 by 32`.
FileSource files_in_memory(std::map<std::string, std::string> files);

/// Reads a file of the project, such as `levels/lessons/room.json`.
std::string project_file(const std::filesystem::path& relative);

/// Every tick of a run.
struct Playthrough {
    /// `states[n]` is the state after tick n; `states[0]` is the start.
    std::vector<State> states;
    std::vector<std::pair<Ticks, Event>> events;

    [[nodiscard]] const Player& at(Ticks tick) const { return states.at(static_cast<std::size_t>(tick)).player; }
    [[nodiscard]] const Player& last() const { return states.back().player; }
    [[nodiscard]] std::vector<Ticks> ticks_of(EventType type) const;
    [[nodiscard]] std::size_t count(EventType type) const { return ticks_of(type).size(); }
    /// How far above its start the player got.
    [[nodiscard]] Length rise() const;
};

/// Plays until the keys end or the goal is reached.
Playthrough play(Level level, std::string_view keys);

}  // namespace testing_support
}  // namespace foothold
