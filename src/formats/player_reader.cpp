#include "formats/player_reader.hpp"

#include <cmath>

#include "formats/fields.hpp"
#include "formats/misplaced_keys.hpp"

namespace foothold {
namespace {

constexpr NumberRange player_size_range{size_range.least, 1'000'000};
constexpr NumberRange reach_range{0, 1'000'000};
constexpr NumberRange rate_range{0, 1'000'000'000};
constexpr NumberRange ratio_range{0, 10};

void read_value(Fields& fields, std::string_view key, Length& value) {
    assign(value, fields.quantity<Length>(key, key == "width" || key == "height" ? player_size_range : reach_range));
}

template <int TimePower>
void read_value(Fields& fields, std::string_view key, Quantity<TimePower>& value) {
    assign(value, fields.quantity<Quantity<TimePower>>(key, rate_range));
}

void read_value(Fields& fields, std::string_view key, Ticks& value) { assign(value, fields.ticks(key)); }

void read_value(Fields& fields, std::string_view key, Ratio& value) {
    if (const auto number = fields.number(key, ratio_range)) value = {static_cast<int>(std::lround(*number * 1000))};
}

void read_abilities(JsonValue list, Tuning& tuning, Reporter& reporter) {
    constexpr auto names = name_list("wall_jump", "dash");
    for (const JsonValue ability : list) {
        if (const auto index = read_choice(ability, "an item of `abilities`", names, reporter)) {
            (*index == 0 ? tuning.wall_jump : tuning.dash) = true;
        }
    }
}

/// Other engines count these in frames or milliseconds, and seconds of either would be absurd.
void warn_of_ticks_given_as_seconds(JsonValue player, Reporter& reporter) {
    for (const std::string_view key : {"coyote_time", "jump_buffer"}) {
        if (const auto value = player.find(key);
            value && value->number() >= 2 && value->number() <= seconds_range.most) {
            reporter.warning(value->offset(),
                             "`" + std::string(key) + "` is in seconds, so this is very long; 6 ticks are 0.1");
        }
    }
}

}  // namespace

void read_player(JsonValue object, Level& level, Reporter& reporter) {
    Fields fields(object, "`player`", reporter);
    assign(level.preset, fields.choice<Preset>("preset"));
    level.tuning = tuning_for(level.preset);
    for (const TuningKey& key : tuning_keys()) {
        std::visit([&](auto member) { read_value(fields, key.name, level.tuning.*member); }, key.member);
    }
    if (const auto abilities = fields.of_kind("abilities", JsonKind::list))
        read_abilities(*abilities, level.tuning, reporter);
    warn_of_ticks_given_as_seconds(object, reporter);
    fields.finish(advice_for_player_key);
}

}  // namespace foothold
