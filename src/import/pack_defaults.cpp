#include "import/pack_defaults.hpp"

#include "text/paths.hpp"

namespace foothold {
namespace {

bool is_editions_folder(const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::path full = normal_path(joined_path(std::filesystem::current_path(error), folder / "level"));
    return full.parent_path().filename() == editions_folder;
}

std::filesystem::path pack_file_for(const std::filesystem::path& level, const FileSource& files) {
    std::filesystem::path folder = level.parent_path();
    const bool may_be_edition = is_editions_folder(folder);
    std::filesystem::path nearest;
    for (int up = 0; up <= most_folders_up_to_pack; ++up, folder /= "..") {
        if (!files.exists(folder / "pack.json")) continue;
        if (!may_be_edition) return folder / "pack.json";
        // With no pack above it, the folder is a game that happens to have that name.
        nearest = up == 0 ? folder / "pack.json" : std::filesystem::path();
    }
    return nearest;
}

struct ReadDefaults {
    std::string text;
    LevelDefaults defaults{};
    Reporter reporter{};
};

ReadDefaults defaults_in(std::string text) {
    ReadDefaults read{std::move(text)};
    const JsonDocument document = parse_json(read.text, read.reporter);
    // A slip in a pack that has neither key must not stop its levels.
    if (read.text.find(R"("player")") == std::string::npos && read.text.find(R"("kinds")") == std::string::npos)
        read.reporter = {};
    if (const std::optional<JsonValue> root = document.root()) {
        Fields fields(*root, "a pack", read.reporter);
        read.defaults = read_level_defaults(fields);
    }
    return read;
}

}  // namespace

PackDefaults pack_defaults_for(const std::filesystem::path& level, const FileSource& files) {
    PackDefaults pack{pack_file_for(level, files)};
    Diagnostics told_by_the_pack;
    std::optional<std::string> text = pack.file.empty() ? std::nullopt : read_text(pack.file, files, told_by_the_pack);
    if (!text) return pack;

    // Each of a pack's levels asks, so the same text is parsed only once in a row.
    thread_local ReadDefaults last;
    if (last.text != *text) last = defaults_in(std::move(*text));
    pack.defaults = last.defaults;
    if (last.reporter.error_count() == 0) return pack;
    pack.errors = last.reporter.diagnostics(to_utf8(normal_path(pack.file)), last.text);
    std::erase_if(pack.errors, [](const Diagnostic& it) { return it.severity != Severity::error; });
    return pack;
}

}  // namespace foothold
