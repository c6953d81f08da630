#include <algorithm>

#include "level/keys.hpp"
#include "text/characters.hpp"

namespace foothold {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

std::string did_you_mean(std::string_view word) { return "; did you mean " + in_backticks(word) + "?"; }

template <typename Thing>
bool has_key(std::string_view name) {
    return std::ranges::count(keys_of<Thing>(), name, &KeyFacts::name) > 0;
}

/// Adds who has the key, as in "a trigger of `type` `door`", if any such part does.
template <typename Part>
void add_holders(std::string_view name, std::string_view part, std::string& advice) {
    const auto& kinds = kinds_of<decltype(Part::type)>;
    std::vector<std::string_view> types;
    for (const KindRow& kind : kinds) {
        const auto is_it = [&](const KeyFacts& row) { return row.name == name && row.is_for(kind); };
        if (std::ranges::any_of(keys_of<Part>(), is_it)) types.push_back(kind.name);
    }
    if (types.empty()) return;
    advice.append(advice.empty() ? "; it is for " : ", or ").append(part);
    for (std::size_t at = 0; at < types.size() && types.size() < kinds.size(); ++at) {
        advice += (at == 0 ? " of `type` " : at + 1 < types.size() ? ", " : " or ") + in_backticks(types[at]);
    }
}

}  // namespace

std::string advice_for_level_key(std::string_view key) {
    if (has_key<Size>(key)) return "; it belongs in `bounds`, `view` or `player`";
    if (has_key<Tuning>(key)) return "; it belongs in `player`";
    if (has_key<GridKeys>(key)) return "; it belongs in `grid`";
    if (is_one_of(key, {"platforms", "walls", "solids"})) return did_you_mean("blocks");
    if (is_one_of(key, {"coins", "enemies", "items"})) return did_you_mean("entities");
    if (is_one_of(key, {"goal", "hazards", "checkpoints", "doors", "zones"})) return did_you_mean("triggers");
    if (is_one_of(key, {"tiles", "map"})) return did_you_mean("grid");
    return key == "start" ? did_you_mean("spawn") : "";
}

std::string advice_for_player_key(std::string_view key) {
    if (has_key<Point>(key) || key == "spawn") return "; the player starts at the level's `spawn`";
    if (has_key<Tuning>(key)) return R"(; write "abilities": [")" + std::string(key) + "\"]";
    return key == "speed" ? did_you_mean("run_speed") : "";
}

std::string advice_for_part_key(std::string_view key) {
    if (is_one_of(key, {"left", "top"})) return did_you_mean(key == "left" ? "x" : "y");
    if (is_one_of(key, {"one_way", "oneway", "oneWay"})) return R"(; write "type": "one_way" in a block)";
    std::string advice;
    add_holders<LiveBlock>(key, "a block", advice);
    add_holders<Trigger>(key, "a trigger", advice);
    add_holders<Entity>(key, "an entity", advice);
    return advice;
}

std::string advice_for_legend_key(std::string_view key) {
    return has_key<Point>(key) ? "; the cell gives the position, so remove it" : advice_for_part_key(key);
}

std::string advice_for_type(std::string_view type) {
    if (from_name<BlockType>(type)) return " here; move this to `blocks`";
    if (from_name<TriggerType>(type)) return " here; move this to `triggers`";
    if (from_name<EntityType>(type)) return " here; move this to `entities`";
    return is_one_of(type, {"spike", "spikes", "lava"}) ? "; use a trigger of `type` `hazard`" : "";
}

}  // namespace foothold
