#pragma once

#include "views/ui/ui.hpp"

namespace foothold::editor {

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
