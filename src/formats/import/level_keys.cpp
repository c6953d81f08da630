#include "formats/import/level_keys.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/import/documents.hpp"
#include "formats/import/verdict.hpp"
#include "formats/import/wording.hpp"
#include "formats/part_readers.hpp"
#include "formats/player_reader.hpp"

namespace foothold::importing {
namespace {

/// Smaller tiles than this are a way to place things by the pixel, and say nothing of the player's size.
constexpr double smallest_tile_size = 4;
/// Enough to walk down two of a slope's steps in one tick, and less than any ledge.
constexpr double slope_step_height = 5;
constexpr std::string_view player_prefix = "player_";

std::optional<double> number_in(const Property& property) {
    if (const auto* number = std::get_if<double>(&property.value)) return *number;
    const auto* text = std::get_if<std::string>(&property.value);
    return text != nullptr ? parse_number(*text) : std::nullopt;
}

double number_of(const Tuning& tuning, const TuningKey& key) { return *parse_number(value_text(tuning, key)); }

/// Other games have a `gravity` and a `jump_speed` too, in metres or in pixels a frame.
bool is_in_other_units(const Property& property, const Tuning& usual) {
    const auto key = std::ranges::find(tuning_keys(), property.name, &TuningKey::name);
    if (key == tuning_keys().end()) return false;
    const bool is_rate = std::holds_alternative<Speed Tuning::*>(key->member) ||
                         std::holds_alternative<Acceleration Tuning::*>(key->member);
    return is_rate && number_in(property).value_or(0) < number_of(usual, *key) / 10;
}

void add_player_keys(const Traits& traits, bool of_spawn, const Tuning& usual, KeyReader& reader,
                     std::vector<Key>& keys) {
    for (const Property& property : traits.properties) {
        Key key{{as_key(property.name), property.value}};
        std::string& name = key.property.name;
        key.meant = name.starts_with(player_prefix);
        if (key.meant) name.erase(0, player_prefix.size());
        if (name == "scale" || (!key.meant && !of_spawn && (name == "width" || name == "height"))) continue;
        if (key.meant || !is_in_other_units(key.property, usual)) {
            keys.push_back(std::move(key));
        } else if (number_in(property)) {
            reader.warn(0, fmt::format("the property {} is too small to be in pixels and seconds, so it is ignored; "
                                       "name it `{}{}` if it is meant",
                                       in_backticks(property.name), player_prefix, name));
        }
    }
}

std::vector<Key> keys_after(std::string_view prefix, const Traits& traits) {
    std::vector<Key> keys;
    for (const Property& property : traits.properties) {
        const std::string name = as_key(property.name);
        if (name.starts_with(prefix)) keys.push_back({{name.substr(prefix.size()), property.value}});
    }
    return keys;
}

}  // namespace

double scale_of(const SourceMap& map, double tile_size) {
    const Property* const given = find_property(map.traits, "player_scale");
    if (given != nullptr && number_in(*given)) return std::clamp(*number_in(*given), 0.1, 1000.0);
    return tile_size < smallest_tile_size ? 1 : std::min(tile_size / own_tile_size, 4096.0);
}

void read_player_keys(const SourceMap& map, const Object* spawn, double scale, bool has_slopes, KeyReader& reader,
                      Level& level) {
    std::vector<Key> keys;
    if (spawn != nullptr) add_player_keys(spawn->traits, true, scaled({}, scale), reader, keys);
    add_player_keys(map.traits, false, scaled({}, scale), reader, keys);
    const auto read = [&](JsonValue object, Reporter& reporter) { read_player(object, level, reporter); };
    const std::uint32_t offset = spawn != nullptr ? spawn->text_offset : 0;

    // The first reading finds the preset, whose scaled numbers then stand in for the keys that are not given.
    reader.read(keys, offset, read);
    Tuning usual = tuning_for(level.preset);
    if (has_slopes) usual.step_height = Length::rounded(slope_step_height);
    usual = scaled(usual, scale);
    for (const TuningKey& key : tuning_keys()) keys.push_back({{std::string(key.name), number_of(usual, key)}});
    reader.read(keys, offset, read);
}

void read_level_keys(const SourceMap& map, KeyReader& reader, Level& level) {
    level.name = map.traits.name;
    reader.read(keys_after("", map.traits), 0, [&](JsonValue object, Reporter& reporter) {
        Fields fields(object, "the map", reporter);
        assign(level.name, fields.text("name"));
        assign(level.theme, fields.choice<Theme>("theme"));
    });
    reader.read(keys_after("view_", map.traits), 0, [&](JsonValue object, Reporter& reporter) {
        Fields fields(object, "`view`", reporter);
        const auto width = fields.quantity<Length>("width", {1, coordinate_range.most});
        const auto height = fields.quantity<Length>("height", {1, coordinate_range.most});
        if (width) level.view = {*width, height.value_or(Length::rounded(width->to_double() * 9 / 16))};
        if (height && !width) level.view = {Length::rounded(height->to_double() * 16 / 9), *height};
    });

    std::vector<Key> keys = keys_after("bounds_", map.traits);
    if (keys.empty()) return;
    Rect box = level.bounds;
    for (const auto& [name, value] :
         {std::pair{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}}) {
        keys.push_back({{name, value.to_double()}});
    }
    const bool sound = reader.read(keys, 0, [&](JsonValue object, Reporter& reporter) {
        Fields fields(object, "`bounds`", reporter);
        box = read_box(fields);
    });
    if (sound) level.bounds = box;
}

}  // namespace foothold::importing
