// Prints the catalogue as JSON, for scripts/lib/describe_format.py.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/grid.hpp"
#include "formats/map_file.hpp"
#include "import/build/enemy_habits.hpp"
#include "import/meaning/rules.hpp"
#include "import/meaning/vocabulary.hpp"

namespace foothold {
namespace {

constexpr auto form_names = name_list("length", "speed", "acceleration", "seconds", "factor", "count", "flag", "choice",
                                      "text", "sign", "file", "texts", "point", "path", "blink", "ability", "nested");
static_assert(form_names.size() == static_cast<std::size_t>(Form::nested) + 1);
constexpr auto need_names = name_list("optional", "required", "size", "position");

template <typename Items, typename Describe>
std::string listed(const Items& items, const Describe& describe) {
    std::vector<std::string> described;
    described.reserve(items.size());
    for (const auto& item : items) described.push_back(describe(item));
    return fmt::format("[{}]", fmt::join(described, ", "));
}

/// `variants` are the thing with each of its types or presets, and nothing else given.
template <typename Thing>
std::string describe_keys(const std::vector<std::pair<std::string_view, Thing>>& variants) {
    return listed(keys_of<Thing>(), [&](const KeyRow<Thing>& key) {
        std::vector<std::string> defaults;
        for (const auto& [name, thing] : variants) {
            if (key.form != Form::ability && !key.is_for(kind_of_thing(thing))) continue;
            defaults.push_back(json_string(name) + ": " + json_of(key.get != nullptr ? key.get(thing) : Value()));
        }
        return fmt::format(
            R"({{"name": {}, "help": {}, "form": "{}", "least": {}, "most": {}, "choices": {}, "needs": {}, "need": "{}", )"
            R"("usual": {}, "defaults": {{{}}}}})",
            json_string(key.name), json_string(key.help), form_names.at(static_cast<std::size_t>(key.form)),
            key.range.least, key.range.most, listed(key.choices, json_string), json_string(key.needs),
            need_names.at(static_cast<std::size_t>(key.need)), json_string(key.usual), fmt::join(defaults, ", "));
    });
}

template <typename Thing>
std::string describe_plain() {
    return fmt::format(R"({{"keys": {}}})", describe_keys<Thing>({{"", Thing{}}}));
}

/// The row `chooser` picks the variants.
template <typename Thing>
std::string describe_variants(std::string_view chooser, std::span<const KindRow> kinds = {}) {
    std::vector<std::pair<std::string_view, Thing>> variants;
    for (const std::string_view name : key_named<Thing>(chooser).choices) {
        key_named<Thing>(chooser).set(variants.emplace_back(name, Thing{}).second, Text(name));
    }
    const std::string rows = listed(kinds, [](const KindRow& kind) {
        return fmt::format(R"({{"name": {}, "help": {}}})", json_string(kind.name), json_string(kind.help));
    });
    return fmt::format(R"({{"keys": {}, "kinds": {}}})", describe_keys(variants), rows);
}

/// As the entry of a legend that would mean the same.
std::string describe_cell(const Legend::value_type& cell) {
    std::vector<std::string> members;
    std::visit(
        [&]<typename Meaning>(const Meaning& meaning) {
            if constexpr (requires { meaning.type; }) {
                for (const WrittenKey& key : keys_to_write(meaning)) {
                    if (key.name != "x" && key.name != "y")
                        members.push_back(json_string(key.name) + ": " + json_of(key.value));
                }
            } else {
                members.push_back(fmt::format(R"("type": "{}")", std::same_as<Meaning, EmptyCell>   ? "empty"
                                                                 : std::same_as<Meaning, SpawnCell> ? "spawn"
                                                                 : std::same_as<Meaning, SlopeCell> ? "slope"
                                                                                                    : "spikes"));
            }
        },
        cell.second);
    return fmt::format("[{}, {{{}}}]", json_string(std::string(1, static_cast<char>(cell.first))),
                       fmt::join(members, ", "));
}

std::string describe_words(const importing::WordRow& row) {
    return fmt::format(R"({{"role": "{}", "weight": {}, "flag": {}, "words": "{}"}})", name_of(row.meaning.role),
                       static_cast<int>(row.meaning.weight), static_cast<int>(row.meaning.flag), row.words);
}

std::string describe_rule(const importing::RuleRow& row) {
    return fmt::format(R"({{"certainty": {}, "words": {}}})", static_cast<int>(row.certainty), json_string(row.words));
}

std::string describe_habit(const importing::HabitRow& row) {
    return fmt::format(R"({{"key": "{}", "value": "{}", "words": "{}"}})", row.key,
                       std::visit([](auto value) { return fmt::to_string(value); }, row.value), row.words);
}

}  // namespace
}  // namespace foothold

int main() {  // NOLINT(bugprone-exception-escape)
    using namespace foothold;
    fmt::print(
        R"({{"level": {}, "grid": {}, "point": {}, "blink": {}, "bounds": {}, "view": {}, "player": {}, "block": {}, "trigger": {}, )"
        R"("entity": {}, "room": {}, "cells": {}, "words": {}, "rules": {}, "habits": {}, "roles": {}, "limits": {{"blocks": {}, "triggers": {}, "entities": {}, "rooms": {}, "path": {}}}}})",
        describe_plain<Level>(), describe_plain<GridKeys>(), describe_plain<Point>(), describe_plain<Blink>(),
        describe_plain<Rect>(), describe_plain<Size>(), describe_variants<Tuning>("preset"),
        describe_variants<LiveBlock>("type", kinds_of<BlockType>),
        describe_variants<Trigger>("type", kinds_of<TriggerType>),
        describe_variants<Entity>("type", kinds_of<EntityType>), describe_plain<Room>(),
        listed(standard_legend(16_px), describe_cell), listed(importing::word_table(), describe_words),
        listed(importing::rule_table(), describe_rule), listed(importing::habit_table(), describe_habit),
        listed(map_file_roles(), json_string), max_blocks, max_other_parts, max_other_parts, max_rooms,
        max_path_points);
}
