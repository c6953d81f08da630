#pragma once

#include "game/game.hpp"

namespace foothold {

/// Replaces all screens by the editor. For a Tiled or LDtk file it offers, over the present screen, to edit a
/// converted copy. If the level does not load, a notice says why.
void open_editor(Game& game, const LevelRequest& level, const EditorOptions& options);

}  // namespace foothold
