#pragma once

#include "views/ui/ui.hpp"

namespace foothold::editor {

/// The drawing kit at the editor's own scale, which is finer than the game's to leave more room for the level.
Ui editor_ui(Art& art, Theme theme = Theme::meadow);

struct DialogText {
    std::string title;
    std::string text;
    std::vector<std::string> answers;
};

/// Where each answer's button is.
std::vector<PixelRect> answer_areas(const Ui& ui, const DialogText& dialog);

void draw_dialog(const Ui& ui, const DialogText& dialog, std::size_t selected);

/// Every key of the editor.
void draw_key_sheet(const Ui& ui);

}  // namespace foothold::editor
