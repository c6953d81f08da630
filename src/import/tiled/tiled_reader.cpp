#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "import/tiled/tiled.hpp"
#include "level/level.hpp"

namespace foothold::importing {
namespace {

constexpr std::size_t max_cells = 64'000'000;
constexpr std::size_t max_tiles = 8'000'000;
constexpr std::int64_t max_tile_size = 65'536;

std::uint32_t multiplied(std::uint32_t colour, std::uint32_t tint) {
    std::uint32_t product = 0;
    for (const unsigned shift : {0U, 8U, 16U})
        product |= (colour >> shift & 255U) * (tint >> shift & 255U) / 255 << shift;
    return product;
}

Showing showing_of(const Node& layer, Showing around) {
    around.offset = around.offset + Vec{layer.number("offsetx"), layer.number("offsety")};
    around.parallax = around.parallax * Vec{layer.number("parallaxx", 1), layer.number("parallaxy", 1)};
    around.parallax = {std::clamp(around.parallax.x, -100.0, 100.0), std::clamp(around.parallax.y, -100.0, 100.0)};
    around.opacity *= std::clamp(layer.number("opacity", 1), 0.0, 1.0);
    if (const std::string mode = layer.text("mode"); mode == "multiply" || mode == "add") {
        around.blend = mode == "add" ? Blend::add : Blend::multiply;
    } else if (!mode.empty() && mode != "normal") {
        layer.document().reporter.warning(
            layer.offset(),
            "the blend mode " + in_backticks(mode) + " is drawn as `normal`; Foothold has `multiply` and `add`");
    }
    around.visible = around.visible && layer.flag("visible", true);
    if (const auto tint = layer.colour("tintcolor")) {
        around.tint = multiplied(around.tint, *tint);
        around.opacity *= (*tint >> 24U) / 255.0;
    }
    return around;
}

class TiledReader {
public:
    TiledReader(const Node& root, Documents& documents)
        : root_(root), documents_(documents), tilesets_(map_, documents) {}

    SourceMap read() {
        check_kind();
        cell_size_ = {static_cast<double>(root_.need("tilewidth").as_whole(1, max_tile_size)),
                      static_cast<double>(root_.need("tileheight").as_whole(1, max_tile_size))};
        map_.traits = read_tiled_traits(root_);
        map_.tile_size = std::min(cell_size_.x, cell_size_.y);
        if (!root_.flag("infinite")) map_.size = Vec{root_.number("width"), root_.number("height")} * cell_size_;
        if (const auto colour = root_.colour("backgroundcolor")) map_.background = *colour & 0xFFFFFFU;
        read_layers(root_, std::nullopt,
                    {.parallax_origin = {root_.number("parallaxoriginx"), root_.number("parallaxoriginy")}});
        apply_class_defaults(map_, root_.document().file, documents_);
        check_unused_tilesets();
        return std::move(map_);
    }

private:
    void check_kind() const {
        const std::string type = root_.text("type");
        if (type == "tileset" || type == "template")
            root_.fail("this is a Tiled " + type + "; open a map that uses it");
        if (!type.empty() && type != "map") {
            root_.fail("this is neither a Foothold level, a Tiled map nor an LDtk project");
        }
        if (const auto orientation = root_.find("orientation"); orientation && orientation->as_text() != "orthogonal") {
            orientation->fail("this map is " + in_backticks(orientation->as_text()) +
                              ", but only orthogonal maps can be played; see Map Properties, Orientation in Tiled");
        }
    }

    void check_unused_tilesets() {
        for (const Node& listing : root_.items("tilesets")) {
            const std::optional<Node> source = listing.find("source");
            // Tiled's built-in tilesets have a path that starts with a colon.
            if (!source || source->as_text().starts_with(':') ||
                documents_.files().exists(documents_.refer_to(*source)))
                continue;
            root_.document().reporter.warning(
                source->offset(),
                "the tileset `" + source->as_text() + "` is missing, but no tile of it is used; remove it");
        }
    }

    void read_layers(const Node& parent, std::optional<std::size_t> group, const Showing& around) {
        for (const Node& node : parent.items("layers")) {
            Layer layer{.group = group, .cell_size = cell_size_, .text_offset = node.offset()};
            const std::string type = node.text("type");
            in_layer(node.text("name"), [&] {
                const std::string id = node.text("id");
                layer.reference = "layer#" + (id.empty() ? std::to_string(map_.layers.size() + 1) : id);
                layer.traits = read_tiled_traits(node);
                layer.showing = showing_of(node, around);
                if (type == "objectgroup") {
                    read_objects(node, layer);
                } else if (type == "imagelayer") {
                    read_picture(node, layer);
                } else if (type == "tilelayer" || node.find("data")) {
                    read_tiles(node, layer);
                } else if (type != "group") {
                    node.fail("its type " + in_backticks(type) + " is not one that Tiled writes");
                }
            });
            if (type == "group") {
                map_.groups.push_back({std::move(layer.traits), group});
                read_layers(node, map_.groups.size() - 1, layer.showing);
            } else {
                map_.layers.push_back(std::move(layer));
            }
        }
    }

    void read_tiles(const Node& node, Layer& layer) {
        for (const Node& chunk : node.items("chunks")) read_cells(chunk, node, layer);
        // An empty layer of an infinite map has no chunks, and a size that means nothing.
        const std::optional<Node> data = node.find("data");
        const bool blank = !data || (data->json().size() == 0 &&
                                     data->json().text().find_first_not_of(" \t\r\n") == std::string_view::npos);
        if (!node.find("chunks") && (map_.size || !blank)) read_cells(node, node, layer);

        const std::string order = root_.text("renderorder");
        const int across = order.starts_with("left") ? -1 : 1;
        const int down = order.ends_with("up") ? -1 : 1;
        const auto place = [&](const Cell& cell) { return std::pair(cell.y * down, cell.x * across); };
        if (!std::ranges::is_sorted(layer.cells, {}, place)) std::ranges::stable_sort(layer.cells, {}, place);
    }

    /// `part` is a chunk, or the layer itself.
    void read_cells(const Node& part, const Node& node, Layer& layer) {
        const auto columns = static_cast<std::size_t>(part.whole("width", root_.whole("width")));
        const auto rows = static_cast<std::size_t>(part.whole("height", root_.whole("height")));
        cell_count_ += columns * rows;
        if (cell_count_ > max_cells) part.fail("the map has more than the limit of 64,000,000 cells");

        const Vec corner{part.number("x"), part.number("y")};
        const std::vector<std::uint32_t> gids = read_tile_data(part.need("data"), node, columns, rows);
        for (std::size_t at = 0; at < gids.size(); ++at) {
            const std::optional<TileUse> use = tilesets_.find(gids[at], part);
            if (!use) continue;
            const std::size_t row = at / columns;
            const Vec place = (corner + Vec{static_cast<double>(at % columns), static_cast<double>(row)}) * cell_size_;
            if (std::max(std::abs(place.x), std::abs(place.y)) > max_coordinate.to_double()) {
                part.fail("a tile lies beyond the limit of 10,000,000 px");
            }
            if (++tile_count_ > max_tiles) part.fail("the map has more than the limit of 8,000,000 tiles");
            layer.cells.push_back(
                {static_cast<std::int32_t>(place.x), static_cast<std::int32_t>(place.y), use->tile, use->flips});
        }
    }

    void read_objects(const Node& node, Layer& layer) {
        layer.kind = LayerKind::objects;
        std::vector<std::pair<double, Object>> by_height;
        for (const Node& item : node.items("objects")) {
            const TiledObject written(item, documents_);
            Object object{.traits = written.traits(),
                          .reference = item.text("id"),
                          .outline = written.outline(),
                          .visible = written.flag("visible", true),
                          .opacity = std::clamp(written.number("opacity", 1), 0.0, 1.0),
                          .text_offset = item.offset()};
            for (Vec& point : object.outline.points) point = point + layer.showing.offset;
            if (const auto stamp = stamp_of(written, layer.showing.offset)) {
                object.stamps = {*stamp};
                object.outline = stamp->frame.outline();
                object.traits.inherit(map_.tiles[stamp->tile].traits);
            }
            by_height.emplace_back(written.position().y, std::move(object));
        }
        if (node.text("draworder") != "index")
            std::ranges::stable_sort(by_height, {}, &std::pair<double, Object>::first);
        for (auto& entry : by_height) layer.objects.push_back(std::move(entry.second));
    }

    std::optional<Stamp> stamp_of(const TiledObject& object, Vec layer_offset) {
        const std::optional<Node> gid = object.find("gid");
        if (!gid) return std::nullopt;
        const auto use = tilesets_.find(
            static_cast<std::uint32_t>(gid->as_whole(0, std::numeric_limits<std::uint32_t>::max())), *gid);
        if (!use) return std::nullopt;

        const Tile& tile = map_.tiles[use->tile];
        const Vec natural = tile.source.size.x > 0 && tile.source.size.y > 0 ? tile.source.size : cell_size_;
        Vec size = object.size();
        if (size.x <= 0 || size.y <= 0) size = natural;
        const Vec pivot = object.position() + layer_offset;
        const Area area = fitted(tile, natural, {pivot - use->anchor * size, size});
        return Stamp{use->tile, {area, use->flips, object.number("rotation"), pivot}};
    }

    void read_picture(const Node& node, Layer& layer) {
        layer.kind = LayerKind::picture;
        layer.repeats_x = node.flag("repeatx");
        layer.repeats_y = node.flag("repeaty");
        // In old maps `x` and `y` are the offset; where there are both, they only repeat it.
        const bool has_offset = node.find("offsetx") || node.find("offsety");
        const Vec corner = layer.showing.offset + (has_offset ? Vec{} : Vec{node.number("x"), node.number("y")});
        if (const auto tile = tilesets_.add_picture(node))
            layer.objects.push_back({.stamps = {{*tile, {{corner, map_.tiles[*tile].source.size}}}}});
    }

    Node root_;
    Documents& documents_;
    SourceMap map_;
    Tilesets tilesets_;
    Vec cell_size_;
    std::size_t cell_count_ = 0;
    std::size_t tile_count_ = 0;
};

}  // namespace

SourceMap read_tiled_map(const Node& root, Documents& documents) { return TiledReader(root, documents).read(); }

}  // namespace foothold::importing
