#include "editor/ui/file_commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/model/kind_edits.hpp"
#include "editor/model/references.hpp"
#include "editor/model/room_edits.hpp"
#include "editor/ui/file_browser.hpp"
#include "editor/ui/folders.hpp"
#include "editor/ui/kind_saving.hpp"
#include "formats/map_file.hpp"
#include "game/disk.hpp"
#include "game/outputs.hpp"

namespace foothold::editor {

namespace fs = std::filesystem;

fs::path FileCommands::level_file() const { return document().subject().host.value_or(map_of(document().file())); }

std::optional<PartRef> FileCommands::selected() const {
    return bench().selection().size() == 1 ? std::optional(*bench().selection().begin()) : std::nullopt;
}

void FileCommands::go_to(const LevelRequest& level, const Visit& visit) {
    keeper_.leave([this, level, visit] { visit_file(game_, level, visit); });
}

void FileCommands::new_level() {
    ask_for_new_file(game_, level_file().parent_path(), false, [this](const fs::path& file) {
        keeper_.leave([this, file] {
            if (write_starter(game_, file, false)) open_editor(game_, {file}, {options_.trace});
        });
    });
}

void FileCommands::open() {
    ask_to_open(game_, document().folder(), options_, [this](const std::function<void()>& go) { keeper_.leave(go); });
}

void FileCommands::save_as() {
    if (map_of(document().file()) != document().file())
        return bench().tell("A map's own file stays beside its map; `foothold convert` makes a level of both", true);
    browse(game_, {"Save as", "Save", Browsing::Wanted::any_name, document().folder(),
                   to_utf8(document().file().filename()), [this](const fs::path& copy) { write_copy(copy); },
                   [this](const fs::path& copy) { return fault_in_copy(copy); }});
}

std::string FileCommands::fault_in_copy(const fs::path& copy) const {
    if (real_path(copy) == real_path(document().file())) return {};
    const auto is_copy = [&](const fs::path& file) { return is_or_lies_in(copy, file); };
    if (std::ranges::any_of(document().other_files(), is_copy)) return "That file is a part of this level";
    const std::string loss = what_output_destroys(FileKind::level, copy, {{}, {level_file()}});
    return loss.empty() ? "" : "Not replaced: " + printable(loss);
}

void FileCommands::write_copy(const fs::path& copy) {
    if (real_path(copy) == real_path(document().file())) return keeper_.save();
    try {
        JsonText json = document().json();
        const fs::path pack = pack_defaults_for(copy, disk()).file;
        const fs::path old_pack = pack_defaults_for(document().file(), disk()).file;
        // A copy in `earlier`, or outside the pack, no longer takes anything from it.
        if (pack.empty() || real_path(pack) != real_path(old_pack)) write_out_defaults(json, document().defaults());
        rebase_level(json, document().folder(), real_path(copy.parent_path()));
        fs::create_directories(copy.parent_path());
        write_file_atomically(copy, encode_text(json.text(), encoding_of(document().saved_bytes())));
    } catch (const std::runtime_error& error) {
        return bench().tell(std::string("Not saved: ") + error.what(), true);
    }
    file_.give_up_work();
    game_.notify("Saved as " + printable(to_utf8(copy.filename())));
    open_editor(game_, {copy}, options_);
}

void FileCommands::show_pack() {
    const fs::path level = level_file();
    const auto show = [this, level](const fs::path& pack, const std::vector<fs::path>& additions) {
        return [this, level, pack, additions] {
            keeper_.leave(
                [this, level, pack, additions] { open_pack(game_, {pack, options_.trace, level, additions}); });
        };
    };
    if (const std::optional<fs::path> pack = pack_listing(level)) return show(*pack, {})();

    const fs::path pack = level.parent_path() / pack_file_name;
    const std::string name = printable(to_utf8(level.filename()));
    Question question{"Add it to the pack?",
                      "The pack in this folder does not list " + name + ".",
                      {{"Add it at the end", show(pack, {level})}, {"Only show the pack", show(pack, {})}}};
    if (!file_exists(pack)) {
        question = {"Make a game of it?",
                    "A game is a folder with a pack.json, which lists its levels in order. This folder has none.",
                    {{"Make one that lists " + name, show(pack, {level})}}};
        if (const std::vector<fs::path> all = levels_in(level.parent_path()); all.size() > 1)
            question.answers.push_back(
                {fmt::format("Make one that lists all {} levels here", all.size()), show(pack, all)});
    }
    question.harmless = question.answers.size();
    question.answers.push_back({"Keep editing"});
    ask(game_, std::move(question));
}

void FileCommands::step_in() {
    const std::string name = selected() ? file_named_by(document(), *selected()) : "";
    if (name.empty()) return bench().tell("Select a room that has a `file`, or a door that leads `to` a level");
    const bool is_room = selected()->kind == PartKind::room;
    const LevelRequest target = follow_reference({map_of(document().file())}, name, disk());
    const Visit visit = is_room ? Visit{options_, level_file()} : Visit{{options_.trace}};
    if (file_exists(target.file)) return go_to(target, visit);
    const auto make = [this, target, visit, is_room] {
        if (write_starter(game_, target.file, is_room)) go_to(target, visit);
    };
    ask(game_, {"Make that file?",
                "There is no " + in_backticks(name) + " yet.",
                {{"Make it, and edit it", make}, {"Keep editing"}},
                1});
}

void FileCommands::step_back() { go_to({level_file()}, {.options = options_, .from_room = map_of(document().file())}); }

void FileCommands::tell_of_unsaved_rooms(bool asks) {
    // A map's unsaved work is that of its own file.
    std::map<fs::path, LevelRequest> rooms;
    std::set<fs::path> files;
    for (const Room& room : document().whole().rooms) {
        if (room.file.empty()) continue;
        const LevelRequest request = follow_reference({file_with(document().source(), room.origin)}, room.file, disk());
        for (const fs::path& file : {request.file, map_file_of(map_of(request.file))}) {
            if (!is_same_file(file, document().file()) && files.insert(file).second) rooms[file] = request;
        }
    }
    constexpr std::size_t most_offered = 4;
    Question question{.title = "Unsaved work in a room", .text = {}, .answers = {}};
    std::vector<std::string> names;
    for (const fs::path& file : with_unsaved_work(files, game_.profile().folder())) {
        names.push_back(printable(to_utf8(map_of(file).filename())));
        if (names.size() > most_offered) continue;
        question.answers.push_back(
            {"Edit " + names.back(), [this, room = rooms.at(file)] { go_to(room, {options_, level_file()}); }});
    }
    if (names.empty()) return;
    question.text =
        fmt::format("The editor last ended with changes to {} that were not saved. Edit the room to restore them.",
                    fmt::join(names, ", "));
    if (!asks) return bench().tell(question.text, true);
    question.harmless = question.answers.size();
    question.answers.push_back({"Later; the work is kept"});
    ask(game_, std::move(question));
}

void FileCommands::add_room(bool is_new) {
    if (map_of(document().file()) != document().file())
        return bench().tell("A map's rooms are only areas; to join files, make the map a room of a level", true);
    const auto add = [this, is_new](const fs::path& file) {
        if (is_new && !write_starter(game_, file, true)) return;
        bench().edit_and_select("new room",
                                [&](JsonText& json) { return Selection{add_room_file(json, document(), file)}; });
    };
    if (is_new) return ask_for_new_file(game_, document().folder(), true, add);
    browse(game_, {"Add a file as a room", "Add", Browsing::Wanted::level, document().folder(), "", add});
}

void FileCommands::reorder_selected_room(int direction) {
    if (!selected() || selected()->kind != PartKind::room) return bench().tell("Select a room first");
    bench().edit_and_select("change of the rooms' order", [&](JsonText& json) {
        return Selection{reorder_room(json, document(), *selected(), direction)};
    });
}

void FileCommands::add_room_rows(std::vector<PanelRow>& rows) {
    rows.push_back({"+ New room…", "Write a new file, and add it as a room (Insert)", [this] { add_room(true); }});
    rows.push_back({"+ Add a file…", "Add a level or a map as a room (Shift+Insert)", [this] { add_room(false); }});
    const std::vector<JsonValue> rooms = PartObjects(document().json()).of(PartKind::room);
    for (PartRef ref{PartKind::room, 0}; ref.item < std::ssize(rooms); ++ref.item) {
        if (document().find(ref) == nullptr) continue;
        const std::optional<JsonValue> name = rooms[static_cast<std::size_t>(ref.item)].find("file");
        rows.push_back(
            {fmt::format("{}  {}", ref.item + 1, name ? to_utf8(path_from_utf8(name->text()).stem()) : "(an area)"),
             "Click to select it, and again to edit its file",
             [this, ref] { selected() == ref ? step_in() : bench().select({ref}); }, ref});
    }
    if (!selected() || selected()->kind != PartKind::room) return;
    rows.push_back({"↑ Earlier in the list", "The first room with a spawn gives the level's (Page Up)",
                    [this] { reorder_selected_room(-1); }});
    rows.push_back({"↓ Later in the list", "The first room with a spawn gives the level's (Page Down)",
                    [this] { reorder_selected_room(1); }});
}

std::vector<PanelRow> FileCommands::panel_rows(bool lists_rooms) {
    std::vector<PanelRow> rows;
    if (document().subject().host && bench().selection().empty()) {
        rows.push_back({"← " + to_utf8(level_file().filename()), "Back to the level that this is a room of (Esc)",
                        [this] { step_back(); }});
    }
    if (lists_rooms) add_room_rows(rows);
    if (selected() && !file_named_by(document(), *selected()).empty()) {
        rows.push_back({selected()->kind == PartKind::room ? "→ Edit its file" : "→ Edit that level",
                        "Open the file that it names (Enter, or a double click)", [this] { step_in(); }});
    }
    if (can_save_as_kind(bench())) {
        rows.push_back({"+ Save as a kind…", "Put a part like this one into the palette (Ctrl+K)",
                        [this] { ask_to_save_as_kind(game_, bench()); }});
    }
    return rows;
}

}  // namespace foothold::editor
