#pragma once

#include <set>

#include "formats/given_keys.hpp"
#include "import/source_map.hpp"
#include "level/level.hpp"

namespace foothold::importing {

/// A property on its way to a row of the catalogue. Its name is as `as_key` gives it.
struct Key {
    Property property;
    /// Whether it is surely meant for Foothold, so that a name which Foothold does not know deserves a warning.
    bool meant = false;
    /// A key from a kind or a pack has been read already. It has this, and its property has only a name.
    Value inherited{};
};

/// Adds keys that count where the earlier ones say nothing.
void add_inherited(const GivenKeys& inherited, std::vector<Key>& keys);

/// Sets keys from properties by the catalogue, so that every key means in a map what it means in a level.
class KeyReader {
public:
    explicit KeyReader(Reporter& reporter) : reporter_(reporter) {}

    /// Of keys with one name the first sound one counts. A faulty one may belong to another game, so it earns only a
    /// warning at `offset`. Returns false if a key that `thing` needs is missing; `what` names it in messages.
    template <typename Thing>
    bool read(const std::vector<Key>& keys, std::uint32_t offset, std::string_view what, Thing& thing);

    /// Says each thing only once, however many objects it is true of.
    void warn(std::uint32_t offset, const std::string& message);

private:
    std::pair<const Key*, Value> first_sound(const std::vector<Key>& keys, const KeyFacts& row, std::uint32_t offset);

    Reporter& reporter_;
    std::set<std::string> said_;
};

/// How many times as large as the game's own the map is: by its tile size, or by its property `player_scale`.
double scale_of(const SourceMap& map, double tile_size);

/// Sets the tuning for `scale`, then applies the keys of `player` that the spawn object and the map have, or
/// else the pack.
void read_player_keys(const SourceMap& map, const Object* spawn, const GivenKeys& of_pack, double scale,
                      bool has_slopes, KeyReader& reader, Level& level);

/// Applies the map's `name` and `theme`, and the keys of `view` and `bounds` with those words before them.
void read_level_keys(const SourceMap& map, KeyReader& reader, Level& level);

/// Applies the properties of a Tiled world, which are all that `world` holds, over those of its maps.
void read_world_keys(const SourceMap& world, double scale, KeyReader& reader, Level& level);

}  // namespace foothold::importing
