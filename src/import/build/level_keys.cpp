#include <fmt/format.h>

#include <algorithm>

#include "import/build/key_reader.hpp"
#include "import/documents.hpp"
#include "import/meaning/evidence.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

/// Smaller tiles than this are a way to place things by the pixel, and say nothing of the player's size.
constexpr double smallest_tile_size = 4;
/// Enough for two steps of a steep slope in one tick, or for a seam between shapes, and less than any ledge.
constexpr double slope_step_height = 5;
constexpr std::string_view player_prefix = "player_";

/// Other games have a `gravity` and a `jump_speed` too, in metres or in pixels a frame.
bool is_in_other_units(const Property& property, const Tuning& usual) {
    const std::optional<double> number = number_in(property);
    return number && std::ranges::any_of(keys_of<Tuning>(), [&](const KeyRow<Tuning>& key) {
               return key.name == property.name && (key.form == Form::speed || key.form == Form::acceleration) &&
                      *number < std::get<double>(key.get(usual)) / 10;
           });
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
        } else {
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

void read_player_keys(const SourceMap& map, const Object* spawn, const GivenKeys& of_pack, double scale,
                      bool has_slopes, KeyReader& reader, Level& level) {
    std::vector<Key> keys;
    if (spawn != nullptr) add_player_keys(spawn->traits, true, scaled({}, scale), reader, keys);
    add_player_keys(map.traits, false, scaled({}, scale), reader, keys);
    add_inherited(of_pack, keys);
    const std::uint32_t offset = spawn != nullptr ? spawn->text_offset : 0;
    // The first reading finds the preset, whose scaled numbers then stand in for the keys that are not given.
    reader.read(keys, offset, "`player`", level.tuning);
    level.tuning = tuning_for(level.tuning.preset);
    if (has_slopes) level.tuning.step_height = Length::rounded(slope_step_height);
    level.tuning = scaled(level.tuning, scale);
    std::erase_if(keys, [](const Key& key) { return key.property.name == "preset"; });
    reader.read(keys, offset, "`player`", level.tuning);
}

void read_world_keys(const SourceMap& world, double scale, KeyReader& reader, Level& level) {
    std::vector<Key> keys;
    add_player_keys(world.traits, false, level.tuning, reader, keys);
    // A preset starts the player anew. Any other key changes the player that the maps give.
    if (std::ranges::any_of(keys, [](const Key& key) { return key.property.name == "preset"; })) {
        read_player_keys(world, nullptr, {}, scale, level.tuning.step_height > Length{}, reader, level);
    } else {
        reader.read(keys, 0, "`player`", level.tuning);
    }
    read_level_keys(world, reader, level);
}

void read_level_keys(const SourceMap& map, KeyReader& reader, Level& level) {
    level.name = map.traits.name;
    reader.read(keys_after("", map.traits), 0, "the map", level);
    Size view;
    reader.read(keys_after("view_", map.traits), 0, "`view`", view);
    level.view = completed_view(view);
    reader.read(keys_after("bounds_", map.traits), 0, "`bounds`", level.bounds);
}

}  // namespace foothold::importing
