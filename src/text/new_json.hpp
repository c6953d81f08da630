#pragma once

#include <string>
#include <vector>

#include "geometry/rect.hpp"
#include "text/json_text.hpp"

namespace foothold {

/// A value that is yet to be written. It has no layout of its own, and takes that of its neighbours.
struct NewJson {
    enum class Shape : std::uint8_t { literal, object, list };

    /// Empty for an item of a list.
    std::string key{};
    Shape shape = Shape::literal;
    std::string spelling{};
    std::vector<NewJson> contents{};
    /// Whether it is one of those that grow long, and get a line for each item if the level's own keys do.
    bool tall = false;
};

NewJson literal(std::string_view key, std::string_view spelling);
NewJson number(std::string_view key, Length value);
NewJson quoted(std::string_view key, std::string_view text);
NewJson object(std::string_view key, std::vector<NewJson> members);
NewJson list(std::string_view key, std::vector<NewJson> items);
NewJson tall(NewJson container);
std::vector<NewJson> members_of(Point point);
std::vector<NewJson> members_of(const Rect& box);

/// How an object or a list is laid out.
struct JsonStyle {
    /// Whether its contents start on a line of their own.
    bool spread = false;
    bool trailing_comma = false;
    /// Just inside the brackets.
    std::string padding;
    // With the spaces around them.
    std::string colon = ": ";
    std::string comma = ", ";
};

/// What `container` does not show, it takes from the rest of the text.
JsonStyle style_of(const JsonText& json, JsonValue container);

/// What the text indents each level of nesting by.
std::string indent_step(const JsonText& json);

/// `value`, without its key, for a line indented by `indent`. It follows the layout and the key order of `neighbour`,
/// or else of the level's other parts.
std::string written(const JsonText& json, const NewJson& value, std::optional<JsonValue> neighbour,
                    const std::string& indent);

}  // namespace foothold
