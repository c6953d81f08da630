#include "editor/model/link_edits.hpp"

#include "editor/model/cell_edits.hpp"
#include "text/json_edits.hpp"

namespace foothold::editor {
namespace {

constexpr std::size_t most_link_lines = 500;

/// Calls `visit` for all that can have an id.
template <typename Visit>
void for_each_linkable(const Level& level, const Visit& visit) {
    std::ranges::for_each(level.live_blocks, visit);
    std::ranges::for_each(level.slopes, visit);
    std::ranges::for_each(level.triggers, visit);
    std::ranges::for_each(level.entities, visit);
}

/// Where a part names others.
std::vector<JsonValue> links_in(JsonValue part) {
    const std::optional<JsonValue> targets = part.find("targets");
    std::vector<JsonValue> links = targets ? contents_of(*targets) : std::vector<JsonValue>{};
    for (const std::string_view key : {"lock", "exit"}) {
        if (const std::optional<JsonValue> id = part.find(key)) links.push_back(*id);
    }
    return links;
}

Ties ties_at(const Document& document, const PartObjects& objects, PartRef ref) {
    const Grid& grid = document.grid();
    if (ref.kind == PartKind::cell) return ties_of(grid.legend.at(*grid.symbol_at(cell_of(ref))));
    Ties ties;
    if (!is_listed(ref)) return ties;
    if (const auto id = objects[ref].find("id")) ties.id = id->text();
    for (const JsonValue link : links_in(objects[ref])) ties.named.emplace_back(link.text());
    return ties;
}

/// Those that the file's own parts have, if they are `chosen`.
std::set<std::string> ids_of(const Document& document, const std::function<bool(PartRef)>& chosen) {
    const PartObjects objects(document.json());
    std::set<std::string> ids;
    for (const PlacedPart& part : document.parts()) {
        if (chosen(part.ref)) ids.insert(ties_at(document, objects, part.ref).id);
    }
    ids.erase("");
    return ids;
}

/// Whether any file of the level has the word, as an id or not.
bool is_mentioned(const Document& document, const std::string& id) {
    const auto has_it = [&](const std::string& text) { return text.find(json_string(id)) != std::string::npos; };
    return has_it(document.json().text()) || has_it(document.source().text) ||
           std::ranges::any_of(document.source().rooms, has_it, &SourceText::text);
}

/// The first from `count` on that is not `taken`, such as `gate2`.
std::string numbered(const std::string& stem, int count, const std::function<bool(const std::string&)>& taken) {
    while (taken(stem + std::to_string(count))) ++count;
    return stem + std::to_string(count);
}

/// The part's id. One that lacks it is given a new one, such as `block2`.
std::string ensure_id(JsonText& json, const Document& document, const PlacedPart& part) {
    const JsonValue object = PartObjects(json)[part.ref];
    if (const auto id = object.find("id"); id && !id->text().empty()) return std::string(id->text());
    std::string id = numbered(std::string(part.ref.kind == PartKind::block ? "block" : part.type), 1,
                              [&](const std::string& it) { return is_mentioned(document, it); });
    json.apply(with_members(json, object, {quoted("id", id)}));
    return id;
}

}  // namespace

Ties ties_of(const CellMeaning& meaning) {
    if (const auto* block = std::get_if<LiveBlock>(&meaning)) return {block->link.id, {block->lock}};
    if (const auto* entity = std::get_if<Entity>(&meaning)) return {entity->link.id, {}};
    const auto* trigger = std::get_if<Trigger>(&meaning);
    if (trigger == nullptr) return {};
    Ties ties{trigger->link.id, trigger->targets};
    ties.named.push_back(trigger->exit);
    return ties;
}

NewIds new_ids_for(const Document& target, const Document& source, const Selection& parts) {
    const std::set<std::string> held = ids_of(source, [&](PartRef ref) { return parts.contains(ref); });
    std::set<std::string> taken = ids_of(target, [](PartRef) { return true; });
    for_each_linkable(target.whole(), [&](const auto& part) { taken.insert(part.link.id); });
    const auto is_in_use = [&](const std::string& id) {
        return taken.contains(id) || held.contains(id) || is_mentioned(target, id);
    };
    const PartObjects objects(source.json());
    NewIds new_ids;
    for (const PartRef ref : parts) {
        for (const std::string& id : ties_at(source, objects, ref).named) {
            if (!held.contains(id) || !taken.contains(id) || new_ids.contains(id)) continue;
            taken.insert(new_ids[id] = numbered(id.substr(0, id.find_last_not_of("0123456789") + 1), 2, is_in_use));
        }
    }
    return new_ids;
}

Splices renamed(const JsonText& json, JsonValue part, const NewIds& new_ids) {
    std::vector<JsonValue> ids = links_in(part);
    if (const std::optional<JsonValue> own = part.find("id")) ids.push_back(*own);
    Splices splices;
    for (const JsonValue id : ids) {
        if (const auto found = new_ids.find(id.text()); found != new_ids.end())
            splices += replaced(json, id, quoted("", found->second));
    }
    return splices;
}

bool redirect_links(JsonText& json, const Document& document, const Selection& parts, std::string_view new_id) {
    const std::set<std::string> going = ids_of(document, [&](PartRef ref) { return parts.contains(ref); });
    if (going.empty()) return false;
    // A lock needs a key with its id, and an exit a trigger; a switch works anything.
    const auto lost_among = [&](const std::function<bool(const PlacedPart&)>& suits) {
        const auto stays = [&](PartRef ref) { return !parts.contains(ref) && suits(*document.find(ref)); };
        return [&, staying = ids_of(document, stays)](JsonValue link) {
            const std::string id(link.text());
            return going.contains(id) && !staying.contains(id) && id != new_id;
        };
    };
    const auto is_lost_key = lost_among([](const PlacedPart& part) { return part.type == "key"; });
    const auto is_lost_exit =
        lost_among([](const PlacedPart& it) { return from_name<TriggerType>(it.type).has_value(); });
    const auto is_lost_target = lost_among([](const PlacedPart&) { return true; });

    const PartObjects objects(json);
    Splices splices;
    const auto redirect = [&](JsonValue holder, const std::function<bool(JsonValue)>& is_lost) {
        if (new_id.empty()) splices += without(json, holder, is_lost);
        for (const JsonValue link : holder) {
            if (!new_id.empty() && is_lost(link)) splices += replaced(json, link, quoted("", new_id));
        }
    };
    for (const JsonValue block : objects.of(PartKind::block))
        redirect(block, [&](JsonValue member) { return member.key() == "lock" && is_lost_key(member); });
    for (const JsonValue trigger : objects.of(PartKind::trigger)) {
        redirect(trigger, [&](JsonValue member) { return member.key() == "exit" && is_lost_exit(member); });
        if (const std::optional<JsonValue> targets = trigger.find("targets")) redirect(*targets, is_lost_target);
    }
    json.apply(splices);
    return !splices.empty();
}

void toggle_link(JsonText& json, const Document& document, const PlacedPart& from, const PlacedPart& to) {
    // Sets the one id that `holder` has under `key`, or takes it out if it is that already.
    const auto toggle = [&](const PlacedPart& holder, std::string_view key, const PlacedPart& named) {
        const std::string id = ensure_id(json, document, named);
        const JsonValue object = PartObjects(json)[holder.ref];
        const bool linked = object.find(key) && object.find(key)->text() == id;
        json.apply(linked ? without_keys(json, object, {key}) : with_members(json, object, {quoted(key, id)}));
    };
    if (from.type == "key" && to.ref.kind == PartKind::block) {
        toggle(to, "lock", from);
    } else if (from.type == "door" && to.ref.kind == PartKind::trigger) {
        toggle(from, "exit", to);
    } else if (from.type == "switch" && is_listed(to.ref) && to.ref.kind != PartKind::room) {
        const std::string id = ensure_id(json, document, to);
        const JsonValue lever = PartObjects(json)[from.ref];
        const std::optional<JsonValue> targets = lever.find("targets");
        const Splices unlinking =
            targets ? without(json, *targets, [&](JsonValue it) { return it.text() == id; }) : Splices{};
        json.apply(unlinking.empty() ? with_list_extended(json, lever, list("targets", {quoted("", id)})) : unlinking);
    } else {
        throw Refusal(
            "drag from a switch to what it works, from a key to the block that it opens, or from a door to a trigger");
    }
}

std::vector<LinkLine> link_lines(const Level& level) {
    std::multimap<std::string_view, Rect> holders;
    std::multimap<std::string_view, Rect> keys;
    for_each_linkable(level, [&](const auto& part) {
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
