#include "editor/model/property_tables.hpp"

namespace foothold::editor {
namespace {

using Kind = PropertyKind;
using Table = std::vector<Property>;

template <typename Enum>
Property choice(std::string_view key, std::string_view hint, std::string_view usual = names_of<Enum>.front()) {
    return {key, Kind::choice, hint, std::string(usual), names_of<Enum>};
}

void add(Table& keys, const Table& more) { keys.insert(keys.end(), more.begin(), more.end()); }

Table box_keys(const Rect& box) {
    return {{"x", Kind::number, "The left edge, in pixels", to_string(box.x)},
            {"y", Kind::number, "The top edge, in pixels", to_string(box.y)},
            {"width", Kind::number, "In pixels", to_string(box.width)},
            {"height", Kind::number, "In pixels", to_string(box.height)}};
}

Table timing_keys() {
    return {{"wait", Kind::number, "Seconds of rest at each end of the path", "0"},
            {"head_start", Kind::number, "Seconds of its journey that are done when the level starts", "0"}};
}

Table block_keys(bool moves) {
    Table keys{{"lock", Kind::text, "The id of the key that opens it"},
               {"crumble", Kind::number, "Seconds for which it bears the player"},
               {"return", Kind::number, "Seconds until it is back after crumbling; 0 for never", "2"}};
    if (!moves) return keys;
    keys.push_back({"speed", Kind::number, "Along its path, in pixels a second"});
    add(keys, timing_keys());
    keys.push_back(choice<Start>("start", "What it waits for before it moves"));
    return keys;
}

Table trigger_keys(TriggerType type) {
    Table keys{{"text", Kind::text, "Shown while the player is inside; \\n starts a new line"},
               {"exit_text", Kind::text, "Shown after the player leaves"}};
    if (type == TriggerType::hazard) keys.push_back(choice<Facing>("facing", "Which way its spikes point", ""));
    if (type == TriggerType::door) {
        add(keys, {{"to", Kind::text, "The level file that it leads to, relative to this one"},
                   {"automatic", Kind::flag, "Whether it is unseen, and needs no key press", "false"}});
    }
    if (type == TriggerType::lever) {
        add(keys, {{"targets", Kind::ids, "The ids of what it works, with commas between them"},
                   choice<SwitchAction>("action", "What it does to its targets"),
                   {"delay", Kind::number, "Seconds before it acts", "0"},
                   {"once", Kind::flag, "Whether it works only the first time", "false"}});
    }
    return keys;
}

Table entity_keys(const Entity& usual, bool moves) {
    if (usual.type == EntityType::spring) return {{"speed", Kind::number, "How fast it throws, in pixels a second"}};
    if (!usual.is_enemy()) return {};
    Table keys{{"speed", Kind::number, "In pixels a second", to_string(usual.travel.speed)},
               choice<Facing>("facing", "Which way it sets off if it has no path", name_of(usual.facing))};
    if (moves) add(keys, timing_keys());
    return keys;
}

}  // namespace

std::vector<Property> keys_of_part(const PlacedPart& part, std::string_view type) {
    Table keys = box_keys(part.box);
    if (!is_listed(part.ref)) return {keys[0], keys[1]};
    add(keys, {{"id", Kind::text, "The name that switches and locks know it by"},
               {"active", Kind::flag, "Whether it is there when the level starts", "true"}});
    if (part.ref.kind == PartKind::block) {
        keys.insert(keys.begin(), choice<BlockType>("type", "A one-way block stops only a fall"));
        add(keys, block_keys(!part.path.empty()));
    } else if (part.ref.kind == PartKind::trigger) {
        keys.insert(keys.begin(), choice<TriggerType>("type", "What it does when the player enters"));
        add(keys, trigger_keys(from_name<TriggerType>(type).value_or(TriggerType::zone)));
    } else {
        keys.insert(keys.begin(), choice<EntityType>("type", "What it is", ""));
        add(keys,
            entity_keys(default_entity(from_name<EntityType>(type).value_or(EntityType::coin)), !part.path.empty()));
    }
    return keys;
}

std::vector<Property> keys_of_level(const Level& level) {
    Table keys{{"name", Kind::text, "Shown when the level starts"}, choice<Theme>("theme", "The art and the music")};
    const auto add_held = [&](std::string_view holder, Table more) {
        for (Property& property : more) property.holder = holder;
        add(keys, more);
    };
    add_held("bounds", box_keys(level.bounds));
    const Tuning usual = tuning_for(level.preset);
    add_held("player", {choice<Preset>("preset", "How the player moves"),
                        {"run_speed", Kind::number, "In pixels a second", to_string(usual.run_speed)},
                        {"jump_speed", Kind::number, "In pixels a second", to_string(usual.jump_speed)},
                        {"gravity", Kind::number, "In pixels a second, each second", to_string(usual.gravity)}});
    add_held("abilities", {{"wall_jump", Kind::flag, "Whether the player can jump off walls", "false"},
                           {"dash", Kind::flag, "Whether the player can dash", "false"}});
    return keys;
}

}  // namespace foothold::editor
