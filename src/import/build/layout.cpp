#include "import/build/layout.hpp"

#include <algorithm>

#include "import/build/key_reader.hpp"
#include "import/build/part_placer.hpp"
#include "import/documents.hpp"
#include "import/roles/telling.hpp"

namespace foothold::importing {
namespace {

constexpr int headroom_tiles = 4;

/// That of the layer with the most ground on it, since each layer of an LDtk level has its own.
double tile_size_of(const SourceMap& map, const RoleAssignment& assignment) {
    double size = map.tile_size;
    double most = 0;
    for (const AssignedLayer& assigned : assignment) {
        double area = 0;
        for (const Item& item : assigned.items)
            area += item.role == Role::solid && item.object == nullptr ? item.area : 0;
        if (area > most)
            std::tie(most, size) = std::pair(area, std::min(assigned.layer->cell_size.x, assigned.layer->cell_size.y));
    }
    return size;
}

/// Sets the mark, and returns the spawn's object if it is one.
const Object* find_spawn(Layout& layout) {
    for (const AssignedLayer& assigned : layout.assignment) {
        const auto item = std::ranges::find_if(assigned.items, &Item::is_start);
        if (item == assigned.items.end()) continue;
        if (item->object != nullptr) {
            layout.spawn_mark = area_around(item->object->outline);
            layout.level.spawn_origin = {item->object->text_offset};
            return item->object;
        }
        for (const Cell& cell : assigned.layer->cells) {
            if (&assigned.item_of(cell) == &*item) layout.spawn_mark = area_of(*assigned.layer, cell);
        }
        layout.level.spawn_origin = {assigned.layer->text_offset};
    }
    return nullptr;
}

/// The declared size, grown to hold the ground that an offset has moved out of it. A map made only of objects seldom
/// keeps to its size.
Rect bounds_of_sized(Vec size, const Layout& layout) {
    Rect bounds = to_rect({{}, size});
    bool has_cells = false;
    for (const AssignedLayer& assigned : layout.assignment) {
        has_cells = has_cells || !assigned.layer->cells.empty();
        if (assigned.layer->showing.offset == Vec{}) continue;
        for (const Cell& cell : assigned.layer->cells) {
            if (assigned.item_of(cell).role != Role::none)
                bounds = hull(bounds, to_rect(area_of(*assigned.layer, cell)));
        }
    }
    if (has_cells) return bounds;
    for (const Block& block : layout.level.blocks) {
        if (!overlaps(padded(bounds, one_unit), block.box)) bounds = hull(bounds, block.box);
    }
    return bounds;
}

/// Around everything, with room to jump above it.
Rect bounds_of_infinite(const Layout& layout) {
    std::optional<Rect> bounds;
    const auto include = [&](const Rect& box) { bounds = bounds ? hull(*bounds, box) : box; };
    for (const AssignedLayer& assigned : layout.assignment) {
        for (const Cell& cell : assigned.layer->cells) include(to_rect(area_of(*assigned.layer, cell)));
    }
    if (const auto parts = box_around_parts(layout.level)) include(*parts);
    if (layout.spawn_mark) include(padded(to_rect(*layout.spawn_mark), layout.tile));
    const Rect all = bounds.value_or(Rect{{}, {}, layout.tile, layout.tile});
    return hull(all, moved(all, {{}, -layout.tile * headroom_tiles}));
}

/// Whether solid ground runs along most of the top.
bool is_cave(const Level& level, Length tile) {
    const SpatialIndex blocks = SpatialIndex::of(level.blocks);
    const Rect& bounds = level.bounds;
    int roofed = 0;
    for (int at = 0; at < 20; ++at)
        roofed += blocks.any_overlapping({bounds.x + bounds.width * at / 20, bounds.y, tile, tile * 2}) ? 1 : 0;
    return roofed >= 17;
}

}  // namespace

Layout lay_out(const SourceMap& map, const LevelRequest& request, const MapFile& own, Reporter& reporter) {
    Layout layout;
    layout.assignment = assign_roles(map);
    if (request.solid.empty()) choose_solids(layout.assignment);
    tell_roles(map, own, request.solid, layout.assignment, reporter);
    settle_start_and_finish(layout.assignment);
    const double scale = scale_of(map, tile_size_of(map, layout.assignment));
    layout.tile = to_length(scale * own_tile_size);

    Level& level = layout.level;
    KeyReader keys(reporter);
    PartPlacer placer(map, layout.assignment, own, scale, keys);
    for (const AssignedLayer& assigned : layout.assignment)
        in_layer(assigned.layer->traits.name, [&] { placer.place(assigned); });
    placer.finish(level);
    read_player_keys(map, find_spawn(layout), own.defaults.player, scale, placer.met_slope(), keys, level);
    const bool sized = map.size && map.size->x >= 1 && map.size->y >= 1;
    level.bounds = sized ? bounds_of_sized(*map.size, layout) : bounds_of_infinite(layout);
    layout.is_cave = is_cave(level, layout.tile);
    read_level_keys(map, keys, level);
    apply_map_file(own, scale, level);
    fit_ladders(level, layout.tile);
    return layout;
}

}  // namespace foothold::importing
