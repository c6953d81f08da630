#include "cli/level_files.hpp"

#include "game/disk.hpp"
#include "game/pack.hpp"
#include "game/profile.hpp"

namespace foothold {

bool names_a_pack(const std::filesystem::path& path) {
    std::error_code error;
    return path.filename() == "pack.json" || std::filesystem::is_directory(path, error);
}

std::filesystem::path pack_folder_named(const std::filesystem::path& path) {
    if (path.filename() == "pack.json") return path.has_parent_path() ? path.parent_path() : ".";
    return names_a_pack(path) ? path : std::filesystem::path();
}

std::vector<LevelRequest> listed_levels(const LevelArguments& arguments) {
    const LevelRequest request = arguments.request();
    if (!names_a_pack(request.file)) return {request};
    Loaded<Pack> pack = load_pack(request.file.filename() == "pack.json" ? request.file.parent_path() : request.file);
    print_diagnostics(pack.diagnostics);
    if (!pack.value) return {};
    for (LevelRequest& level : pack.value->levels) level.solid = request.solid;
    return std::move(pack.value->levels);
}

std::vector<std::string> without_rooms(std::vector<std::string> files) {
    if (files.size() == 1) return files;
    std::set<std::string> rooms;
    for (const std::string& name : files) {
        const std::filesystem::path file = path_from_utf8(name);
        // A pipe can be read only once, and most levels need not be loaded to see that they have no rooms.
        std::error_code error;
        Diagnostics reported_later;
        const auto text = is_regular_file(file, error) ? read_text(file, disk(), reported_later) : std::nullopt;
        if (!text || text->find(R"("rooms")") == std::string::npos) continue;
        // Of rooms that include one another, one must still be reported.
        if (rooms.contains(identity_of({file}))) continue;
        const LoadedLevel loaded = load_level({file}, disk());
        for (const SourceText& room : loaded.source.rooms) rooms.insert(identity_of({path_from_utf8(room.file)}));
    }
    std::erase_if(files, [&](const std::string& name) { return rooms.contains(identity_of({path_from_utf8(name)})); });
    return files;
}

std::string shown_name(const LevelRequest& level) {
    return printable(to_utf8(level.file) + (level.level.empty() ? "" : "#" + level.level));
}

std::string identity_of(const LevelRequest& level) { return level_key(level); }

}  // namespace foothold
