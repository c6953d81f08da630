#include "formats/save_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <span>

#include "formats/replay_file.hpp"
#include "formats/saved_object.hpp"

namespace foothold {
namespace {

constexpr auto control_keys = name_list("left", "right", "up", "down", "jump", "dash", "give_up");

void read_controls(Fields& settings, std::string_view key, ControlNames& controls) {
    const std::optional<JsonValue> object = settings.of_kind(key, JsonKind::object);
    if (!object) return;
    Fields fields(*object, key, settings.reporter());
    for (std::size_t at = 0; at < controls.size(); ++at) {
        const std::optional<JsonValue> names = fields.of_kind(control_keys.at(at), JsonKind::list);
        if (!names) continue;
        controls.at(at).clear();
        for (const JsonValue name : *names) {
            if (expect_kind(name, JsonKind::text, "a key's name", fields.reporter()))
                controls.at(at).emplace_back(name.text());
        }
    }
    // Release 1 had no `give_up`, so a player may have given its default to another action.
    for (const std::vector<std::string>& taken : std::span(controls).first(controls.size() - 1)) {
        for (const std::string& name : taken) std::erase(controls.back(), name);
    }
    fields.finish();
}

std::string write_controls(const ControlNames& controls) {
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < controls.size(); ++at) {
        std::vector<std::string> names;
        for (const std::string& name : controls.at(at)) names.push_back(json_string(name));
        lines.push_back(fmt::format(R"(    "{}": [{}])", control_keys.at(at), fmt::join(names, ", ")));
    }
    return fmt::format("{{\n{}\n  }}", fmt::join(lines, ",\n"));
}

LevelRecord read_record(JsonValue object, Reporter& reporter) {
    Fields fields(object, "a level's record", reporter);
    LevelRecord record{fields.whole_number("best_ticks", 0, KeyScript::max_ticks),
                       fields.whole_number("best_assisted_ticks", 0, KeyScript::max_ticks)};
    assign(record.coins, fields.whole_number("coins", 0, static_cast<int>(max_other_parts)));
    assign(record.secrets, fields.whole_number("secrets", 0, static_cast<int>(max_other_parts)));
    assign(record.finished, fields.boolean("finished"));
    fields.finish();
    return record;
}

void merge_controls(const ControlNames& before, const ControlNames& ours, ControlNames& theirs) {
    if (ours == before) return;
    std::set<std::string> used;
    bool clash = false;
    for (std::size_t at = 0; at < ours.size(); ++at) {
        if (ours.at(at) != before.at(at)) theirs.at(at) = ours.at(at);
        for (const std::string& name : theirs.at(at)) clash = !used.insert(name).second || clash;
    }
    if (clash) theirs = ours;
}

}  // namespace

Settings merged(const Settings& before, const Settings& ours, Settings theirs) {
    const auto take = [](const auto& old_value, const auto& new_value, auto& result) {
        if (new_value != old_value) result = new_value;
    };
    for (const auto volume : {&Settings::music_volume, &Settings::effects_volume}) {
        take(before.*volume, ours.*volume, theirs.*volume);
    }
    for (const auto flag :
         {&Settings::full_screen, &Settings::show_ghost, &Settings::shake_and_flash, &Settings::rumble}) {
        take(before.*flag, ours.*flag, theirs.*flag);
    }
    take(before.assists.game_speed_percent, ours.assists.game_speed_percent, theirs.assists.game_speed_percent);
    take(before.assists.no_damage, ours.assists.no_damage, theirs.assists.no_damage);
    merge_controls(before.keyboard, ours.keyboard, theirs.keyboard);
    merge_controls(before.gamepad, ours.gamepad, theirs.gamepad);
    return theirs;
}

bool is_from_newer_version(std::string_view text, int newest) {
    Reporter ignored;
    const JsonDocument document = parse_json(text, ignored);
    const std::optional<JsonValue> root = document.root();
    const std::optional<JsonValue> format = root ? root->find("format") : std::nullopt;
    return format && format->number() > newest;
}

std::optional<Settings> read_settings(std::string_view text, Reporter& reporter) {
    return read_saved<Settings>(text, save_format, reporter, [&](Fields& fields) {
        Settings settings;
        assign(settings.music_volume, fields.whole_number("music_volume", 0, Settings::loudest));
        assign(settings.effects_volume, fields.whole_number("effects_volume", 0, Settings::loudest));
        assign(settings.full_screen, fields.boolean("full_screen"));
        assign(settings.show_ghost, fields.boolean("show_ghost"));
        assign(settings.shake_and_flash, fields.boolean("shake_and_flash"));
        assign(settings.rumble, fields.boolean("rumble"));
        if (const auto assists = fields.of_kind("assists", JsonKind::object))
            read_assists(*assists, settings.assists, reporter);
        read_controls(fields, "keyboard", settings.keyboard);
        read_controls(fields, "gamepad", settings.gamepad);
        return settings;
    });
}

std::optional<Progress> read_progress(std::string_view text, Reporter& reporter) {
    return read_saved<Progress>(text, save_format, reporter, [&](Fields& fields) {
        Progress progress;
        fields.require({"levels"});
        if (const auto levels = fields.of_kind("levels", JsonKind::object)) {
            for (const JsonValue level : *levels) {
                if (expect_kind(level, JsonKind::object, level.key(), reporter)) {
                    progress[std::string(level.key())] = read_record(level, reporter);
                }
            }
        }
        return progress;
    });
}

std::string write_settings(const Settings& settings) {
    return fmt::format(R"({{
  "format": {},
  "music_volume": {},
  "effects_volume": {},
  "full_screen": {},
  "show_ghost": {},
  "shake_and_flash": {},
  "rumble": {},
  "assists": {},
  "keyboard": {},
  "gamepad": {}
}}
)",
                       save_format, settings.music_volume, settings.effects_volume, settings.full_screen,
                       settings.show_ghost, settings.shake_and_flash, settings.rumble, write_assists(settings.assists),
                       write_controls(settings.keyboard), write_controls(settings.gamepad));
}

std::string write_progress(const Progress& progress) {
    std::vector<std::string> lines;
    for (const auto& [level, record] : progress) {
        std::string line = fmt::format("\n    {}: {{\"coins\": {}", json_string(level), record.coins);
        if (record.secrets > 0) line += fmt::format(R"(, "secrets": {})", record.secrets);
        if (!record.finished) line += R"(, "finished": false)";
        if (record.best_ticks) line += fmt::format(R"(, "best_ticks": {})", *record.best_ticks);
        if (record.best_assisted_ticks)
            line += fmt::format(R"(, "best_assisted_ticks": {})", *record.best_assisted_ticks);
        lines.push_back(line + "}");
    }
    return fmt::format("{{\n  \"format\": {},\n  \"levels\": {{{}\n  }}\n}}\n", save_format, fmt::join(lines, ","));
}

}  // namespace foothold
