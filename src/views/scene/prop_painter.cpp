#include "views/scene/painters.hpp"

namespace foothold {
namespace {

/// The picture is tied to the level, not to the wall, so that neighbours join.
void draw_wall(const Stage& stage, const Sprite& sprite, const Rect& wall) {
    const Rect box = common_part(wall, stage.area);
    const PixelRect frame = stage.frame_of(sprite, {stage.frame_at(6)});
    if (box.width <= Length{} || box.height <= Length{}) return;
    if (stage.is_distant())
        return stage.canvas.fill(stage.viewport.to_canvas(box), Colour::rgb(sprite.texture.image.at(0, 0)));

    // Calls `draw(art pixel of the level, that of the picture, how many)` for each repeat along one axis.
    const auto for_each_repeat = [&](Length from, Length to, int period, const auto& draw) {
        const std::int64_t end = std::llround(std::ceil(to.to_double() / stage.scale));
        for (std::int64_t at = std::llround(std::floor(from.to_double() / stage.scale)); at < end;) {
            const auto within = static_cast<int>((at % period + period) % period);
            const auto length = static_cast<int>(std::min<std::int64_t>(period - within, end - at));
            draw(static_cast<double>(at), within, length);
            at += length;
        }
    };
    for_each_repeat(box.y, box.bottom(), frame.height, [&](double y, int row, int rows) {
        for_each_repeat(box.x, box.right(), frame.width, [&](double x, int column, int columns) {
            stage.draw_piece(sprite, {frame.x + column, frame.y + row, columns, rows},
                             {x * stage.scale, y * stage.scale},
                             {(x + columns) * stage.scale, (y + rows) * stage.scale});
        });
    });
}

}  // namespace

std::vector<const Entity*> props_near(const Stage& stage, const World& world, const State& state, bool in_front) {
    constexpr double highest_picture = 540;
    const double reach = std::max(highest_picture * stage.scale, stage.sheet.reach());
    std::vector<const Entity*> near;
    world.entity_index().for_each_overlapping(
        padded(stage.area, Length::rounded(reach)), [&](std::size_t at, const Rect& /*box*/) {
            const Entity& entity = world.level().entities[at];
            if (entity.type == EntityType::prop && entity.in_front == in_front && world.entity_present(at, state))
                near.push_back(&entity);
        });
    std::ranges::sort(near);
    return near;
}

void draw_prop(const Stage& stage, const Entity& prop) {
    if (const std::string wall = stage.look_or("wall", prop.look, ""); !wall.empty())
        return draw_wall(stage.scaled_for(wall), stage.sheet[wall], prop.box);
    stage.in_look(prop.look).draw_standing(stage.look_or("lamp", prop.look, "prop"), feet_of(prop.box),
                                           {stage.frame_at(6)});
}

void draw_props(const Stage& stage, const World& world, const State& state) {
    const std::vector<const Entity*> near = props_near(stage, world, state, false);
    for (const bool walls : {true, false}) {
        for (const Entity* const prop : near) {
            if (walls != stage.look_or("wall", prop->look, "").empty()) draw_prop(stage, *prop);
        }
    }
}

}  // namespace foothold
