#include <fmt/format.h>

#include "formats/theme_sheets.hpp"
#include "text/wording.hpp"

// Reads `terrain` and `materials`: ground that is made of a sheet's tiles.

namespace foothold {
namespace {

constexpr int farthest_tile = 8192;
constexpr int largest_tile = 128;
constexpr std::size_t most_materials = 64;
constexpr std::size_t most_slope_tiles = 16;

class TileSheetReader {
public:
    TileSheetReader(JsonValue object, SheetOpener& opener, Reporter& reporter)
        : name_(in_backticks(object.key())), fields_(object, name_, reporter), opener_(opener) {}

    std::optional<TileSheet> read() {
        fields_.require({"sheet"});
        const std::optional<JsonValue> file = fields_.of_kind("sheet", JsonKind::text);
        sheet_ = file ? opener_.open(*file) : std::nullopt;
        assign(tiles_.tile, fields_.whole_number("tile", 2, largest_tile));
        assign(tiles_.spacing, fields_.whole_number("spacing", 0, largest_tile));
        assign(tiles_.scale, fields_.number("scale", {0.05, 16}));
        const int x = fields_.whole_number("x", 0, farthest_tile).value_or(0);
        place(TileGroup::block, x, fields_.whole_number("y", 0, farthest_tile).value_or(0), fields_.object());
        for (const TileGroup group : {TileGroup::inner, TileGroup::ledge, TileGroup::pillar, TileGroup::single}) {
            if (const auto corner = read_pair(fields_, name_of(group), {0, farthest_tile, true}))
                place(group, static_cast<int>(corner->first), static_cast<int>(corner->second),
                      *fields_.object().find(name_of(group)));
        }
        if (const auto slopes = fields_.of_kind("slopes", JsonKind::list)) {
            for (const JsonValue slope : *slopes) read_slope(slope);
        }
        fields_.finish();
        if (!sheet_ || !fields_.ok()) return std::nullopt;
        tiles_.file = sheet_->file;
        return std::move(tiles_);
    }

private:
    void place(TileGroup group, int x, int y, JsonValue where) {
        const auto [columns, rows] = tiles_in(group);
        const auto length = [&](int count) { return count * (tiles_.tile + tiles_.spacing) - tiles_.spacing; };
        const SheetArea area{x, y, length(columns), length(rows)};
        tiles_.groups[group] = area;
        check_edge(area, fmt::format("the {} by {} tiles of {}", columns, rows, in_backticks(where.key())), where);
    }

    void read_slope(JsonValue item) {
        Reporter& reporter = fields_.reporter();
        if (!expect_kind(item, JsonKind::object, "each of `slopes`", reporter)) return;
        if (tiles_.slopes.size() == most_slope_tiles)
            return reporter.error(item.offset(), "`slopes` is past the limit of 16");
        Fields keys(item, "each of `slopes`", reporter);
        keys.require({"x", "y", "slope"});
        const auto side = [&](std::string_view key) {
            return keys.whole_number(key, 1, 8 * largest_tile).value_or(tiles_.tile);
        };
        SlopeTiles slope{.area = {keys.whole_number("x", 0, farthest_tile).value_or(0),
                                  keys.whole_number("y", 0, farthest_tile).value_or(0), side("width"), side("height")}};
        slope.rise = slope.area.height;
        slope.area.height += keys.whole_number("below", 0, tiles_.tile).value_or(0);
        if (const auto high_side = keys.any("slope"))
            slope.high_side = static_cast<Side>(read_choice(*high_side, "slope", names_of<Side>, reporter).value_or(0));
        keys.finish();
        check_edge(slope.area, "the tiles of this slope", item);
        tiles_.slopes.push_back(slope);
    }

    void check_edge(const SheetArea& area, const std::string& what, JsonValue where) {
        if (!sheet_ || area.lies_within(sheet_->size)) return;
        fields_.reporter().error(
            where.offset(),
            fmt::format(
                "{} reach to x = {}, y = {}, beyond the edge of {}, which is {} by {} px; `x` and `y` count pixels",
                what, area.x + area.width, area.y + area.height, in_backticks(to_utf8(sheet_->file.filename())),
                sheet_->size.width, sheet_->size.height));
    }

    std::string name_;
    Fields fields_;
    SheetOpener& opener_;
    std::optional<Sheet> sheet_;
    TileSheet tiles_;
};

}  // namespace

bool read_tile_sheets(Fields& fields, SheetOpener& opener, ThemeFile& theme) {
    Reporter& reporter = fields.reporter();
    const auto read_into = [&](const std::string& material, JsonValue object) {
        std::optional<TileSheet> tiles = TileSheetReader(object, opener, reporter).read();
        if (tiles) theme.tile_sheets[material] = *tiles;
        return tiles.has_value();
    };
    const std::optional<JsonValue> terrain = fields.of_kind("terrain", JsonKind::object);
    const bool has_terrain = terrain && read_into("", *terrain);
    const std::optional<JsonValue> materials = fields.of_kind("materials", JsonKind::object);
    if (!materials) return has_terrain;
    if (materials->size() > most_materials) {
        reporter.error(materials->offset(), "`materials` is past the limit of 64");
        return has_terrain;
    }
    check_unique_keys(*materials, reporter);
    for (const JsonValue material : *materials) {
        if (material.key().empty()) {
            reporter.error(material.key_offset(), "a material needs a name, which blocks give as their `look`");
        } else if (expect_kind(material, JsonKind::object, material.key(), reporter)) {
            read_into(lower_case(material.key()), material);
        }
    }
    return has_terrain;
}

}  // namespace foothold
