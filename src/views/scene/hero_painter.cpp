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

/// Slower than this, in art pixels a second, a hero in the air is near the top of their arc.
constexpr double apex_speed = 150;
constexpr double start_frames_per_second = 20;

struct HeroFrame {
    std::string picture;
    std::int64_t number;
};

/// An action's `_apex` is played by the vertical speed, and its `_start` once as it begins. Both are optional.
std::optional<HeroFrame> phase_of(const Stage& stage, const std::string& name, const Player& player,
                                  std::optional<double> action_seconds) {
    const double speed = player.velocity.y.to_double() / stage.scale / apex_speed;
    if (const std::string apex = name + "_apex"; std::abs(speed) < 1 && stage.sheet.has(apex)) {
        const double progress = speed < 0 ? 1 + speed : speed;
        return HeroFrame{apex, static_cast<std::int64_t>(progress * stage.sheet[apex].frames)};
    }
    if (const std::string start = name + "_start"; action_seconds && stage.sheet.has(start)) {
        const auto number = static_cast<std::int64_t>(*action_seconds * start_frames_per_second);
        if (number < stage.sheet[start].frames) return HeroFrame{start, number};
    }
    return std::nullopt;
}

}  // namespace

std::string_view hero_action(const Player& player) { return animation_for(player).action; }

void draw_hero(const Stage& stage, const Player& player, const Rect& box, const HeroLook& look) {
    Pose pose{.stretch = look.stretch, .style = {look.tint, player.facing < 0}};
    if (player.swimming && player.alive()) draw_sheen(stage.faded(look.tint.alpha / 255.0), box);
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
    const std::string dress = player.spent.has(Ability::dash) ? "spent_" : "hero_";
    std::string name = dress + std::string(animation.action);
    if (animation.action == "idle" && look.gaze != 0) {
        const std::string gazing = dress + (look.gaze < 0 ? "look_up" : "look_down");
        if (stage.sheet.has(gazing)) name = gazing;
    }
    if (const std::optional<HeroFrame> phase = phase_of(stage, name, player, look.action_seconds)) {
        name = phase->picture;
        pose.frame = phase->number;
        pose.is_still = true;
    }
    // An author's animation starts with its action, and a jump is not shown twice.
    if (const Sprite& sprite = stage.sheet[name]; sprite.cut != nullptr && look.action_seconds && !pose.is_still) {
        pose.frame = sprite.frame_after(*look.action_seconds, animation.action != "jump");
        pose.is_still = true;
    }
    stage.draw_standing(name, feet_of(box), pose);
}

}  // namespace foothold
