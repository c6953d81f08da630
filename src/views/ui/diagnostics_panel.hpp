#pragma once

#include "formats/diagnostic.hpp"
#include "views/ui/ui.hpp"

namespace foothold {

/// Shows errors, or failing those warnings, along the bottom of the window, each with its source line and a caret.
/// It takes at most half of the window, and counts what does not fit.
void draw_diagnostics(const Ui& ui, const Diagnostics& diagnostics, std::string_view heading);

}  // namespace foothold
