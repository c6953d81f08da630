#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "editor/model/properties.hpp"
#include "level/keys.hpp"

// The catalogue's rows, as the editor's panel shows them.

namespace foothold::editor {
namespace {

PropertyKind property_kind_of(const KeyFacts& key) {
    const Form form = key.form;
    if (form == Form::point || form == Form::blink) return PropertyKind::pair;
    if (form == Form::texts && key.play == Play::never) return PropertyKind::lines;
    if (is_number(form)) return PropertyKind::number;
    if (form == Form::flag || form == Form::ability) return PropertyKind::flag;
    if (form == Form::choice) return PropertyKind::choice;
    if (form == Form::sign) return PropertyKind::sign;
    return form == Form::texts ? PropertyKind::ids : PropertyKind::text;
}

std::string text_of_value(const Value& value) {
    if (const auto* text = std::get_if<Text>(&value)) return **text;
    if (const auto* texts = std::get_if<Texts>(&value)) return fmt::to_string(fmt::join(*texts, ", "));
    return value == Value() ? "" : json_of(value);
}

template <typename Pair>
std::array<std::string_view, 2> halves_of() {
    return {keys_of<Pair>()[0].name, keys_of<Pair>()[1].name};
}

/// `usual` has the value that applies when the file gives none.
template <typename Thing>
Property property_of(const KeyRow<Thing>& key, const Thing& usual, std::string_view holder = {}) {
    const Value value = key.need == Need::required || !key.usual.empty() ? Value() : key.get(usual);
    return {key.name,
            property_kind_of(key),
            first_sentence(key.help),
            text_of_value(value),
            key.form == Form::choice ? key.choices : std::span<const std::string_view>{},
            holder,
            key.form == Form::blink ? halves_of<Blink>() : halves_of<Point>(),
            key.need != Need::required};
}

template <typename Part>
std::vector<Property> properties_for(Part read, const PlacedPart& part, JsonValue object) {
    read.box = part.box;
    Part plain = std::get<Part>(part.named_kind ? usual_part(*part.named_kind) : usual_part(part.ref.kind, part.type));
    plain.box = part.box;
    std::vector<Property> properties;
    for (const KeyRow<Part>& key : keys_of<Part>()) {
        // Paths are dragged, not typed.
        if (!key.is_for(kind_of_thing(read)) || key.form == Form::path) continue;
        const bool is_given = object.find(key.name).has_value();
        if (!is_given && !is_required(key, read) && !doubt_about(key, read).empty()) continue;
        properties.push_back(property_of(key, key.name == "type" ? Part{} : is_given ? plain : read));
        if (key.name == "type" || !part.inherits(key.name)) continue;
        properties.back().usual = text_of_value(*value_given(part.named_kind->keys, key.name));
        properties.back().is_optional = true;
    }
    constexpr auto first = name_list("type", "x", "y", "width", "height", "id", "active");
    std::ranges::stable_sort(properties, {}, [&](const Property& it) { return std::ranges::find(first, it.key); });
    return properties;
}

}  // namespace

std::vector<Property> keys_of_part(const PlacedPart& part, const AnyPart& read, JsonValue object) {
    return std::visit([&](const auto& it) { return properties_for(it, part, object); }, read);
}

std::vector<Property> keys_of_spawn(const PlacedPart& spawn) {
    return {property_of(keys_of<Rect>()[0], spawn.box), property_of(keys_of<Rect>()[1], spawn.box)};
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
    properties.push_back(property_of(key_named<Tuning>("preset"), level.tuning, "player"));
    for (const std::string_view name : {"run_speed", "jump_speed", "gravity", "health"}) {
        properties.push_back(property_of(key_named<Tuning>(name), level.tuning, "player"));
    }
    for (const KeyRow<Tuning>& key : keys_of<Tuning>()) {
        if (key.form == Form::ability) properties.push_back(property_of(key, {}, "abilities"));
    }
    return properties;
}

}  // namespace foothold::editor
