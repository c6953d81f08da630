#pragma once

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

}  // namespace foothold
