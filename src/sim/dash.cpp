#include "sim/phases.hpp"

namespace foothold {
namespace {

constexpr Ratio diagonal_share{707};

void aim_dash(Tick& tick) {
    Player& player = tick.player;
    const int down = tick.keys.vertical();
    const int right = tick.keys.horizontal() == 0 && down == 0 ? player.facing : tick.keys.horizontal();
    const Speed speed = right != 0 && down != 0 ? tick.tuning.dash_speed * diagonal_share : tick.tuning.dash_speed;
    player.velocity = {speed * right, speed * down};
    if (right != 0) player.facing = right;
    if (down < 0) {
        player.grounded = false;
        player.coyote_ticks = 0;
    }
}

void begin_dash(Tick& tick) {
    Player& player = tick.player;
    aim_dash(tick);
    player.dash_ticks = tick.tuning.dash_ticks;
    player.dash_cooldown_ticks = tick.tuning.dash_cooldown_ticks;
    player.dash_buffer_ticks = 0;
    player.spent.set(Ability::dash, true);
    player.climbing = false;
    player.jump_hold_ticks = 0;
    player.wall_jump_ticks = 0;
    tick.report(EventType::dash);
}

bool is_aimed_late(const Tick& tick) {
    const bool turned =
        tick.pressed(Key::left) || tick.pressed(Key::right) || tick.pressed(Key::up) || tick.pressed(Key::down);
    return turned && tick.tuning.dash_ticks - tick.player.dash_ticks <= tick.tuning.dash_aim_ticks;
}

/// `kept` is the share of its sideways speed that lasts, if that is more than usual.
void end_dash(Tick& tick, Ratio kept) {
    const Speed fastest = tick.tuning.dash_end_speed;
    Velocity& velocity = tick.player.velocity;
    const Speed sideways = std::max(fastest, abs(velocity.x) * kept);
    velocity = {std::clamp(velocity.x, -sideways, sideways), std::max(velocity.y, -fastest)};
}

}  // namespace

void dash(Tick& tick) {
    Player& player = tick.player;
    count_down(player.dash_cooldown_ticks);
    const bool wanted = tick.pressed(Key::dash) || player.dash_buffer_ticks > 0;
    count_down(player.dash_buffer_ticks);
    if (tick.pressed(Key::dash)) player.dash_buffer_ticks = tick.tuning.dash_buffer_ticks;
    if (player.dashing()) {
        count_down(player.dash_ticks);
        if (player.dashing() && is_aimed_late(tick)) aim_dash(tick);
        // A jump cuts a dash short, and keeps only as much of its speed as the tuning says.
        const bool from_ground = player.jump_buffer_ticks > 0 && player.coyote_ticks > 0;
        const bool in_air = player.jump_buffer_ticks > 0 && (player.swimming || tick.can(Ability::air_jump));
        if (from_ground || in_air) player.dash_ticks = 0;
        if (player.dashing()) return;
        end_dash(tick, from_ground ? tick.tuning.dash_jump_boost : Ratio{});
    }
    if (player.grounded || player.climbing) player.spent.set(Ability::dash, false);
    if (wanted && tick.can(Ability::dash) && player.dash_cooldown_ticks == 0) {
        begin_dash(tick);
        // Jump and Dash pressed together dash: the jump would otherwise end it on its first tick.
        player.jump_buffer_ticks = 0;
    }
}

}  // namespace foothold
