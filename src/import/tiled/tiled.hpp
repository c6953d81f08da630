#pragma once

#include <unordered_map>

#include "import/documents.hpp"
#include "import/source_map.hpp"
#include "level/level.hpp"

namespace foothold::importing {

/// Adds Tiled properties, given as a list or, before 1.2, as an object. Members of a class become `outer.inner`.
/// Until `apply_class_defaults`, the text of `outer.` names the class or enum of `outer`, and that of `.` names the
/// class of a tile's tileset.
void add_tiled_properties(const Node& properties, std::vector<Property>& to, const std::string& prefix = {});

/// The name, `class` and properties of a map, a layer or a tileset, whose `type` is not the author's.
Traits read_tiled_traits(const Node& node);

/// Gives everything that has a class the defaults in the nearest `.tiled-project` file at or above the map.
/// An enum that is saved as a number gets its name.
void apply_class_defaults(SourceMap& map, const std::filesystem::path& file, Documents& documents);

/// An object as it is written, then the templates that fill in what it leaves out.
class TiledObject {
public:
    /// Throws `ImportError` if a template leads back to itself. One that is missing earns a warning.
    TiledObject(const Node& object, Documents& documents);

    [[nodiscard]] std::optional<Node> find(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key, double usual = 0) const;
    [[nodiscard]] bool flag(std::string_view key, bool usual = false) const;
    [[nodiscard]] Vec position() const { return {number("x"), number("y")}; }
    /// A side of zero is the template's.
    [[nodiscard]] Vec size() const;
    [[nodiscard]] Traits traits() const;
    /// Its shape, turned and in place, unless it is a tile.
    [[nodiscard]] Outline outline() const;

private:
    [[nodiscard]] std::string text(std::string_view key) const;

    std::vector<Node> chain_;
};

/// What a global tile id stands for.
struct TileUse {
    /// An index into the map's `tiles`.
    std::uint32_t tile = 0;
    Flips flips;
    /// The point of its picture by which an object holds it, from 0, 0 to 1, 1.
    Vec anchor;
};

/// Finds the tiles of a Tiled map and of its templates. Only those in use are added to the map.
class Tilesets {
public:
    Tilesets(SourceMap& map, Documents& documents) : map_(map), documents_(documents) {}

    /// `gid` counts by the tilesets of the file that `user` is in. Nothing for an empty cell.
    std::optional<TileUse> find(std::uint32_t gid, const Node& user);

    /// A tile for the whole `image` of a layer.
    std::optional<std::uint32_t> add_picture(const Node& layer);

private:
    struct Tileset {
        Node node;
        Traits traits;
        Vec anchor;
        /// The tile with id 0, if they are all cut from one image.
        Tile first_tile;
        std::uint32_t columns = 0;
        std::unordered_map<std::uint32_t, Node> descriptions{};
        std::unordered_map<std::uint32_t, Node> old_properties{};
        std::unordered_map<std::uint32_t, std::uint32_t> added{};
    };
    /// A tileset as a map or a template lists it. It is opened when first needed, so a stray one does no harm.
    struct Listing {
        Node node;
        Tileset* tileset = nullptr;
    };
    using Listings = std::map<std::uint32_t, Listing>;

    Listings& listings_in(Document& document);
    Tileset& open(const Node& listing);
    Tile read_tile(const Tileset& tileset, std::uint32_t id);
    void animate(Tile& tile, const Tileset& tileset, std::uint32_t id);
    void describe(Tile& tile, const Node& description);
    std::optional<std::uint32_t> image_of(const Node& node);

    SourceMap& map_;
    Documents& documents_;
    std::size_t frame_count_ = 0;
    std::map<const Document*, Listings> listings_;
    std::map<std::pair<const Document*, std::uint32_t>, Tileset> tilesets_;
};

/// Reads an orthogonal Tiled map, with the tilesets and templates that it uses. Throws `ImportError`.
SourceMap read_tiled_map(const Node& root, Documents& documents);

/// The maps of a `.world` file, each with its place. Throws `ImportError`.
std::vector<Room> read_tiled_world(const Node& world, const FileSource& files);

/// Puts a TMX map, a TSX tileset or a TX template into the shape of Tiled's JSON, so that one reader serves both.
/// Numbers stay text, and every value points to its element. Throws `ImportError`.
JsonDocument translate_tiled_xml(Document& document);

/// The global tile ids in the `data` of a Tiled layer or chunk, in any encoding that `layer` names.
/// Throws `ImportError` unless there are exactly `columns` times `rows`; it never inflates more than that.
std::vector<std::uint32_t> read_tile_data(const Node& data, const Node& layer, std::size_t columns, std::size_t rows);

}  // namespace foothold::importing
