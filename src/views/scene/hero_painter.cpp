#include "views/scene/painters.hpp"

namespace foothold {
namespace {

struct Animation {
    std::string_view action;
    double frames_per_second;
};

Animation animation_for(const Player& player) {
    if (player.dashing()) return {"dash", 20};
    if (player.climbing) return {"climb", player.velocity == Velocity{} ? 0.0 : 9.0};
    if (player.swimming && !player.grounded) return {"swim", player.velocity.y < Speed{} ? 12.0 : 5.0};
    if (player.wall_sliding) return {"slide", 8};
    if (!player.grounded) return {player.velocity.y < Speed{} ? "jump" : "fall", 10};
    if (player.pushing) return {"push", 8};
    return player.velocity.x == Speed{} ? Animation{"idle", 6} : Animation{"run", 16};
}

}  // namespace

std::string_view hero_action(const Player& player) { return animation_for(player).action; }

void draw_hero(const Stage& stage, const Player& player, const Rect& box, const HeroLook& look) {
    Pose pose{.stretch = look.stretch, .style = {look.tint, player.facing < 0}};
    if (player.swimming) pose.style.tint.red = static_cast<std::uint8_t>(look.tint.red * 4 / 5);
    if (look.cheering) {
        pose.frame = stage.frame_at(5);
        return stage.draw_standing("hero_cheer", feet_of(box), pose);
    }
    if (!player.alive()) {
        pose.frame =
            (respawn_delay_ticks - player.respawn_ticks) * stage.sheet["hero_death"].frames / respawn_delay_ticks;
        pose.is_still = true;
        return stage.draw_standing("hero_death", feet_of(box), pose);
    }
    const Animation animation = animation_for(player);
    pose.frame = stage.frame_at(animation.frames_per_second);
    pose.is_still = animation.frames_per_second == 0;
    const std::string name = (player.spent.has(Ability::dash) ? "spent_" : "hero_") + std::string(animation.action);
    // An author's animation starts with its action, and a jump is not shown twice.
    if (const Sprite& sprite = stage.sheet[name]; sprite.cut != nullptr && look.action_seconds && !pose.is_still) {
        pose.frame = sprite.frame_after(*look.action_seconds, animation.action != "jump");
        pose.is_still = true;
    }
    stage.draw_standing(name, feet_of(box), pose);
}

}  // namespace foothold
