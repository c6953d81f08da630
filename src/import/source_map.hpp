#pragma once

#include <optional>
#include <string>
#include <variant>

#include "import/outline.hpp"
#include "level/scenery.hpp"

// What a Tiled map or an LDtk level holds, in the terms that the two share, before any of it is given a meaning.

namespace foothold::importing {

/// The size of the tiles that the game's own sizes and speeds are made for.
inline constexpr double own_tile_size = 16;

/// Other objects, by their `reference`.
struct References {
    std::vector<std::string> objects;
    /// In LDtk, the iid of the level that they are in.
    std::string level{};
};

/// Places to visit, counted from where the object stands.
using Route = std::vector<Vec>;

struct Property {
    std::string name;
    std::variant<bool, double, std::string, std::vector<std::string>, References, Route> value;
};

std::optional<double> number_in(const Property& property);
bool is_blank(const Property& property);
/// The items of a property that is a list, or text with commas between.
std::vector<std::string> texts_in(const Property& property);

/// All that an author can write on a map, a layer, a tile or an object.
struct Traits {
    std::string name{};
    /// Tiled's class, or the identifier of an LDtk entity.
    std::string type{};
    std::vector<std::string> tags{};
    /// Of two with one name, the first counts.
    std::vector<Property> properties{};

    /// Takes what `base` says and this does not: the class, and each property of another name. A blank one that
    /// overrides a value becomes `References` to nothing.
    void inherit(const Traits& base);
};

struct TileShape {
    Outline outline;
    Traits traits;
};

/// A tile of a tileset, or a value of an IntGrid.
struct Tile {
    Traits traits{};
    /// For an IntGrid value; otherwise zero.
    int value = 0;
    /// The name of its image file, if it has one to itself.
    std::string picture_name{};
    std::optional<std::uint32_t> image{};
    /// The part of the image.
    Area source{};
    /// What is drawn instead, if it is animated.
    std::vector<SceneryCut> frames{};
    /// How far from its cell it is drawn.
    Vec offset{};
    bool fits_cell = false;
    bool keeps_proportions = false;
    std::vector<TileShape> shapes{};
    /// What `roles` calls a tile of a tileset, as in `terrain#14`.
    std::string reference{};
};

struct Cell {
    /// The top-left, in pixels from the layer's offset.
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::uint32_t tile = 0;
    Flips flips{};
    std::uint8_t alpha = 255;
};

/// A tile that an object shows.
struct Stamp {
    std::uint32_t tile = 0;
    Frame frame;
    /// The part of the image, if it is not all of the tile.
    std::optional<Area> source{};
};

struct Object {
    Traits traits{};
    /// What other objects call it by.
    std::string reference{};
    Outline outline{};
    std::vector<Stamp> stamps{};
    bool visible = true;
    double opacity = 1;
    std::uint32_t text_offset = 0;
};

enum class LayerKind : std::uint8_t {
    tiles,
    /// An IntGrid.
    values,
    /// Tiles that rules put down. Their layer's name says nothing that the IntGrid behind them does not.
    generated_tiles,
    objects,
    /// One object, with one stamp.
    picture,
};

/// How a layer is shown, with the groups around it counted in.
struct Showing {
    Vec offset{};
    Vec parallax{1, 1};
    /// Where the middle of the view is when the layer is in its place.
    Vec parallax_origin{};
    /// About 0, 0.
    double zoom = 1;
    Blend blend = Blend::normal;
    double opacity = 1;
    std::uint32_t tint = 0xFFFFFF;
    bool visible = true;
};

struct Group {
    Traits traits;
    std::optional<std::size_t> parent;
};

struct Layer {
    Traits traits{};
    LayerKind kind = LayerKind::tiles;
    std::optional<std::size_t> group{};
    Showing showing{};
    bool repeats_x = false;
    bool repeats_y = false;
    Vec cell_size{};
    /// Both in drawing order. Objects have the offset added already.
    std::vector<Cell> cells{};
    std::vector<Object> objects{};
    /// The tiles that stand for an IntGrid's values, used or not.
    std::vector<std::uint32_t> palette{};
    /// For generated tiles: the name of the IntGrid that they are made from.
    std::string source{};
    std::uint32_t text_offset = 0;
    /// What `roles` calls it where its name will not do, as in `layer#3`.
    std::string reference{};
};

struct SourceMap {
    /// If it is a room of a larger level, a name that sets it apart from the others. They may then name its ids.
    std::string room;
    Traits traits;
    /// Nothing for an infinite map.
    std::optional<Vec> size;
    double tile_size = 16;
    std::optional<std::uint32_t> background;
    std::vector<SceneryImage> images;
    std::vector<Tile> tiles;
    std::vector<Group> groups;
    /// From back to front.
    std::vector<Layer> layers;

    /// Returns its index.
    std::uint32_t add_tile(Tile tile);
    std::uint32_t add_image(const SceneryImage& image);
    /// The traits of a layer, then of each group around it.
    [[nodiscard]] std::vector<const Traits*> lineage(const Layer& layer) const;
};

Area area_of(const Layer& layer, const Cell& cell);
/// Where a tile that is stretched over `box` is drawn.
Area fitted(const Tile& tile, Vec natural_size, const Area& box);
/// A picture that is larger than its cell stands on the cell's bottom-left corner.
Frame frame_of(const Layer& layer, const Cell& cell, const Tile& tile);
SceneryCut cut_of(std::uint32_t image, const Area& source);

}  // namespace foothold::importing
