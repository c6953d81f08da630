#include "views/scene/terrain_painter.hpp"

#include <utility>

#include "views/scene/painters.hpp"

namespace foothold {
namespace {

constexpr int chunk_size = TerrainMask::inner_size;
/// Chunks that are kept beyond those in view.
constexpr std::size_t spare_chunks = 48;
constexpr double secret_fade_seconds = 0.35;
/// A `ceiling` shows as ground that reaches this far into the level, which is less than the hero's hat sticks out.
constexpr double ceiling_depth = 4;

Spot corner_of(std::int64_t column, std::int64_t row, PixelPoint within, double scale) {
    return {static_cast<double>(column * chunk_size + within.x) * scale,
            static_cast<double>(row * chunk_size + within.y) * scale};
}

Point to_point(Spot spot) { return {Length::rounded(spot.x), Length::rounded(spot.y)}; }

/// All that the chunk's mask covers.
Rect area_of(std::pair<std::int64_t, std::int64_t> key, double scale) {
    constexpr int before = -TerrainMask::margin;
    constexpr int after = chunk_size + TerrainMask::margin;
    return rect_between(to_point(corner_of(key.second, key.first, {before, before}, scale)),
                        to_point(corner_of(key.second, key.first, {after, after}, scale)));
}

PixelPoint texture_origin(std::pair<std::int64_t, std::int64_t> key) {
    // The textures repeat long before this does.
    constexpr std::int64_t period = 1 << 16;
    return {static_cast<int>(key.second % period * chunk_size), static_cast<int>(key.first % period * chunk_size)};
}

/// Ground that reaches the level's edge carries on to that of `area`, instead of ending in a rim.
Rect carried_on(const Rect& box, const Rect& bounds, const Rect& area, bool roofed) {
    if (!overlaps(box, bounds)) return box;
    Point from = box.position();
    Point to{box.right(), box.bottom()};
    if (from.x <= bounds.x) from.x = std::min(from.x, area.x);
    if (from.y <= bounds.y && roofed) from.y = std::min(from.y, area.y);
    if (to.x >= bounds.right()) to.x = std::max(to.x, area.right());
    if (to.y >= bounds.bottom()) to.y = std::max(to.y, area.bottom());
    return rect_between(from, to);
}

void add_slope(TerrainMask& mask, const LiveBlock& slope, const PixelRect& box) {
    const auto air = slope.box.height > slope.box.width ? TerrainMask::Cell::over_cliff : TerrainMask::Cell::over_ramp;
    for (int x = std::max(box.x, 0); x < std::min(box.right(), TerrainMask::size); ++x) {
        const double from_foot = slope.rises() > 0 ? x + 0.5 - box.x : box.right() - x - 0.5;
        const auto height = static_cast<int>(std::lround(from_foot * box.height / box.width));
        mask.fill_column({x, box.bottom() - height, 1, height}, air);
    }
}

}  // namespace

TerrainMask TerrainPainter::mask_of(ChunkKey key, const Stage& stage, std::span<const std::size_t> secrets) const {
    const double scale = stage.scale;
    const Level& level = world_.level();
    const Rect& bounds = level.bounds;
    const Rect area = area_of(key, scale);
    const Viewport to_mask{to_spot(area.position()), 1 / scale};
    TerrainMask mask;
    const auto add = [&](const Rect& box) { mask.fill(to_mask.to_canvas(carried_on(box, bounds, area, roofed_))); };
    const Point nearest{std::clamp(area.x, bounds.x, bounds.right() - one_unit),
                        std::min(roofed_ ? std::max(area.y, bounds.y) : area.y, bounds.bottom() - one_unit)};
    const Rect reach = hull(area, rect_at(nearest, {one_unit, one_unit}));
    world_.block_index().for_each_overlapping(reach, [&](std::size_t at, const Rect& box) {
        if (level.blocks[at].type == BlockType::solid && !stage.own_art.shows_block(box)) add(box);
    });
    // Ice and belts are drawn over ground of their own, so that they lie in it.
    world_.live_block_index().for_each_overlapping(reach, [&](std::size_t at, const Rect& box) {
        const LiveBlock& block = level.live_blocks[at];
        if (world_.is_fixed(at) && block.type == BlockType::solid && look_of(stage, block).empty() &&
            !stage.own_art.shows_block(box))
            add(box);
    });
    world_.slope_index().for_each_overlapping(area, [&](std::size_t at, const Rect& box) {
        if (level.slopes[at].type == BlockType::solid && !stage.own_art.shows_block(box))
            add_slope(mask, level.slopes[at], to_mask.to_canvas(box));
    });
    for (const std::size_t secret : secrets) add(level.triggers[secret].box);
    if (level.ceiling) add({bounds.x, bounds.y, bounds.width, Length::rounded(ceiling_depth * scale)});
    world_.trigger_index().for_each_overlapping(area, [&](std::size_t at, const Rect& /*area*/) {
        const Trigger& trigger = level.triggers[at];
        if (trigger.link.active && !liquid_of(stage, trigger).empty()) mask.flood(to_mask.to_canvas(trigger.box));
    });
    return mask;
}

TerrainPainter::Layer TerrainPainter::layer_of(const Image& image, const Stage& stage) const {
    const PixelRect drawn = image.drawn_area();
    return {drawn.width > 0 ? stage.canvas.upload(image.enlarged(drawn, 1), enlargement_) : Texture{}, drawn};
}

TerrainPainter::Chunk TerrainPainter::paint_chunk(ChunkKey key, const Stage& stage) const {
    const TerrainMask mask = mask_of(key, stage);
    Chunk chunk;
    world_.trigger_index().for_each_overlapping(area_of(key, stage.scale), [&](std::size_t at, const Rect& /*area*/) {
        if (world_.level().triggers[at].type == TriggerType::secret) chunk.secrets.push_back(at);
    });
    if (mask.empty()) return chunk;
    chunk.ground = layer_of(tile_terrain(mask, texture_origin(key), stage.sheet), stage);
    chunk.decorations = scatter_decorations(mask, texture_origin(key),
                                            corner_of(key.second, key.first, {}, stage.scale), stage.scale, world_);
    return chunk;
}

TerrainPainter::Layer TerrainPainter::paint_cover(ChunkKey key, const Stage& stage,
                                                  std::span<const std::size_t> secrets) const {
    const Image bare = tile_terrain(mask_of(key, stage), texture_origin(key), stage.sheet);
    Image cover = tile_terrain(mask_of(key, stage, secrets), texture_origin(key), stage.sheet);
    for (int y = 0; y < chunk_size; ++y) {
        for (int x = 0; x < chunk_size; ++x) {
            if (cover.at(x, y) == bare.at(x, y)) cover.at(x, y) = 0;
        }
    }
    return layer_of(cover, stage);
}

void TerrainPainter::draw_layer(const Stage& stage, ChunkKey key, const Layer& layer, double opacity) {
    if (!layer.texture.handle) return;
    const PixelRect& drawn = layer.drawn;
    stage.canvas.draw(
        layer.texture, layer.texture.whole(),
        stage.viewport.to_canvas(corner_of(key.second, key.first, {drawn.x, drawn.y}, stage.scale),
                                 corner_of(key.second, key.first, {drawn.right(), drawn.bottom()}, stage.scale)),
        {Colour{}.faded(opacity)});
}

void TerrainPainter::draw_secrets(const Stage& stage, double opacity,
                                  const std::function<bool(std::size_t)>& is_hidden) {
    for (auto& [key, chunk] : chunks_) {
        if (chunk.last_frame != frame_ || chunk.secrets.empty()) continue;
        std::vector<std::size_t> hidden;
        std::ranges::copy_if(chunk.secrets, std::back_inserter(hidden), is_hidden);
        if (hidden != chunk.hidden) {
            chunk.fading_cover = std::exchange(chunk.cover, hidden.empty() ? Layer{} : paint_cover(key, stage, hidden));
            chunk.fade_end_seconds = stage.seconds + secret_fade_seconds;
            chunk.hidden = std::move(hidden);
        }
        draw_layer(stage, key, chunk.cover, opacity);
        const double left = std::min((chunk.fade_end_seconds - stage.seconds) / secret_fade_seconds, 1.0);
        if (left > 0) draw_layer(stage, key, chunk.fading_cover, opacity * left);
    }
}

void TerrainPainter::draw_plain(const Stage& stage) const {
    const Colour earth = Colour::rgb(stage.sheet["terrain_deep"].texture.image.at(0, 0));
    world_.block_index().for_each_overlapping(stage.area, [&](std::size_t at, const Rect& box) {
        if (world_.level().blocks[at].type == BlockType::solid && !stage.own_art.shows_block(box))
            stage.canvas.fill(stage.viewport.to_canvas(box), earth);
    });
    world_.slope_index().for_each_overlapping(stage.area, [&](std::size_t at, const Rect& box) {
        if (!stage.own_art.shows_block(box)) fill_slope(stage.canvas, stage.viewport, world_.slope(at), earth);
    });
}

void TerrainPainter::draw(const Stage& stage) {
    if (stage.is_distant()) return draw_plain(stage);
    const double pixel_size = stage.pixel_size();
    const bool enlarge =
        stage.canvas.is_software() && pixel_size <= 8 && std::abs(pixel_size - std::round(pixel_size)) < 1e-6;
    const int enlargement = enlarge ? static_cast<int>(std::lround(pixel_size)) : 1;
    if (std::exchange(enlargement_, enlargement) != enlargement) chunks_.clear();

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
    for (const auto& [key, chunk] : shown) draw_layer(stage, key, chunk->ground);
}

void TerrainPainter::end_frame() {
    const auto is_unused = [&](const auto& entry) { return entry.second.last_frame != frame_; };
    if (static_cast<std::size_t>(std::ranges::count_if(chunks_, is_unused)) > spare_chunks)
        std::erase_if(chunks_, is_unused);
    ++frame_;
}

}  // namespace foothold
