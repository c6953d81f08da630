#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "import/ldtk/ldtk_project.hpp"
#include "level/level.hpp"

namespace foothold::importing {
namespace {

constexpr std::int64_t max_grid_size = 65'536;
constexpr std::int64_t max_value = std::numeric_limits<int>::max() - 1;

using Definitions = std::map<std::string, Node>;

Definitions by_uid(const Node& project, std::string_view key) {
    Definitions definitions;
    for (const Node& node : project.need("defs").items(key)) definitions.emplace(node.text("uid"), node);
    return definitions;
}

std::optional<Node> definition_of(const Node& instance, std::string_view key, const Definitions& definitions) {
    const auto found = definitions.find(instance.text(key));
    return found == definitions.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> texts_of(const Node& owner, std::string_view key) {
    std::vector<std::string> texts;
    for (const Node& item : owner.items(key)) texts.push_back(item.as_text());
    return texts;
}

Cell cell_at(Vec place, std::uint32_t tile, const Node& source) {
    if (std::max(std::abs(place.x), std::abs(place.y)) > max_coordinate.to_double())
        source.fail("a cell lies beyond the limit of 10,000,000 px");
    return {static_cast<std::int32_t>(place.x), static_cast<std::int32_t>(place.y), tile};
}

/// Four numbers in a list or, if there is none under `key`, in `x`, `y`, `w` and `h`.
Area read_area(const Node& owner, std::string_view key) {
    if (!owner.find(key)) return {{owner.number("x"), owner.number("y")}, {owner.number("w"), owner.number("h")}};
    const std::vector<Node> numbers = owner.items(key);
    if (numbers.size() != 4) owner.fail(in_backticks(key) + " must be a list of four numbers");
    return {{numbers[0].as_number(), numbers[1].as_number()}, {numbers[2].as_number(), numbers[3].as_number()}};
}

class LdtkReader {
public:
    LdtkReader(const Node& project, Documents& documents)
        : documents_(documents),
          project_file_(project.document().file),
          layers_(by_uid(project, "layers")),
          entities_(by_uid(project, "entities")),
          tilesets_(by_uid(project, "tilesets")) {
        map_.tile_size = project.whole("defaultGridSize", 16);
    }

    SourceMap read(const Node& level) {
        map_.traits = {.name = level.text("identifier"), .properties = read_ldtk_fields(level, {})};
        map_.size = {level.need("pxWid").as_number(), level.need("pxHei").as_number()};
        if (const auto colour = level.colour("__bgColor")) map_.background = *colour & 0xFFFFFFU;
        read_background(level);
        std::vector<Node> layers = level.need("layerInstances").items();
        std::ranges::reverse(layers);
        for (const Node& node : layers) in_layer(node.text("__identifier"), [&] { read_layer(node); });
        return std::move(map_);
    }

private:
    void read_background(const Node& level) {
        const std::optional<Node> place = level.find("__bgPos");
        if (!place || level.text("bgRelPath").empty()) return;
        const Area source = read_area(*place, "cropRect");
        const std::uint32_t tile = map_.add_tile({.image = image_at(level.need("bgRelPath")), .source = source});
        const Area area{read_pair(*place, "topLeftPx"), source.size * read_pair(*place, "scale")};
        const bool repeats = level.text("bgPos") == "Repeat";
        map_.layers.push_back({.traits = {"background"},
                               .kind = LayerKind::picture,
                               .repeats_x = repeats,
                               .repeats_y = repeats,
                               .objects = {{.stamps = {{tile, {area}}}}},
                               .reference = "picture#background"});
    }

    void read_layer(const Node& node) {
        const auto grid = static_cast<double>(node.need("__gridSize").as_whole(1, max_grid_size));
        const std::optional<Node> definition = definition_of(node, "layerDefUid", layers_);
        Layer layer{.traits = {node.text("__identifier")},
                    .showing = {.offset = {node.number("__pxTotalOffsetX"), node.number("__pxTotalOffsetY")},
                                .opacity = std::clamp(node.number("__opacity", 1), 0.0, 1.0),
                                .visible = node.flag("visible", true)},
                    .cell_size = {grid, grid},
                    .text_offset = node.offset()};
        if (definition) {
            // LDtk counts from 0 for a layer that moves with the level.
            const auto factor = [&](std::string_view key) {
                return 1 - std::clamp(definition->number(key), -1.0, 1.0);
            };
            layer.showing.parallax = {factor("parallaxFactorX"), factor("parallaxFactorY")};
            // A layer that is far away either shrinks, or is in its place when the view is in the level's middle.
            if (definition->flag("parallaxScaling")) layer.showing.zoom = std::max(layer.showing.parallax.x, 0.01);
            if (layer.showing.zoom == 1) layer.showing.parallax_origin = *map_.size * 0.5;
        }
        const std::string type = node.text("__type");
        layer.reference = "layer#" + layer.traits.name;
        if (type == "IntGrid") {
            read_values(node, definition, layer);
            layer.reference = "tiles#" + layer.traits.name;
        }
        if (type == "Entities") {
            layer.kind = LayerKind::objects;
            for (const Node& entity : node.items("entityInstances"))
                layer.objects.push_back(read_entity(entity, layer));
        } else {
            layer.kind = type == "Tiles" ? LayerKind::tiles : LayerKind::generated_tiles;
            const auto source =
                definition ? definition_of(*definition, "autoSourceLayerDefUid", layers_) : std::nullopt;
            layer.source = source && type == "AutoLayer" ? source->text("identifier") : layer.traits.name;
            const Vec pivot =
                definition ? Vec{definition->number("tilePivotX"), definition->number("tilePivotY")} : Vec{};
            read_tiles(node, type == "Tiles" ? "gridTiles" : "autoLayerTiles", type == "Tiles" ? pivot : Vec{}, layer);
        }
        map_.layers.push_back(std::move(layer));
    }

    /// An IntGrid becomes a layer of its own, below that of its tiles.
    void read_values(const Node& node, const std::optional<Node>& definition, Layer layer) {
        layer.kind = LayerKind::values;
        std::map<std::int64_t, std::uint32_t> tiles;
        const auto tile_for = [&](std::int64_t value, const Traits& traits) {
            if (!tiles.contains(value)) {
                tiles[value] = map_.add_tile({.traits = traits, .value = static_cast<int>(value)});
                layer.palette.push_back(tiles[value]);
            }
            return tiles[value];
        };
        for (const auto& [value, traits] : named_values(definition)) tile_for(value, traits);

        const std::int64_t columns = node.need("__cWid").as_whole(0, max_value);
        const std::int64_t rows = node.need("__cHei").as_whole(0, max_value);
        const auto add = [&](std::int64_t at, std::int64_t value) {
            if (value == 0) return;
            const std::int64_t row = at / columns;
            const Vec place = Vec{static_cast<double>(at % columns), static_cast<double>(row)} * layer.cell_size;
            layer.cells.push_back(cell_at(place, tile_for(value, {}), node));
        };
        if (const auto csv = node.find("intGridCsv")) {
            if (static_cast<std::int64_t>(csv->json().size()) != columns * rows) {
                csv->fail(fmt::format("`intGridCsv` has the wrong length: {} cells, where {} by {} makes {}",
                                      csv->json().size(), columns, rows, columns * rows));
            }
            std::int64_t at = 0;
            for (const JsonValue value : csv->json()) add(at++, Node(node.document(), value).as_whole(0, max_value));
        } else {
            // Before LDtk 0.8 only the filled cells were listed, with values from 0.
            for (const Node& cell : node.need("intGrid").items()) {
                add(cell.need("coordId").as_whole(0, columns * rows - 1), cell.need("v").as_whole(-1, max_value) + 1);
            }
        }
        map_.layers.push_back(std::move(layer));
    }

    /// A value's group counts as a tag.
    static std::map<std::int64_t, Traits> named_values(const std::optional<Node>& definition) {
        std::map<std::int64_t, Traits> values;
        if (!definition) return values;
        std::map<std::string, std::string> groups;
        for (const Node& group : definition->items("intGridValuesGroups"))
            groups[group.text("uid")] = group.text("identifier");
        std::int64_t place = 0;
        for (const Node& value : definition->items("intGridValues")) {
            ++place;
            Traits& traits = values[value.find("value") ? value.need("value").as_whole(0, max_value) : place];
            traits.name = value.text("identifier");
            if (const std::string& group = groups[value.text("groupUid")]; !group.empty()) traits.tags = {group};
        }
        return values;
    }

    void read_tiles(const Node& node, std::string_view key, Vec pivot, Layer& layer) {
        const std::vector<Node> tiles = node.items(key);
        if (tiles.empty()) return;
        const std::optional<Node> tileset = definition_of(node, "__tilesetDefUid", tilesets_);
        if (!tileset && !node.find("__tilesetDefUid")) return;  // LDtk keeps the tiles of a tileset that was taken away
        if (!tileset) node.fail("its tileset is missing from the project; choose one for the layer in LDtk");
        const double size = tileset->whole("tileGridSize");
        for (const Node& tile : tiles) {
            const Area source{read_pair(tile, "src"), {size, size}};
            Cell cell = cell_at(read_pair(tile, "px"), tile_from(*tileset, source, tile.text("t")), tile);
            // Tiles are held by their pivot here, where `frame_of` stands them on their bottom-left.
            map_.tiles[cell.tile].offset = (source.size - layer.cell_size) * (Vec{0, 1} - pivot);
            const int flips = tile.whole("f");
            cell.flips = {.mirror_x = flips % 2 == 1, .mirror_y = flips / 2 % 2 == 1};
            cell.alpha = static_cast<std::uint8_t>(std::clamp(tile.number("a", 1), 0.0, 1.0) * 255);
            layer.cells.push_back(cell);
        }
        added_tiles_.clear();
    }

    std::uint32_t tile_from(const Node& tileset, const Area& source, const std::string& id) {
        const auto [known, is_new] = added_tiles_.try_emplace({source.position.x, source.position.y});
        if (!is_new) return known->second;
        Tile tile = picture_from(tileset, source);
        // Old projects give a tile no id.
        tile.reference = tileset.text("identifier") + "#" +
                         (id.empty() ? fmt::format("{},{}", source.position.x, source.position.y) : id);
        for (const Node& tag : tileset.items("enumTags")) {
            const std::vector<std::string> ids = texts_of(tag, "tileIds");
            if (std::ranges::find(ids, id) != ids.end()) tile.traits.tags.push_back(tag.text("enumValueId"));
        }
        for (const Node& data : tileset.items("customData")) {
            // Anything more than a name is in some game's own language.
            if (data.text("tileId") == id && data.text("data").find_first_of("{:=") == std::string::npos) {
                tile.traits.type = data.text("data");
            }
        }
        return known->second = map_.add_tile(std::move(tile));
    }

    /// LDtk's built-in icons have no file, so the theme's art stands in.
    Tile picture_from(const Node& tileset, const Area& source) {
        if (tileset.text("relPath").empty()) return {.source = source};
        return {.image = image_at(tileset.need("relPath")), .source = source};
    }

    /// Paths count from the project, even in a level that has a file of its own.
    std::uint32_t image_at(const Node& path) {
        return map_.add_image({documents_.refer_to(project_file_, path.as_text())});
    }

    Object read_entity(const Node& node, const Layer& layer) {
        const std::optional<Node> definition = definition_of(node, "defUid", entities_);
        const Node& sized = node.find("width") || !definition ? node : *definition;
        const Vec size{sized.number("width", layer.cell_size.x), sized.number("height", layer.cell_size.y)};
        Vec pivot = read_pair(node, "__pivot");
        if (!node.find("__pivot") && definition) pivot = {definition->number("pivotX"), definition->number("pivotY")};
        const Area box{layer.showing.offset + read_pair(node, "px") - pivot * size, size};

        Object entity{.traits = {.type = node.text("__identifier"),
                                 .tags = definition ? texts_of(*definition, "tags") : texts_of(node, "__tags"),
                                 .properties = read_ldtk_fields(node, layer.cell_size)},
                      .reference = node.text("iid"),
                      .outline = rectangle(box),
                      .text_offset = node.offset()};
        const std::optional<Node> tile = node.find("__tile");
        const auto tileset = tile ? definition_of(*tile, "tilesetUid", tilesets_) : std::nullopt;
        if (const Area source = tileset ? read_area(*tile, "srcRect") : Area{};
            source.size.x >= 1 && source.size.y >= 1) {
            entity.stamps =
                stamps_for_entity(definition, map_.add_tile(picture_from(*tileset, source)), source, box, pivot);
            if (definition) entity.opacity = std::clamp(definition->number("tileOpacity", 1), 0.0, 1.0);
        }
        return entity;
    }

    Documents& documents_;
    std::filesystem::path project_file_;
    Definitions layers_;
    Definitions entities_;
    Definitions tilesets_;
    SourceMap map_;
    /// For the layer being read, by their place in its tileset.
    std::map<std::pair<double, double>, std::uint32_t> added_tiles_;
};

}  // namespace

Node open_ldtk_level(const Node& listed, Documents& documents) {
    if (listed.find("layerInstances") || listed.text("externalRelPath").empty()) return listed;
    return documents.open(listed.need("externalRelPath"), "level file");
}

SourceMap read_ldtk_level(const Node& project, const Node& level, Documents& documents) {
    return LdtkReader(project, documents).read(level);
}

}  // namespace foothold::importing
