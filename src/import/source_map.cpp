#include "import/source_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "import/documents.hpp"

namespace foothold::importing {

std::optional<double> number_in(const Property& property) {
    if (const auto* number = std::get_if<double>(&property.value)) return *number;
    const auto* text = std::get_if<std::string>(&property.value);
    return text != nullptr ? parse_number(*text) : std::nullopt;
}

std::vector<std::string> texts_in(const Property& property) {
    if (const auto* list = std::get_if<std::vector<std::string>>(&property.value)) return *list;
    if (const auto* number = std::get_if<double>(&property.value)) return {fmt::format("{}", *number)};
    std::vector<std::string> texts;
    if (const auto* text = std::get_if<std::string>(&property.value)) {
        std::istringstream items(*text);
        for (std::string item; std::getline(items >> std::ws, item, ',');) {
            item.erase(item.find_last_not_of(" \t\r\n") + 1);
            if (!item.empty()) texts.push_back(item);
        }
    }
    return texts;
}

bool is_blank(const Property& property) {
    const auto* text = std::get_if<std::string>(&property.value);
    return text != nullptr && text->empty();
}

void Traits::inherit(const Traits& base) {
    if (type.empty()) type = base.type;
    for (const Property& property : base.properties) {
        const auto own = std::ranges::find(properties, property.name, &Property::name);
        if (own == properties.end()) {
            properties.push_back(property);
        } else if (is_blank(*own) && !is_blank(property)) {
            own->value = References{};
        }
    }
}

std::uint32_t SourceMap::add_tile(Tile tile) {
    tiles.push_back(std::move(tile));
    return static_cast<std::uint32_t>(tiles.size() - 1);
}

std::uint32_t SourceMap::add_image(const SceneryImage& image) {
    const auto known = std::ranges::find(images, image);
    const auto index = static_cast<std::uint32_t>(known - images.begin());
    if (known == images.end()) images.push_back(image);
    return index;
}

std::vector<const Traits*> SourceMap::lineage(const Layer& layer) const {
    std::vector<const Traits*> all{&layer.traits};
    for (auto group = layer.group; group; group = groups[*group].parent) all.push_back(&groups[*group].traits);
    return all;
}

Area area_of(const Layer& layer, const Cell& cell) {
    return {layer.showing.offset + Vec{static_cast<double>(cell.x), static_cast<double>(cell.y)}, layer.cell_size};
}

Area fitted(const Tile& tile, Vec natural_size, const Area& box) {
    Vec zoom = box.size / natural_size;
    if (tile.keeps_proportions) zoom.x = zoom.y = std::min(zoom.x, zoom.y);
    const Vec size = tile.keeps_proportions ? natural_size * zoom : box.size;
    return {box.position + (box.size - size) * 0.5 + tile.offset * zoom, size};
}

Frame frame_of(const Layer& layer, const Cell& cell, const Tile& tile) {
    const Area area = area_of(layer, cell);
    Vec size = tile.source.size.x * tile.source.size.y == 0 ? area.size : tile.source.size;
    if (cell.flips.swap_axes) std::swap(size.x, size.y);
    if (tile.fits_cell) return {fitted(tile, size, area), cell.flips};
    return {{area.position + tile.offset + Vec{0, area.size.y - size.y}, size}, cell.flips};
}

SceneryCut cut_of(std::uint32_t image, const Area& source) {
    const auto whole = [](double pixels) { return static_cast<int>(std::clamp(pixels + 0.5, 0.0, 1e8)); };
    return {image, whole(source.position.x), whole(source.position.y), whole(source.size.x), whole(source.size.y)};
}

}  // namespace foothold::importing
