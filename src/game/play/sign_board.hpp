#pragma once

#include <optional>
#include <span>
#include <string>

#include "sim/world.hpp"

namespace foothold {

/// Decides which trigger's text is on show: that of the last one entered, or what the last one left says on leaving.
/// A power that is picked up says how it is used. Each text stays for as long as it takes to read.
class SignBoard {
public:
    /// Once a tick. Returns true if a new text has come up.
    bool update(const World& world, std::span<const Event> events);

    /// Empty if there is none.
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
    /// The occupied triggers that have a text, in the order of entering.
    std::vector<std::uint32_t> occupied_;
    /// How much longer a text stays whose trigger has been left.
    Ticks linger_ticks_ = 0;
    Ticks ticks_on_show_ = 0;
};

/// Follows the talk with a character: each press of Up brings its next line, and walking away ends it.
class Conversation {
public:
    /// Once a tick. Returns true if a new line has come up.
    bool update(const World& world, const State& state, Keys keys);

    /// The character that the player is next to, by index among the entities.
    [[nodiscard]] std::optional<std::size_t> partner() const { return partner_; }
    /// The partner, for about as long as its line takes to say.
    [[nodiscard]] std::optional<std::size_t> speaker() const { return speaking_ticks_ > 0 ? partner_ : std::nullopt; }
    /// Empty if none is on show.
    [[nodiscard]] const std::string& line() const { return line_; }

private:
    std::optional<std::size_t> partner_;
    std::size_t lines_said_ = 0;
    std::string line_;
    std::size_t speaking_ticks_ = 0;
    bool held_up_ = false;
};

}  // namespace foothold
