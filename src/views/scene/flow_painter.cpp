#include "views/scene/painters.hpp"

namespace foothold {
namespace {

/// A liquid's level lies this far down its sprite.
constexpr int crest_height = 2;

struct Pool {
    Rect box;
    std::string sprite;
    double opacity = 1;
};

/// Draws what lies within `box` of a picture that repeats sideways, with its row `level_row` at the height `level`.
void draw_strip(const Stage& usual, const std::string& name, const Rect& box, Length level, double level_row) {
    const Stage stage = usual.scaled_for(name);
    const PixelRect frame = stage.frame_of(stage.sheet[name], {stage.frame_at(7)});
    const Length top = level - Length::rounded(level_row * stage.scale);
    const Rect strip{box.x, top, box.width, Length::rounded(frame.height * stage.scale)};
    stage.draw_repeating(stage.sheet[name], frame, common_part(strip, box), {0, top.to_double()});
}

/// Fills `shown` with a picture that drifts sideways, and that rises and falls with the pool.
void draw_depths(const Stage& usual, const std::string& name, const Rect& pool, const Rect& shown) {
    constexpr double drift_speed = 4;
    const Stage stage = usual.scaled_for(name);
    const Spot origin{static_cast<double>(stage.frame_at(drift_speed)) * stage.scale, pool.y.to_double()};
    stage.draw_repeating(stage.sheet[name], stage.frame_of(stage.sheet[name], {stage.frame_at(5)}), shown, origin);
}

/// The parts of `box` that lie under none of `covers`, from left to right.
std::vector<Rect> uncovered_parts(const Rect& box, std::vector<Rect> covers) {
    covers.push_back(moved(box, {box.width, {}}));
    std::ranges::sort(covers, {}, &Rect::x);
    std::vector<Rect> parts;
    Length x = box.x;
    for (const Rect& cover : covers) {
        if (cover.x > x) parts.push_back({x, box.y, cover.x - x, box.height});
        x = std::max(x, cover.right());
    }
    return parts;
}

void draw_bubbles(const Stage& stage, const std::string& sprite, const Rect& box) {
    constexpr double spacing = 36;
    constexpr double rise = 20;
    const Rect sight = stage.in_sight();
    const double cell = spacing * stage.scale;
    for_each_piece(box.y, box.height, cell, {sight.y, sight.bottom()}, [&](double y, double height) {
        for_each_piece(box.x, box.width, cell, {sight.x, sight.right()}, [&](double x, double width) {
            const std::int64_t column = std::llround((x - box.x.to_double()) / stage.scale);
            const std::int64_t row = std::llround((y - box.y.to_double()) / stage.scale);
            const double life = stage.seconds * 0.5 + scramble(column, row, 0) % 100 / 100.0;
            const double age = life - std::floor(life);
            const double across = scramble(column, row + std::llround(life - age), 1) % 100 / 100.0 - 0.5;
            stage.draw_centred(sprite,
                               {x + across * width * 0.7, y + (0.6 - age) * std::min(height / 2, rise * stage.scale)},
                               still(static_cast<std::int64_t>(age * stage.sheet[sprite].frames)));
        });
    });
}

/// It has a surface only where neither a block nor more liquid lies on it.
void draw_pool(const Stage& stage, const World& world, const Pool& pool, const SpatialIndex& all_pools,
               LiquidLayer layer) {
    const Sprite& sprite = stage.sheet[pool.sprite];
    const std::uint32_t pixel = sprite.texture.image.at(0, sprite.first.height - 1);
    const Colour body = Colour::rgb(pixel).faded((pixel >> 24U) / 255.0 * stage.opacity);
    const Rect box = common_part(pool.box, stage.in_sight());
    const std::string look = pool.sprite.substr(pool.sprite.find('_'));
    const std::string glow = "glow" + look;
    if (layer == LiquidLayer::light && (stage.is_distant() || !stage.sheet.has(glow))) return;
    if (stage.is_distant()) return stage.canvas.fill(stage.viewport.to_canvas(box), body);
    if (box.width <= Length{} || box.height <= Length{}) return;

    const Rect lid{box.x, box.y - one_unit, box.width, one_unit};
    std::vector<Rect> covers;
    all_pools.for_each_overlapping(
        lid, [&](std::size_t /*at*/, const Rect& other) { covers.push_back(common_part(other, lid)); });
    // Where the pool goes on above the view, its top is not here.
    const bool glows = box.y == pool.box.y && stage.sheet.has(glow);
    const std::vector<Rect> tops = glows ? uncovered_parts(box, covers) : std::vector<Rect>{};
    const auto draw_glow = [&](Length from, Length to) {
        for (const Rect& top : tops)
            draw_strip(stage, glow, {top.x, from, top.width, to - from}, box.y, stage.sheet[glow].first.height / 2.0);
    };
    if (layer == LiquidLayer::light) return draw_glow(stage.in_sight().y, box.y);
    world.block_index().for_each_overlapping(lid, [&](std::size_t at, const Rect& block) {
        if (world.level().blocks[at].type == BlockType::solid) covers.push_back(common_part(block, lid));
    });

    const bool has_depths = stage.sheet.has("depths" + look);
    // The lower half of the surface would hide the depths of a shallow pool.
    const int rows = has_depths ? sprite.first.height / 2 : sprite.first.height;
    const Length band =
        std::min(box.height, Length::rounded((rows - crest_height) * stage.scaled_for(pool.sprite).scale));
    const std::vector<Rect> surfaces = uncovered_parts({box.x, box.y, box.width, band}, covers);
    if (has_depths) {
        draw_depths(stage, "depths" + look, pool.box, box);
    } else {
        std::vector<Rect> rest = uncovered_parts({box.x, box.y, box.width, band}, surfaces);
        if (box.height > band) rest.push_back({box.x, box.y + band, box.width, box.height - band});
        for (const Rect& part : rest) stage.canvas.fill(stage.viewport.to_canvas(part), body);
    }
    draw_glow(box.y, box.bottom());
    for (const Rect& part : surfaces)
        draw_strip(stage, pool.sprite, hull(part, {part.x, stage.in_sight().y, {}, {}}), box.y, crest_height);
    if (stage.sheet.has("bubble" + look) && pool.box.height > band) draw_bubbles(stage, "bubble" + look, pool.box);
}

}  // namespace

std::string liquid_of(const Stage& stage, const Trigger& trigger) {
    if (trigger.type == TriggerType::water) return stage.look_or("liquid", trigger.look, "liquid_water");
    return trigger.type == TriggerType::hazard ? stage.look_or("liquid", trigger.look, "") : "";
}

void draw_liquids(const Stage& stage, const World& world, std::span<const ShownTrigger> triggers, LiquidLayer layer) {
    std::vector<Pool> pools;
    for (const auto& [index, box, opacity] : triggers) {
        std::string sprite = liquid_of(stage, world.level().triggers[index]);
        if (!sprite.empty() && !stage.own_art.has_costume(world.level().triggers[index].box))
            pools.push_back({box, std::move(sprite), opacity});
    }
    if (pools.empty()) return;
    std::vector<Rect> boxes(pools.size());
    std::ranges::transform(pools, boxes.begin(), &Pool::box);
    const SpatialIndex all_pools(boxes);
    for (const Pool& pool : pools) draw_pool(stage.faded(pool.opacity), world, pool, all_pools, layer);
}

void draw_sheen(const Stage& stage, const Rect& box) {
    constexpr double usual_side = 14;
    const double size = std::max(box.width, box.height).to_double() / usual_side / stage.scale;
    stage.draw_centred("sheen", to_spot(box.centre()), {stage.frame_at(7), {size, size}});
}

}  // namespace foothold
