#pragma once

#include "editor/model/workbench.hpp"
#include "editor/ui/chooser.hpp"

namespace foothold::editor {

/// What a `look` can do to the selected parts.
struct SelectedLooks {
    /// As `look_stems` gives them, for the first of the parts.
    std::vector<std::string> stems;
    bool takes_material = false;
    /// What `draw_part_icon` calls the part's usual picture.
    std::string_view icon;
    /// That of the part's room, or else of the level.
    Theme theme;
};

/// Nothing unless all of the selection are blocks, triggers or entities of one type.
std::optional<SelectedLooks> looks_of_selection(const Workbench& bench);

/// The usual look, the author's own and then ours, each with its thumbnail.
std::vector<Choice> look_choices(const SelectedLooks& looks, const ThemeFile& theme);

/// Draws the look of a tool's part in the middle of a button. Returns false if the theme has no picture for it.
bool draw_look_of(const Ui& ui, const Level& level, const AnyPart& part, const PixelRect& button);

}  // namespace foothold::editor
