#include "level/tuning.hpp"

#include <array>

namespace foothold {
namespace {

constexpr auto keys = std::to_array<TuningKey>({
    {"width", &Tuning::width},
    {"height", &Tuning::height},
    {"run_speed", &Tuning::run_speed},
    {"acceleration", &Tuning::acceleration},
    {"overspeed_drag", &Tuning::overspeed_drag},
    {"air_control", &Tuning::air_control},
    {"gravity", &Tuning::gravity},
    {"max_fall_speed", &Tuning::max_fall_speed},
    {"jump_speed", &Tuning::jump_speed},
    {"jump_hold_time", &Tuning::jump_hold_ticks},
    {"apex_speed", &Tuning::apex_speed},
    {"apex_gravity", &Tuning::apex_gravity},
    {"coyote_time", &Tuning::coyote_ticks},
    {"jump_buffer", &Tuning::jump_buffer_ticks},
    {"corner_correction", &Tuning::corner_correction},
    {"step_height", &Tuning::step_height},
    {"platform_boost", &Tuning::platform_boost},
    {"climb_speed", &Tuning::climb_speed},
    {"spring_speed", &Tuning::spring_speed},
    {"stomp_speed", &Tuning::stomp_speed},
    {"wall_jump_reach", &Tuning::wall_jump_reach},
    {"wall_jump_speed", &Tuning::wall_jump_speed},
    {"wall_jump_time", &Tuning::wall_jump_ticks},
    {"wall_slide_speed", &Tuning::wall_slide_speed},
    {"dash_speed", &Tuning::dash_speed},
    {"dash_time", &Tuning::dash_ticks},
    {"dash_end_speed", &Tuning::dash_end_speed},
    {"dash_cooldown", &Tuning::dash_cooldown_ticks},
});

template <int TimePower>
void scale(Quantity<TimePower>& value, double factor) {
    value = Quantity<TimePower>::rounded(value.to_double() * factor);
}
void scale(Ticks& /*time*/, double /*factor*/) {}
void scale(Ratio& /*ratio*/, double /*factor*/) {}

std::string to_string(Ticks ticks) { return seconds_text(ticks); }
std::string to_string(Ratio ratio) { return decimal_text(ratio.thousandths, 1000); }

}  // namespace

Tuning tuning_for(Preset preset) {
    Tuning tuning;
    if (preset == Preset::classic) {
        tuning.acceleration = {};
        tuning.jump_speed = Speed::whole(460);  // with no hold, this reaches the modern jump's height
        tuning.jump_hold_ticks = 0;
        tuning.apex_speed = {};
        tuning.coyote_ticks = 0;
        tuning.jump_buffer_ticks = 0;
        tuning.corner_correction = {};
        tuning.platform_boost = {};
    }
    return tuning;
}

Tuning scaled(Tuning tuning, double factor) {
    for (const TuningKey& key : keys) std::visit([&](auto member) { scale(tuning.*member, factor); }, key.member);
    return tuning;
}

std::span<const TuningKey> tuning_keys() { return keys; }

std::string value_text(const Tuning& tuning, const TuningKey& key) {
    return std::visit([&](auto member) { return to_string(tuning.*member); }, key.member);
}

std::string seconds_text(Ticks ticks) {
    return decimal_text((std::int64_t{ticks} * 100 + ticks_per_second / 2) / ticks_per_second, 100);
}

}  // namespace foothold
