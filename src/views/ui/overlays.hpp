#pragma once

#include <deque>

#include "sim/simulation.hpp"
#include "solver/solver.hpp"
#include "text/diagnostic.hpp"
#include "views/scene/stage.hpp"
#include "views/ui/ui.hpp"

// What is drawn over the scene.

namespace foothold {

PixelPoint above_character(const Ui& ui, const Viewport& viewport, const Entity& character);
/// What a character says, in a balloon whose tail is at `mouth`.
void draw_speech(const Ui& ui, std::string_view text, std::string_view prompt, PixelPoint mouth);

/// What a key that is being held will do, over a bar that is filled to `share`.
void draw_hold(const Ui& ui, std::string_view text, double share);

/// The solver's answer, ending at `top_right`. With no solution, it says that the search is running.
void draw_solver_badge(const Ui& ui, const Solution* solution, PixelPoint top_right);

/// Shows errors, or failing those warnings, along the bottom or the top of the window, each with its source line and a
/// caret. It takes at most half of the window, and counts what does not fit.
void draw_diagnostics(const Ui& ui, const Diagnostics& diagnostics, std::string_view heading, bool at_top = false);

/// Shows collision as the simulation sees it: every box by kind, and the player's numbers and contacts.
/// For a frozen tick it adds the wanted and the resolved box of each move, and a magnified view of the offset.
void draw_inspector(const Ui& ui, const Viewport& viewport, const Simulation& simulation, bool frozen);

double seconds_to_read(std::string_view text);

/// Short messages that show at the top of the window for as long as they take to read.
class Notices {
public:
    void add(std::string message);
    void withdraw(const std::string& message);
    void update(double elapsed_seconds);
    void draw(const Ui& ui) const;

private:
    struct Notice {
        std::string message;
        double seconds_left;
    };

    std::deque<Notice> notices_;
};

}  // namespace foothold
