#include "editor/model/references.hpp"

#include "editor/model/placed_part.hpp"
#include "text/json_edits.hpp"
#include "text/paths.hpp"

namespace foothold::editor {

namespace fs = std::filesystem;

bool is_same_file(const fs::path& one, const fs::path& other) { return normal_path(one) == normal_path(other); }

std::string reference_to(const fs::path& target, const fs::path& folder) {
    const fs::path way = path_between(normal_path(folder), normal_path(target));
    // There is no way from one drive or share to another.
    return to_generic_utf8(way.empty() ? target : way);
}

std::string theme_reference_to(const fs::path& target, const fs::path& folder) {
    const std::string way = reference_to(target, folder);
    return way.find('/') == std::string::npos ? "./" + way : way;
}

Splices rebased(const JsonText& json, JsonValue object, const fs::path& from, const fs::path& to) {
    Splices splices;
    if (is_same_file(from, to)) return splices;
    for (const std::string_view key : {"to", "file", "theme", "$schema"}) {
        const std::optional<JsonValue> value = object.find(key);
        const std::string_view path = value ? value->text() : "";
        const bool is_shipped_theme = key == "theme" && !Theme{std::string(path)}.names_a_folder();
        if (path.empty() || is_shipped_theme || path.starts_with('#') || path.find("://") != std::string_view::npos ||
            path_from_utf8(path).has_root_path())
            continue;
        const fs::path target = resolve_relative(from / "level", path);
        splices += replaced(json, *value,
                            quoted("", key == "theme" ? theme_reference_to(target, to) : reference_to(target, to)));
    }
    return splices;
}

void rebase_level(JsonText& json, const fs::path& from, const fs::path& to) {
    Splices splices = rebased(json, json.root(), from, to);
    const auto rebase_all = [&](std::optional<JsonValue> parts) {
        if (!parts) return;
        for (const JsonValue part : *parts) splices += rebased(json, part, from, to);
    };
    for (const PartKind kind : listed_kinds) rebase_all(json.root().find(key_of(kind)));
    rebase_all(json.root().find("kinds"));
    if (const auto grid = json.root().find("grid")) rebase_all(grid->find("legend"));
    json.apply(std::move(splices));
}

fs::path file_with(const LevelSource& source, Origin origin) {
    const auto after = std::ranges::upper_bound(source.rooms, origin.offset, {}, &SourceText::start);
    return after == source.rooms.begin() ? source.file : path_from_utf8(std::prev(after)->file);
}

}  // namespace foothold::editor
