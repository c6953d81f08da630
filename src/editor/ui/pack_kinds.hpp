#pragma once

#include "editor/ui/edited_pack.hpp"
#include "game/game.hpp"

namespace foothold::editor {

/// Lists the pack's kinds, and offers to rename one in every level or to remove it. Both must outlive the dialogs.
void ask_about_kinds(Game& game, EditedPack& pack);

}  // namespace foothold::editor
