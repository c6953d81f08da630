#include "formats/run_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/replay_file.hpp"
#include "formats/saved_object.hpp"

namespace foothold {
namespace {

// An entrance is stored in the simulation's own units, because a rounded one would play differently.
constexpr NumberRange entrance_length_units{-1e15, 1e15, true};
constexpr NumberRange entrance_speed_units{-1e12, 1e12, true};

template <typename Value>
Value read_units(Fields& fields, std::string_view key, NumberRange range) {
    return Value::from_units(static_cast<std::int64_t>(fields.number(key, range).value_or(0)));
}

Entrance read_entrance(JsonValue object, Reporter& reporter) {
    Fields fields(object, "`entrance`", reporter);
    fields.require({"x", "y"});
    Entrance entrance;
    entrance.position.x = read_units<Length>(fields, "x", entrance_length_units);
    entrance.position.y = read_units<Length>(fields, "y", entrance_length_units);
    entrance.velocity.x = read_units<Speed>(fields, "vx", entrance_speed_units);
    entrance.velocity.y = read_units<Speed>(fields, "vy", entrance_speed_units);
    entrance.kept_speed = read_units<Speed>(fields, "kept_speed", entrance_speed_units);
    assign(entrance.jump_hold_ticks, fields.whole_number("jump_hold_ticks", 0, KeyScript::max_ticks));
    entrance.facing = fields.boolean("faces_left").value_or(false) ? -1 : 1;
    assign(entrance.sprung, fields.boolean("sprung"));
    fields.finish();
    return entrance;
}

std::string write_entrance(const Entrance& entrance) {
    return fmt::format(
        R"({{"x": {}, "y": {}, "vx": {}, "vy": {}, "kept_speed": {}, "jump_hold_ticks": {}, "faces_left": {}, )"
        R"("sprung": {}}})",
        entrance.position.x.units(), entrance.position.y.units(), entrance.velocity.x.units(),
        entrance.velocity.y.units(), entrance.kept_speed.units(), entrance.jump_hold_ticks, entrance.facing < 0,
        entrance.sprung);
}

/// They are written as a key script of one tick.
Keys read_held_keys(JsonValue text, Reporter& reporter) {
    const auto parsed = parse_key_script(text.text());
    const auto* const script = std::get_if<KeyScript>(&parsed);
    if (script != nullptr && script->ticks() == 1) return script->runs().front().keys;
    reporter.error(text.offset(), R"(`held` must be the keys of one tick, such as "1RJ")");
    return {};
}

std::vector<Intervention> read_interventions(JsonValue list, Ticks last_tick, Reporter& reporter) {
    std::vector<Intervention> interventions;
    Ticks tick = 0;
    for (const JsonValue item : list) {
        if (!expect_kind(item, JsonKind::object, "each of `interventions`", reporter)) continue;
        Fields fields(item, "an intervention", reporter);
        fields.require({"tick", "type"});
        assign(tick, fields.whole_number("tick", tick, last_tick));
        const std::optional<JsonValue> name = fields.any("type");
        if (const auto type = name ? read_choice(*name, "type", names_of<InterventionType>, reporter) : std::nullopt)
            interventions.push_back({tick, static_cast<InterventionType>(*type)});
        fields.finish();
    }
    return interventions;
}

}  // namespace

std::optional<SavedRun> read_run(std::string_view text, Reporter& reporter) {
    return read_saved<SavedRun>(text, run_format, reporter, [&](Fields& fields) {
        fields.require({"replay"});
        SavedRun run;
        if (const std::optional<JsonValue> replay = fields.any("replay")) {
            assign(run.replay, read_replay_object(*replay, reporter));
            if (fields.ok() && !(run.replay.level_fingerprint && run.replay.outcome))
                reporter.error(replay->offset(), "`replay` must have its level's `fingerprint` and its `outcome`");
        }
        if (const auto held = fields.of_kind("held", JsonKind::text)) run.held = read_held_keys(*held, reporter);
        if (const auto entrance = fields.of_kind("entrance", JsonKind::object))
            run.entrance = read_entrance(*entrance, reporter);
        if (const auto list = fields.of_kind("interventions", JsonKind::list))
            run.interventions = read_interventions(*list, run.replay.keys.ticks(), reporter);
        return run;
    });
}

std::optional<std::string> read_bookmark(std::string_view text, Reporter& reporter) {
    return read_saved<std::string>(text, run_format, reporter, [](Fields& fields) {
        fields.require({"level"});
        return fields.text("level").value_or("");
    });
}

std::string write_run(const SavedRun& run) {
    KeyScript held;
    held.append(run.held);
    std::string text = fmt::format("{{\n\"format\": {},\n\"held\": \"{}\",\n", run_format, to_string(held));
    if (run.entrance) text += fmt::format("\"entrance\": {},\n", write_entrance(*run.entrance));
    std::vector<std::string> lines;
    lines.reserve(run.interventions.size());
    for (const Intervention& it : run.interventions)
        lines.push_back(fmt::format("\n  {{\"tick\": {}, \"type\": \"{}\"}}", it.tick, name_of(it.type)));
    return text +
           fmt::format("\"interventions\": [{}],\n\"replay\": {}}}\n", fmt::join(lines, ","), write_replay(run.replay));
}

std::string write_bookmark(std::string_view level) {
    return fmt::format("{{\"format\": {}, \"level\": {}}}\n", run_format, json_string(level));
}

}  // namespace foothold
