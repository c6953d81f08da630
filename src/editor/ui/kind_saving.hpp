#pragma once

#include "editor/model/workbench.hpp"
#include "game/game.hpp"

namespace foothold::editor {

/// Whether the selection is one block, trigger or entity, also in the grid.
bool can_save_as_kind(const Workbench& bench);

/// Asks for a name, and makes the selected part a kind: of the level's pack if it has one, which is saved at once, and
/// else of the level. The name of the part's own kind changes that kind. Both must outlive the dialog.
void ask_to_save_as_kind(Game& game, Workbench& bench);

/// Whether no kind, and none of our own types, has that name.
bool is_free_kind_name(const Document& document, std::string_view name);

/// Puts a new entry into the `kinds` of the level's pack, or else of the level. If it cannot, the notice says why.
bool add_kind(Game& game, Workbench& bench, const NewJson& entry);

}  // namespace foothold::editor
