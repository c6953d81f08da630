#include "formats/misplaced_keys.hpp"

#include <algorithm>
#include <initializer_list>

#include "level/parts.hpp"
#include "level/text.hpp"
#include "level/tuning.hpp"

namespace foothold {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

std::string did_you_mean(std::string_view word) { return "; did you mean " + in_backticks(word) + "?"; }

}  // namespace

std::string advice_for_level_key(std::string_view key) {
    if (is_one_of(key, {"width", "height"})) return "; it belongs in `bounds`, `view` or `player`";
    if (is_one_of(key, {"preset", "abilities"}) || std::ranges::count(tuning_keys(), key, &TuningKey::name) > 0) {
        return "; it belongs in `player`";
    }
    if (is_one_of(key, {"rows", "cells", "columns", "legend", "cell"})) return "; it belongs in `grid`";
    if (is_one_of(key, {"platforms", "walls", "solids"})) return did_you_mean("blocks");
    if (is_one_of(key, {"coins", "enemies", "items"})) return did_you_mean("entities");
    if (is_one_of(key, {"goal", "hazards", "checkpoints", "doors", "zones"})) return did_you_mean("triggers");
    if (is_one_of(key, {"tiles", "map"})) return did_you_mean("grid");
    return key == "start" ? did_you_mean("spawn") : "";
}

std::string advice_for_player_key(std::string_view key) {
    if (is_one_of(key, {"x", "y", "spawn"})) return "; the player starts at the level's `spawn`";
    if (is_one_of(key, {"wall_jump", "dash"})) return R"(; write "abilities": [")" + std::string(key) + "\"]";
    return key == "speed" ? did_you_mean("run_speed") : "";
}

std::string advice_for_part_key(std::string_view key) {
    if (is_one_of(key, {"left", "top"})) return did_you_mean(key == "left" ? "x" : "y");
    if (is_one_of(key, {"one_way", "oneway", "oneWay"})) return R"(; write "type": "one_way" in a block)";
    if (is_one_of(key, {"targets", "action", "delay", "once"})) return "; it is for a trigger of `type` `switch`";
    if (is_one_of(key, {"to", "automatic", "offset"})) return "; it is for a trigger of `type` `door`";
    if (is_one_of(key, {"text", "exit_text"})) return "; it is for a trigger";
    if (is_one_of(key, {"path", "speed", "wait", "head_start"})) return "; it is for a block or an enemy that moves";
    if (is_one_of(key, {"lock", "crumble", "return", "start"})) return "; it is for a block";
    return key == "facing" ? "; it is for a `hazard` or an enemy" : "";
}

std::string advice_for_legend_key(std::string_view key) {
    return is_one_of(key, {"x", "y"}) ? "; the cell gives the position, so remove it" : advice_for_part_key(key);
}

std::string advice_for_type(std::string_view type) {
    if (from_name<BlockType>(type)) return " here; move this to `blocks`";
    if (from_name<TriggerType>(type)) return " here; move this to `triggers`";
    if (from_name<EntityType>(type)) return " here; move this to `entities`";
    return is_one_of(type, {"spike", "spikes", "lava"}) ? "; use a trigger of `type` `hazard`" : "";
}

}  // namespace foothold
