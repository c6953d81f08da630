#include "import/source_map.hpp"

#include <algorithm>

namespace foothold::importing {

std::uint32_t SourceMap::add_tile(Tile tile) {
    tiles.push_back(std::move(tile));
    return static_cast<std::uint32_t>(tiles.size() - 1);
}

std::uint32_t SourceMap::add_image(const SceneryImage& image) {
    const auto known = std::ranges::find_if(images, [&](const SceneryImage& other) {
        return other.file.native() == image.file.native() && other.colour_key == image.colour_key;
    });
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

Frame frame_of(const Layer& layer, const Cell& cell, const Tile& tile) {
    const Area area = area_of(layer, cell);
    Vec size = tile.fits_cell || tile.source.size == Vec{} ? area.size : tile.source.size;
    if (cell.flips.swap_axes) std::swap(size.x, size.y);
    return {{area.position + tile.offset + Vec{0, area.size.y - size.y}, size}, cell.flips};
}

}  // namespace foothold::importing
