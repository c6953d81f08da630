#include "sim/phases.hpp"

namespace foothold {
namespace {

constexpr Ratio diagonal_share{707};

void begin_dash(Tick& tick) {
    Player& player = tick.player;
    const int down = tick.keys.vertical();
    const int right = tick.keys.horizontal() == 0 && down == 0 ? player.facing : tick.keys.horizontal();
    const Speed speed = right != 0 && down != 0 ? tick.tuning.dash_speed * diagonal_share : tick.tuning.dash_speed;
    player.velocity = {speed * right, speed * down};
    if (right != 0) player.facing = right;
    player.dash_ticks = tick.tuning.dash_ticks;
    player.dash_cooldown_ticks = tick.tuning.dash_cooldown_ticks;
    player.has_dash = false;
    player.climbing = false;
    player.jump_hold_ticks = 0;
    player.wall_jump_ticks = 0;
    if (down < 0) {
        player.grounded = false;
        player.coyote_ticks = 0;
    }
    tick.report(EventType::dash);
}

void end_dash(Tick& tick) {
    const Speed fastest = tick.tuning.dash_end_speed;
    Velocity& velocity = tick.player.velocity;
    velocity = {std::clamp(velocity.x, -fastest, fastest), std::max(velocity.y, -fastest)};
}

}  // namespace

void dash(Tick& tick) {
    Player& player = tick.player;
    count_down(player.dash_cooldown_ticks);
    if (player.dashing()) {
        count_down(player.dash_ticks);
        // A jump cuts a dash short, and must not keep all of its speed.
        const bool jumping = player.jump_buffer_ticks > 0 && player.coyote_ticks > 0;
        if (jumping) player.dash_ticks = 0;
        if (player.dashing()) return;
        end_dash(tick);
    }
    if (player.grounded || player.climbing) player.has_dash = true;
    if (tick.pressed(Key::dash) && player.has_dash && player.dash_cooldown_ticks == 0) {
        begin_dash(tick);
        // Jump and Dash pressed together dash: the jump would otherwise end it on its first tick.
        player.jump_buffer_ticks = 0;
    }
}

}  // namespace foothold
