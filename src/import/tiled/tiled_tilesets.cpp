#include <fmt/format.h>

#include <algorithm>

#include "import/source_map.hpp"
#include "import/tiled/tiled.hpp"

namespace foothold::importing {
namespace {

constexpr std::uint32_t mirror_x_bit = 0x8000'0000;
constexpr std::uint32_t mirror_y_bit = 0x4000'0000;
constexpr std::uint32_t swap_axes_bit = 0x2000'0000;
constexpr std::uint32_t id_bits = 0x0FFF'FFFF;
constexpr std::size_t max_different_tiles = 262'144;

Vec anchor_for(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    Vec anchor{0.5, 0.5};
    if (alignment.ends_with("left")) anchor.x = 0;
    if (alignment.ends_with("right")) anchor.x = 1;
    if (alignment.starts_with("top")) anchor.y = 0;
    if (alignment.starts_with("bottom")) anchor.y = 1;
    return anchor;
}

Vec size_in(const Node& node, std::string_view width, std::string_view height) {
    return {static_cast<double>(node.whole(width)), static_cast<double>(node.whole(height))};
}

/// A list whose items have an `id` or, before 1.2, an object whose keys are the ids.
std::unordered_map<std::uint32_t, Node> by_tile_id(const Node& tileset, std::string_view key) {
    std::unordered_map<std::uint32_t, Node> found;
    for (const Node& item : tileset.items(key)) {
        const std::optional<double> id = parse_number(item.json().key());
        const bool keyed = id && *id >= 0 && *id <= id_bits;
        found.emplace(
            keyed ? static_cast<std::uint32_t>(*id) : static_cast<std::uint32_t>(item.need("id").as_whole(0, id_bits)),
            item);
    }
    return found;
}

}  // namespace

std::optional<TileUse> Tilesets::find(std::uint32_t gid, const Node& user) {
    const std::uint32_t id = gid & id_bits;
    if (id == 0) return std::nullopt;
    Listings& listings = listings_in(user.document());
    const auto after = listings.upper_bound(id);
    if (after == listings.begin()) user.fail(fmt::format("tile {} is in no tileset; add its tileset to the map", id));
    auto& [first_gid, listing] = *std::prev(after);
    if (listing.tileset == nullptr) listing.tileset = &open(listing.node);

    Tileset& tileset = *listing.tileset;
    auto known = tileset.added.find(id - first_gid);
    if (known == tileset.added.end()) {
        if (map_.tiles.size() >= max_different_tiles)
            user.fail("the map has more than the limit of 262,144 different tiles");
        Tile tile = read_tile(tileset, id - first_gid);
        animate(tile, tileset, id - first_gid);
        known = tileset.added.emplace(id - first_gid, map_.add_tile(std::move(tile))).first;
    }
    return TileUse{known->second,
                   {(gid & swap_axes_bit) != 0, (gid & mirror_x_bit) != 0, (gid & mirror_y_bit) != 0},
                   tileset.anchor};
}

std::optional<std::uint32_t> Tilesets::add_picture(const Node& layer) {
    const std::optional<std::uint32_t> image = image_of(layer);
    if (!image) return std::nullopt;
    return map_.add_tile({.image = image, .source = {{}, documents_.measure(map_.images[*image].file).size}});
}

Tilesets::Listings& Tilesets::listings_in(Document& document) {
    const auto [found, is_new] = listings_.try_emplace(&document);
    if (is_new) {
        const Node root(document, *document.json.root());
        std::vector<Node> listed = root.items("tilesets");
        if (const auto only = root.find("tileset")) listed.push_back(*only);
        for (const Node& node : listed) {
            found->second.insert_or_assign(static_cast<std::uint32_t>(node.need("firstgid").as_whole(1, id_bits)),
                                           Listing{node});
        }
    }
    return found->second;
}

Tilesets::Tileset& Tilesets::open(const Node& listing) {
    const std::optional<Node> source = listing.find("source");
    const Node node = source ? documents_.open(*source, "tileset") : listing;
    const std::pair key{&node.document(), node.offset()};
    if (const auto known = tilesets_.find(key); known != tilesets_.end()) return known->second;
    if (source && (node.text("type") == "map" || !node.find("tilewidth"))) {
        source->fail(in_backticks(source->as_text()) + " is not a tileset");
    }

    const double margin = node.whole("margin");
    Tile first{.image = image_of(node),
               .source = {{margin, margin}, size_in(node, "tilewidth", "tileheight")},
               .fits_cell = node.text("tilerendersize") == "grid",
               .keeps_proportions = node.text("fillmode") == "preserve-aspect-fit"};
    if (const auto offset = node.find("tileoffset")) first.offset = {offset->number("x"), offset->number("y")};
    Tileset tileset{node, read_tiled_traits(node), anchor_for(node.text("objectalignment")), first};
    tileset.columns = static_cast<std::uint32_t>(node.whole("columns"));
    if (first.image && tileset.columns == 0) {
        const double spacing = node.whole("spacing");
        double width = node.whole("imagewidth");
        if (width == 0) width = documents_.measure(map_.images[*first.image].file).size.x;
        tileset.columns = static_cast<std::uint32_t>(
            std::max((width - margin + spacing) / std::max(first.source.size.x + spacing, 1.0), 1.0));
    }
    tileset.descriptions = by_tile_id(node, "tiles");
    tileset.old_properties = by_tile_id(node, "tileproperties");
    return tilesets_.emplace(key, std::move(tileset)).first->second;
}

Tile Tilesets::read_tile(const Tileset& tileset, std::uint32_t id) {
    Tile tile = tileset.first_tile;
    if (tile.image) {
        const double spacing = tileset.node.whole("spacing");
        const std::uint32_t row = id / tileset.columns;
        const Vec place{static_cast<double>(id % tileset.columns), static_cast<double>(row)};
        tile.source.position = tile.source.position + place * (tile.source.size + Vec{spacing, spacing});
    }
    if (const auto found = tileset.descriptions.find(id); found != tileset.descriptions.end()) {
        describe(tile, found->second);
    }
    if (const auto found = tileset.old_properties.find(id); found != tileset.old_properties.end()) {
        add_tiled_properties(found->second, tile.traits.properties);
    }
    tile.traits.inherit({.properties = tileset.traits.properties});
    if (!tileset.traits.type.empty()) tile.traits.properties.push_back({".", tileset.traits.type});
    tile.reference = fmt::format("{}#{}", tileset.traits.name.empty() ? "tileset" : tileset.traits.name, id);
    return tile;
}

void Tilesets::animate(Tile& tile, const Tileset& tileset, std::uint32_t id) {
    const auto description = tileset.descriptions.find(id);
    const auto animation =
        description == tileset.descriptions.end() ? std::nullopt : description->second.find("animation");
    if (!animation) return;
    for (const Node& frame : animation->json().is(JsonKind::list) ? animation->items() : animation->items("frames")) {
        if (++frame_count_ > max_different_tiles) frame.fail("the map has more than the limit of 262,144 frames");
        const Tile shown = read_tile(tileset, static_cast<std::uint32_t>(frame.whole("tileid")));
        if (shown.image)
            tile.frames.emplace_back(cut_of(*shown.image, shown.source)).milliseconds = frame.whole("duration");
    }
}

void Tilesets::describe(Tile& tile, const Node& description) {
    tile.traits = read_tiled_traits(description);
    if (tile.traits.type.empty()) tile.traits.type = description.text("type");
    if (const auto image = image_of(description)) {
        const std::filesystem::path& file = map_.images[*image].file;
        tile.image = image;
        tile.picture_name = to_utf8(file.stem());
        tile.source = {size_in(description, "x", "y"), size_in(description, "width", "height")};
        // The recorded size is stale once the picture has been resized.
        const Vec recorded = size_in(description, "imagewidth", "imageheight");
        if (tile.source.size == Vec{} || tile.source.size == recorded) tile.source.size = documents_.measure(file).size;
        if (tile.source.size == Vec{}) tile.source.size = recorded;
    }
    if (const auto group = description.find("objectgroup")) {
        for (const Node& node : group->items("objects")) {
            const TiledObject shape(node, documents_);
            Outline outline = shape.outline();
            if (outline.points.size() > 1) tile.shapes.push_back({std::move(outline), shape.traits()});
        }
    }
}

std::optional<std::uint32_t> Tilesets::image_of(const Node& node) {
    if (node.text("image").empty()) return std::nullopt;
    SceneryImage image{documents_.refer_to(node.need("image"))};
    if (const auto colour = node.colour("transparentcolor")) image.colour_key = *colour & 0xFFFFFFU;
    return map_.add_image(image);
}

}  // namespace foothold::importing
