#pragma once

#include <span>

#include "editor/model/read_parts.hpp"

namespace foothold::editor {

enum class PropertyKind : std::uint8_t { number, text, sign, ids, lines, pair, choice, flag };

/// A key that the author can set, and what it is now.
struct Property {
    std::string_view key;
    PropertyKind kind = PropertyKind::number;
    /// One line on what it does.
    std::string_view hint;
    /// What it is when the file does not give it.
    std::string usual{};
    std::span<const std::string_view> choices{};
    /// For the level's own properties, the key of the object or list that holds it, if not the level itself.
    std::string_view holder{};
    /// For a pair, the keys of its two numbers.
    std::array<std::string_view, 2> halves{};
    /// Whether it may be left out of the file.
    bool is_optional = true;
    /// A conversation has a property for each of its lines, and then an empty one that adds a line.
    std::size_t line = 0;

    /// As it is typed. Empty if it is not given, or differs within the selection.
    std::string value{};
    bool differs = false;

    [[nodiscard]] const std::string& shown() const { return value.empty() && !differs ? usual : value; }
    /// The choice `steps` on from the present one, or the other state of a flag.
    [[nodiscard]] std::string cycled(int steps) const;
};

// Which keys each thing has, without their values. A part's are those that its `object` gives, and those that would do
// something if it did.
std::vector<Property> keys_of_part(const PlacedPart& part, const AnyPart& read, JsonValue object);
std::vector<Property> keys_of_spawn(const PlacedPart& spawn);
std::vector<Property> keys_of_level(const Level& level);

/// Those that all of `selection` have; the level's own if it is empty.
std::vector<Property> properties_of(const Document& document, const Selection& selection);

/// Sets one of `properties_of` to what was typed; nothing typed takes the key out. Throws `Refusal` if it is not a
/// value of the right kind.
void set_property(JsonText& json, const Document& document, const Selection& selection, const Property& property,
                  std::string_view typed);

/// Makes a line of a part's conversation change places with the one before it (-1) or after it (1). Throws `Refusal` if
/// there is none.
void move_line(JsonText& json, const PlacedPart& part, const Property& line, int direction);

}  // namespace foothold::editor
