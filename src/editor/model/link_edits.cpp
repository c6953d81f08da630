#include "editor/model/link_edits.hpp"

#include "editor/model/cell_edits.hpp"
#include "editor/model/kind_edits.hpp"
#include "editor/model/read_parts.hpp"
#include "text/json_edits.hpp"

namespace foothold::editor {
namespace {

constexpr std::size_t most_link_lines = 500;

/// Calls `visit` for all that can have an id.
template <typename Visit>
void for_each_linkable(const Level& level, const Visit& visit) {
    for_each_linked_part(level, visit);
    std::ranges::for_each(level.slopes, visit);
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
    if (const SharedKind& kind = document.find(ref)->named_kind)
        ties.id = std::visit([](const auto& usual) { return usual.link.id; }, kind->part);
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
    write_out_key(json, part, "id");
    const JsonValue object = PartObjects(json)[part.ref];
    if (const auto id = object.find("id"); id && !id->text().empty()) return std::string(id->text());
    std::string id = numbered(std::string(part.ref.kind == PartKind::block ? "block" : part.type), 1,
                              [&](const std::string& it) { return is_mentioned(document, it); });
    json.apply(with_members(json, object, {quoted("id", id)}));
    return id;
}

/// The objects that may name others: the parts of the lists, and the entries of `legend` and `kinds`.
std::vector<JsonValue> link_holders(const JsonText& json) {
    const std::optional<JsonValue> grid = json.root().find("grid");
    std::vector<JsonValue> holders;
    for (const std::optional<JsonValue>& group :
         {json.root().find("blocks"), json.root().find("triggers"), json.root().find("entities"),
          json.root().find("kinds"), grid ? grid->find("legend") : std::nullopt}) {
        if (group) std::ranges::copy(contents_of(*group), std::back_inserter(holders));
    }
    std::erase_if(holders, [](JsonValue holder) { return !holder.is(JsonKind::object); });
    return holders;
}

/// Takes the `lost` ids out of the `targets` of `source`. If none is left and it can do without, the key goes too, and
/// so do the keys that need it.
Splices without_targets(const JsonText& json, JsonValue source, const std::function<bool(JsonValue)>& lost) {
    const std::optional<JsonValue> targets = source.find("targets");
    if (!targets) return {};
    const std::string_view type = source.find("type") ? source.find("type")->text() : "";
    // A switch requires the key, and without it a part of a kind would get the kind's targets.
    const bool is_optional = type.empty() || from_name<BlockType>(type) || from_name<EntityType>(type);
    if (!is_optional || targets->size() == 0 || !std::ranges::all_of(contents_of(*targets), lost))
        return without(json, *targets, lost);
    std::vector<std::string_view> going{"targets"};
    for (const KeyFacts& key : keys_of<Entity>()) {
        if (key.needs == "targets") going.push_back(key.name);
    }
    return without_keys(json, source, going);
}

void toggle_target(JsonText& json, PartRef from, const Signal& signal, const std::string& id) {
    if (!PartObjects(json)[from].find("targets") && !signal.targets.empty()) {
        // These come from its kind, and a list of its own replaces that one.
        json.apply(with_members(json, PartObjects(json)[from], {member_for({"targets", signal.targets})}));
    }
    const JsonValue source = PartObjects(json)[from];
    const Splices unlinking = without_targets(json, source, [&](JsonValue it) { return it.text() == id; });
    json.apply(unlinking.empty() ? with_list_extended(json, source, list("targets", {quoted("", id)})) : unlinking);
}

}  // namespace

Ties ties_of(const CellMeaning& meaning) {
    return std::visit(
        [](const auto& part) {
            Ties ties;
            if constexpr (requires { part.signal; }) ties = {part.link.id, part.signal.targets};
            if constexpr (requires { part.lock; }) ties.named.push_back(part.lock);
            if constexpr (requires { part.exit; }) ties.named.push_back(part.exit);
            return ties;
        },
        meaning);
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
    // A lock needs a key with its id, and an exit a trigger; a target can be anything.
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

    const auto is_lost_member = [&](JsonValue it) {
        return (it.key() == "lock" && is_lost_key(it)) || (it.key() == "exit" && is_lost_exit(it));
    };

    bool were_any = false;
    const auto change_each = [&](const std::function<Splices(JsonValue)>& change) {
        Splices splices;
        for (const JsonValue holder : link_holders(json)) splices += change(holder);
        were_any = were_any || !splices.empty();
        json.apply(std::move(splices));
    };
    if (new_id.empty()) {
        // Both may take members out of one object, so the second works on what the first has left.
        change_each([&](JsonValue holder) { return without(json, holder, is_lost_member); });
        change_each([&](JsonValue holder) { return without_targets(json, holder, is_lost_target); });
        return were_any;
    }
    change_each([&](JsonValue holder) {
        Splices splices;
        for (const JsonValue link : links_in(holder)) {
            if (link.key().empty() ? is_lost_target(link) : is_lost_member(link))
                splices += replaced(json, link, quoted("", new_id));
        }
        return splices;
    });
    return were_any;
}

void toggle_link(JsonText& json, const Document& document, const PlacedPart& from, const PlacedPart& to,
                 bool as_target) {
    // Sets the one id that `holder` has under `key`, or takes it out if it is that already.
    const auto toggle = [&](const PlacedPart& holder, std::string_view key, const PlacedPart& named) {
        const std::string id = ensure_id(json, document, named);
        const JsonValue object = PartObjects(json)[holder.ref];
        const bool linked = object.find(key) && object.find(key)->text() == id;
        json.apply(linked ? without_keys(json, object, {key}) : with_members(json, object, {quoted(key, id)}));
    };
    const ReadParts read = parts_as_read(document, {from.ref});
    const Signal* signal = read.empty() ? nullptr : signal_of(read.at(from.ref));
    const bool can_be_named = is_listed(to.ref) && to.ref.kind != PartKind::room;
    const std::optional<JsonValue> id = can_be_named ? PartObjects(json)[to.ref].find("id") : std::nullopt;
    const bool is_target = signal != nullptr && id && std::ranges::count(signal->targets, id->text()) > 0;
    if (from.type == "key" && to.ref.kind == PartKind::block && !as_target && !is_target) {
        toggle(to, "lock", from);
    } else if (from.type == "door" && to.ref.kind == PartKind::trigger) {
        toggle(from, "exit", to);
    } else if (signal != nullptr && can_be_named) {
        toggle_target(json, from.ref, *signal, ensure_id(json, document, to));
    } else {
        throw Refusal(
            "drag from a switch, a plate, a pickup, a walker, a flyer or a breakable block to what it works, from a "
            "key to the block that it opens, or from a door to a trigger");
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
    for (const Trigger& door : level.triggers) join(holders, door.exit, door.box);
    for_each_linked_part(level, [&](const auto& source) {
        if (lines.size() == most_link_lines) return;
        for (const std::string& id : source.signal.targets) join(holders, id, source.box);
    });
    return lines;
}

}  // namespace foothold::editor
