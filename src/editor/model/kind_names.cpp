#include "editor/model/kind_names.hpp"

#include "text/json_edits.hpp"

namespace foothold::editor {
namespace {

std::optional<JsonValue> definition_in(const JsonText& json, std::string_view name) {
    const std::optional<JsonValue> kinds = json.root().find("kinds");
    return kinds ? kinds->find(name) : std::nullopt;
}

std::vector<JsonValue> types_that_name(const JsonText& json, std::string_view name) {
    const JsonValue root = json.root();
    const std::optional<JsonValue> grid = root.find("grid");
    std::vector<JsonValue> types;
    for (const std::optional<JsonValue>& parts : {root.find("blocks"), root.find("triggers"), root.find("entities"),
                                                  root.find("kinds"), grid ? grid->find("legend") : std::nullopt}) {
        for (const JsonValue part : parts ? contents_of(*parts) : std::vector<JsonValue>{}) {
            const std::optional<JsonValue> type = part.find("type");
            if (type && type->text() == name) types.push_back(*type);
        }
    }
    return types;
}

/// Returns the offset just after the member's key.
std::size_t end_of_key(const JsonText& json, JsonValue member) {
    std::size_t at = member.key_offset() + 1;
    while (json.text().at(at) != '"') at += json.text()[at] == '\\' ? 2U : 1U;
    return at + 1;
}

}  // namespace

bool defines_kind(const JsonText& json, std::string_view name) { return definition_in(json, name).has_value(); }

bool uses_kind(const JsonText& json, std::string_view name) { return !types_that_name(json, name).empty(); }

void rename_kind(JsonText& json, std::string_view from, std::string_view to) {
    const NewJson name = quoted("type", to);
    Splices splices;
    for (const JsonValue type : types_that_name(json, from)) splices += replaced(json, type, name);
    if (const std::optional<JsonValue> kind = definition_in(json, from))
        splices.push_back({kind->key_offset(), end_of_key(json, *kind), name.spelling});
    json.apply(std::move(splices));
}

}  // namespace foothold::editor
