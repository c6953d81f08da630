#include <fmt/format.h>

#include <algorithm>

#include "import/load_level.hpp"
#include "text/json_leniency.hpp"
#include "text/names.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr auto native_keys = name_list("spawn", "blocks");
constexpr auto tiled_keys =
    name_list("layers", "tilesets", "tilewidth", "tiledversion", "compressionlevel", "infinite", "maps", "patterns");
constexpr auto ldtk_keys = name_list("__header__", "jsonVersion", "defs", "layerInstances");

struct MapFileKind {
    std::string_view extension;
    std::string_view holds;
    std::string_view editor = "Tiled";
    bool is_xml = false;
};

constexpr auto map_file_kinds = std::to_array<MapFileKind>({
    {.extension = ".tmx", .holds = "a map", .is_xml = true},
    {.extension = ".tsx", .holds = "a tileset", .is_xml = true},
    {.extension = ".tx", .holds = "a template", .is_xml = true},
    {.extension = ".xml", .holds = "a map, a tileset or a template", .is_xml = true},
    {.extension = ".tmj", .holds = "a map"},
    {.extension = ".tsj", .holds = "a tileset"},
    {.extension = ".tj", .holds = "a template"},
    {.extension = ".world", .holds = "a world"},
    {.extension = ".tiled-project", .holds = "a project"},
    {.extension = ".ldtk", .holds = "a project", .editor = "LDtk"},
    {.extension = ".ldtkl", .holds = "a level", .editor = "LDtk"},
});

}  // namespace

std::string fault_in_start(const std::filesystem::path& file, std::string_view text) {
    const std::string extension = lower_case(to_utf8(file.extension()));
    const std::span<const MapFileKind> kinds(map_file_kinds);
    const auto kind = std::ranges::find(kinds, extension, &MapFileKind::extension);
    if (kind == kinds.end()) return {};
    const std::string advice = fmt::format("it should hold {}, so save it again from {}", kind->holds, kind->editor);
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return "the file is empty; " + advice;
    // JSON is read under any name, and may open with a comment.
    constexpr std::string_view known_starts = "<{/";
    if (!kind->is_xml || known_starts.find(text[first]) != std::string_view::npos) return {};
    return "the file does not start with `<`, as XML does; " + advice;
}

bool is_xml(std::string_view text) {
    const std::size_t first = text.find_first_not_of(spaces);
    return first != std::string_view::npos && text[first] == '<';
}

FileFormat format_of(std::string_view text) {
    if (is_xml(text)) return FileFormat::tiled;
    FileFormat format = FileFormat::native;
    std::ptrdiff_t depth = 0;
    std::string_view key;
    const auto among = [&](const auto& keys) { return std::ranges::find(keys, key) != keys.end(); };
    for (std::size_t at = 0, next = 0; at < text.size(); at = next) {
        next = at + 1;
        switch (text[at]) {
            case '{':
            case '[': ++depth; break;
            case '}':
            case ']': --depth; break;
            case '/':
                next = end_of_comment(text, at);
                if (next == at) return format;
                break;
            case '"':
                next = std::max(next, end_of_string(text, at));
                key = text.substr(at + 1, std::max<std::size_t>(next - at, 2) - 2);
                break;
            case ':':
                if (depth != 1) break;
                if (among(ldtk_keys)) return FileFormat::ldtk;
                // A Tiled tileset has a `grid` too, with an `orientation` among its three keys.
                if (key == "grid" && text.substr(at, 160).find("\"orientation\"") != std::string_view::npos)
                    return FileFormat::tiled;
                if (among(native_keys) || (key == "grid" && format == FileFormat::native)) return FileFormat::native;
                if (among(tiled_keys)) format = FileFormat::tiled;
                break;
            default: break;
        }
    }
    return format;
}

}  // namespace foothold::importing
