#include "import/ldtk/ldtk_project.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

/// A field that is a list, a point or a reference. Lists of anything else mean nothing to the game.
std::optional<Property> read_compound(std::string name, const Node& value, Vec own_cell, Vec cell_size) {
    Route route;
    References references;
    std::vector<std::string> texts;
    for (const Node& item : value.json().is(JsonKind::list) ? value.items() : std::vector{value}) {
        if (item.find("cx")) route.push_back((Vec{item.number("cx"), item.number("cy")} - own_cell) * cell_size);
        if (item.find("entityIid")) references.objects.push_back(item.text("entityIid"));
        if (item.find("levelIid")) references.level = item.text("levelIid");
        if (item.json().is(JsonKind::text)) texts.push_back(item.as_text());
    }
    if (!route.empty()) return Property{std::move(name), route};
    if (!references.objects.empty()) return Property{std::move(name), references};
    if (!texts.empty()) return Property{std::move(name), texts};
    return std::nullopt;
}

}  // namespace

Vec read_pair(const Node& owner, std::string_view key) {
    const std::optional<Node> pair = owner.find(key);
    if (!pair) return {};
    const std::vector<Node> numbers = pair->items();
    if (numbers.size() != 2) pair->fail(in_backticks(key) + " must be a list of two numbers");
    return {numbers[0].as_number(), numbers[1].as_number()};
}

std::vector<Property> read_ldtk_fields(const Node& owner, Vec cell_size) {
    std::vector<Property> properties;
    for (const Node& field : owner.items("fieldInstances")) {
        const std::optional<Node> value = field.find("__value");
        if (!value) continue;
        std::string name = field.text("__identifier");
        const JsonValue json = value->json();
        if (json.is(JsonKind::boolean)) {
            properties.push_back({name, json.boolean()});
        } else if (json.is(JsonKind::number)) {
            // LDtk writes every field, and 0 for one that was never set. For `return`, that is a value of its own.
            if (json.number() != 0 || as_key(name) == "return") properties.push_back({name, json.number()});
        } else if (json.is(JsonKind::text)) {
            if (!json.text().empty()) properties.push_back({name, value->as_text()});
        } else if (auto compound = read_compound(std::move(name), *value, read_pair(owner, "__grid"), cell_size)) {
            properties.push_back(std::move(*compound));
        }
    }
    return properties;
}

}  // namespace foothold::importing
