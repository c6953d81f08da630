#include "editor/ui/file_browser.hpp"

#include "editor/model/room_edits.hpp"
#include "editor/ui/folders.hpp"
#include "editor/ui/picture_file.hpp"
#include "platform/files.hpp"
#include "platform/operating_system.hpp"
#include "text/paths.hpp"
#include "text/wording.hpp"

namespace foothold::editor {

namespace fs = std::filesystem;

namespace {

using Wanted = Browsing::Wanted;

bool is_wanted(const fs::path& file, Wanted wanted) {
    if (wanted == Wanted::zip) return lower_case(to_utf8(file.extension())) == ".zip" && !is_folder(file);
    return wanted == Wanted::picture ? may_be_picture(file) : may_be_level(file);
}

/// The game itself takes each level that is dropped, so a JSON file that comes here is none.
bool takes_drop(const fs::path& file, Wanted wanted) {
    return (wanted == Wanted::zip || wanted == Wanted::picture) && (is_folder(file) || is_wanted(file, wanted));
}

/// Art and packages mostly lie in one of these, which are many clicks away from a game's folder.
void add_usual_places(const fs::path& present, std::vector<Choice>& choices) {
    for (const std::string_view name : name_list("Downloads", "Desktop", "Pictures")) {
        const fs::path place = home_folder() / name;
        if (is_folder(place) && place != present) choices.push_back({to_utf8(place) + "/", "go there"});
    }
}

std::vector<Choice> listing_for(const Browsing& browsing) {
    std::vector<Choice> choices;
    if (has_folder_above(browsing.folder)) choices.push_back({"../", "the folder above"});
    const std::vector<fs::path> contents = contents_of_folder(browsing.folder);
    for (const fs::path& path : contents) {
        if (is_folder(path))
            choices.push_back({to_utf8(path.filename()) + "/", file_exists(path / pack_file_name) ? "a game" : ""});
    }
    const bool takes_pack = browsing.wanted == Wanted::level_or_pack || browsing.wanted == Wanted::game;
    if (takes_pack && file_exists(browsing.folder / pack_file_name))
        choices.push_back({std::string(pack_file_name), "the game's levels"});
    for (const fs::path& path : contents) {
        if (is_wanted(path, browsing.wanted)) choices.push_back({to_utf8(path.filename())});
    }
    if (browsing.wanted < Wanted::new_name) add_usual_places(browsing.folder, choices);
    return choices;
}

fs::path path_for(const Browsing& browsing, const std::string& text) {
    fs::path path = normal_path(joined_path(browsing.folder, path_from_utf8(text)));
    if (is_folder(path)) return in_full(path / pack_file_name).parent_path();
    if (browsing.wanted >= Wanted::new_name && path.has_filename() && path.extension() != ".json") path += ".json";
    return path;
}

std::string fault_in_name(const Browsing& browsing, const std::string& text) {
    if (text.empty()) return "Type a name, or pick one";
    const fs::path path = path_for(browsing, text);
    if (is_folder(path)) return "";
    if (browsing.wanted < Wanted::new_name) return file_exists(path) ? "" : "There is no such file";
    if (!path.has_filename()) return "There is no such folder; add a file's name to make both";
    if (!may_be_level(path)) return "That name is for another kind of file";
    if (browsing.wanted == Wanted::new_name && file_exists(path)) return "There is a file of that name already";
    return browsing.fault_in ? browsing.fault_in(path) : "";
}

void take_name(Game& game, Browsing browsing, const std::string& text) {
    fs::path path = path_for(browsing, text);
    if (browsing.wanted == Wanted::game && text != "../" && file_exists(path / pack_file_name)) path /= pack_file_name;
    if (is_folder(path)) {
        browsing.folder = path;
        return browse(game, browsing);
    }
    game.named_paths().add(path);
    if (browsing.wanted != Wanted::any_name || !file_exists(path)) return browsing.take(path);
    ask(game, {"Replace that file?",
               printable(to_utf8(path)) + " exists already. What it holds would be lost.",
               {{"Choose another name", [&game, browsing] { browse(game, browsing); }},
                {"Replace it", [browsing, path] { browsing.take(path); }}}});
}

}  // namespace

void browse(Game& game, const Browsing& browsing) {
    choose(game, {.title = browsing.title,
                  .about = to_utf8(browsing.folder),
                  .verb = browsing.verb,
                  .typed = browsing.name,
                  .choices = listing_for(browsing),
                  .searches = browsing.wanted < Wanted::new_name,
                  .check = [browsing](const std::string& text) { return fault_in_name(browsing, text); },
                  .take = [&game, browsing](const std::string& text) { take_name(game, browsing, text); },
                  .wants_file = [wanted = browsing.wanted](const fs::path& file) { return takes_drop(file, wanted); }});
}

void ask_to_open(Game& game, const fs::path& folder, const EditorOptions& options, const Leave& leave) {
    browse(game, {"Open a level or a pack", "Open", Wanted::level_or_pack, folder, "",
                  [&game, trace = options.trace, leave](const fs::path& file) {
                      leave([&game, trace, file] { open_editor(game, {file}, {trace}); });
                  }});
}

void ask_for_new_file(Game& game, const fs::path& folder, bool is_room,
                      const std::function<void(const fs::path&)>& take) {
    const fs::path name = unused_name(folder / (is_room ? "room" : "level"), ".json").filename();
    browse(game, {is_room ? "New room" : "New level", "Create", Wanted::new_name, folder, to_utf8(name), take});
}

bool write_starter(Game& game, const fs::path& file, bool is_room) {
    try {
        game.named_paths().check_write(file);
        fs::create_directories(file.parent_path());
        write_new_file(file, starter_text(to_utf8(file.stem()), is_room));
        return true;
    } catch (const std::runtime_error& error) {
        game.notify(printable(to_utf8(file.filename())) + " was not made: " + error.what());
        return false;
    }
}

}  // namespace foothold::editor
