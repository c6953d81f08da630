#include "views/scene/terrain_painter.hpp"

#include <utility>

#include "views/scene/painters.hpp"

namespace foothold {
namespace {

constexpr int chunk_size = TerrainMask::inner_size;
/// Chunks that are kept beyond those in view.
constexpr std::size_t spare_chunks = 48;
/// In art pixels beyond what is in sight.
constexpr double painted_ahead = 48;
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

TerrainPainter::Layer TerrainPainter::layer_of(const Image& image, const Stage& stage) {
    const PixelRect drawn = image.drawn_area();
    return {drawn.width > 0 ? stage.canvas.upload(image.enlarged(drawn, 1)) : Texture{}, drawn};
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
    last_drawn_frame_ = frame_;
    if (stage.is_distant()) return draw_plain(stage);
    const auto chunk_at = [&](Length position) {
        return std::llround(std::floor(position.to_double() / stage.scale / chunk_size));
    };
    // Paints no more than `most_new` of the chunks in `area`, and keeps all that are there.
    const auto chunks_in = [&](const Rect& area, std::size_t most_new) {
        std::vector<std::pair<ChunkKey, const Chunk*>> found;
        const std::size_t before = chunks_.size();
        for (std::int64_t row = chunk_at(area.y); row <= chunk_at(area.bottom()); ++row) {
            for (std::int64_t column = chunk_at(area.x); column <= chunk_at(area.right()); ++column) {
                const ChunkKey key{row, column};
                auto entry = chunks_.find(key);
                if (entry == chunks_.end() && chunks_.size() - before == most_new) continue;
                if (entry == chunks_.end()) entry = chunks_.emplace(key, paint_chunk(key, stage)).first;
                entry->second.last_frame = frame_;
                found.emplace_back(key, &entry->second);
            }
        }
        return found;
    };
    const auto shown = chunks_in(stage.in_sight(), SIZE_MAX);
    for (const auto& [key, chunk] : shown) {
        for (const Decoration& decoration : chunk->decorations)
            stage.draw_standing(decoration.sprite, decoration.feet, {decoration.variant});
    }
    for (const auto& [key, chunk] : shown) draw_layer(stage, key, chunk->ground);
    // A whole row that came into sight at once would cost a frame.
    chunks_in(padded(stage.in_sight(), Length::rounded(painted_ahead * stage.scale)), 1);
}

void TerrainPainter::end_frame() {
    const auto is_unused = [&](const auto& entry) { return entry.second.last_frame != frame_; };
    if (static_cast<std::size_t>(std::ranges::count_if(chunks_, is_unused)) > spare_chunks)
        std::erase_if(chunks_, is_unused);
    ++frame_;
}

}  // namespace foothold
