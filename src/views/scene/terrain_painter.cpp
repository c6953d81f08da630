#include "views/scene/terrain_painter.hpp"

#include <utility>

namespace foothold {
namespace {

constexpr int chunk_size = TerrainMask::inner_size;
/// With art smaller than this on the canvas, detail is lost and chunks are too many.
constexpr double least_pixel_size = 0.3;
/// Chunks that are kept beyond those in view.
constexpr std::size_t spare_chunks = 48;

bool has_roof(const World& world) {
    const Rect& bounds = world.level().bounds;
    Length covered;
    world.block_index().for_each_overlapping({bounds.x, bounds.y, bounds.width, one_unit}, [&](std::size_t at,
                                                                                               const Rect& box) {
        if (world.level().blocks[at].type != BlockType::solid) return;
        covered = std::min(covered + std::min(box.right(), bounds.right()) - std::max(box.x, bounds.x), bounds.width);
    });
    return covered == bounds.width;
}

Spot corner_of(std::int64_t column, std::int64_t row, PixelPoint within, double scale) {
    return {static_cast<double>(column * chunk_size + within.x) * scale,
            static_cast<double>(row * chunk_size + within.y) * scale};
}

Point to_point(Spot spot) { return {Length::rounded(spot.x), Length::rounded(spot.y)}; }

}  // namespace

TerrainPainter::TerrainPainter(const World& world) : world_(world), roofed_(has_roof(world)) {}

TerrainMask TerrainPainter::mask_of(const Rect& area, double scale) const {
    // Ground that reaches the level's edge carries on beyond it, instead of ending in a rim.
    const Rect& bounds = world_.level().bounds;
    const Point nearest{std::clamp(area.x, bounds.x, bounds.right() - one_unit),
                        std::min(roofed_ ? std::max(area.y, bounds.y) : area.y, bounds.bottom() - one_unit)};
    const Viewport to_mask{to_spot(area.position()), 1 / scale};
    TerrainMask mask;
    const Rect reach = hull(area, rect_at(nearest, {one_unit, one_unit}));
    world_.block_index().for_each_overlapping(reach, [&](std::size_t at, const Rect& box) {
        if (world_.level().blocks[at].type != BlockType::solid) return;
        Point from = box.position();
        Point to{box.right(), box.bottom()};
        if (overlaps(box, bounds)) {
            if (from.x <= bounds.x) from.x = std::min(from.x, area.x);
            if (from.y <= bounds.y && roofed_) from.y = std::min(from.y, area.y);
            if (to.x >= bounds.right()) to.x = std::max(to.x, area.right());
            if (to.y >= bounds.bottom()) to.y = std::max(to.y, area.bottom());
        }
        mask.fill(to_mask.to_canvas(rect_between(from, to)));
    });
    return mask;
}

TerrainPainter::Chunk TerrainPainter::paint_chunk(ChunkKey key, const Stage& stage) const {
    const auto [row, column] = key;
    constexpr int before = -TerrainMask::margin;
    constexpr int after = chunk_size + TerrainMask::margin;
    const TerrainMask mask = mask_of(rect_between(to_point(corner_of(column, row, {before, before}, stage.scale)),
                                                  to_point(corner_of(column, row, {after, after}, stage.scale))),
                                     stage.scale);
    Chunk chunk;
    if (mask.empty()) return chunk;

    // The textures repeat long before this does.
    constexpr std::int64_t period = 1 << 16;
    const PixelPoint origin{static_cast<int>(column % period * chunk_size),
                            static_cast<int>(row % period * chunk_size)};
    const Image image = tile_terrain(mask, origin, stage.sheet);
    chunk.drawn = image.drawn_area();
    if (chunk.drawn.width > 0) chunk.texture = stage.canvas.upload(image.enlarged(chunk.drawn, 1), enlargement_);
    chunk.decorations = scatter_decorations(mask, origin, corner_of(column, row, {}, stage.scale), stage.scale, world_);
    return chunk;
}

void TerrainPainter::draw_plain(const Stage& stage) const {
    const PixelRect& deep = stage.sheet["terrain_deep"].first;
    const Colour earth = Colour::rgb(stage.sheet.image().at(deep.x, deep.y));
    world_.block_index().for_each_overlapping(stage.viewport.visible(), [&](std::size_t at, const Rect& box) {
        if (world_.level().blocks[at].type == BlockType::solid) stage.canvas.fill(stage.viewport.to_canvas(box), earth);
    });
}

void TerrainPainter::draw(const Stage& stage) {
    const double pixel_size = stage.pixel_size();
    if (pixel_size < least_pixel_size) return draw_plain(stage);
    const bool enlarge =
        stage.canvas.is_software() && pixel_size <= 8 && std::abs(pixel_size - std::round(pixel_size)) < 1e-6;
    const int enlargement = enlarge ? static_cast<int>(std::lround(pixel_size)) : 1;
    if (std::exchange(enlargement_, enlargement) != enlargement) chunks_.clear();

    ++frame_;
    const Rect sight = stage.in_sight();
    const auto chunk_at = [&](Length position) {
        return std::llround(std::floor(position.to_double() / stage.scale / chunk_size));
    };
    std::vector<std::pair<ChunkKey, const Chunk*>> shown;
    for (std::int64_t row = chunk_at(sight.y); row <= chunk_at(sight.bottom()); ++row) {
        for (std::int64_t column = chunk_at(sight.x); column <= chunk_at(sight.right()); ++column) {
            const auto [entry, is_new] = chunks_.try_emplace({row, column});
            if (is_new) entry->second = paint_chunk(entry->first, stage);
            entry->second.last_frame = frame_;
            shown.emplace_back(entry->first, &entry->second);
            for (const Decoration& decoration : entry->second.decorations) {
                stage.draw_standing(decoration.sprite, decoration.feet, {decoration.variant});
            }
        }
    }
    for (const auto& [key, chunk] : shown) {
        if (!chunk->texture.handle) continue;
        const PixelRect& drawn = chunk->drawn;
        stage.canvas.draw(
            chunk->texture, chunk->texture.whole(),
            stage.viewport.to_canvas(corner_of(key.second, key.first, {drawn.x, drawn.y}, stage.scale),
                                     corner_of(key.second, key.first, {drawn.right(), drawn.bottom()}, stage.scale)));
    }
    if (chunks_.size() > shown.size() + spare_chunks) {
        std::erase_if(chunks_, [&](const auto& entry) { return entry.second.last_frame != frame_; });
    }
}

}  // namespace foothold
