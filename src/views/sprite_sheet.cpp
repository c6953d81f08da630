#include "views/sprite_sheet.hpp"

#include <cmath>

#include "platform/files.hpp"
#include "text/characters.hpp"

namespace foothold {
namespace {

/// A stretch of the sprite along one axis, and where it goes.
struct Slice {
    int from;
    int from_length;
    int to;
    int to_length;
};

std::vector<Slice> slice_axis(const Slice& whole, int border, double scale, int canvas_length) {
    const auto scaled = [&](double length) { return static_cast<int>(std::lround(length * scale)); };
    const auto unscaled = [&](int length) { return std::max(1, static_cast<int>(std::lround(length / scale))); };
    const int middle = whole.from_length - border * 2;
    // Repeats too small to see would only cost time.
    if (scaled(middle) < 4) return {whole};

    std::vector<Slice> slices;
    const int edge = std::min(scaled(border), whole.to_length / 2);
    const int end = whole.to + whole.to_length - edge;
    if (edge > 0) {
        const int kept = std::min(border, unscaled(edge));
        slices.push_back({whole.from, kept, whole.to, edge});
        slices.push_back({whole.from + whole.from_length - kept, kept, end, edge});
    }
    const int period = scaled(middle);
    const int start = whole.to + edge;
    for (int at = start + std::max(0, -start) / period * period; at < std::min(end, canvas_length); at += period) {
        const int length = std::min(period, end - at);
        slices.push_back({whole.from + border, std::min(middle, unscaled(length)), at, length});
    }
    return slices;
}

}  // namespace

SpriteSheet::SpriteSheet(const Canvas& canvas, Theme theme)
    : texture_(canvas.upload(Image::load(assets_folder() / "themes" / name_of(theme) / "sprites.png"))) {
    const JsonDocument layout = load_asset_json("sprites.json");
    const JsonValue entries(layout, 0);
    for (const JsonValue entry : entries) {
        const Sprite sprite{{asset_number(entry, "x"), asset_number(entry, "y"), asset_number(entry, "width"),
                             asset_number(entry, "height")},
                            std::max(1, asset_number(entry, "frames"))};
        if (sprite.frame(-1).right() > image().width() || sprite.first.bottom() > image().height()) {
            throw std::runtime_error("the sprite `" + std::string(entry.key()) + "` lies outside its sheet");
        }
        sprites_.emplace(entry.key(), sprite);
    }
}

const Sprite& SpriteSheet::operator[](std::string_view name) const {
    const auto found = sprites_.find(name);
    if (found == sprites_.end()) throw std::runtime_error("sprites.json has no `" + std::string(name) + "`");
    return found->second;
}

void draw_sliced(Canvas& canvas, const Texture& texture, const PixelRect& from, PixelPoint border, const PixelRect& to,
                 double scale, const DrawStyle& style) {
    const PixelRect area = canvas.area();
    const std::vector<Slice> columns = slice_axis({from.x, from.width, to.x, to.width}, border.x, scale, area.width);
    for (const Slice& row : slice_axis({from.y, from.height, to.y, to.height}, border.y, scale, area.height)) {
        for (const Slice& column : columns) {
            canvas.draw(texture, {column.from, row.from, column.from_length, row.from_length},
                        {column.to, row.to, column.to_length, row.to_length}, style);
        }
    }
}

JsonDocument load_asset_json(std::string_view name) {
    const std::filesystem::path file = assets_folder() / name;
    Reporter reporter;
    JsonDocument document = parse_json(file_exists(file) ? read_file(file) : "", reporter);
    if (reporter.error_count() > 0) throw std::runtime_error(to_utf8(file) + " is missing or damaged");
    return document;
}

JsonValue asset_member(JsonValue object, std::string_view key) {
    if (const std::optional<JsonValue> member = object.find(key)) return *member;
    throw std::runtime_error("a file in " + to_utf8(assets_folder()) + " lacks " + in_backticks(key));
}

}  // namespace foothold
