#include "views/asset_json.hpp"

#include "level/text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"

namespace foothold {

JsonDocument load_asset_json(std::string_view name) {
    const std::filesystem::path file = assets_folder() / name;
    Reporter reporter;
    JsonDocument document = parse_json(file_exists(file) ? read_file(file) : "", reporter);
    if (reporter.error_count() > 0) throw std::runtime_error(to_utf8(file) + " is missing or damaged");
    return document;
}

JsonValue asset_member(JsonValue object, std::string_view key) {
    if (const std::optional<JsonValue> member = object.find(key)) return *member;
    throw std::runtime_error("a file in " + to_utf8(assets_folder()) + " lacks " + in_backticks(key));
}

}  // namespace foothold
