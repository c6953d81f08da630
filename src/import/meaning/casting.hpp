#pragma once

#include <unordered_map>

#include "formats/map_file.hpp"
#include "import/load_level.hpp"
#include "import/meaning/verdict.hpp"
#include "text/diagnostic.hpp"

namespace foothold::importing {

/// How good the reasons are to take something for solid, from the weakest.
enum class Claim : std::uint8_t {
    none,
    /// Marked, but on a background layer.
    behind,
    /// Marked, but on a foreground layer.
    in_front,
    /// A name such as `ground`, or a tile's own shape.
    named,
    /// A property, or a name such as `collision`.
    firm,
};

/// One object, or all the cells of one tile on one layer.
struct Item {
    const Object* object = nullptr;
    const Tile* tile = nullptr;
    std::size_t count = 0;
    /// In square pixels.
    double area = 0;
    Judgement own{};

    Role role = Role::none;
    /// Whether `role` comes from `own`, and not from its layer.
    bool by_itself = false;
    Claim claim = Claim::none;
    /// Whether the map's own file gave it its role.
    bool told = false;
    /// Whether it is solid for want of anything better.
    bool guessed = false;
    bool hidden = false;
    /// Whether the player starts at it. So it may at a door.
    bool is_start = false;
    /// The kind that gave it its role, if one did.
    SharedKind kind{};

    [[nodiscard]] bool is_value() const { return tile != nullptr && tile->value != 0; }
    [[nodiscard]] bool has_shapes() const { return tile != nullptr && !tile->shapes.empty(); }
    /// A rectangle or a polygon, drawn for no other reason than to mean something.
    [[nodiscard]] bool is_bare_shape() const { return object != nullptr && object->stamps.empty(); }
    /// Returns the size that its kind gives to an object that is only a point, if the kind has both sides.
    [[nodiscard]] std::optional<Vec> size_from_kind() const;
    /// An object has those of its tile already.
    [[nodiscard]] const Traits& traits() const { return object != nullptr ? object->traits : tile->traits; }
};

struct CastLayer {
    const Layer* layer = nullptr;
    Judgement verdict{};
    /// For a layer of objects, in their order.
    std::vector<Item> items{};
    std::unordered_map<std::uint32_t, std::size_t> item_by_tile{};

    /// Whether its name says that it lies behind what is played.
    [[nodiscard]] bool is_backdrop() const { return verdict.role == Role::scenery && verdict.weight > Weight::hint; }
    [[nodiscard]] const Item& item_of(const Cell& cell) const { return items[item_by_tile.at(cell.tile)]; }
};

/// The role of everything in a map, layer by layer. It points into the map.
using Casting = std::vector<CastLayer>;

/// Gives out every role but `solid`, for which it only weighs the claims; `choose_solids` settles those.
Casting cast_roles(const SourceMap& map);

/// Keeps the likeliest spawn, and takes doors and flags for goals only if there is no surer one.
void settle_spawn_and_goals(Casting& casting);

/// Makes solid what has the best claim. Where the map does not say, it guesses.
void choose_solids(Casting& casting);

/// Gives out the roles that kinds have, then those in the map's own file, and then makes solid what `--solid` names,
/// for which a name that matches nothing throws `ImportError`. It warns of a guess that still stands, with the other
/// candidates.
void tell_roles(const SourceMap& map, const MapFile& own, const std::vector<std::string>& solid, Casting& casting,
                Reporter& reporter);

/// Whether it takes a role that is given to its whole layer.
bool follows_layer(const Item& item, Role role = Role::solid);
/// Whether this is the art of the IntGrid just below it, which has the same name.
bool is_twin(const CastLayer& cast, const Casting& casting);
/// The layers that could be the ground, from the likeliest.
std::vector<const CastLayer*> possible_floors(const Casting& casting);

/// What `--solid` calls an IntGrid value.
std::string name_of_value(const Layer& layer, const Tile& value);

/// Fills in the floors and the goals.
void note_doubts(const Casting& casting, MapReading& reading);

/// A few lines that say what was taken for what, and what was not.
std::vector<std::string> summarise(const Casting& casting);

}  // namespace foothold::importing
