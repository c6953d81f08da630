#include <algorithm>

#include "editor/model/properties.hpp"
#include "level/keys.hpp"

// The catalogue's rows, as the editor's panel shows them.

namespace foothold::editor {
namespace {

PropertyKind property_kind_of(const KeyFacts& key) {
    const Form form = key.form;
    if (form == Form::point) return PropertyKind::point;
    if (form == Form::texts && key.play == Play::never) return PropertyKind::lines;
    if (is_number(form)) return PropertyKind::number;
    if (form == Form::flag || form == Form::ability) return PropertyKind::flag;
    if (form == Form::choice) return PropertyKind::choice;
    if (form == Form::sign) return PropertyKind::sign;
    return form == Form::texts ? PropertyKind::ids : PropertyKind::text;
}

/// `usual` has the value that applies when the file gives none.
template <typename Thing>
Property property_of(const KeyRow<Thing>& key, const Thing& usual, std::string_view holder = {}) {
    const Value value = key.need == Need::required || !key.usual.empty() ? Value() : key.get(usual);
    const std::string text = std::holds_alternative<Text>(value) ? *std::get<Text>(value)
                             : value == Value()                  ? ""
                                                                 : json_of(value);
    return {key.name,
            property_kind_of(key),
            first_sentence(key.help),
            text,
            key.form == Form::choice ? key.choices : std::span<const std::string_view>{},
            holder};
}

template <typename Part>
std::vector<Property> properties_for(Part usual, const PlacedPart& part) {
    usual.box = part.box;
    if constexpr (requires { usual.travel; }) usual.travel.path = Path(part.path);
    std::vector<Property> properties;
    for (const KeyRow<Part>& key : keys_of<Part>()) {
        // Paths are dragged, not typed.
        const bool is_typed = key.form != Form::path;
        if (!key.is_for(kind_of_thing(usual)) || !is_typed || (key.needs == "path" && is_idle(key, usual))) continue;
        properties.push_back(property_of(key, key.name == "type" ? Part{} : usual));
    }
    constexpr auto first = name_list("type", "x", "y", "width", "height", "id", "active");
    std::ranges::stable_sort(properties, {}, [&](const Property& it) { return std::ranges::find(first, it.key); });
    return properties;
}

}  // namespace

std::vector<Property> keys_of_part(const PlacedPart& part) {
    if (!is_listed(part.ref))
        return {property_of(keys_of<Rect>()[0], part.box), property_of(keys_of<Rect>()[1], part.box)};
    return std::visit([&](const auto& usual) { return properties_for(usual, part); },
                      usual_part(part.ref.kind, part.type));
}

std::vector<Property> keys_of_level(const Level& level) {
    std::vector<Property> properties;
    for (const KeyRow<Level>& key : keys_of<Level>()) {
        if (key.get != nullptr) properties.push_back(property_of(key, {}));
        // What the file leaves out, a map or the level around a room may have set.
        if (key.name == "theme") properties.back().usual = level.theme.name;
    }
    for (const KeyRow<Rect>& key : keys_of<Rect>()) properties.push_back(property_of(key, level.bounds, "bounds"));
    // The panel has room for the few settings that matter most.
    properties.push_back(property_of(key_named<Tuning>("preset"), {}, "player"));
    for (const std::string_view name : {"run_speed", "jump_speed", "gravity"}) {
        properties.push_back(property_of(key_named<Tuning>(name), level.tuning, "player"));
    }
    for (const KeyRow<Tuning>& key : keys_of<Tuning>()) {
        if (key.form == Form::ability) properties.push_back(property_of(key, {}, "abilities"));
    }
    return properties;
}

}  // namespace foothold::editor
