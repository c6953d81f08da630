#pragma once

#include "editor/model/workbench.hpp"
#include "editor/ui/edited_pack.hpp"
#include "game/game.hpp"

// The ways by which a picture joins a theme, or leaves it. The game, and the bench or the pack, must outlive the
// dialogs.

namespace foothold::editor {

/// What is being edited: a level or a pack. Its theme takes the picture, and its notice tells how that went.
struct PictureTarget {
    // NOLINTBEGIN(google-explicit-constructor): either is a target
    PictureTarget(Workbench& level) : bench(&level) {}
    PictureTarget(EditedPack& game) : pack(&game) {}
    // NOLINTEND(google-explicit-constructor)

    void tell(std::string text, bool is_problem = false) const {
        bench != nullptr ? bench->tell(std::move(text), is_problem) : pack->tell(std::move(text), is_problem);
    }

    Workbench* bench = nullptr;
    EditedPack* pack = nullptr;
};

/// Lets the author browse for a picture, and then say what it is.
void ask_for_picture(Game& game, PictureTarget target);

/// Asks what a file that was dropped on the window is.
void take_dropped_picture(Game& game, PictureTarget target, const std::filesystem::path& file);

/// Lists the pictures that the theme.json of the target's own theme names, and takes the chosen one out of it.
void ask_to_take_picture_out(Game& game, PictureTarget target);

}  // namespace foothold::editor
