#pragma once

#include "sim/world.hpp"
#include "views/ui/ui.hpp"
#include "views/viewport.hpp"

namespace foothold {

/// Shows a sign's text at the top or the bottom of the window, clear of the hero and of threats. A text is hard to read
/// if it moves, so it keeps its place until one of them gets there. If no place is clear, it turns see-through.
class SignView {
public:
    /// Returns where the text is, in the pixels of `ui`. An empty text has no size.
    PixelRect draw(const Ui& ui, const std::string& text, const Viewport& viewport, const World& world,
                   const State& state);

private:
    std::string text_;
    /// This is an index into the places that a sign may have.
    std::size_t place_ = 0;
    Ticks next_move_tick_ = 0;
    bool is_see_through_ = false;
};

}  // namespace foothold
