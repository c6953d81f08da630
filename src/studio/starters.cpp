#include "studio/starters.hpp"

#include <fmt/format.h>

#include "formats/pack_file.hpp"
#include "game/disk.hpp"
#include "game/named_paths.hpp"
#include "text/paths.hpp"

// The starters are files in assets/starters, in which "@WORD@" stands for a value. They are strict JSON, so that any
// tool reads them.

namespace foothold {
namespace {

namespace fs = std::filesystem;

/// What is to be written, by path.
using NewFiles = std::map<fs::path, std::string>;

/// Hidden, and not `.json`, so that it is never taken for a level.
constexpr std::string_view schema_copy = ".foothold-schema";

/// `values` are JSON.
std::string starter(const fs::path& name, const std::map<std::string, std::string>& values = {}) {
    const std::string text = read_file(assets_folder() / "starters" / name);
    std::string filled;
    std::size_t done = 0;
    for (std::size_t at = text.find("\"@"); at != std::string::npos; at = text.find("\"@", done)) {
        const std::size_t end = text.find("@\"", at + 2);
        filled += text.substr(done, at - done) + values.at(text.substr(at + 2, end - at - 2));
        done = end + 2;
    }
    return filled + text.substr(done);
}

/// The game's own schema for a level among the game's own; otherwise a copy in `home`, which moves with the level.
std::string schema_for(const fs::path& level, const fs::path& home) {
    const fs::path folder = real_path(level).parent_path();
    const fs::path way = folder.lexically_relative(real_path(levels_folder()));
    const bool is_ours = !way.empty() && *way.begin() != "..";
    const fs::path schema =
        (is_ours ? real_path(levels_folder()) / "level.schema.json" : real_path(home / ".") / schema_copy)
            .lexically_relative(folder);
    return json_string(to_generic_utf8(schema.has_parent_path() || is_ours ? schema : "." / schema));
}

NewFiles new_game_files(const fs::path& folder, const std::string& name) {
    const fs::path starters = assets_folder() / "starters";
    NewFiles files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starters / "game")) {
        if (entry.is_directory()) continue;
        const fs::path file = folder / entry.path().lexically_relative(starters / "game");
        files[file] = starter(
            entry.path().lexically_relative(starters),
            {{"SCHEMA", schema_for(file, folder)}, {"NAME", json_string(name)}, {"ID", json_string(new_pack_id())}});
    }
    return files;
}

NewFiles theme_files(const fs::path& folder, const std::string& base) {
    ThemeLibrary library;
    const ThemeFile& theme = library[{base}];
    NewFiles files;
    for (const auto& [name, picture] : theme.pictures)
        files[folder / picture.file.parent_path().filename() / picture.file.filename()] = read_file(picture.file);

    const auto as_list = [](const auto& items, const auto& spell) {
        std::string lines;
        for (const auto& item : items) lines += (lines.empty() ? "\n    " : ",\n    ") + spell(item);
        return "[" + lines + "\n  ]";
    };
    const std::string backdrop = as_list(theme.backdrop, [](const BackdropLayer& it) {
        return fmt::format(R"({{"picture": "{}", "parallax": {}, "drift": {}}})", it.picture, it.parallax, it.drift);
    });
    const std::string weather = as_list(theme.weather, [](const Weather& it) {
        return fmt::format(R"({{"picture": "{}", "count": {}, "x": {}, "y": {}, "sway": {}}})", it.picture, it.count,
                           it.x, it.y, it.sway);
    });
    files[folder / "theme.json"] = starter("theme.json", {{"BASE", json_string(base)},
                                                          {"BACKDROP", backdrop},
                                                          {"WEATHER", weather},
                                                          {"MUSIC", json_string(to_utf8(theme.music.stem()))}});
    files[folder / "README.txt"] = starter("theme.txt");
    return files;
}

bool is_taken(const fs::path& name) {
    std::error_code error;
    return fs::exists(fs::symlink_status(name, error));
}

/// Adds each folder that it makes to `made`, from the outermost.
void make_folder(const fs::path& folder, std::vector<fs::path>& made) {
    if (!has_folder_above(folder) || is_taken(folder)) return;
    make_folder(folder.parent_path(), made);
    std::error_code reported_by_the_write;
    if (fs::create_directory(folder, reported_by_the_write)) made.push_back(folder);
}

/// Writes all of them, or leaves nothing. `named` is the file, or the folder with a slash after it.
Diagnostics write_all_new(const NewFiles& files, const fs::path& named) {
    const NamedPaths named_paths(named);
    std::vector<fs::path> made;
    const fs::path* current = nullptr;
    try {
        for (const auto& [file, bytes] : files) {
            current = &file;
            if (is_taken(file)) write_new_file(file, bytes);
            named_paths.check_write(file);
        }
        for (const auto& [file, bytes] : files) {
            current = &file;
            if (!named.has_filename()) make_folder(file.parent_path(), made);
            write_new_file(file, bytes);
            made.push_back(file);
        }
        return {};
    } catch (const FileError& error) {
        std::error_code ignored;
        for (; !made.empty(); made.pop_back()) fs::remove(made.back(), ignored);
        return {file_diagnostic(Severity::error, to_utf8(*current), error.what())};
    }
}

/// A copy of the schema that is there already stays.
NewFiles with_schema(NewFiles files, const fs::path& level) {
    const fs::path home = level.parent_path();
    if (schema_for(level, home).find(schema_copy) != std::string::npos && !is_taken(home / schema_copy))
        files.try_emplace(home / schema_copy, read_file(levels_folder() / "level.schema.json"));
    return files;
}

}  // namespace

Diagnostics write_new_level(const fs::path& file) {
    const std::string text = starter("level.json", {{"SCHEMA", schema_for(file, file.parent_path())}});
    return write_all_new(with_schema({{file, text}}, file), file);
}

Diagnostics write_new_game(const fs::path& folder, const std::string& name) {
    return write_all_new(with_schema(new_game_files(folder, name), folder / "pack.json"), folder / "");
}

Diagnostics write_new_theme(const fs::path& folder, const std::string& base) {
    return write_all_new(theme_files(folder, base), folder / "");
}

}  // namespace foothold
