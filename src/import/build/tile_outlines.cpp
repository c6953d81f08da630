#include <algorithm>
#include <sstream>

#include "import/build/cutter.hpp"
#include "import/meaning/evidence.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

/// As shares of the tile's height. Numbers up to 2 count halves of it, and larger ones pixels.
std::optional<Vec> heights_of(const Tile& tile, double tile_height) {
    const Property* const slope = find_property(tile.traits, "slope");
    const auto* written = slope != nullptr ? std::get_if<std::string>(&slope->value) : nullptr;
    if (written == nullptr) return std::nullopt;
    if (const auto side = from_name<Side>(lower_case(*written))) return *side == Side::left ? Vec{1, 0} : Vec{0, 1};
    std::istringstream text(*written);
    int left = 0;
    int right = 0;
    if (!(text >> left) || !text.ignore() || !(text >> right) || left < 0 || right < 0) return std::nullopt;
    const double whole = std::max(left, right) <= 2 ? 2 : tile_height;
    return Vec{std::min(left / whole, 1.0), std::min(right / whole, 1.0)};
}

}  // namespace

Area area_filled_by(const Layer& layer, const Cell& cell, const Tile& tile) {
    const Area picture = frame_of(layer, cell, tile).area;
    const bool spans = picture.size.x >= layer.cell_size.x * 2 && picture.size.y >= layer.cell_size.y * 2;
    return spans ? picture : area_of(layer, cell);
}

bool is_slope(const Tile& tile) {
    if (const Property* slope = find_property(tile.traits, "slope")) return truth_of(*slope).value_or(true);
    const std::vector<std::string> words = words_of(tile.traits.name + " " + tile.traits.type);
    return std::ranges::any_of(words, [](const std::string& it) { return it.starts_with("slope") || it == "ramp"; });
}

Outline SlopeFinder::outline_of(const Cell& cell, const Tile& tile) {
    Frame frame{area_of(layer_, cell), cell.flips};
    std::optional<Vec> heights = heights_of(tile, layer_.cell_size.y);
    if (!heights) {
        const bool left = has_neighbour(cell, {-1, 0});
        const bool right = has_neighbour(cell, {1, 0});
        heights = left == right ? Vec{1, 1} : Vec{left ? 1.0 : 0.0, right ? 1.0 : 0.0};
        frame.flips = {.mirror_y = has_neighbour(cell, {0, -1}) && !has_neighbour(cell, {0, 1})};
    }
    return frame.place({{{0, 1 - heights->x}, {1, 1 - heights->y}, {1, 1}, {0, 1}}, true}, {1, 1});
}

bool SlopeFinder::has_neighbour(const Cell& cell, Vec direction) {
    if (filled_.empty()) {
        for (const Cell& other : layer_.cells) filled_.emplace(other.x, other.y);
    }
    const Vec step = direction * layer_.cell_size;
    return filled_.contains({cell.x + step.x, cell.y + step.y});
}

}  // namespace foothold::importing
