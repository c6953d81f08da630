#include "editor/model/tools.hpp"

#include "editor/model/part_edits.hpp"
#include "formats/grid.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {
namespace {

/// How far to the right the path of a new moving block leads.
constexpr Length first_journey = 64_px;

template <typename Type>
void add_tools(PartKind part, char shortcut, std::vector<Tool>& tools) {
    for (const KindRow& kind : kinds_of<Type>) {
        tools.push_back({kind.title, first_sentence(kind.help), shortcut, ToolKind::draw, part, kind.name, kind.size});
    }
}

std::vector<Tool> palette() {
    std::vector<Tool> tools{
        {"Select", "Click or drag to select; Shift adds. Drag to move, or a handle to resize", 'V', ToolKind::select},
        {"Spawn", "Click where the player starts", 'S', ToolKind::spawn},
        {"Paint", "Drag to paint grid cells; Shift fills a box; the right button erases", 'G', ToolKind::paint},
        {"Path", "Drag from a block, trigger or enemy to add a stop; right-click a stop to remove it", 'P',
         ToolKind::path},
        {"Link", "Drag from a switch, plate, pickup or enemy to its target, a key to a lock, a door to its exit", 'L',
         ToolKind::link},
    };
    add_tools<BlockType>(PartKind::block, 'B', tools);
    const auto add_block = [&](std::string_view name, std::string_view help, Size size, BlockVariant variant) {
        tools.push_back({name, help, 'B', ToolKind::draw, PartKind::block, "solid", size, variant});
    };
    add_block("Moving", "Drag to draw a moving block, then drag its stop", {48_px, 8_px}, BlockVariant::moving);
    add_block("Crumbling", "Drag to draw a block that gives way", {16_px, 16_px}, BlockVariant::crumbling);
    add_block("Locked", "Drag to draw a block that the last key opens, or else the next", {16_px, 32_px},
              BlockVariant::locked);
    add_block("Slope up", "Drag to draw a slope that rises to the right", {32_px, 16_px}, BlockVariant::slope_right);
    add_block("Slope down", "Drag to draw a slope that rises to the left", {32_px, 16_px}, BlockVariant::slope_left);
    add_block("Ice", "Drag to draw a block with little grip", {48_px, 16_px}, BlockVariant::ice);
    add_block("Belt", "Drag to draw a block that carries whoever stands on it", {48_px, 16_px}, BlockVariant::belt);
    add_block("Breakable", "Drag to draw a block that a rising head or a dash breaks", {16_px, 16_px},
              BlockVariant::breakable);
    add_tools<TriggerType>(PartKind::trigger, 'T', tools);
    // A zone is the default type, but the goal is the first that an author wants.
    const auto zone = tools.end() - std::ssize(kinds_of<TriggerType>);
    std::rotate(zone, zone + 1, tools.end());
    add_tools<EntityType>(PartKind::entity, 'E', tools);
    tools.push_back({"Room",
                     "Drag a room to place it; double-click to edit its file. Drag elsewhere to draw a camera area",
                     'O',
                     ToolKind::draw,
                     PartKind::room,
                     "room",
                     {480_px, 272_px}});
    return tools;
}

Tool tool_for(const SharedKind& kind) {
    Tool tool = *std::ranges::find(all_tools(), kind->type(), &Tool::type);
    tool.name = kind->name;
    tool.shortcut = 'K';
    tool.named_kind = kind;
    const Size size = std::visit([](const auto& part) { return part.box.size(); }, kind->part);
    if (size.width > Length{}) tool.size.width = size.width;
    if (size.height > Length{}) tool.size.height = size.height;
    return tool;
}

/// It has only what differs from its kind, so that a change to the kind reaches it.
template <typename Part>
std::vector<NewJson> members_beyond(const NamedKind& kind, const Part& part) {
    std::vector<NewJson> members{quoted("type", kind.name)};
    for (const KeyRow<Part>& key : keys_of<Part>()) {
        if (key.name == "type" || !key.is_for(kind_of_thing(part))) continue;
        const Value* const usual = value_given(kind.keys, key.name);
        const bool is_needed = key.need >= Need::size || is_required(key, part);
        if (usual != nullptr ? *usual != key.get(part) : is_needed)
            members.push_back(member_for({key.name, key.get(part)}));
    }
    return members;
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

void make_variant(BlockVariant variant, const Level& level, LiveBlock& block) {
    if (variant == BlockVariant::crumbling) block.crumble_ticks = standard_crumble_ticks;
    if (variant == BlockVariant::locked) block.lock = id_of_last_key(level);
    if (variant == BlockVariant::moving)
        block.travel = {Path({{block.box.x + first_journey, block.box.y}}), usual_block_speed};
    if (variant == BlockVariant::slope_right) block.slope = Side::right;
    if (variant == BlockVariant::slope_left) block.slope = Side::left;
    if (variant == BlockVariant::ice) block.grip = standard_ice_grip;
    if (variant == BlockVariant::belt) block.belt = standard_belt_speed;
    if (variant == BlockVariant::breakable) block.breakable = true;
}

}  // namespace

std::span<const Tool> all_tools() {
    static const std::vector<Tool> tools = palette();
    return tools;
}

std::vector<Tool> tools_with(const NamedKinds& kinds) {
    std::vector<Tool> tools(all_tools().begin(), all_tools().end());
    std::ranges::transform(kinds.all(), std::back_inserter(tools), tool_for);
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

std::vector<NewJson> new_part_members(const Tool& tool, const Rect& box, const Level& level) {
    auto part = tool.named_kind ? usual_part(*tool.named_kind) : usual_part(tool.part, tool.type);
    std::visit(
        [&](auto& it) { it.box = rect_at(box.position(), tool.part == PartKind::entity ? tool.size : box.size()); },
        part);
    if (auto* block = std::get_if<LiveBlock>(&part)) make_variant(tool.variant, level, *block);
    std::vector<NewJson> members;
    if (tool.named_kind) {
        members = std::visit([&](const auto& it) { return members_beyond(*tool.named_kind, it); }, part);
    } else {
        std::ranges::transform(std::visit([](const auto& it) { return keys_to_write(it); }, part),
                               std::back_inserter(members), member_for);
    }
    const bool has_id = tool.named_kind && tool.named_kind->gives("id");
    if (tool.type == "key" && !has_id) members.push_back(quoted("id", id_for_new_key(level)));
    return members;
}

}  // namespace foothold::editor
