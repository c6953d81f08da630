#include "import/ldtk/ldtk_project.hpp"

namespace foothold::importing {
namespace {

/// Along one axis: a part of the tile, and how far into the entity it is drawn.
struct Slice {
    double from;
    double length;
    double to;
};

/// The two borders stay at the ends, and what is between them repeats.
std::vector<Slice> slices_of(double tile, double entity, double near, double far) {
    constexpr std::size_t most_slices = 128;
    std::vector<Slice> slices{{0, near, 0}, {tile - far, far, entity - far}};
    const double middle = tile - near - far;
    for (double to = near; middle > 0 && to < entity - far && slices.size() < most_slices;) {
        slices.push_back({near, std::min(middle, entity - far - to), to});
        to += middle;
    }
    std::erase_if(slices, [](const Slice& slice) { return slice.length <= 0; });
    return slices;
}

}  // namespace

std::vector<Stamp> stamps_for_entity(const std::optional<Node>& definition, std::uint32_t tile, const Area& source,
                                     const Area& box, Vec pivot) {
    const std::string mode = definition ? definition->text("tileRenderMode") : "";
    if (mode == "Repeat" || mode == "NineSlice") {
        // Up, right, down and left.
        const std::vector<Node> borders =
            mode == "Repeat" ? std::vector<Node>{} : definition->items("nineSliceBorders");
        const auto border = [&](std::size_t side) { return side < borders.size() ? borders[side].as_number() : 0; };
        std::vector<Stamp> stamps;
        for (const Slice& y : slices_of(source.size.y, box.size.y, border(0), border(2))) {
            for (const Slice& x : slices_of(source.size.x, box.size.x, border(3), border(1))) {
                const Vec size{x.length, y.length};
                stamps.push_back({tile,
                                  {{box.position + Vec{x.to, y.to}, size}},
                                  Area{source.position + Vec{x.from, y.from}, size}});
            }
        }
        return stamps;
    }
    if (mode == "Stretch" || box.size.x <= 0 || box.size.y <= 0) return {{tile, {box}}};
    const auto [inside, covering] = std::minmax({box.size.x / source.size.x, box.size.y / source.size.y});
    const double zoom = mode.starts_with("FullSize") ? 1 : mode == "Cover" ? covering : inside;
    Vec size = source.size * zoom;
    if (mode != "FullSizeUncropped") size = {std::min(size.x, box.size.x), std::min(size.y, box.size.y)};
    return {{tile, {{box.position + pivot * (box.size - size), size}}, Area{source.position, size * (1 / zoom)}}};
}

}  // namespace foothold::importing
