#pragma once

#include <unordered_map>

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
    Verdict own{};

    Role role = Role::none;
    /// Whether `role` comes from `own`, and not from its layer.
    bool by_itself = false;
    Claim claim = Claim::none;
    /// Whether the game draws it in its own way, so that its art is left out.
    bool redrawn = false;

    [[nodiscard]] bool is_value() const { return tile != nullptr && tile->value != 0; }
    [[nodiscard]] bool has_shapes() const { return tile != nullptr && !tile->shapes.empty(); }
    /// A rectangle or a polygon, drawn for no other reason than to mean something.
    [[nodiscard]] bool is_bare_shape() const { return object != nullptr && object->stamps.empty(); }
    /// Of the object, or else of its tile.
    [[nodiscard]] const Property* property(std::string_view key) const;
};

struct CastLayer {
    const Layer* layer = nullptr;
    Verdict verdict{};
    /// For a layer of objects, in their order.
    std::vector<Item> items{};
    std::unordered_map<std::uint32_t, std::size_t> item_by_tile{};

    [[nodiscard]] const Item& item_of(const Cell& cell) const { return items[item_by_tile.at(cell.tile)]; }
};

/// The role of everything in a map, layer by layer. It points into the map.
using Casting = std::vector<CastLayer>;

/// Gives out every role but `solid`, for which it only weighs the claims; `choose_solids` settles those.
Casting cast_roles(const SourceMap& map);

/// Keeps the likeliest spawn, and takes doors and flags for goals only if there is no surer one.
void settle_spawn_and_goals(Casting& casting);

/// Makes solid what `names` name, as `--solid` gives them, or with none what has the best claim. Where the map does
/// not say, it guesses, and warns with the candidates. Throws `ImportError` for a name that matches nothing.
void choose_solids(const SourceMap& map, const std::vector<std::string>& names, Casting& casting, Reporter& reporter);

/// What `--solid` calls an IntGrid value.
std::string name_of_value(const Layer& layer, const Tile& value);

/// A few lines that say what was taken for what, and what was not.
std::vector<std::string> summarise(const Casting& casting);

}  // namespace foothold::importing
