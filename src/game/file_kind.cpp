#include "game/file_kind.hpp"

#include <algorithm>

#include "formats/map_file.hpp"
#include "import/load_level.hpp"
#include "sim/key_script.hpp"
#include "text/json_document.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr auto keys_only_levels_have = name_list("spawn", "grid", "blocks", "triggers", "entities", "rooms");

/// Skips the declaration, comments and the document type.
std::string_view name_of_root_element(std::string_view xml) {
    for (std::size_t at = xml.find('<'); at != std::string_view::npos; at = xml.find('<', at)) {
        const std::string_view tag = xml.substr(at + 1);
        if (!tag.starts_with('?') && !tag.starts_with('!')) return tag.substr(0, tag.find_first_of(" \t\r\n/>"));
        at = xml.find(tag.starts_with("!--") ? "-->" : ">", at);
    }
    return {};
}

FileKind kind_of_xml(std::string_view xml) {
    const std::string_view root = name_of_root_element(xml);
    if (root == "tileset") return FileKind::tileset;
    return root == "map" || root == "template" ? FileKind::map : FileKind::other;
}

/// Searches the text itself, so it also finds a key that comes after a syntax error.
bool mentions_key(std::string_view text, std::string_view key) {
    const std::string quoted = json_string(key);
    for (std::size_t at = text.find(quoted); at != std::string_view::npos; at = text.find(quoted, at + 1)) {
        const std::size_t next = text.find_first_not_of(blanks, at + quoted.size());
        if (next != std::string_view::npos && text[next] == ':') return true;
    }
    return false;
}

bool is_replay(JsonValue root) {
    const std::optional<JsonValue> level = root.find("level");
    const std::optional<JsonValue> keys = root.find("keys");
    return (level && level->find("fingerprint")) ||
           (keys && keys->is(JsonKind::text) && std::holds_alternative<KeyScript>(parse_key_script(keys->text())));
}

FileKind kind_of_json(std::string_view text) {
    Reporter reporter;
    const JsonDocument document = parse_json(text, reporter);
    const std::optional<JsonValue> root = document.root();
    if (!root || !root->is(JsonKind::object)) return FileKind::other;
    const auto has = [&](std::string_view key) {
        return reporter.error_count() == 0 ? root->find(key).has_value() : mentions_key(text, key);
    };
    if (importing::format_of(text) != importing::FileFormat::native)
        return has("tilewidth") && !has("layers") ? FileKind::tileset : FileKind::map;
    if (has("levels")) return FileKind::pack;
    if (std::ranges::any_of(keys_only_levels_have, has)) return FileKind::level;
    if (const auto object = root->find("object"); object && object->is(JsonKind::object)) return FileKind::map;
    return is_replay(*root) ? FileKind::replay : FileKind::other;
}

}  // namespace

FileKind kind_of_file(const std::filesystem::path& file, const std::string& bytes) {
    if (lower_case(to_utf8(file.filename())) == "theme.json") return FileKind::theme;
    if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return FileKind::picture;
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6")) return FileKind::zip;
    const std::string text = decode_text(bytes);
    if (text.find_first_not_of(blanks) == std::string::npos) return FileKind::empty;
    if (map_of(file) != file) return FileKind::map_file;
    return importing::is_xml(text) ? kind_of_xml(text) : kind_of_json(text);
}

}  // namespace foothold
