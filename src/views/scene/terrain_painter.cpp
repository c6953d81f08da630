#include "views/scene/terrain_painter.hpp"

#include <set>
#include <utility>

#include "views/scene/painters.hpp"
#include "views/theme/looks.hpp"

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

void draw_decoration(const Stage& stage, const Decoration& decoration) {
    Spot feet = decoration.feet;
    const bool fits_its_place = !stage.keeps_size(decoration.sprite) && stage.sheet.tiles("") == nullptr;
    if (decoration.ceiling && !fits_its_place) feet.y = *decoration.ceiling + stage.size_of(decoration.sprite).y;
    stage.draw_standing(decoration.sprite, feet, still(decoration.variant));
}

}  // namespace

std::vector<TerrainPainter> TerrainPainter::for_each_material(const World& world, bool roofed, const ThemeFile& theme) {
    std::set<std::string> materials{""};
    const auto note = [&](const auto& part) {
        if (!part.look.empty() && takes_material(part)) materials.insert(material_of(theme, part.look));
    };
    if (!theme.tile_sheets.empty()) {
        for_each_linked_part(world.level(), note);
        std::ranges::for_each(world.level().slopes, note);
    }
    std::vector<TerrainPainter> painters;
    painters.reserve(materials.size());
    for (const std::string& material : materials) painters.emplace_back(world, roofed, material);
    return painters;
}

/// From far away a tile is painted with fewer pixels, so that the work follows the size of the window.
std::optional<TerrainPainter::Resolution> TerrainPainter::resolution_for(const Stage& stage) const {
    constexpr double least_canvas_pixels = 0.7;
    constexpr int least_side = 4;
    const Tiles* const tiles = stage.sheet.tiles(material_);
    if (tiles == nullptr) return stage.is_distant() ? std::nullopt : std::optional(Resolution{.scale = stage.scale});
    const double length = tiles->sheet->tile * tiles->sheet->scale;
    int side = tiles->sheet->tile;
    while (length / side * stage.viewport.zoom < least_canvas_pixels) {
        side /= 2;
        if (side < least_side) return std::nullopt;
    }
    return Resolution{.scale = length / side, .tile_side = side};
}

bool TerrainPainter::is_own(const Stage& stage, std::string_view look) const {
    return material_of(stage.sheet.theme(), look) == material_;
}

void TerrainPainter::for_each_block(const Stage& stage, const Rect& area,
                                    const std::function<void(const Rect&)>& visit) const {
    const Level& level = world_.level();
    if (material_.empty()) {
        world_.block_index().for_each_overlapping(area, [&](std::size_t at, const Rect& box) {
            if (level.blocks[at].type == BlockType::solid && !stage.own_art.shows_block(box)) visit(box);
        });
    }
    // Ice and belts are drawn over ground of their own, so that they lie in it.
    world_.live_block_index().for_each_overlapping(area, [&](std::size_t at, const Rect& box) {
        const LiveBlock& block = level.live_blocks[at];
        if (!world_.is_fixed(at) || block.type != BlockType::solid || !is_own(stage, block.look)) return;
        if ((!material_.empty() || look_of(stage, block).empty()) && !stage.own_art.shows_block(box)) visit(box);
    });
}

/// It is all that the chunk's mask covers.
Rect TerrainPainter::area_of(ChunkKey key) const {
    const int before = -resolution_.margin();
    const int after = chunk_size + resolution_.margin();
    return rect_between(to_point(corner_of(key.second, key.first, {before, before}, resolution_.scale)),
                        to_point(corner_of(key.second, key.first, {after, after}, resolution_.scale)));
}

Image TerrainPainter::paint(const TerrainMask& mask, ChunkKey key, const Stage& stage) const {
    const Tiles* const tiles = stage.sheet.tiles(material_);
    return tiles != nullptr ? lay_tiles(mask, texture_origin(key), *tiles, resolution_.tile_side)
                            : tile_terrain(mask, texture_origin(key), stage.sheet);
}

TerrainMask TerrainPainter::mask_of(ChunkKey key, const Stage& stage, std::span<const std::size_t> secrets) const {
    const double scale = resolution_.scale;
    const Level& level = world_.level();
    const Rect& bounds = level.bounds;
    const Rect area = area_of(key);
    const Viewport to_mask{to_spot(area.position()), 1 / scale};
    TerrainMask mask(resolution_.margin());
    const auto add = [&](const Rect& box) {
        mask.add_block(to_mask.to_canvas(carried_on(box, bounds, area, roofed_)),
                       to_mask.to_canvas(to_spot(box.position())));
    };
    const Point nearest{std::clamp(area.x, bounds.x, bounds.right() - one_unit),
                        std::min(roofed_ ? std::max(area.y, bounds.y) : area.y, bounds.bottom() - one_unit)};
    const Rect reach = hull(area, rect_at(nearest, {one_unit, one_unit}));
    for_each_block(stage, reach, add);
    world_.slope_index().for_each_overlapping(area, [&](std::size_t at, const Rect& box) {
        const LiveBlock& slope = level.slopes[at];
        if (slope.type == BlockType::solid && is_own(stage, slope.look) && !stage.own_art.shows_block(box))
            mask.add_slope(to_mask.to_canvas(box), slope.rises(), slope.box.height > slope.box.width);
    });
    for (const std::size_t secret : secrets) add(level.triggers[secret].box);
    if (level.ceiling && material_.empty())
        add({bounds.x, bounds.y, bounds.width, Length::rounded(ceiling_depth * stage.scale)});
    // Tiles are drawn as they are, also under water.
    if (resolution_.tile_side > 0) return mask;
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
    world_.trigger_index().for_each_overlapping(area_of(key), [&](std::size_t at, const Rect& /*area*/) {
        const Trigger& trigger = world_.level().triggers[at];
        if (trigger.type == TriggerType::secret && is_own(stage, trigger.look)) chunk.secrets.push_back(at);
    });
    if (mask.empty()) return chunk;
    chunk.ground = layer_of(paint(mask, key, stage), stage);
    if (!material_.empty()) return chunk;
    chunk.decorations = scatter_decorations(
        mask, texture_origin(key), corner_of(key.second, key.first, {}, resolution_.scale), resolution_.scale, world_);
    return chunk;
}

TerrainPainter::Layer TerrainPainter::paint_cover(ChunkKey key, const Stage& stage,
                                                  std::span<const std::size_t> secrets) const {
    const Image bare = paint(mask_of(key, stage), key, stage);
    Image cover = paint(mask_of(key, stage, secrets), key, stage);
    for (int y = 0; y < chunk_size; ++y) {
        for (int x = 0; x < chunk_size; ++x) {
            if (cover.at(x, y) == bare.at(x, y)) cover.at(x, y) = 0;
        }
    }
    return layer_of(cover, stage);
}

void TerrainPainter::draw_layer(const Stage& stage, ChunkKey key, const Layer& layer, double opacity) const {
    if (!layer.texture.handle) return;
    const PixelRect& drawn = layer.drawn;
    stage.canvas.draw(
        layer.texture, layer.texture.whole(),
        stage.viewport.to_canvas(corner_of(key.second, key.first, {drawn.x, drawn.y}, resolution_.scale),
                                 corner_of(key.second, key.first, {drawn.right(), drawn.bottom()}, resolution_.scale)),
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
    const Tiles* const tiles = stage.sheet.tiles(material_);
    const Image& image =
        tiles != nullptr ? (*tiles)[TileGroup::block].image : stage.sheet["terrain_deep"].texture.image;
    const PixelPoint typical = tiles != nullptr ? image.whole().centre() : PixelPoint{};
    const Colour earth = Colour::rgb(image.at(typical.x, typical.y));
    for_each_block(stage, stage.area,
                   [&](const Rect& box) { stage.canvas.fill(stage.viewport.to_canvas(box), earth); });
    world_.slope_index().for_each_overlapping(stage.area, [&](std::size_t at, const Rect& box) {
        if (is_own(stage, world_.level().slopes[at].look) && !stage.own_art.shows_block(box))
            fill_slope(stage.canvas, stage.viewport, world_.slope(at), earth);
    });
}

void TerrainPainter::draw(const Stage& stage) {
    last_drawn_frame_ = frame_;
    const std::optional<Resolution> resolution = resolution_for(stage);
    if (!resolution) return draw_plain(stage);
    if (std::exchange(resolution_, *resolution) != *resolution) chunks_.clear();
    const auto chunk_at = [&](Length position) {
        return std::llround(std::floor(position.to_double() / resolution_.scale / chunk_size));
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
        for (const Decoration& decoration : chunk->decorations) draw_decoration(stage, decoration);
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
