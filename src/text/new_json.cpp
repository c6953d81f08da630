#include "text/new_json.hpp"

#include <algorithm>
#include <utility>

#include "text/json_leniency.hpp"

namespace foothold {
namespace {

/// The shortest, since longer ones are there to line up columns. One with a comment or a line break is no model.
void keep_shortest(std::optional<std::string_view>& shortest, std::string_view gap) {
    if (gap.find_first_of("/\r\n") == std::string_view::npos && (!shortest || gap.size() < shortest->size())) {
        shortest = gap;
    }
}

std::optional<std::string_view> colon_of(const JsonText& json, JsonValue container) {
    std::optional<std::string_view> colon;
    if (!container.is(JsonKind::object)) return colon;
    for (const JsonValue member : container) {
        keep_shortest(colon, json.between(end_of_string(json.text(), member.key_offset()), member.offset()));
    }
    return colon;
}

/// A small object, such as the author would write another of.
std::optional<JsonValue> typical_object(JsonValue root) {
    for (const std::string_view key : {"blocks", "triggers", "entities", "bounds", "spawn"}) {
        const std::optional<JsonValue> found = root.find(key);
        if (found && found->size() > 0) return found->is(JsonKind::list) ? *found->begin() : *found;
    }
    return std::nullopt;
}

JsonStyle style_without_neighbour(const JsonText& json, const NewJson& value) {
    const std::optional<JsonValue> model = value.tall ? json.root() : typical_object(json.root());
    JsonStyle style = style_of(json, model.value_or(json.root()));
    if (!model) style.spread = false;
    if (!model || value.shape == NewJson::Shape::list) style.padding.clear();
    style.trailing_comma = style.trailing_comma && style.spread;
    return style;
}

/// The members that `model` has too change places among themselves, to be in its order.
std::vector<NewJson> in_order_of(JsonValue model, std::vector<NewJson> members) {
    std::vector<NewJson> shared;
    for (const JsonValue member : model) {
        const auto found = std::ranges::find(members, member.key(), &NewJson::key);
        if (found != members.end()) shared.push_back(*found);
    }
    auto next = shared.begin();
    for (NewJson& member : members) {
        if (model.find(member.key)) member = *next++;
    }
    return members;
}

}  // namespace

NewJson literal(std::string_view key, std::string_view spelling) {
    return {.key = std::string(key), .spelling = std::string(spelling)};
}

NewJson number(std::string_view key, Length value) {
    return literal(key, to_string(Length::rounded(value.to_double())));
}

NewJson quoted(std::string_view key, std::string_view text) { return literal(key, json_string(text)); }

NewJson object(std::string_view key, std::vector<NewJson> members) {
    return {.key = std::string(key), .shape = NewJson::Shape::object, .contents = std::move(members)};
}

NewJson list(std::string_view key, std::vector<NewJson> items) {
    return {.key = std::string(key), .shape = NewJson::Shape::list, .contents = std::move(items)};
}

NewJson tall(NewJson container) {
    container.tall = true;
    return container;
}

std::vector<NewJson> members_of(Point point) { return {number("x", point.x), number("y", point.y)}; }

std::vector<NewJson> members_of(const Rect& box) {
    return {number("x", box.x), number("y", box.y), number("width", box.width), number("height", box.height)};
}

JsonStyle style_of(const JsonText& json, JsonValue container) {
    JsonStyle style;
    style.colon = colon_of(json, container).value_or(colon_of(json, json.root()).value_or(": "));
    std::optional<std::string_view> comma;
    std::optional<JsonValue> previous;
    for (const JsonValue item : container) {
        if (previous) keep_shortest(comma, json.between(previous->end_offset(), item.key_offset()));
        previous = item;
    }
    style.comma = comma.value_or(style.colon.ends_with(':') ? "," : ", ");
    if (!previous) return style;

    const std::size_t inside = container.offset() + 1;
    style.spread = json.starts_line((*container.begin()).key_offset());
    style.trailing_comma = json.comma_after(*previous).has_value();
    if (!style.spread) style.padding = json.between(inside, json.after_spaces(inside));
    return style;
}

std::string indent_step(const JsonText& json) {
    const std::string outer = json.indent_of_line(json.root().offset());
    for (const JsonValue member : json.root()) {
        if (!json.starts_line(member.key_offset())) continue;
        const std::string indent = json.indent_of_line(member.key_offset());
        return indent.starts_with(outer) ? indent.substr(outer.size()) : indent;
    }
    return "  ";
}

std::string written(const JsonText& json, const NewJson& value, std::optional<JsonValue> neighbour,
                    const std::string& indent) {
    if (value.shape == NewJson::Shape::literal) return value.spelling;
    const bool is_object = value.shape == NewJson::Shape::object;
    if (value.contents.empty()) return is_object ? "{}" : "[]";
    if (neighbour && (neighbour->size() == 0 || neighbour->is(JsonKind::object) != is_object)) neighbour.reset();

    const JsonStyle style = neighbour ? style_of(json, *neighbour) : style_without_neighbour(json, value);
    const std::string line_break(json.line_break());
    const std::string inner = style.spread ? indent + indent_step(json) : indent;
    std::string text = is_object ? "{" : "[";
    std::string gap = style.spread ? line_break + inner : style.padding;
    const std::string later_gap = style.spread ? "," + gap : style.comma;
    for (const NewJson& item : neighbour&& is_object ? in_order_of(*neighbour, value.contents) : value.contents) {
        text += std::exchange(gap, later_gap);
        if (is_object) text += json_string(item.key) + style.colon;
        // The items of a list have the empty key, so this finds the first.
        text += written(json, item, neighbour ? neighbour->find(item.key) : std::nullopt, inner);
    }
    if (style.trailing_comma) text += ',';
    return text + (style.spread ? line_break + indent : style.padding) + (is_object ? '}' : ']');
}

}  // namespace foothold
