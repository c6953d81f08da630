#pragma once

#include "game/game.hpp"

namespace foothold {

struct EditorOptions {
    /// Where recovery files go.
    std::filesystem::path data_folder;
    /// Whether trying the level prints each tick.
    bool trace = false;
    /// Where the player was, if the editor is opened from play. It then looks there, and leaving it plays on.
    std::optional<Point> player{};
};

/// Replaces all screens by the editor. For a Tiled or LDtk file it offers, over the present screen, to edit a
/// converted copy. If the level does not load, a notice says why.
void open_editor(Game& game, const LevelRequest& level, const EditorOptions& options);

}  // namespace foothold
