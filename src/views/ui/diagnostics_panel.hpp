#pragma once

#include "formats/diagnostic.hpp"
#include "views/ui/ui.hpp"

namespace foothold {

/// Shows errors, or failing those warnings, along the bottom or the top of the window, each with its source line and a
/// caret. It takes at most half of the window, and counts what does not fit.
void draw_diagnostics(const Ui& ui, const Diagnostics& diagnostics, std::string_view heading, bool at_top = false);

}  // namespace foothold
