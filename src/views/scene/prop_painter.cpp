#include "views/scene/painters.hpp"

namespace foothold {
namespace {

void draw_wall(const Stage& stage, const Sprite& sprite, const Rect& wall) {
    if (!overlaps(wall, stage.area)) return;
    if (stage.is_distant()) {
        return stage.canvas.fill(stage.viewport.to_canvas(common_part(wall, stage.area)),
                                 Colour::rgb(sprite.texture.image.at(0, 0)));
    }
    stage.draw_repeating(sprite, stage.frame_of(sprite, {stage.frame_at(6)}), wall, {});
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
