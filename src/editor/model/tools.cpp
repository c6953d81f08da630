#include "editor/model/tools.hpp"

#include "editor/model/part_edits.hpp"
#include "editor/model/refusal.hpp"

namespace foothold::editor {
namespace {

/// How far to the right the path of a new moving block leads.
constexpr Length first_journey = 64_px;

constexpr Tool block(std::string_view name, std::string_view help, std::string_view type, Size size,
                     BlockVariant variant = BlockVariant::plain) {
    return {name, help, 'B', ToolKind::draw, PartKind::block, type, size, variant};
}

constexpr Tool trigger(std::string_view name, std::string_view help, std::string_view type, Size size) {
    return {name, help, 'T', ToolKind::draw, PartKind::trigger, type, size};
}

constexpr Tool entity(std::string_view name, std::string_view help, std::string_view type) {
    return {name, help, 'E', ToolKind::draw, PartKind::entity, type};
}

constexpr std::array tools{
    Tool{"Select", "Click or drag to select; Shift adds. Drag to move, or a handle to resize", 'V', ToolKind::select},
    Tool{"Spawn", "Click where the player starts", 'S', ToolKind::spawn},
    Tool{"Paint", "Drag to paint grid cells; Shift fills a box; the right button erases", 'G', ToolKind::paint},
    Tool{"Path", "Drag from a block or an enemy to add a stop; right-click a stop to remove it", 'P', ToolKind::path},
    Tool{"Link", "Drag from a switch to what it works, or from a key to a block", 'L', ToolKind::link},
    block("Block", "Drag to draw a block", "solid", {16_px, 16_px}),
    block("One-way", "Drag to draw a ledge that can be jumped through", "one_way", {48_px, 8_px}),
    block("Moving", "Drag to draw a moving block, then drag its stop", "solid", {48_px, 8_px}, BlockVariant::moving),
    block("Crumbling", "Drag to draw a block that gives way", "solid", {16_px, 16_px}, BlockVariant::crumbling),
    block("Locked", "Drag to draw a block that the last key opens", "solid", {16_px, 32_px}, BlockVariant::locked),
    trigger("Goal", "Click or drag to place the goal", "goal", {16_px, 32_px}),
    trigger("Spikes", "Click or drag to place a hazard", "hazard", {16_px, 8_px}),
    trigger("Checkpoint", "Click or drag to place a checkpoint", "checkpoint", {16_px, 32_px}),
    trigger("Ladder", "Click or drag to place a ladder", "ladder", {16_px, 48_px}),
    trigger("Door", "Click or drag to place a door, then say where it leads", "door", {16_px, 32_px}),
    trigger("Switch", "Click to place a switch, then link it to its targets", "switch", {16_px, 16_px}),
    trigger("Zone", "Click or drag to place a zone, then give it a text", "zone", {32_px, 32_px}),
    entity("Coin", "Click to place a coin", "coin"),
    entity("Key", "Click to place a key, then link it to a block", "key"),
    entity("Spring", "Click to place a spring", "spring"),
    entity("Crystal", "Click to place a crystal, which gives the dash back", "crystal"),
    entity("Walker", "Click to place an enemy that walks its ledge", "walker"),
    entity("Flyer", "Click to place an enemy that flies", "flyer"),
    entity("Saw", "Click to place a saw, which cannot be stomped", "saw"),
};

std::string id_of_last_key(const Level& level) {
    std::string id;
    for (const Entity& entity : level.entities) {
        if (entity.type == EntityType::key && !entity.link.id.empty()) id = entity.link.id;
    }
    if (id.empty()) throw Refusal("a locked block needs a key with an `id`; place the key first");
    return id;
}

std::string unused_key_id(const Level& level) {
    std::set<std::string_view> used;
    for (const Entity& entity : level.entities) used.insert(entity.link.id);
    std::string id = "key";
    for (int count = 2; used.contains(id); ++count) id = "key" + std::to_string(count);
    return id;
}

}  // namespace

std::span<const Tool> all_tools() { return tools; }

const Tool& tool_named(std::string_view name) {
    return tools.at(static_cast<std::size_t>(std::ranges::find(tools, name, &Tool::name) - tools.begin()));
}

const Tool* tool_for_shortcut(char shortcut, const Tool& current) {
    const Tool* first = nullptr;
    bool is_next = false;
    for (const Tool& tool : tools) {
        if (tool.shortcut != shortcut) continue;
        if (is_next) return &tool;
        if (first == nullptr) first = &tool;
        is_next = &tool == &current;
    }
    return first;
}

Size size_for_click(const Tool& tool, const Level& level) {
    if (tool.kind == ToolKind::spawn) return level.tuning.size();
    return tool.part == PartKind::entity ? default_entity(*from_name<EntityType>(tool.type)).box.size() : tool.size;
}

bool places_on_ground(const Tool& tool) {
    return tool.kind == ToolKind::spawn || tool.part == PartKind::trigger || tool.type == "spring" ||
           tool.type == "walker";
}

std::vector<NewJson> new_part_members(const Tool& tool, const Rect& box, const Level& level) {
    std::vector<NewJson> members = tool.part == PartKind::entity ? members_of(box.position()) : members_of(box);
    if (tool.type != "solid") {
        members.insert(tool.part == PartKind::block ? members.end() : members.begin(), quoted("type", tool.type));
    }
    if (tool.type == "switch") members.push_back(list("targets", {}));
    if (tool.type == "key") members.push_back(quoted("id", unused_key_id(level)));
    if (tool.variant == BlockVariant::crumbling) members.push_back(literal("crumble", "0.5"));
    if (tool.variant == BlockVariant::locked) members.push_back(quoted("lock", id_of_last_key(level)));
    if (tool.variant == BlockVariant::moving) {
        members.push_back(list("path", {object("", members_of(Point{box.x + first_journey, box.y}))}));
        members.push_back(literal("speed", usual_block_speed));
    }
    return members;
}

}  // namespace foothold::editor
