#include "views/scene/painters.hpp"

namespace foothold {
namespace {

/// The picture is tied to the level, not to the wall, so that neighbours join.
void draw_wall(const Stage& stage, const Sprite& sprite, const Rect& wall) {
    const Rect box = common_part(wall, stage.area);
    const PixelRect frame = sprite.frame(stage.frame_at(6));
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
            stage.draw_piece(sprite, {frame.x + column, row, columns, rows}, {x * stage.scale, y * stage.scale},
                             {(x + columns) * stage.scale, (y + rows) * stage.scale});
        });
    });
}

}  // namespace

void draw_props(const Stage& stage, const World& world) {
    constexpr double furthest_reach = 540;
    std::vector<std::size_t> near;
    world.entity_index().for_each_overlapping(padded(stage.area, Length::rounded(furthest_reach * stage.scale)),
                                              [&](std::size_t at, const Rect& /*box*/) {
                                                  if (world.level().entities[at].type == EntityType::prop)
                                                      near.push_back(at);
                                              });
    std::ranges::sort(near);
    for (const bool walls : {true, false}) {
        for (const std::size_t at : near) {
            const Entity& prop = world.level().entities[at];
            const std::string wall = stage.look_or("wall", prop.look, "");
            if (walls == wall.empty() || !prop.link.active) continue;
            if (walls) {
                draw_wall(stage, stage.sheet[wall], prop.box);
            } else {
                stage.in_look(prop.look).draw_standing(stage.look_or("lamp", prop.look, "prop"), feet_of(prop.box),
                                                       {stage.frame_at(6)});
            }
        }
    }
}

}  // namespace foothold
