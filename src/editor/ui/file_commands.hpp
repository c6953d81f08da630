#pragma once

#include "editor/model/pointer_tools.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/safekeeper.hpp"

namespace foothold::editor {

/// The ways from the edited file to the others of a game. None leaves unsaved work behind without asking.
class FileCommands {
public:
    /// All must outlive this.
    FileCommands(Game& game, const EditorOptions& options, EditedFile& file, Safekeeper& keeper)
        : game_(game), options_(options), file_(file), keeper_(keeper) {}

    void new_level();
    void open();
    void save_as();
    /// Offers to make one, or to add the level to it, if none lists the level.
    void show_pack();

    /// Into the file of the selected room, or the level of the selected door.
    void step_in();
    /// From a room to the level that has it.
    void step_back();
    /// Tells of the rooms in which an earlier editor left unsaved work. With `asks`, it offers to go to one.
    void tell_of_unsaved_rooms(bool asks);
    void add_room(bool is_new);
    void reorder_selected_room(int direction);

    /// What the side panel offers above the properties.
    [[nodiscard]] std::vector<PanelRow> panel_rows(bool lists_rooms);

private:
    [[nodiscard]] Workbench& bench() const { return file_.bench(); }
    [[nodiscard]] const Document& document() const { return bench().document(); }
    /// The level that is played: the edited one, its map, or its host.
    [[nodiscard]] std::filesystem::path level_file() const;
    [[nodiscard]] std::optional<PartRef> selected() const;
    void go_to(const LevelRequest& level, const Visit& visit);
    [[nodiscard]] std::string fault_in_copy(const std::filesystem::path& copy) const;
    void write_copy(const std::filesystem::path& copy);
    void add_room_rows(std::vector<PanelRow>& rows);

    Game& game_;
    const EditorOptions& options_;
    EditedFile& file_;
    Safekeeper& keeper_;
};

}  // namespace foothold::editor
