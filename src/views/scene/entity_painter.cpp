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

/// Our picture has a frame for each of its `states`. One of `sprites` may have any number, which are shared out.
Pose in_state(const Stage& stage, std::string_view name, Pose pose, std::int64_t state, int states) {
    pose.frame = stage.keeps_size(name) ? state * stage.sprite(name).frames / states : state;
    pose.is_still = true;
    return pose;
}

/// At rest, swelling, glowing and firing.
std::int64_t cannon_frame(Ticks until_shot, Ticks period, Ticks clock) {
    const Ticks wind_up = std::min(ticks_per_second * 2 / 3, period / 2);
    if (until_shot <= wind_up) return until_shot * 2 <= wind_up ? 2 : 1;
    return period - until_shot < 6 && clock >= 6 ? 3 : 0;
}

void draw_cannon(const Stage& stage, const World& world, const State& state, std::size_t index, double blend,
                 Pose pose) {
    const Entity& cannon = world.level().entities[index];
    world.any_shot_in(stage.sprites_in_sight(), index, state.machinery, [&](const Shot& shot) {
        const Rect box = rect_at(blend_between(shot.before, shot.box.position(), blend), shot.box.size());
        const double stretch = std::min(pose.stretch.x, pose.stretch.y);
        const bool is_turned = stage.keeps_size("shot") && cannon.facing == Facing::left;
        stage.draw_in("shot", box, to_spot(box.centre()),
                      {stage.frame_at(12), {stretch, stretch}, {.mirror_x = is_turned}});
        return false;
    });
    const bool on = world.entity_present(index, state);
    const std::int64_t phase =
        on ? cannon_frame(world.ticks_until_shot(index, state.machinery), cannon.period_ticks, state.machinery.clock)
           : 0;
    pose.style.tint = Colour{}.faded(on ? 1 : 0.5);
    if (stage.own_art.draw_costume(stage, cannon.box, cannon.box.position())) return;
    const std::string sprite = "cannon_" + std::string(name_of(cannon.facing));
    stage.draw_in(sprite, cannon.box, to_spot(cannon.box.centre()), in_state(stage, sprite, pose, phase, 4));
}

/// It faces the player. One with something to say has a balloon, until the player is near enough for a prompt.
void draw_character(const Stage& stage, const Entity& character, const Rect& box, const Rect& player, bool speaks,
                    Pose pose) {
    constexpr std::array idle_frames{0, 0, 1, 1, 0, 0, 1, 1, 0, 2, 1, 1};
    pose.frame = speaks ? 3 + stage.frame_at(7) % 2
                        : idle_frames.at(static_cast<std::size_t>(stage.frame_at(4)) % idle_frames.size());
    pose.style.mirror_x = player.centre().x < box.centre().x;
    const Spot feet = feet_of(box);
    stage.draw_standing("character", feet, pose);
    if (character.lines.empty() || within_earshot(character, player)) return;
    const double height =
        stage.keeps_size("character") ? stage.height_shown("character") / stage.scale + 1 : 22 * pose.stretch.y;
    stage.draw_standing("speech",
                        {feet.x, feet.y - (height + static_cast<double>(stage.frame_at(2) % 2)) * stage.scale});
}

/// A power that grants several abilities shows each in turn.
std::string entity_sprite(const Stage& stage, const Entity& entity) {
    if (entity.type != EntityType::power) return std::string(name_of(entity.type));
    const std::vector<std::string>& abilities = *entity.abilities;
    const std::string shown =
        abilities.empty() ? "" : abilities[static_cast<std::size_t>(stage.frame_at(1)) % abilities.size()];
    return stage.look_or("power", shown, "power_dash");
}

void draw_entity(const Stage& stage, const World& world, const State& state, std::size_t index, double blend,
                 bool speaks) {
    const Entity& entity = world.level().entities[index];
    const Point before = world.entity_before(index, state.machinery);
    const Point now = world.entity_box(index, state.machinery).position();
    const Rect box = rect_at(blend_between(before, now, blend), entity.box.size());

    Pose pose{stage.frame_at(8) + static_cast<std::int64_t>(entity.box.x.to_double() / stage.scale / 16),
              stretch_of(stage, entity),
              {.mirror_x = now.x < before.x}};
    Spot centre = to_spot(box.centre());
    if (!entity.is_enemy())
        centre.y += std::round(std::sin(stage.seconds * 3 + centre.x / stage.scale / 24)) * stage.scale;

    const std::string sprite = entity_sprite(stage, entity);
    if (entity.traits().fires) {
        draw_cannon(stage, world, state, index, blend, pose);
    } else if (!world.entity_present(index, state)) {
        const bool returning = entity.traits().refills &&
                               state.machinery.parts[static_cast<std::size_t>(world.entity_part(index))].countdown > 0;
        if (returning) stage.draw_in("crystal_spent", box, centre, pose);
    } else if (entity.traits().stompable) {
        draw_enemy(stage, world, state, index, box, pose);
    } else if (entity.traits().pushable) {
        if (!stage.own_art.draw_costume(stage, entity.box, box.position())) draw_boxed(stage, sprite, box, {4, 4});
    } else if (stage.own_art.has_costume(entity.box)) {
        // Its art is taken to face the way that it sets off.
        const bool turned = entity.facing == Facing::right ? now.x < before.x : now.x > before.x;
        std::ignore = stage.own_art.draw_costume(stage, entity.box, box.position(), turned);
    } else if (entity.traits().throws) {
        stage.draw_standing(sprite, feet_of(box),
                            in_state(stage, sprite, pose, spring_frame(box, world, state.player), 3));
    } else if (entity.type == EntityType::character) {
        draw_character(stage, entity, settled_on_slopes(world, box), world.player_box(state.player.position), speaks,
                       pose);
    } else {
        if (entity.type == EntityType::saw) pose.frame = stage.frame_at(24);
        stage.draw_in(sprite, box, centre, pose);
    }
}

}  // namespace

Spot stretch_of(const Stage& stage, const Entity& entity) {
    const Size usual = default_entity(entity.type).box.size();
    return {entity.box.width.to_double() / usual.width.to_double() / stage.scale,
            entity.box.height.to_double() / usual.height.to_double() / stage.scale};
}

void draw_entities(const Stage& stage, const World& world, const State& state, double blend,
                   std::optional<std::size_t> speaker) {
    world.for_each_entity_in(stage.sprites_in_sight(), state.machinery, [&](std::size_t at) {
        const Entity& entity = world.level().entities[at];
        if (entity.type == EntityType::prop) return;
        const bool takes_key_look = entity.type == EntityType::key && entity.look.empty();
        draw_entity(takes_key_look ? stage.in_look_of_key(entity.link.id) : stage.in_look(entity.look), world, state,
                    at, blend, speaker == at);
    });
}

}  // namespace foothold
