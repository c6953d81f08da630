#include "views/scene/painters.hpp"

namespace foothold {
namespace {

/// Extended while the player that it threw is still just above it.
std::int64_t spring_frame(const Rect& spring, const World& world, const Player& player) {
    const Rect above = hull(spring, moved(spring, {{}, -spring.height * 6}));
    const bool thrown =
        player.velocity.y < -world.tuning().jump_speed && overlaps(above, world.player_box(player.position));
    if (!thrown) return 0;
    return overlaps(spring, world.player_box(player.position)) ? 1 : 2;
}

void draw_entity(const Stage& stage, const World& world, const State& state, std::size_t index, double blend) {
    const Entity& entity = world.level().entities[index];
    const Point before = world.entity_before(index, state.machinery);
    const Point now = world.entity_box(index, state.machinery).position();
    const Rect box = rect_at(blend_between(before, now, blend), entity.box.size());

    // Art follows the entity's own size, not the player's, so that it never misleads about what can be touched.
    const Size usual = default_entity(entity.type).box.size();
    Pose pose{stage.frame_at(8) + static_cast<std::int64_t>(entity.box.x.to_double() / stage.scale / 16),
              {box.width.to_double() / usual.width.to_double() / stage.scale,
               box.height.to_double() / usual.height.to_double() / stage.scale},
              {.mirror_x = now.x < before.x}};
    Spot centre = to_spot(box.centre());
    if (!entity.is_enemy())
        centre.y += std::round(std::sin(stage.seconds * 3 + centre.x / stage.scale / 24)) * stage.scale;

    const std::string_view sprite = name_of(entity.type);
    if (!world.entity_present(index, state)) {
        const bool returning = entity.type == EntityType::crystal &&
                               state.machinery.parts[static_cast<std::size_t>(world.entity_part(index))].countdown > 0;
        if (returning) stage.draw_centred("crystal_spent", centre, pose);
    } else if (entity.type == EntityType::spring) {
        pose.frame = spring_frame(box, world, state.player);
        stage.draw_standing(sprite, feet_of(box), pose);
    } else if (kind_of(entity.type).traits.stands) {
        stage.draw_standing(sprite, feet_of(box), pose);
    } else {
        if (entity.type == EntityType::saw) pose.frame = stage.frame_at(24);
        stage.draw_centred(sprite, centre, pose);
    }
}

}  // namespace

void draw_entities(const Stage& stage, const World& world, const State& state, double blend) {
    world.entity_index().for_each_overlapping(
        stage.in_sight(), [&](std::size_t at, const Rect& /*area*/) { draw_entity(stage, world, state, at, blend); });
}

}  // namespace foothold
