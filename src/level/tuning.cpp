#include "level/tuning.hpp"

#include "level/key_values.hpp"
#include "text/characters.hpp"

// The keys of `player`.

namespace foothold {
namespace {

constexpr NumberRange player_size_range{size_range.least, 1'000'000};

/// Other engines count these in frames or milliseconds, and seconds of either would be absurd.
template <Ticks Tuning::* Member>
std::string doubt_about_seconds(const Tuning& tuning) {
    return tuning.*Member < 2 * ticks_per_second ? "" : "this time is in seconds, so it is very long; 6 ticks are 0.1";
}

std::vector<KeyRow<Tuning>> settings() {
    return {
        key<&Tuning::width>("width", "The width of the player's box.", {.range = player_size_range}),
        key<&Tuning::height>("height", "The height of the player's box.", {.range = player_size_range}),
        key<&Tuning::health>(
            "health",
            "How many touches of an enemy or a shot kill the player. Hazards, falls and crushing kill at once.",
            {.range = {1, 99, true}}),
        key<&Tuning::run_speed>("run_speed", "The top speed of a run."),
        key<&Tuning::acceleration>("acceleration", "Speeding up and slowing down. 0 means at once."),
        key<&Tuning::overspeed_drag>("overspeed_drag", "Slowing from above `run_speed` while that way is held."),
        key<&Tuning::air_control>("air_control", "The share of acceleration and drag in the air."),
        key<&Tuning::gravity>("gravity", "The downward acceleration."),
        key<&Tuning::max_fall_speed>("max_fall_speed", "The fastest fall."),
        key<&Tuning::jump_speed>("jump_speed", "The upward speed at take-off."),
        key<&Tuning::jump_hold_ticks>("jump_hold_time", "How long a held Jump keeps gravity off."),
        key<&Tuning::apex_speed>("apex_speed", "Going up or down slower, with Jump held, is the apex."),
        key<&Tuning::apex_gravity>("apex_gravity", "The share of gravity that applies at the apex."),
        key<&Tuning::coyote_ticks>("coyote_time", "How long after leaving a ledge a jump still works.", {},
                                   doubt_about_seconds<&Tuning::coyote_ticks>),
        key<&Tuning::jump_buffer_ticks>("jump_buffer", "How long before landing a press of Jump counts.", {},
                                        doubt_about_seconds<&Tuning::jump_buffer_ticks>),
        key<&Tuning::corner_correction>("corner_correction", "The shift round a ceiling's corner or onto a ledge."),
        key<&Tuning::step_height>("step_height", "Ledges up to this are walked up and down."),
        key<&Tuning::platform_boost>("platform_boost", "The share of a moving block's speed in a jump."),
        key<&Tuning::keep_ground_speed>(
            "keep_ground_speed", "Whether a jump keeps pace with the block that it left. If not, that speed fades."),
        key<&Tuning::climb_speed>("climb_speed", "On a ladder."),
        key<&Tuning::spring_speed>("spring_speed", "From a spring with no `speed` of its own."),
        key<&Tuning::stomp_speed>("stomp_speed", "The bounce off an enemy."),
        key<&Tuning::wall_jump_reach>("wall_jump_reach", "How near a wall must be."),
        key<&Tuning::wall_jump_speed>("wall_jump_speed", "Away from the wall."),
        key<&Tuning::wall_jump_ticks>("wall_jump_time", "How long a wall jump steers away from the wall."),
        key<&Tuning::wall_slide_speed>("wall_slide_speed", "The fastest fall while pressing against a wall."),
        key<&Tuning::dash_speed>("dash_speed", "During a dash."),
        key<&Tuning::dash_ticks>("dash_time", "How long a dash lasts."),
        key<&Tuning::dash_end_speed>("dash_end_speed", "The most speed that is kept after a dash."),
        key<&Tuning::dash_cooldown_ticks>("dash_cooldown", "From the start of one dash to the next."),
        key<&Tuning::dash_buffer_ticks>("dash_buffer", "How long before a dash is possible a press of Dash counts."),
        key<&Tuning::dash_aim_ticks>("dash_aim_time", "How long after Dash a new direction still aims it."),
        key<&Tuning::dash_jump_boost>(
            "dash_jump_boost",
            "The share of a dash's speed in a jump out of it on the ground, if that is above `dash_end_speed`."),
        key<&Tuning::fast_fall>("fast_fall", "What Down multiplies gravity and the fastest fall by, while falling."),
        key<&Tuning::swim_speed>("swim_speed", "The upward speed of a stroke. A held Jump rises at half of it."),
        key<&Tuning::water_gravity>("water_gravity", "The share of gravity that applies in water."),
        key<&Tuning::water_fall>("water_fall", "The share of `max_fall_speed` that applies in water."),
    };
}

KeyRow<Tuning> preset_key() {
    KeyRow<Tuning> row = key<&Tuning::preset>("preset", "The defaults of all the other keys.", {.play = Play::never});
    row.set = [](Tuning& tuning, const Value& value) {
        tuning = tuning_for(*from_name<Preset>(std::get<Text>(value)));
    };
    return row;
}

/// The editor shows each ability as a flag of its own, and the fingerprint counts it as one.
template <Ability Which>
KeyRow<Tuning> ability_flag() {
    const AbilityRow& row = ability_rows[static_cast<std::size_t>(Which)];
    const bool is_in_release_one = Which <= Ability::dash;
    return {{.name = row.name,
             .help = row.help,
             .form = Form::ability,
             .play = is_in_release_one ? Play::pinned : Play::affects},
            [](const Tuning& tuning) -> Value { return tuning.abilities.has(Which); },
            [](Tuning& tuning, const Value& value) { tuning.abilities.set(Which, std::get<bool>(value)); }};
}

template <std::size_t... Rows>
std::vector<KeyRow<Tuning>> ability_flags(std::index_sequence<Rows...> /*rows*/) {
    return {ability_flag<ability_rows[Rows].ability>()...};
}

KeyRow<Tuning> abilities_key() {
    const auto get = [](const Tuning& tuning) -> Value {
        std::vector<std::string> names;
        for (const AbilityRow& row : ability_rows) {
            if (tuning.abilities.has(row.ability)) names.emplace_back(row.name);
        }
        return Texts(names);
    };
    const auto set = [](Tuning& tuning, const Value& value) {
        tuning.abilities.add(abilities_named(std::get<Texts>(value)));
    };
    return {{.name = "abilities",
             .help = "What the player can do besides running and jumping.",
             .form = Form::texts,
             .choices = names_of<Ability>,
             .play = Play::never},
            get,
            set};
}

}  // namespace

template <>
const std::vector<KeyRow<Tuning>>& keys_of() {
    static const auto rows = [] {
        std::vector<KeyRow<Tuning>> all = settings();
        all.insert(all.begin(), preset_key());
        std::ranges::copy(ability_flags(std::make_index_sequence<ability_rows.size()>()), std::back_inserter(all));
        all.push_back(abilities_key());
        return all;
    }();
    return rows;
}

Tuning tuning_for(Preset preset) {
    Tuning tuning{.preset = preset};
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
    if (preset == Preset::agile) {
        tuning.dash_buffer_ticks = 6;
        tuning.dash_aim_ticks = 3;
        tuning.dash_jump_boost = Ratio{1000};
        tuning.fast_fall = Ratio{1500};
    }
    return tuning;
}

Tuning scaled(Tuning tuning, double factor) {
    for (const KeyRow<Tuning>& row : keys_of<Tuning>()) {
        if (row.form <= Form::acceleration) row.set(tuning, std::get<double>(row.get(tuning)) * factor);
    }
    return tuning;
}

}  // namespace foothold
