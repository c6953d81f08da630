#pragma once

#include "geometry/rect.hpp"
#include "level/abilities.hpp"
#include "level/count.hpp"

namespace foothold {

enum class Preset { modern, classic, agile };
template <>
inline constexpr auto names_of<Preset> = name_list("modern", "classic", "agile");

/// How the player moves. The defaults are the `modern` preset, and are part of the level format.
struct Tuning {
    Preset preset = Preset::modern;
    Length width = 12_px;
    Length height = 14_px;
    Abilities abilities{};
    Count health{};

    Speed run_speed = Speed::whole(180);
    /// Zero means at once.
    Acceleration acceleration = Acceleration::whole(2000);
    /// Gentler, so that speed from a dash or a platform lasts while its direction is held.
    Acceleration overspeed_drag = Acceleration::whole(800);
    Ratio air_control{650};

    Acceleration gravity = Acceleration::whole(1800);
    Speed max_fall_speed = Speed::whole(320);
    Speed jump_speed = Speed::whole(220);
    /// How long a held Jump keeps gravity off.
    Ticks jump_hold_ticks = 12;
    /// Slower than this, with Jump held, only `apex_gravity` of gravity applies.
    Speed apex_speed = Speed::whole(80);
    Ratio apex_gravity{500};
    Ticks coyote_ticks = 6;
    Ticks jump_buffer_ticks = 6;
    Length corner_correction = 4_px;
    Length step_height{};
    /// How much of a moving block's speed a jump takes along.
    Ratio platform_boost{1000};
    /// Whether that lasts sideways for the whole jump, or fades as the player's own speed does.
    bool keep_ground_speed = true;

    Speed climb_speed = Speed::whole(90);
    Speed spring_speed = Speed::whole(600);
    Speed stomp_speed = Speed::whole(260);

    Length wall_jump_reach = 4_px;
    Speed wall_jump_speed = Speed::whole(260);
    /// How long a wall jump steers away from the wall, whatever is held.
    Ticks wall_jump_ticks = 10;
    Speed wall_slide_speed = Speed::whole(60);

    Speed dash_speed = Speed::whole(480);
    Ticks dash_ticks = 9;
    Speed dash_end_speed = Speed::whole(240);
    Ticks dash_cooldown_ticks = 12;
    Ticks dash_buffer_ticks = 0;
    Ticks dash_aim_ticks = 0;
    Ratio dash_jump_boost{0};

    Ratio fast_fall{1000};

    Speed swim_speed = Speed::whole(150);
    /// The share of gravity, and of `max_fall_speed`, that applies in water.
    Ratio water_gravity{400};
    Ratio water_fall{300};

    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    bool operator==(const Tuning&) const = default;
};

Tuning tuning_for(Preset preset);

}  // namespace foothold
