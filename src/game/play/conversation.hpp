#pragma once

#include <optional>
#include <string>

#include "sim/world.hpp"

namespace foothold {

/// Follows the talk with a character: each press of Up brings its next line, and walking away ends it.
class Conversation {
public:
    /// Call it once a tick.
    void update(const World& world, const State& state, Keys keys);

    /// The character that the player is next to, by index among the entities.
    [[nodiscard]] std::optional<std::size_t> partner() const { return partner_; }
    /// The partner, for about as long as its line takes to say.
    [[nodiscard]] std::optional<std::size_t> speaker() const { return speaking_ticks_ > 0 ? partner_ : std::nullopt; }
    /// Empty if none is on show.
    [[nodiscard]] const std::string& line() const { return line_; }
    [[nodiscard]] std::size_t lines_said() const { return lines_said_; }

private:
    std::optional<std::size_t> partner_;
    std::size_t lines_said_ = 0;
    std::string line_;
    std::size_t speaking_ticks_ = 0;
    bool held_up_ = false;
};

}  // namespace foothold
