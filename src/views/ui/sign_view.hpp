#pragma once

#include "sim/world.hpp"
#include "views/ui/ui.hpp"
#include "views/viewport.hpp"

namespace foothold {

/// Shows a sign's text at the top or the bottom of the window, whichever hides less. A text is hard to read if it
/// moves, so it changes places only to get off the hero. It turns see-through once a threat gets behind it, until the
/// player stands still.
class SignView {
public:
    /// Returns where the text is, in the pixels of `ui`. An empty text has no size.
    PixelRect draw(const Ui& ui, const std::string& text, const Viewport& viewport, const World& world,
                   const State& state);

private:
    std::string text_;
    bool is_high_ = true;
    bool is_see_through_ = false;
};

}  // namespace foothold
