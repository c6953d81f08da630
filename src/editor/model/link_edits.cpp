#include "editor/model/link_edits.hpp"

#include "text/json_edits.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {
namespace {

constexpr std::size_t most_link_lines = 500;

/// Calls `visit(kind, part)` for all that can have an id.
template <typename Visit>
void for_each_linkable(const Level& level, const Visit& visit) {
    for (const LiveBlock& block : level.live_blocks) visit(PartKind::block, block);
    for (const LiveBlock& slope : level.slopes) visit(PartKind::block, slope);
    for (const Trigger& trigger : level.triggers) visit(PartKind::trigger, trigger);
    for (const Entity& entity : level.entities) visit(PartKind::entity, entity);
}

/// The part's id. One that lacks it is given a new one, such as `block2`.
std::string ensure_id(JsonText& json, const PlacedPart& part) {
    const JsonValue object = PartObjects(json)[part.ref];
    if (const auto id = object.find("id"); id && !id->text().empty()) return std::string(id->text());
    const std::string stem(part.ref.kind == PartKind::block ? "block" : part.type);
    std::string id = stem + "1";
    for (int count = 2; json.text().find(json_string(id)) != std::string::npos; ++count)
        id = stem + std::to_string(count);
    json.apply(with_members(json, object, {quoted("id", id)}));
    return id;
}

/// Each id that is not `staying` becomes `new_id`, or goes if that is empty.
Splices retargeted(const JsonText& json, JsonValue targets, const std::set<std::string_view>& staying,
                   std::string_view new_id) {
    const auto is_lost = [&](JsonValue id) { return !staying.contains(id.text()); };
    if (new_id.empty()) return without(json, targets, is_lost);
    Splices splices;
    for (const JsonValue id : targets) {
        if (is_lost(id)) splices += replaced(json, id, quoted("", new_id));
    }
    return splices;
}

}  // namespace

bool redirect_links(JsonText& json, const Level& level, const Selection& parts, std::string_view new_id) {
    std::set<std::string_view> staying_ids{new_id};
    std::set<std::string_view> staying_keys{new_id};
    std::set<std::string_view> staying_exits{new_id, ""};
    for_each_linkable(level, [&](PartKind kind, const auto& part) {
        if (parts.contains({kind, part.origin.item})) return;
        staying_ids.insert(part.link.id);
        if (kind == PartKind::trigger) staying_exits.insert(part.link.id);
        if (name_of(part.type) == "key") staying_keys.insert(part.link.id);
    });
    staying_keys.insert("");

    const PartObjects objects(json);
    Splices splices;
    const auto redirect = [&](PartKind kind, std::string_view key, const std::set<std::string_view>& staying) {
        for (const JsonValue part : objects.of(kind)) {
            const std::optional<JsonValue> id = part.find(key);
            if (!id || staying.contains(id->text())) continue;
            splices += new_id.empty() ? without_keys(json, part, {key}) : replaced(json, *id, quoted("", new_id));
        }
    };
    redirect(PartKind::block, "lock", staying_keys);
    redirect(PartKind::trigger, "exit", staying_exits);
    for (const JsonValue trigger : objects.of(PartKind::trigger)) {
        const auto type = trigger.find("type");
        if (type && type->text() == "switch")
            splices += retargeted(json, *trigger.find("targets"), staying_ids, new_id);
    }
    json.apply(splices);
    return !splices.empty();
}

void toggle_link(JsonText& json, const PlacedPart& from, const PlacedPart& to) {
    // Sets the one id that `holder` has under `key`, or takes it out if it is that already.
    const auto toggle = [&](const PlacedPart& holder, std::string_view key, const PlacedPart& named) {
        const std::string id = ensure_id(json, named);
        const JsonValue object = PartObjects(json)[holder.ref];
        const bool linked = object.find(key) && object.find(key)->text() == id;
        json.apply(linked ? without_keys(json, object, {key}) : with_members(json, object, {quoted(key, id)}));
    };
    if (from.type == "key" && to.ref.kind == PartKind::block) {
        toggle(to, "lock", from);
    } else if (from.type == "door" && to.ref.kind == PartKind::trigger) {
        toggle(from, "exit", to);
    } else if (from.type == "switch" && is_listed(to.ref) && to.ref.kind != PartKind::room) {
        const std::string id = ensure_id(json, to);
        const JsonValue targets = *PartObjects(json)[from.ref].find("targets");
        const Splices unlinking = without(json, targets, [&](JsonValue target) { return target.text() == id; });
        json.apply(unlinking.empty() ? appended(json, targets, {quoted("", id)}) : unlinking);
    } else {
        throw Refusal(
            "drag from a switch to what it works, from a key to the block that it opens, or from a door to a trigger");
    }
}

std::vector<LinkLine> link_lines(const Level& level) {
    std::multimap<std::string_view, Rect> holders;
    std::multimap<std::string_view, Rect> keys;
    for_each_linkable(level, [&](PartKind /*kind*/, const auto& part) {
        if (part.link.id.empty()) return;
        holders.emplace(part.link.id, part.box);
        if (name_of(part.type) == "key") keys.emplace(part.link.id, part.box);
    });
    std::vector<LinkLine> lines;
    const auto join = [&](const auto& known, std::string_view id, const Rect& box) {
        for (auto [at, end] = known.equal_range(id); at != end && lines.size() < most_link_lines; ++at) {
            lines.push_back({box, at->second});
        }
    };
    for (const LiveBlock& block : level.live_blocks) join(keys, block.lock, block.box);
    for (const Trigger& lever : level.triggers) {
        for (const std::string& id : lever.targets) join(holders, id, lever.box);
        join(holders, lever.exit, lever.box);
    }
    return lines;
}

}  // namespace foothold::editor
