#include "editor/model/tools.hpp"

#include "editor/model/brushes.hpp"
#include "editor/model/part_edits.hpp"
#include "text/characters.hpp"

namespace foothold::editor {
namespace {

/// How far to the right the path of a new moving block leads.
constexpr Length first_journey = 64_px;

template <typename Type>
void add_tools(PartKind part, char shortcut, std::vector<Tool>& tools) {
    for (const KindRow& kind : kinds_of<Type>) {
        tools.push_back({.name = std::string(kind.title),
                         .help = first_sentence(kind.help),
                         .shortcut = shortcut,
                         .icon = kind.name,
                         .part = part,
                         .type = kind.name,
                         .size = kind.size,
                         .model = usual_part(part, kind.name)});
    }
}

void add_block_variants(std::vector<Tool>& tools) {
    const auto add = [&](std::string name, std::string_view help, Size size, const LiveBlock& block) {
        tools.push_back({.name = std::move(name),
                         .help = help,
                         .shortcut = 'B',
                         .icon = name_of_meaning(block),
                         .type = "solid",
                         .size = size,
                         .model = block});
    };
    add("Moving", "Drag to draw a moving block, then drag its stop", {48_px, 8_px},
        {.box = {}, .travel = {{}, usual_block_speed}});
    tools.back().icon = "moving";
    tools.back().travels = true;
    add("Crumbling", "A block that gives way", {16_px, 16_px}, {.box = {}, .crumble_ticks = standard_crumble_ticks});
    add("Locked", "A block that the last key opens, or else the next", {16_px, 32_px}, {.box = {}, .lock = "key"});
    add("Breakable", "A block that a rising head or a dash breaks", {16_px, 16_px}, {.box = {}, .breakable = true});
    add("Slope up", "A slope that rises to the right", {32_px, 16_px}, {.box = {}, .slope = Side::right});
    add("Slope down", "A slope that rises to the left", {32_px, 16_px}, {.box = {}, .slope = Side::left});
    add("Belt left", "Carries whoever stands on it to the left", {48_px, 16_px},
        {.box = {}, .belt = -standard_belt_speed});
    add("Belt", "Carries whoever stands on it to the right", {48_px, 16_px}, {.box = {}, .belt = standard_belt_speed});
    add("Ice", "A block with little grip", {48_px, 16_px}, {.box = {}, .grip = standard_ice_grip});
}

std::vector<Tool> palette() {
    std::vector<Tool> tools{
        {"Select", "Click or drag to select; Shift adds. Drag to move, or a handle to resize", 'V', ToolKind::select,
         "select"},
        {"Paint", "While this is on, the palette's parts are painted into the grid's cells", 'G', ToolKind::paint,
         "paint"},
        {"Path", "Drag from a block, trigger or enemy to add a stop; right-click removes one", 'P', ToolKind::path,
         "path"},
        {"Link", "Drag from a switch, pickup or enemy to its target, or from a key to a lock", 'L', ToolKind::link,
         "link"},
        {"Spawn", "Click where the player starts", 'S', ToolKind::spawn, "spawn"},
        {.name = "Room",
         .help = "Drag a room to place it, or double-click to edit it. Drag elsewhere for an area",
         .shortcut = 'O',
         .icon = "room",
         .part = PartKind::room,
         .type = "room",
         .size = {480_px, 272_px},
         .model = Room{}},
    };
    add_tools<BlockType>(PartKind::block, 'B', tools);
    add_block_variants(tools);
    add_tools<TriggerType>(PartKind::trigger, 'T', tools);
    // A zone is the default type, but the goal is the first that an author wants.
    const auto zone = tools.end() - std::ssize(kinds_of<TriggerType>);
    std::rotate(zone, zone + 1, tools.end());
    add_tools<EntityType>(PartKind::entity, 'E', tools);
    return tools;
}

/// Returns a tool for one of the game's own parts.
template <typename Part>
Tool own_tool(std::string name, std::string_view mark, const Part& part, const SharedKind& kind) {
    Tool tool = *std::ranges::find(all_tools(), name_of(part.type), &Tool::type);
    tool.name = std::move(name);
    append_character(tool.mark, take_character(mark));
    tool.shortcut = 'K';
    tool.named_kind = kind;
    tool.model = part;
    if (part.box.width > Length{}) tool.size.width = part.box.width;
    if (part.box.height > Length{}) tool.size.height = part.box.height;
    if constexpr (std::same_as<Part, LiveBlock>) {
        tool.travels = !part.moves() && kind && kind->gives("speed");
        tool.icon = tool.travels ? "moving" : name_of_meaning(part);
    }
    return tool;
}

Tool tool_for(const SharedKind& kind) {
    return std::visit(
        [&]<typename Part>(const Part& /*given*/) {
            return own_tool(kind->name, kind->name, std::get<Part>(usual_part(*kind)), kind);
        },
        kind->part);
}

void add_legend_tools(const Grid& grid, std::vector<Tool>& tools) {
    std::set<std::string> known;
    for (const Tool& tool : tools) {
        if (can_paint(tool)) known.insert(brush_signature(tool, grid));
    }
    for (const auto& own : grid.own_symbols) {
        if (!known.insert(brush_signature(own.first, grid)).second) continue;
        const std::string spelling = grid.spelling_of(own.first);
        const auto add = [&](const auto& part) {
            if constexpr (requires { part.box; }) {
                const std::string name = own.second ? own.second->name : std::string(kind_of_thing(part).title);
                tools.push_back(own_tool(name + " " + in_backticks(spelling), spelling, part, own.second));
            }
        };
        std::visit(add, grid.legend.at(own.first));
    }
}

template <typename Part>
std::vector<WrittenKey> keys_beyond(const NamedKind& kind, const Part& part) {
    const Part usual = std::get<Part>(usual_part(kind));
    std::vector<WrittenKey> keys{{"type", Text(kind.name)}};
    for (const KeyRow<Part>& key : keys_of<Part>()) {
        if (key.name == "type" || !key.is_for(kind_of_thing(part))) continue;
        const bool is_needed = !kind.gives(key.name) && (key.need >= Need::size || is_required(key, part));
        if (is_needed || key.get(usual) != key.get(part)) keys.push_back({key.name, key.get(part)});
    }
    return keys;
}

/// With no key yet, the id that the first will have.
std::string id_of_last_key(const Level& level) {
    std::string id = "key";
    for (const Entity& entity : level.entities) {
        if (entity.type == EntityType::key && !entity.link.id.empty()) id = entity.link.id;
    }
    return id;
}

/// That of a lock which waits for its key, or else a new one.
std::string id_for_new_key(const Level& level) {
    std::set<std::string_view> used;
    for (const Entity& entity : level.entities) used.insert(entity.link.id);
    for (const LiveBlock& block : level.live_blocks) {
        if (!block.lock.empty() && !used.contains(block.lock)) return *block.lock;
    }
    std::string id = "key";
    for (int count = 2; used.contains(id); ++count) id = "key" + std::to_string(count);
    return id;
}

}  // namespace

std::span<const Tool> all_tools() {
    static const std::vector<Tool> tools = palette();
    return tools;
}

std::vector<Tool> tools_with(const NamedKinds& kinds, const Grid& grid) {
    std::vector<Tool> tools(all_tools().begin(), all_tools().end());
    std::ranges::transform(kinds.all(), std::back_inserter(tools), tool_for);
    if (!grid.own_symbols.empty()) add_legend_tools(grid, tools);
    return tools;
}

const Tool& tool_named(std::string_view name) {
    const auto found = std::ranges::find(all_tools(), name, &Tool::name);
    if (found == all_tools().end()) throw std::out_of_range("no such tool");
    return *found;
}

const Tool* tool_for_shortcut(char shortcut, const Tool& current, std::span<const Tool> tools) {
    const Tool* first = nullptr;
    bool is_next = false;
    for (const Tool& tool : tools) {
        if (tool.shortcut != shortcut) continue;
        if (is_next) return &tool;
        if (first == nullptr) first = &tool;
        is_next = tool.is(current);
    }
    return first;
}

Size size_for_click(const Tool& tool, const Level& level) {
    return tool.kind == ToolKind::spawn ? level.tuning.size() : tool.size;
}

bool places_on_ground(const Tool& tool) {
    const std::optional<EntityType> entity = from_name<EntityType>(tool.type);
    return tool.kind == ToolKind::spawn || (tool.part == PartKind::trigger && tool.type != "wind") ||
           (entity && kind_of(*entity).traits.stands);
}

std::vector<WrittenKey> keys_for(const AnyPart& part, const SharedKind& kind) {
    return std::visit([&](const auto& it) { return kind ? keys_beyond(*kind, it) : keys_to_write(it); }, part);
}

std::vector<NewJson> new_part_members(const Tool& tool, const Rect& box, const Level& level) {
    AnyPart part = tool.model;
    std::visit(
        [&](auto& it) { it.box = rect_at(box.position(), tool.part == PartKind::entity ? tool.size : box.size()); },
        part);
    if (auto* block = std::get_if<LiveBlock>(&part)) {
        if (tool.travels) block->travel.path = Path({{box.x + first_journey, box.y}});
        if (tool.is(tool_named("Locked"))) block->lock = id_of_last_key(level);
    }
    auto* const key = tool.type == "key" ? std::get_if<Entity>(&part) : nullptr;
    if (key != nullptr && key->link.id.empty()) key->link.id = id_for_new_key(level);
    std::vector<NewJson> members;
    std::ranges::transform(keys_for(part, tool.named_kind), std::back_inserter(members), member_for);
    return members;
}

}  // namespace foothold::editor
