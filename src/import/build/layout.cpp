#include "import/build/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "geometry/spatial_index.hpp"
#include "import/build/key_reader.hpp"
#include "import/build/part_placer.hpp"
#include "import/documents.hpp"
#include "import/meaning/casting.hpp"
#include "level/review.hpp"

namespace foothold::importing {
namespace {

constexpr int headroom_tiles = 4;

/// That of the layer with the most ground on it, since each layer of an LDtk level has its own.
double tile_size_of(const SourceMap& map, const Casting& casting) {
    double size = map.tile_size;
    double most = 0;
    for (const CastLayer& cast : casting) {
        double area = 0;
        for (const Item& item : cast.items) area += item.role == Role::solid && item.object == nullptr ? item.area : 0;
        if (area > most)
            std::tie(most, size) = std::pair(area, std::min(cast.layer->cell_size.x, cast.layer->cell_size.y));
    }
    return size;
}

/// Sets the mark, and returns the spawn's object if it is one.
const Object* find_spawn(Layout& layout) {
    for (const CastLayer& cast : layout.casting) {
        const auto item =
            std::ranges::find_if(cast.items, [](const Item& it) { return it.role == Role::spawn && it.count > 0; });
        if (item == cast.items.end()) continue;
        if (item->object != nullptr) {
            layout.spawn_mark = area_around(item->object->outline);
            layout.level.spawn_origin = {item->object->text_offset};
            return item->object;
        }
        for (const Cell& cell : cast.layer->cells) {
            if (&cast.item_of(cell) == &*item) layout.spawn_mark = area_of(*cast.layer, cell);
        }
        layout.level.spawn_origin = {cast.layer->text_offset};
    }
    return nullptr;
}

/// The declared size, grown to hold the ground that an offset has moved out of it. A map made only of objects seldom
/// keeps to its size.
Rect bounds_of_sized(Vec size, const Layout& layout) {
    Rect bounds = to_rect({{}, size});
    bool has_cells = false;
    for (const CastLayer& cast : layout.casting) {
        has_cells = has_cells || !cast.layer->cells.empty();
        if (cast.layer->showing.offset == Vec{}) continue;
        for (const Cell& cell : cast.layer->cells) {
            if (cast.item_of(cell).role != Role::none) bounds = hull(bounds, to_rect(area_of(*cast.layer, cell)));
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
    for (const CastLayer& cast : layout.casting) {
        for (const Cell& cell : cast.layer->cells) include(to_rect(area_of(*cast.layer, cell)));
    }
    const Level& level = layout.level;
    for (const Block& block : level.blocks) include(block.box);
    for (const LiveBlock& block : level.live_blocks) include(travelled_area(block.box, block.travel));
    for (const Trigger& trigger : level.triggers) include(trigger.box);
    for (const Entity& entity : level.entities) include(entity.box);
    if (layout.spawn_mark) include(padded(to_rect(*layout.spawn_mark), layout.tile));
    const Rect all = bounds.value_or(Rect{{}, {}, layout.tile, layout.tile});
    return hull(all, moved(all, {{}, -layout.tile * headroom_tiles}));
}

/// A trigger never blocks, so a ladder that comes up through a floor would leave a hole in it.
void cap_ladders(Level& level, Length tile) {
    const auto is_ladder = [](const Trigger& trigger) { return trigger.type == TriggerType::ladder; };
    if (std::ranges::none_of(level.triggers, is_ladder)) return;
    const SpatialIndex blocks = SpatialIndex::of(level.blocks);
    const SpatialIndex triggers = SpatialIndex::of(level.triggers);
    const Length thickness = to_length(tile.to_double() / 4);
    std::vector<Block> caps;
    for (const Trigger& ladder : level.triggers) {
        if (!is_ladder(ladder) || !ladder.link.active || ladder.box.y <= level.bounds.y) continue;
        // A ladder may be narrower than the hole that it leads through.
        const Rect reach{ladder.box.x - tile / 2, ladder.box.y - one_unit, ladder.box.width + tile, thickness};
        const Rect above{ladder.box.centre().x, ladder.box.y - one_unit, one_unit, one_unit * 2};
        Rect cap{ladder.box.x, ladder.box.y, ladder.box.width, thickness};
        bool beside_floor = false;
        bool covered = false;
        blocks.for_each_overlapping(reach, [&](std::size_t /*at*/, const Rect& box) {
            covered = covered || overlaps(box, above);
            if (box.y != cap.y) return;
            beside_floor = true;
            cap = rect_between({std::min(cap.x, box.right()), cap.y}, {std::max(cap.right(), box.x), cap.bottom()});
        });
        triggers.for_each_overlapping(above, [&](std::size_t at, const Rect& box) {
            covered = covered || (is_ladder(level.triggers[at]) && box.y < cap.y);
        });
        if (beside_floor && !covered) caps.push_back({cap, BlockType::one_way, ladder.origin});
    }
    level.blocks.insert(level.blocks.end(), caps.begin(), caps.end());
}

}  // namespace

Layout lay_out(const SourceMap& map, const std::vector<std::string>& solid, Reporter& reporter) {
    Layout layout;
    layout.casting = cast_roles(map);
    choose_solids(map, solid, layout.casting, reporter);
    settle_spawn_and_goals(layout.casting);
    const double scale = scale_of(map, tile_size_of(map, layout.casting));
    layout.tile = to_length(scale * own_tile_size);

    Level& level = layout.level;
    KeyReader keys(reporter);
    PartPlacer placer(map, scale, keys);
    for (CastLayer& cast : layout.casting) in_layer(cast.layer->traits.name, [&] { placer.place(cast); });
    placer.finish(level);
    // In a level these are errors, but a map's `targets` and `lock` may be meant for another game.
    for (const Finding& finding : !map.room.empty() ? std::vector<Finding>{} : drop_broken_links(level))
        keys.warn(finding.offset, finding.message);
    settle_unchanging_blocks(level, !map.room.empty());

    read_player_keys(map, find_spawn(layout), scale, placer.stepper().met_slope(), keys, level);
    if (placer.stepper().met_slope()) {
        reporter.warning(
            0, fmt::format("blocks are rectangles, so slopes became steps of up to {} px; the player walks "
                           "over them with a `step_height` of {}",
                           to_string(to_length(placer.stepper().rise())), to_string(level.tuning.step_height)));
    }
    const bool sized = map.size && map.size->x >= 1 && map.size->y >= 1;
    level.bounds = sized ? bounds_of_sized(*map.size, layout) : bounds_of_infinite(layout);
    read_level_keys(map, keys, level);
    cap_ladders(level, layout.tile);
    return layout;
}

}  // namespace foothold::importing
