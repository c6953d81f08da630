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

/// Repeats `strip` sideways across `box`, from `top` down to the bottom of `box` at most. It is tied to the level, not
/// to the pool, so that neighbours join. `drift` moves it to the right by so many of its pixels.
void draw_strip(const Stage& stage, const Sprite& sprite, const PixelRect& strip, const Rect& box, double top,
                std::int64_t drift = 0) {
    const double bottom = std::min(box.bottom().to_double(), top + strip.height * stage.scale);
    const int rows = static_cast<int>(std::lround((bottom - top) / stage.scale));
    if (rows <= 0) return;
    const double period = strip.width * stage.scale;
    const double origin = static_cast<double>(drift % strip.width) * stage.scale;
    const auto first = static_cast<std::int64_t>(std::floor((box.x.to_double() - origin) / period));
    for (std::int64_t tile = first; origin + static_cast<double>(tile) * period < box.right().to_double(); ++tile) {
        const double start = origin + static_cast<double>(tile) * period;
        const double left = std::max(start, box.x.to_double());
        const double right = std::min(start + period, box.right().to_double());
        const auto column = [&](double x) { return static_cast<int>(std::lround((x - start) / stage.scale)); };
        stage.draw_piece(sprite, {strip.x + column(left), strip.y, column(right) - column(left), rows}, {left, top},
                         {right, bottom});
    }
}

/// Fills `shown` with a picture that drifts sideways, and that rises and falls with the pool.
void draw_depths(const Stage& usual, const std::string& name, const Rect& pool, const Rect& shown) {
    constexpr double drift_speed = 4;
    const Stage stage = usual.scaled_for(name);
    const Sprite& sprite = stage.sheet[name];
    const PixelRect frame = stage.frame_of(sprite, {stage.frame_at(5)});
    const double height = frame.height * stage.scale;
    const double level = pool.y.to_double();
    const auto first = static_cast<std::int64_t>((shown.y - pool.y).to_double() / height);
    for (std::int64_t row = first; level + static_cast<double>(row) * height < shown.bottom().to_double(); ++row)
        draw_strip(stage, sprite, frame, shown, level + static_cast<double>(row) * height, stage.frame_at(drift_speed));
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
void draw_pool(const Stage& stage, const World& world, const Pool& pool, const SpatialIndex& all_pools) {
    const Sprite& sprite = stage.sheet[pool.sprite];
    const std::uint32_t pixel = sprite.texture.image.at(0, sprite.first.height - 1);
    const Colour body = Colour::rgb(pixel).faded((pixel >> 24U) / 255.0 * stage.opacity);
    const Rect box = common_part(pool.box, stage.in_sight());
    if (stage.is_distant()) return stage.canvas.fill(stage.viewport.to_canvas(box), body);
    if (box.width <= Length{} || box.height <= Length{}) return;

    const Rect lid{box.x, box.y - one_unit, box.width, one_unit};
    std::vector<Rect> covers;
    all_pools.for_each_overlapping(
        lid, [&](std::size_t /*at*/, const Rect& other) { covers.push_back(common_part(other, lid)); });
    // Where the pool goes on above the view, its top is not here.
    const std::vector<Rect> tops = box.y == pool.box.y ? uncovered_parts(box, covers) : std::vector<Rect>{};
    world.block_index().for_each_overlapping(lid, [&](std::size_t at, const Rect& block) {
        if (world.level().blocks[at].type == BlockType::solid) covers.push_back(common_part(block, lid));
    });

    const std::string look = pool.sprite.substr(pool.sprite.find('_'));
    const bool has_depths = stage.sheet.has("depths" + look);
    const Stage surface = stage.scaled_for(pool.sprite);
    // The lower half of the surface would hide the depths of a shallow pool.
    const int rows = has_depths ? sprite.first.height / 2 : sprite.first.height;
    const Length band = std::min(box.height, Length::rounded((rows - crest_height) * surface.scale));
    const std::vector<Rect> surfaces = uncovered_parts({box.x, box.y, box.width, band}, covers);
    if (has_depths) {
        draw_depths(stage, "depths" + look, pool.box, box);
    } else {
        std::vector<Rect> rest = uncovered_parts({box.x, box.y, box.width, band}, surfaces);
        if (box.height > band) rest.push_back({box.x, box.y + band, box.width, box.height - band});
        for (const Rect& part : rest) stage.canvas.fill(stage.viewport.to_canvas(part), body);
    }
    if (const std::string glow = "glow" + look; stage.sheet.has(glow)) {
        const Stage glowing = stage.scaled_for(glow);
        const PixelRect frame = stage.frame_of(stage.sheet[glow], {stage.frame_at(7)});
        for (const Rect& part : tops)
            draw_strip(glowing, stage.sheet[glow], frame, part, box.y.to_double() - frame.height * glowing.scale / 2);
    }
    for (const Rect& part : surfaces) {
        draw_strip(surface, sprite, stage.frame_of(sprite, {stage.frame_at(7)}), part,
                   box.y.to_double() - crest_height * surface.scale);
    }
    if (stage.sheet.has("bubble" + look) && pool.box.height > band) draw_bubbles(stage, "bubble" + look, pool.box);
}

}  // namespace

std::string liquid_of(const Stage& stage, const Trigger& trigger) {
    if (trigger.type == TriggerType::water) return stage.look_or("liquid", trigger.look, "liquid_water");
    return trigger.type == TriggerType::hazard ? stage.look_or("liquid", trigger.look, "") : "";
}

void draw_liquids(const Stage& stage, const World& world, std::span<const ShownTrigger> triggers) {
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
    for (const Pool& pool : pools) draw_pool(stage.faded(pool.opacity), world, pool, all_pools);
}

void draw_sheen(const Stage& stage, const Rect& box) {
    constexpr double usual_side = 14;
    const double size = std::max(box.width, box.height).to_double() / usual_side / stage.scale;
    stage.draw_centred("sheen", to_spot(box.centre()), {stage.frame_at(7), {size, size}});
}

}  // namespace foothold
