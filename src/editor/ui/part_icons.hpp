#pragma once

#include "editor/model/tools.hpp"
#include "views/ui/ui.hpp"

namespace foothold::editor {

/// What `draw_part_icon` calls the tool's picture.
std::string_view icon_of(const Tool& tool);

/// Draws a type of part, such as `coin` or `crumbling`, or a tool, in the middle of a button.
void draw_part_icon(const Ui& ui, Theme theme, std::string_view name, const PixelRect& button);

}  // namespace foothold::editor
