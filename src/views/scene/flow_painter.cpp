#include "views/scene/painters.hpp"
#include "views/theme/looks.hpp"

namespace foothold {
namespace {

/// A liquid's level lies this far down its sprite.
constexpr int crest_height = 2;

struct Pool {
    Rect box;
    std::string sprite;
    double opacity = 1;
};

/// The surface is tied to the level, not to the pool, so that neighbours join.
void draw_surface(const Stage& stage, const Sprite& sprite, const Rect& box) {
    const PixelRect frame = stage.frame_of(sprite, {stage.frame_at(7)});
    const double top = box.y.to_double() - crest_height * stage.scale;
    const double bottom = box.bottom().to_double();
    const int rows = std::min(frame.height, static_cast<int>(std::lround((bottom - top) / stage.scale)));
    const double period = frame.width * stage.scale;
    const auto first = static_cast<std::int64_t>(std::floor(box.x.to_double() / period));
    for (std::int64_t tile = first; static_cast<double>(tile) * period < box.right().to_double(); ++tile) {
        const double start = static_cast<double>(tile) * period;
        const double left = std::max(start, box.x.to_double());
        const double right = std::min(start + period, box.right().to_double());
        const auto column = [&](double x) { return static_cast<int>(std::lround((x - start) / stage.scale)); };
        stage.draw_piece(sprite, {frame.x + column(left), frame.y, column(right) - column(left), rows}, {left, top},
                         {right, bottom});
    }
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
    const Rect sight = stage.in_sight();
    const Rect box = common_part(pool.box, sight);
    if (stage.is_distant()) return stage.canvas.fill(stage.viewport.to_canvas(box), body);

    const Rect lid{box.x, box.y - one_unit, box.width, one_unit};
    std::vector<Rect> covers{moved(lid, {box.width, {}})};
    all_pools.for_each_overlapping(
        lid, [&](std::size_t /*at*/, const Rect& other) { covers.push_back(common_part(other, lid)); });
    world.block_index().for_each_overlapping(lid, [&](std::size_t at, const Rect& block) {
        if (world.level().blocks[at].type == BlockType::solid) covers.push_back(common_part(block, lid));
    });
    std::ranges::sort(covers);

    const Stage surface = stage.scaled_for(pool.sprite);
    const Length band = std::min(box.height, Length::rounded((sprite.first.height - crest_height) * surface.scale));
    const auto fill = [&](const Rect& part) {
        if (part.width > Length{} && part.height > Length{}) stage.canvas.fill(stage.viewport.to_canvas(part), body);
    };
    Length x = box.x;
    for (const Rect& cover : covers) {
        if (cover.x > x) draw_surface(surface, sprite, {x, box.y, cover.x - x, band});
        x = std::max(x, cover.x);
        fill({x, box.y, std::min(cover.right(), box.right()) - x, band});
        x = std::max(x, cover.right());
    }
    fill({box.x, box.y + band, box.width, box.height - band});

    const std::string bubble = "bubble" + pool.sprite.substr(pool.sprite.find('_'));
    if (stage.sheet.has(bubble) && pool.box.height > band) draw_bubbles(stage, bubble, pool.box);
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

void draw_wind(const Stage& stage, const Rect& box, Point wind) {
    const Spot push = to_spot(wind);
    const double strength = std::hypot(push.x, push.y) / stage.scale;
    if (strength == 0 || stage.is_distant()) return;
    const std::string sprite = gust_sprite(wind);
    const Sprite& gust = stage.sprite(sprite);

    // A stronger wind has more gusts, which live less long and go further.
    const double cell = std::clamp(38 - strength / 30, 28.0, 36.0) * stage.scale;
    const double life_seconds = std::clamp(1.2 - strength / 400, 0.5, 1.1);
    const double blown = std::min(life_seconds, 90 / strength);
    // Along one axis, keeping all of the gust's way inside the box.
    const auto place = [&](double middle, double travel, Length start, Length length, int size, double age) {
        const double room = std::max(length.to_double() - size * stage.scale, 0.0) / 2;
        const double reach = std::clamp(travel / 2, -room * 0.6, room * 0.6);
        const double centre = (start + length / 2).to_double();
        const double slack = room - std::abs(reach);
        return centre + std::clamp(middle - centre, -slack, slack) + reach * (age * 2 - 1);
    };
    const Rect sight = stage.in_sight();
    for_each_piece(box.y, box.height, cell, {sight.y, sight.bottom()}, [&](double y, double height) {
        for_each_piece(box.x, box.width, cell, {sight.x, sight.right()}, [&](double x, double width) {
            const std::int64_t column = std::llround((x - box.x.to_double()) / stage.scale);
            const std::int64_t row = std::llround((y - box.y.to_double()) / stage.scale);
            const double life = stage.seconds / life_seconds + scramble(column, row, 2) % 100 / 100.0;
            const double age = life - std::floor(life);
            const auto luck = [&](int salt) {
                return scramble(column, row + std::llround(life - age), salt) % 100 / 100.0 - 0.5;
            };
            stage.draw_centred(sprite,
                               {place(x + luck(3) * width, push.x * blown, box.x, box.width, gust.first.width, age),
                                place(y + luck(4) * height, push.y * blown, box.y, box.height, gust.first.height, age)},
                               still(static_cast<std::int64_t>(age * gust.frames)));
        });
    });
}

}  // namespace foothold
