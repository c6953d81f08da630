#include "editor/model/kind_edits.hpp"

#include "text/json_edits.hpp"

namespace foothold::editor {
namespace {

NewJson definition_of(const NamedKind& kind) {
    NewJson definition = object(kind.name, {});
    for (const WrittenKey& key : kind.keys) definition.contents.push_back(member_for(key));
    return definition;
}

/// Adds those of the members that the level's own object of that key lacks.
void add_missing(JsonText& json, NewJson addition) {
    const std::optional<JsonValue> existing = json.root().find(addition.key);
    if (existing && !existing->is(JsonKind::object))
        throw Refusal(in_backticks(addition.key) + " is no object; mend that in a text editor");
    std::set<std::string_view> given;
    for (const JsonValue member : existing ? contents_of(*existing) : std::vector<JsonValue>{})
        given.insert(member.key());
    std::erase_if(addition.contents, [&](const NewJson& member) { return given.contains(member.key); });
    if (addition.contents.empty()) return;
    json.apply(existing ? appended(json, *existing, addition.contents) : appended(json, json.root(), {addition}));
}

/// Whether the key says where a part is, or what it is linked to.
bool is_tie(std::string_view key) {
    return std::ranges::count(name_list("x", "y", "path", "id", "targets", "to", "exit"), key) > 0;
}

/// Whether a key of the part says what it is like.
bool belongs_in_kind(std::string_view name, const PlacedPart& part) {
    return std::visit(
        [&]<typename Part>(const Part& usual) {
            return std::ranges::any_of(keys_of<Part>(), [&](const KeyFacts& key) {
                // Every part of a moving kind gets a path of its own.
                return key.name == name && key.is_for(kind_of_thing(usual)) && !is_tie(name) &&
                       (key.needs == "path" || !is_tie(key.needs));
            });
        },
        usual_part(part.ref.kind, part.type));
}

}  // namespace

void write_out_key(JsonText& json, const PlacedPart& part, std::string_view key) {
    if (!part.inherits(key)) return;
    const JsonValue object = PartObjects(json)[part.ref];
    if (!object.find(key))
        json.apply(appended(json, object, {member_for({key, *value_given(part.named_kind->keys, key)})}));
}

void bring_kinds(JsonText& json, const NamedKinds& source, const NamedKinds& known) {
    if (source.empty()) return;
    const JsonValue root = json.root();
    const std::optional<JsonValue> grid = root.find("grid");
    NewJson definitions = tall(object("kinds", {}));
    std::set<SharedKind> seen;
    for (const std::optional<JsonValue>& parts : {root.find("blocks"), root.find("triggers"), root.find("entities"),
                                                  grid ? grid->find("legend") : std::nullopt}) {
        for (const JsonValue part : parts ? contents_of(*parts) : std::vector<JsonValue>{}) {
            const SharedKind kind = source.of_part(part);
            if (kind && kind->is_sound && !known.find(kind->name) && seen.insert(kind).second)
                definitions.contents.push_back(definition_of(*kind));
        }
    }
    if (!definitions.contents.empty()) add_missing(json, std::move(definitions));
}

void write_out_defaults(JsonText& json, const LevelDefaults& pack) {
    NewJson player = object("player", {});
    for (const WrittenKey& key : pack.player) player.contents.push_back(member_for(key));
    // Its rooms may use any of them.
    NewJson definitions = tall(object("kinds", {}));
    for (const SharedKind& kind : pack.kinds.all()) definitions.contents.push_back(definition_of(*kind));
    for (const NewJson& addition : {player, definitions}) {
        if (!addition.contents.empty()) add_missing(json, addition);
    }
}

NewJson kind_from(const JsonText& json, const PlacedPart& part, std::string_view name) {
    // It builds on no other kind, as the pack cannot use those of a level.
    NewJson entry = object(
        name, part.named_kind ? definition_of(*part.named_kind).contents : std::vector{quoted("type", part.type)});
    for (const JsonValue member : PartObjects(json)[part.ref]) {
        if (member.key() == "type" || !belongs_in_kind(member.key(), part)) continue;
        std::erase_if(entry.contents, [&](const NewJson& inherited) { return inherited.key == member.key(); });
        entry.contents.push_back(literal(member.key(), json.source_of(member)));
    }
    return entry;
}

void define_kind(JsonText& holder, NewJson entry, const SharedKind& present) {
    const std::optional<JsonValue> kinds = holder.root().find("kinds");
    const std::optional<JsonValue> old = kinds ? kinds->find(entry.key) : std::nullopt;
    if (!old) return add_missing(holder, tall(object("kinds", {entry})));
    // What stays the same is not written, so that the kind still follows any that it builds on.
    std::erase_if(entry.contents, [&](const NewJson& member) {
        const Value* const value = present ? value_given(present->keys, member.key) : nullptr;
        return value != nullptr && member_for({member.key, *value}).spelling == member.spelling;
    });
    holder.apply(with_members(holder, *old, entry.contents));
}

void adopt_kind(JsonText& json, const PlacedPart& part, const NewJson& entry) {
    json.apply(with_members(json, PartObjects(json)[part.ref], {quoted("type", entry.key)}));
    std::vector<std::string_view> going;
    for (const NewJson& member : entry.contents) {
        if (member.key != "type" && belongs_in_kind(member.key, part)) going.push_back(member.key);
    }
    json.apply(without_keys(json, PartObjects(json)[part.ref], going));
}

}  // namespace foothold::editor
