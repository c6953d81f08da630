#include "import/build/part_maker.hpp"

#include <algorithm>
#include <sstream>

#include "import/build/enemy_habits.hpp"
#include "import/documents.hpp"
#include "level/review.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

constexpr double usual_block_speed = 60;

/// A key's name, with the other words that authors have for it.
std::string key_of(const Property& property) {
    const std::string key = as_key(property.name);
    if (key == "patrol" || key == "waypoints") return "path";
    return key == "target" ? "targets" : key;
}

/// Pairs of numbers, as in `64,0 64,-32`.
std::optional<Route> route_from_text(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream words(text);
    Route route;
    for (std::string x, y; words >> x;) {
        if (!(words >> y) || !parse_number(x) || !parse_number(y)) return std::nullopt;
        route.push_back({*parse_number(x), *parse_number(y)});
    }
    return route.empty() ? std::nullopt : std::optional(route);
}

/// Along a line from its first point; round a polygon to where it began.
Route route_along(const Outline& line) {
    Route route;
    for (std::size_t at = 1; at < line.points.size(); ++at) route.push_back(line.points[at] - line.points.front());
    if (line.filled) route.emplace_back();
    return route;
}

bool is_line(const Object& object) {
    return object.outline.points.size() > 1 && object.stamps.empty() && !is_upright_rectangle(object.outline);
}

/// What gives a thing its role or its place is not one of its keys as well.
bool may_be_key(const Property& property, const std::string& key, const Item& item) {
    const auto* text = std::get_if<std::string>(&property.value);
    if (key == "slope" && item.is_bare_shape() && text != nullptr && from_name<Side>(as_key(*text))) return true;
    // `chase: true` gives no distance, and `hop: true` no speed. Each is a habit.
    if ((key == "chase" || key == "hop") && truth_of(property) && !number_in(property)) return false;
    return !tells_role(property) && key != "type" && key != "x" && key != "y";
}

/// Other games have these keys too, and mean something else by them.
bool is_surely_ours(const Property& property, const std::string& key, Role role) {
    if (key == "path") return role == Role::hazard || role == Role::spikes || is_block(role) || is_entity(role);
    if (key == "exit") return std::holds_alternative<References>(property.value);
    return key != "duration" && key != "repeat";
}

std::vector<std::string> lines_of(std::string text) {
    std::ranges::replace(text, '|', '\n');
    std::istringstream rest(text);
    std::vector<std::string> lines;
    for (std::string line; std::getline(rest >> std::ws, line);) lines.push_back(line);
    return lines;
}

/// Its type is yet to be read.
Part blank_part(Role role) {
    if (is_block(role)) return LiveBlock{};
    return is_entity(role) ? Part(Entity{}) : Part(Trigger{});
}

}  // namespace

PartMaker::PartMaker(const SourceMap& map, const RoleAssignment& assignment, const MapFile& own, double scale,
                     KeyReader& keys)
    : map_(map), scale_(scale), keys_(keys) {
    for (const std::string_view id : switched_ids(own.parts)) targets_.emplace(id);
    std::vector<const Traits*> all;
    all.reserve(map.tiles.size() + map.layers.size());
    for (const Tile& tile : map.tiles) all.push_back(&tile.traits);
    for (const Layer& layer : map.layers) {
        all.push_back(&layer.traits);
        for (const Object& object : layer.objects) {
            all.push_back(&object.traits);
            if (!object.reference.empty()) objects_.emplace(object.reference, &object);
            ++name_counts_[object.traits.name];
        }
    }
    for (const Traits* traits : all) note_links(*traits);
    std::set<const NamedKind*> kinds;
    for (const AssignedLayer& assigned : assignment) {
        for (const Item& item : assigned.items) {
            if (item.kind && kinds.insert(item.kind.get()).second) note_links(*item.kind);
        }
    }
}

void PartMaker::note_links(const NamedKind& kind) {
    const auto note = [&](const auto& part) {
        targets_.insert(part.signal.targets.begin(), part.signal.targets.end());
        if (!map_.room.empty() && !part.link.id.empty()) targets_.insert(*part.link.id);
    };
    std::visit(note, kind.part);
}

void PartMaker::note_links(const Traits& traits) {
    for (const Property& property : traits.properties) {
        const std::string key = key_of(property);
        if (key == "id" && !map_.room.empty())
            std::ranges::copy(texts_in(property), std::inserter(targets_, targets_.end()));
        if (key != "targets" && key != "lock" && key != "exit") continue;
        if (const auto* references = std::get_if<References>(&property.value)) {
            referred_.insert(references->objects.begin(), references->objects.end());
        }
        if (key == "targets") std::ranges::copy(ids_in(property), std::inserter(targets_, targets_.end()));
    }
}

std::string PartMaker::id_of(const Object& object) const {
    if (const Property* id = find_property(object.traits, "id"); id != nullptr && !texts_in(*id).empty()) {
        const auto* text = std::get_if<std::string>(&id->value);
        return text != nullptr ? *text : texts_in(*id).front();
    }
    const std::string& name = object.traits.name;
    const bool ambiguous = name.empty() || name_counts_.at(name) > 1;
    return ambiguous && referred_.contains(object.reference) ? map_.room + "object-" + object.reference : name;
}

std::vector<std::string> PartMaker::ids_in(const Property& property) const {
    const auto* references = std::get_if<References>(&property.value);
    if (references == nullptr) return texts_in(property);
    std::vector<std::string> ids;
    for (const std::string& reference : references->objects) {
        const auto found = objects_.find(reference);
        ids.push_back(found != objects_.end() ? id_of(*found->second) : "object-" + reference);
    }
    return ids;
}

std::optional<Route> PartMaker::route_in(const Property& property, const Item& item) const {
    if (const auto* route = std::get_if<Route>(&property.value)) return *route;
    if (const auto* text = std::get_if<std::string>(&property.value)) return route_from_text(*text);
    const auto* references = std::get_if<References>(&property.value);
    if (references == nullptr) return std::nullopt;
    Route route;
    for (const std::string& reference : references->objects) {
        const auto found = objects_.find(reference);
        if (found == objects_.end()) continue;
        const Object& stop = *found->second;
        if (is_line(stop)) return route_along(stop.outline);
        if (item.object == nullptr) continue;
        route.push_back(area_around(stop.outline).position - area_around(item.object->outline).position);
    }
    return route.empty() ? std::nullopt : std::optional(route);
}

void PartMaker::add_keys(const Traits& traits, const Item& item, Role role, bool meant, std::vector<Key>& keys) const {
    for (const Property& property : traits.properties) {
        const std::string name = key_of(property);
        const auto* text = std::get_if<std::string>(&property.value);
        if (!may_be_key(property, name, item) || (!meant && !is_surely_ours(property, name, role))) continue;
        // Whoever defines a field in LDtk gets it on every entity, so an unused one is no slip.
        Key key{{name, property.value}, meant && truth_of(property) != false};
        if (name == "path" || name == "offset" || name == "push" || name == "blink") {
            const std::optional<Route> route = route_in(property, item);
            if (route) key.property.value = *route;
            if (!route && !meant) continue;
        }
        if (name == "targets") key.property.value = ids_in(property);
        if ((name == "lock" || name == "exit") && !ids_in(property).empty())
            key.property.value = ids_in(property).front();
        if (name == "lines" && text != nullptr) key.property.value = lines_of(*text);
        keys.push_back(std::move(key));
    }
}

/// These are what an object's name and shape say.
void PartMaker::add_drawn(const Item& item, Role role, std::vector<Key>& keys) const {
    if (item.object == nullptr) return;
    const Outline& outline = item.object->outline;
    if (std::string id = id_of(*item.object); !id.empty()) keys.push_back({{"id", std::move(id)}});
    if (is_entity(role) && item.is_bare_shape() && outline.filled && item.own.weight == Weight::exact) {
        keys.push_back({{"width", area_around(outline).size.x}});
        keys.push_back({{"height", area_around(outline).size.y}});
    }
    if (is_enemy(role) && !outline.filled && is_line(*item.object)) keys.push_back({{"path", route_along(outline)}});
}

void PartMaker::add_defaults(Role role, std::vector<Key>& keys) const {
    if (!is_entity(role)) return keys.push_back({{"speed", usual_block_speed * scale_}});
    const Entity usual = default_entity(entity_type_of(role));
    keys.push_back({{"width", usual.box.width.to_double() * scale_}});
    keys.push_back({{"height", usual.box.height.to_double() * scale_}});
    if (usual.travel.speed > Speed{}) keys.push_back({{"speed", usual.travel.speed.to_double() * scale_}});
}

std::optional<Part> PartMaker::make(const Item& item, const Layer& layer, Role role) {
    std::vector<Key> keys{{{"type", std::string(type_name_of(role))}}};
    add_keys(item.traits(), item, role, item.object != nullptr && item.own.weight == Weight::exact, keys);
    // A tile's shape may have a role of its own, and is then not of the tile's kind.
    const bool is_of_kind = item.kind && role == item.role;
    if (is_of_kind) add_drawn(item, role, keys);
    if (is_of_kind) add_inherited(item.kind->keys, keys);
    for (const Traits* traits : map_.lineage(layer)) add_keys(*traits, item, role, false, keys);
    if (!is_of_kind) add_drawn(item, role, keys);
    if (is_enemy(role)) add_habits(item, scale_, keys);
    add_defaults(role, keys);

    Part part = blank_part(role);
    const std::uint32_t offset = item.object != nullptr ? item.object->text_offset : layer.text_offset;
    const std::string what = "this " + std::string(is_block(role) ? "block" : name_of(role));
    if (!std::visit([&](auto& it) { return keys_.read(keys, offset, what, it); }, part)) return std::nullopt;
    const auto finish = [&]<typename Thing>(Thing& thing) {
        thing.origin = {offset};
        // These mean nothing alone, and a level that had them would be warned of it.
        for (const KeyRow<Thing>& key : keys_of<Thing>()) {
            if (key.is_for(kind_of(thing.type)) && is_idle(key, thing)) key.set(thing, key.get(usual_for(thing)));
        }
    };
    std::visit(finish, part);
    const auto* block = std::get_if<LiveBlock>(&part);
    const std::string called = lower_case(item.traits().name + item.traits().type + layer.traits.name);
    if (block != nullptr && !block->moves() &&
        (says(item.traits(), "speed") || called.find("moving") != std::string::npos))
        keys_.warn(offset,
                   "this block seems meant to move, but has no `path`, so it stands still; give it one, as in `64,0`");
    return part;
}

}  // namespace foothold::importing
