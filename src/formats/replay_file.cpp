#include "formats/replay_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace foothold {
namespace {

void read_keys(JsonValue value, Replay& replay, Reporter& reporter) {
    if (!value.is(JsonKind::text)) {
        return reporter.error(value.offset(),
                              R"(`keys` must be one key script in double quotes, such as "30 60R 12RJ")");
    }
    auto parsed = parse_key_script(value.text());
    if (const auto* error = std::get_if<KeyScriptError>(&parsed)) {
        // An escape shifts what follows it, and then the start of the script has to do.
        const bool as_written = value.end_offset() - value.offset() == value.text().size() + 2;
        const std::uint32_t within = as_written ? static_cast<std::uint32_t>(error->offset) + 1 : 0;
        reporter.error(value.offset() + within, "in `keys`, " + error->message);
    } else {
        replay.keys = std::get<KeyScript>(std::move(parsed));
    }
}

void read_level_identity(JsonValue object, Replay& replay, Reporter& reporter) {
    Fields fields(object, "`level`", reporter);
    assign(replay.level_name, fields.text("name"));
    if (const auto value = fields.of_kind("fingerprint", JsonKind::text)) {
        const std::string_view hex = value->text();
        const char* const last = hex.data() + hex.size();
        const auto [end, error] = std::from_chars(hex.data(), last, replay.level_fingerprint.emplace(), 16);
        if (error != std::errc{} || end != last)
            reporter.error(value->offset(),
                           "`fingerprint` must be 16 hexadecimal digits; record the replay again, or remove this");
    }
    fields.finish();
}

Outcome read_outcome(JsonValue object, Reporter& reporter) {
    // The top of a level is open, so a run can end far beyond the limit for coordinates.
    constexpr NumberRange anywhere{-1e11, 1e11};
    Fields fields(object, "`outcome`", reporter);
    fields.require({"ticks", "goal", "deaths", "coins", "x", "y"});
    Outcome outcome;
    assign(outcome.ticks, fields.whole_number("ticks", 0, KeyScript::max_ticks));
    assign(outcome.goal, fields.boolean("goal"));
    assign(outcome.deaths, fields.whole_number("deaths", 0, KeyScript::max_ticks));
    assign(outcome.coins, fields.whole_number("coins", 0, static_cast<int>(max_other_parts)));
    assign(outcome.position.x, fields.quantity<Length>("x", anywhere));
    assign(outcome.position.y, fields.quantity<Length>("y", anywhere));
    fields.finish();
    return outcome;
}

}  // namespace

void read_assists(JsonValue object, Assists& assists, Reporter& reporter) {
    Fields fields(object, "`assists`", reporter);
    if (const auto speed = fields.number("game_speed", {0.1, 1})) {
        assists.game_speed_percent = static_cast<int>(std::lround(*speed * 100));
    }
    assign(assists.no_damage, fields.boolean("no_damage"));
    fields.finish();
}

std::string write_assists(const Assists& assists) {
    return fmt::format(R"({{"game_speed": {}, "no_damage": {}}})", decimal_text(assists.game_speed_percent, 100),
                       assists.no_damage);
}

std::optional<Replay> read_replay_object(JsonValue object, Reporter& reporter) {
    if (!expect_kind(object, JsonKind::object, "a replay", reporter)) return std::nullopt;
    Fields fields(object, "a replay", reporter);
    if (!fields.format_is_known(replay_format)) return std::nullopt;
    if (!object.find("keys") && (object.find("spawn") || object.find("grid"))) {
        reporter.error(object.offset(),
                       R"(this is a level, not a replay; a replay has `keys`, as in {"keys": "30 60R"})");
        return std::nullopt;
    }
    fields.require({"keys"});
    Replay replay;
    // The releases that wrote format 1 did not have this rule.
    const std::optional<JsonValue> format = object.find("format");
    replay.keep_ground_speed = !format || !format->is(JsonKind::number) || format->number() != 1;
    if (replay.keep_ground_speed) assign(replay.keep_ground_speed, fields.boolean("keep_ground_speed"));
    if (const auto keys = fields.any("keys")) read_keys(*keys, replay, reporter);
    if (const auto level = fields.of_kind("level", JsonKind::object)) read_level_identity(*level, replay, reporter);
    if (const auto assists = fields.of_kind("assists", JsonKind::object))
        read_assists(*assists, replay.assists, reporter);
    if (const auto outcome = fields.of_kind("outcome", JsonKind::object))
        replay.outcome = read_outcome(*outcome, reporter);
    fields.finish();
    return fields.ok() ? std::optional(std::move(replay)) : std::nullopt;
}

std::optional<Replay> read_replay(std::string_view text, Reporter& reporter) {
    if (const auto bare = parse_key_script(text);
        std::holds_alternative<KeyScript>(bare) && std::get<KeyScript>(bare).ticks() > 0) {
        reporter.error(0, R"(this is a bare key script; give it to `--keys`, or make it a replay: {"keys": "30 60R"})");
        return std::nullopt;
    }
    const JsonDocument document = parse_json(text, reporter);
    const std::optional<JsonValue> root = document.root();
    std::optional<Replay> replay = root ? read_replay_object(*root, reporter) : std::nullopt;
    return reporter.error_count() == 0 ? std::move(replay) : std::nullopt;
}

Loaded<Replay> load_replay_for(const World& world, const std::filesystem::path& file, const FileSource& files,
                               const EditionFinder& find_edition) {
    return load_file<Replay>(file, files, [&](std::string_view text, Reporter& reporter) -> std::optional<Replay> {
        std::optional<Replay> replay = read_replay(text, reporter);
        if (!replay) return std::nullopt;
        const std::optional<std::uint64_t> wanted = replay->level_fingerprint;
        const bool seeks_edition = find_edition && wanted && *wanted != fingerprint(world.level());
        const World* const edition = seeks_edition ? find_edition(*wanted) : nullptr;
        const std::optional<std::string> reason = why_stale(*replay, edition != nullptr ? *edition : world);
        if (!reason) return replay;
        reporter.error(0, "this replay is stale: " + *reason + ". Record it again, or keep only its `keys`");
        return std::nullopt;
    });
}

std::string write_replay(const Replay& replay) {
    std::string text = fmt::format("{{\n  \"format\": {},\n", replay_format);
    if (replay.level_fingerprint) {
        text += fmt::format("  \"level\": {{\"name\": {}, \"fingerprint\": \"{:016x}\"}},\n",
                            json_string(replay.level_name), *replay.level_fingerprint);
    }
    text += fmt::format("  \"assists\": {},\n", write_assists(replay.assists));
    if (!replay.keep_ground_speed) text += "  \"keep_ground_speed\": false,\n";
    if (const auto& outcome = replay.outcome) {
        text += fmt::format(R"(  "outcome": {{"ticks": {}, "goal": {}, "deaths": {}, "coins": {}, "x": {}, "y": {}}},)"
                            "\n",
                            outcome->ticks, outcome->goal, outcome->deaths, outcome->coins,
                            to_string(outcome->position.x), to_string(outcome->position.y));
    }
    return text + fmt::format("  \"keys\": \"{}\"\n}}\n", to_string(replay.keys));
}

}  // namespace foothold
