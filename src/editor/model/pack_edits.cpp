#include "editor/model/pack_edits.hpp"

#include "editor/model/placed_part.hpp"
#include "editor/model/references.hpp"
#include "editor/model/text_field.hpp"
#include "text/file_source.hpp"
#include "text/json_edits.hpp"

namespace foothold::editor {
namespace {

std::vector<JsonValue> items_of(const JsonText& pack, std::string_view key) {
    const std::optional<JsonValue> items = pack.root().find(key);
    return items && items->is(JsonKind::list) ? contents_of(*items) : std::vector<JsonValue>{};
}

/// The reader takes `a.json`, `./a.json` and `.\a.json` for one level.
bool is_same_level(std::string_view one, std::string_view other) {
    return is_same_file(resolve_relative({}, one), resolve_relative({}, other));
}

/// Takes the chosen items out of the pack's list or object `key`, and the key itself if none is left.
void remove_from(JsonText& pack, std::string_view key, const std::function<bool(JsonValue)>& chosen) {
    const std::optional<JsonValue> container = pack.root().find(key);
    const std::vector<JsonValue> items = container ? contents_of(*container) : std::vector<JsonValue>{};
    if (!container || std::ranges::none_of(items, chosen)) return;
    pack.apply(std::ranges::all_of(items, chosen) ? without_keys(pack, pack.root(), {key})
                                                  : without(pack, *container, chosen));
}

std::optional<JsonValue> price_in(const JsonText& pack, std::string_view level) {
    const std::optional<JsonValue> bonus = pack.root().find("bonus");
    if (!bonus || !bonus->is(JsonKind::object)) return std::nullopt;
    for (const JsonValue price : *bonus) {
        if (is_same_level(price.key(), level)) return price;
    }
    return std::nullopt;
}

void remove_price(JsonText& pack, const std::string& level) {
    remove_from(pack, "bonus", [&](JsonValue price) { return is_same_level(price.key(), level); });
}

/// The one that starts with the level at `index`, which need not exist.
std::optional<JsonValue> world_at(const JsonText& pack, std::size_t index) {
    const std::vector<JsonValue> levels = items_of(pack, "levels");
    if (index >= levels.size()) return std::nullopt;
    for (const JsonValue world : items_of(pack, "worlds")) {
        const std::optional<JsonValue> first = world.find("first");
        if (first && is_same_level(first->text(), levels[index].text())) return world;
    }
    return std::nullopt;
}

/// Makes the world that starts at `from`, if any, start with the level at `to`.
Splices restarted(const JsonText& pack, std::size_t from, std::size_t to) {
    const std::optional<JsonValue> world = world_at(pack, from);
    if (!world) return {};
    return with_members(pack, *world, {quoted("first", items_of(pack, "levels").at(to).text())});
}

Splices without_item(const JsonText& pack, JsonValue list, JsonValue item) {
    return without(pack, list, [&](JsonValue it) { return it.offset() == item.offset(); });
}

/// The places on the pack's map, if there is one for each level. They keep their order whatever the levels do.
std::optional<JsonValue> map_stops(const JsonText& pack) {
    const std::optional<JsonValue> map = pack.root().find("map");
    const std::optional<JsonValue> stops = map ? map->find("stops") : std::nullopt;
    return stops && stops->size() > 0 && stops->size() == items_of(pack, "levels").size() ? stops : std::nullopt;
}

bool is_alone_in_world(const JsonText& pack, std::size_t index) {
    return world_at(pack, index) && (world_at(pack, index + 1) || index + 1 == items_of(pack, "levels").size());
}

}  // namespace

JsonText blank_pack(std::string_view name) {
    return JsonText("{\n  \"format\": 1,\n  \"name\": " + json_string(name) + ",\n  \"levels\": []\n}\n");
}

void give_id(JsonText& pack, std::string_view id, std::string_view former_id) {
    pack.apply(with_members(pack, pack.root(), {quoted("id", id)}));
    if (!former_id.empty()) pack.apply(with_members(pack, pack.root(), {quoted("former_id", former_id)}));
}

std::vector<PackEntry> entries_of(const JsonText& pack) {
    std::vector<PackEntry> entries;
    for (const JsonValue level : items_of(pack, "levels")) {
        const std::optional<JsonValue> world = world_at(pack, entries.size());
        PackEntry& entry = entries.emplace_back(PackEntry{std::string(level.text())});
        if (world) entry.world = world->find("name") ? world->find("name")->text() : "";
        if (const std::optional<JsonValue> price = price_in(pack, entry.path)) entry.price = pack.source_of(*price);
    }
    return entries;
}

void add_level(JsonText& pack, std::string_view path) {
    for (const JsonValue level : items_of(pack, "levels")) {
        if (is_same_level(level.text(), path)) throw Refusal(in_backticks(path) + " is in the pack already");
    }
    if (const std::optional<JsonValue> stops = map_stops(pack)) {
        const JsonValue last = contents_of(*stops).back();
        const Point beside{written_length(last, "x") + 16_px, written_length(last, "y")};
        pack.apply(appended(pack, *stops, {object("", members_of(beside))}));
    }
    pack.apply(with_list_extended(pack, pack.root(), tall(list("levels", {quoted("", path)}))));
}

void take_level_out(JsonText& pack, std::size_t index) {
    const std::vector<JsonValue> levels = items_of(pack, "levels");
    if (levels.size() == 1) throw Refusal("a pack needs a level; add another first");
    const std::string path(levels.at(index).text());
    const auto names_it = [&](JsonValue value) { return is_same_level(value.text(), path); };
    const bool stays_listed = std::ranges::count_if(levels, names_it) > 1;
    Splices splices = without_item(pack, *pack.root().find("levels"), levels[index]);
    if (!stays_listed && !is_alone_in_world(pack, index)) splices += restarted(pack, index, index + 1);
    if (const auto stops = map_stops(pack)) splices += without_item(pack, *stops, contents_of(*stops)[index]);
    pack.apply(std::move(splices));
    if (stays_listed) return;
    remove_from(pack, "worlds", [&](JsonValue world) {
        const std::optional<JsonValue> first = world.find("first");
        return first && names_it(*first);
    });
    remove_price(pack, path);
}

void set_price(JsonText& pack, std::size_t index, int coins) {
    const std::string path = entries_of(pack).at(index).path;
    if (coins == 0) return remove_price(pack, path);
    if (index == 0) throw Refusal("the first level is always open");
    const std::optional<JsonValue> bonus = pack.root().find("bonus");
    const std::optional<JsonValue> old = price_in(pack, path);
    const NewJson price = literal(old ? old->key() : path, std::to_string(coins));
    pack.apply(bonus && bonus->is(JsonKind::object) ? with_members(pack, *bonus, {price})
                                                    : with_members(pack, pack.root(), {object("bonus", {price})}));
}

std::size_t move_level(JsonText& pack, std::size_t index, int direction) {
    const std::vector<JsonValue> levels = items_of(pack, "levels");
    const std::size_t other = direction < 0 ? index - 1 : index + 1;
    if (other >= levels.size()) return index;
    const std::size_t later = std::max(index, other);
    if (world_at(pack, later) && !is_alone_in_world(pack, index)) {
        pack.apply(restarted(pack, later, direction < 0 ? index + 1 : index));
        return index;
    }
    Splices splices = swapped(pack, levels[index], levels[other]);
    splices += restarted(pack, index, other);
    splices += restarted(pack, other, index);
    pack.apply(std::move(splices));
    return other;
}

void name_world(JsonText& pack, std::size_t index, std::string_view name) {
    if (const std::optional<JsonValue> world = world_at(pack, index))
        return pack.apply(name.empty() ? without_item(pack, *pack.root().find("worlds"), *world)
                                       : with_members(pack, *world, {quoted("name", name)}));
    if (name.empty()) return;
    const NewJson world = object("", {quoted("name", name), quoted("first", entries_of(pack).at(index).path)});
    pack.apply(with_list_extended(pack, pack.root(), tall(list("worlds", {world}))));
}

std::string pack_text(const JsonText& pack, std::string_view key) {
    const std::optional<JsonValue> value = pack.root().find(key);
    return value ? on_one_line(value->text()) : "";
}

void set_pack_text(JsonText& pack, std::string_view key, std::string_view typed) {
    pack.apply(typed.empty() ? without_keys(pack, pack.root(), {key})
                             : with_members(pack, pack.root(), {quoted(key, with_line_breaks(typed))}));
}

}  // namespace foothold::editor
