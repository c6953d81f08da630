#pragma once

#include <unordered_map>

#include "formats/import/documents.hpp"
#include "formats/import/source_map.hpp"

namespace foothold::importing {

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
    void describe(Tile& tile, const Node& description);
    std::optional<std::uint32_t> image_of(const Node& node);

    SourceMap& map_;
    Documents& documents_;
    std::map<const Document*, Listings> listings_;
    std::map<std::pair<const Document*, std::uint32_t>, Tileset> tilesets_;
};

}  // namespace foothold::importing
