#include "cli/level_files.hpp"

#include "game/disk.hpp"
#include "game/pack.hpp"
#include "game/profile.hpp"

namespace foothold {

bool names_a_pack(const std::filesystem::path& path) {
    std::error_code error;
    return path.filename() == "pack.json" || std::filesystem::is_directory(path, error);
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

std::optional<LevelRequest> target_of(const Trigger& door, const LevelRequest& from) {
    if (door.to.empty()) return std::nullopt;
    LevelRequest target = follow_reference(from, door.to, disk());
    if (!disk().exists(target.file)) return std::nullopt;
    // The two differ only where `..` leads out of a linked folder.
    std::error_code error;
    if (std::filesystem::equivalent(target.file, target.file.lexically_normal(), error)) {
        target.file = target.file.lexically_normal();
    }
    return target;
}

std::string shown_name(const LevelRequest& level) {
    return printable(to_utf8(level.file) + (level.level.empty() ? "" : "#" + level.level));
}

std::string identity_of(const LevelRequest& level) { return level_key(level); }

}  // namespace foothold
