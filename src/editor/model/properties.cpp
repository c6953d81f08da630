#include "editor/model/properties.hpp"

#include "editor/model/kind_edits.hpp"
#include "editor/model/link_edits.hpp"
#include "editor/model/part_edits.hpp"
#include "editor/model/text_field.hpp"
#include "level/keys.hpp"
#include "text/characters.hpp"
#include "text/fields.hpp"
#include "text/json_edits.hpp"
#include "text/json_text.hpp"

namespace foothold::editor {
namespace {

std::string_view trimmed(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    return text;
}

std::string as_typed(const JsonText& json, std::optional<JsonValue> holder, const Property& property) {
    const std::optional<JsonValue> value = holder ? holder->find(property.key) : std::nullopt;
    if (!value) return "";
    const auto typed = [&](JsonValue item) {
        // A number in quotes is an error, which must show.
        const bool is_text =
            item.is(JsonKind::text) && property.kind != PropertyKind::number && property.kind != PropertyKind::flag;
        return on_one_line(is_text ? item.text() : json.source_of(item));
    };
    const auto [first, second] = property.halves;
    if (property.kind == PropertyKind::pair && value->find(first) && value->find(second))
        return typed(*value->find(first)) + ", " + typed(*value->find(second));
    if (!value->is(JsonKind::list)) return typed(*value);
    std::string items;
    for (const JsonValue item : *value) items.append(items.empty() ? "" : ", ").append(typed(item));
    return items;
}

/// Read by the level's own parser, so that just the same spellings are numbers.
double typed_number(std::string_view key, std::string_view typed) {
    Reporter reporter;
    const JsonDocument parsed = parse_json(typed, reporter);
    if (reporter.error_count() > 0 || !parsed.root()->is(JsonKind::number) ||
        parsed.root()->end_offset() < typed.size()) {
        throw Refusal(in_backticks(key) + " must be a number, such as 16 or 0.5, but is " + in_backticks(typed));
    }
    return parsed.root()->number();
}

Length typed_coordinate(std::string_view key, std::string_view typed) {
    const double value = typed_number(key, typed);
    if (std::abs(value) > size_range.most) throw Refusal(in_backticks(key) + " is beyond the limit of 10,000,000");
    return Length::rounded(value);
}

NewJson typed_pair(const Property& property, std::string_view typed) {
    const auto [first, second] = property.halves;
    const std::size_t comma = typed.find(',');
    if (comma == std::string_view::npos) {
        throw Refusal(in_backticks(property.key) + " is " + std::string(first) + " and " + std::string(second) +
                      ", with a comma between, such as 2, 0.5");
    }
    const auto half = [&](std::string_view key, std::string_view text) {
        typed_number(property.key, text);
        return literal(key, text);
    };
    return object(property.key,
                  {half(first, trimmed(typed.substr(0, comma))), half(second, trimmed(typed.substr(comma + 1)))});
}

/// Nothing if the key is to go.
std::optional<NewJson> typed_value(const Property& property, std::string_view typed) {
    if (property.kind == PropertyKind::ids) {
        NewJson ids = list(property.key, {});
        while (!typed.empty()) {
            const std::string_view id = typed.substr(0, typed.find(','));
            if (!trimmed(id).empty()) ids.contents.push_back(quoted("", with_line_breaks(trimmed(id))));
            typed.remove_prefix(std::min(id.size() + 1, typed.size()));
        }
        return ids.contents.empty() && property.is_optional ? std::nullopt : std::optional(ids);
    }
    if (typed.empty() || (property.kind == PropertyKind::flag && typed == property.usual)) return std::nullopt;
    if (property.kind == PropertyKind::pair) return typed_pair(property, typed);
    if (property.kind == PropertyKind::number) typed_number(property.key, typed);
    if (property.kind == PropertyKind::number || property.kind == PropertyKind::flag)
        return literal(property.key, typed);
    return quoted(property.key, property.kind == PropertyKind::sign ? with_line_breaks(typed) : std::string(typed));
}

Splices with_value(const JsonText& json, JsonValue object, std::string_view key, const std::optional<NewJson>& value) {
    return value ? with_members(json, object, {*value}) : without_keys(json, object, {key});
}

/// Returns them as they are typed. Those of a faulty part are only in its text.
std::vector<std::string> lines_of(const JsonText& json, const PlacedPart& part, std::string_view key) {
    std::vector<std::string> lines;
    if (const std::optional<JsonValue> own = PartObjects(json)[part.ref].find(key)) {
        for (const JsonValue line : own->is(JsonKind::list) ? contents_of(*own) : std::vector{*own})
            lines.push_back(on_one_line(line.is(JsonKind::text) ? line.text() : json.source_of(line)));
    } else if (part.inherits(key)) {
        std::ranges::transform(std::get<Texts>(*value_given(part.named_kind->keys, key)), std::back_inserter(lines),
                               on_one_line);
    }
    return lines;
}

/// Replaces the property of a conversation with one for each line, at the end. Several parts share no lines.
void spread_lines(std::vector<Property>& properties, const Document& document, const Selection& selection) {
    const auto found = std::ranges::find(properties, PropertyKind::lines, &Property::kind);
    if (found == properties.end()) return;
    Property row{.key = found->key, .kind = found->kind, .hint = found->hint};
    properties.erase(found);
    if (selection.size() > 1) return;
    for (std::string& line : lines_of(document.json(), *document.find(*selection.begin()), row.key)) {
        properties.push_back(row);
        properties.back().value = std::move(line);
        ++row.line;
    }
    properties.push_back(row);
}

void set_line(JsonText& json, const PlacedPart& part, const Property& property, std::string_view typed) {
    write_out_key(json, part, property.key);
    const JsonValue speaker = PartObjects(json)[part.ref];
    const std::optional<JsonValue> lines = speaker.find(property.key);
    const NewJson line = quoted("", with_line_breaks(typed));
    if (!lines || !lines->is(JsonKind::list)) {
        if (!typed.empty()) json.apply(with_members(json, speaker, {list(property.key, {line})}));
    } else if (property.line < lines->size()) {
        const JsonValue old = contents_of(*lines)[property.line];
        const auto is_old = [&](JsonValue item) { return item.offset() == old.offset(); };
        json.apply(typed.empty() ? without(json, *lines, is_old) : replaced(json, old, line));
    } else if (!typed.empty()) {
        json.apply(appended(json, *lines, {line}));
    }
}

Rect with_side(Rect box, std::string_view key, Length value) {
    if (key == "x") box.x = value;
    if (key == "y") box.y = value;
    if (key == "width") box.width = value;
    if (key == "height") box.height = value;
    return box;
}

void set_ability(JsonText& json, std::string_view ability, bool on) {
    const std::optional<JsonValue> player = json.root().find("player");
    const std::optional<JsonValue> abilities = player ? player->find("abilities") : std::nullopt;
    const auto is_it = [&](JsonValue item) { return item.text() == ability; };
    const Splices removal = abilities ? without(json, *abilities, is_it) : Splices{};
    const NewJson addition = list("abilities", {quoted("", ability)});
    if (!on) {
        json.apply(removal);
    } else if (removal.empty()) {
        json.apply(player ? with_list_extended(json, *player, addition)
                          : appended(json, json.root(), {object("player", {addition})}));
    }
}

void set_level_property(JsonText& json, const Document& document, const Property& property, std::string_view typed) {
    if (property.holder == "abilities") {
        // A list of the level's own replaces the pack's, so it starts as a copy of that.
        if (const Value* of_pack = value_given(document.defaults().player, "abilities"))
            write_out_defaults(json, {.player = {{"abilities", *of_pack}}});
        return set_ability(json, property.key, typed == "true");
    }
    if (property.holder == "bounds") {
        const PlacedPart& bounds = *document.find(the_bounds);
        if (typed.empty()) return json.apply(without_keys(json, json.root(), {"bounds"}));
        return resize_part(json, bounds, with_side(bounds.box, property.key, typed_coordinate(property.key, typed)));
    }
    const std::optional<NewJson> value = typed_value(property, typed);
    if (const auto holder = property.holder.empty() ? json.root() : json.root().find(property.holder)) {
        json.apply(with_value(json, *holder, property.key, value));
    } else if (value) {
        json.apply(appended(json, json.root(), {object(property.holder, {*value})}));
    }
}

/// Takes out the keys that only the old type has, and adds those that the new one needs, such as `targets`.
template <typename Part>
void change_type(JsonText& json, const PlacedPart& part, const Part& old, std::string_view type,
                 const SharedKind& kind) {
    // The reader says where a kind of another list belongs.
    if (kind && list_of(*kind) != part.ref.kind) return;
    Part next = std::get<Part>(kind ? usual_part(*kind) : usual_part(part.ref.kind, type));
    const auto will_inherit = [&](std::string_view key) { return kind && kind->gives(key); };
    for (const KeyRow<Part>& key : keys_of<Part>()) {
        const bool is_needed = key.is_for(kind_of_thing(next)) && key.need != Need::optional && key.name != "type";
        if (is_needed && !will_inherit(key.name) && (key.needs.empty() || !part.path.empty()))
            write_out_key(json, part, key.name);
    }
    if constexpr (requires { next.travel; }) next.travel.path = Path(part.path);
    std::vector<std::string_view> going;
    std::vector<NewJson> coming;
    for (const KeyRow<Part>& key : keys_of<Part>()) {
        const bool was_there = key.is_for(kind_of_thing(old));
        if (was_there == key.is_for(kind_of_thing(next))) continue;
        const auto takes_over = [&](const KeyFacts& other) {
            return other.name == key.name && other.is_for(kind_of_thing(next)) && !is_idle(other, next);
        };
        if (was_there) {
            if (std::ranges::none_of(keys_of<Part>(), takes_over)) going.push_back(key.name);
        } else if (is_required(key, next) && !will_inherit(key.name) && !PartObjects(json)[part.ref].find(key.name)) {
            coming.push_back(member_for({key.name, key.get(next)}));
        }
    }
    json.apply(without_keys(json, PartObjects(json)[part.ref], going));
    if (!coming.empty()) json.apply(with_members(json, PartObjects(json)[part.ref], coming));
}

/// An entity that stands grows upwards, and not into the ground.
void keep_feet(JsonText& json, const Document& before, const Selection& parts) {
    const auto stands = [&](PartRef ref) {
        const std::optional<EntityType> type = from_name<EntityType>(before.find(ref)->type);
        return ref.kind == PartKind::entity && type && kind_of(*type).traits.stands;
    };
    if (std::ranges::none_of(parts, stands)) return;
    const Document after = before.with_text(json);
    const PartObjects objects(json);
    Splices splices;
    for (const PartRef ref : parts) {
        const PlacedPart* grown = after.find(ref);
        if (!stands(ref) || grown == nullptr || grown->is_faulty) continue;
        splices += shifted(json, objects[ref], {{}, before.find(ref)->box.height - grown->box.height});
    }
    json.apply(std::move(splices));
}

std::vector<Property> level_properties(const Document& document) {
    const JsonValue root = document.json().root();
    std::vector<Property> properties = keys_of_level(document.level());
    // All else of a room is its level's.
    if (document.subject().host)
        std::erase_if(properties, [](const Property& it) { return it.key != "theme" && it.holder != "bounds"; });
    for (Property& property : properties) {
        const Tuning& tuning = document.level().tuning;
        if (property.holder == "abilities") {
            property.value = key_named<Tuning>(property.key).get(tuning) == Value(true) ? "true" : "";
        } else {
            property.value =
                as_typed(document.json(), property.holder.empty() ? root : root.find(property.holder), property);
        }
    }
    return properties;
}

}  // namespace

std::string Property::cycled(int steps) const {
    if (kind == PropertyKind::flag) return shown() == "true" ? "false" : "true";
    const std::ptrdiff_t count = std::ssize(choices);
    const std::ptrdiff_t at = std::ranges::find(choices, shown()) - choices.begin();
    return std::string(choices[at == count ? 0 : static_cast<std::size_t>((at + steps % count + count) % count)]);
}

std::vector<Property> properties_of(const Document& document, const Selection& selection) {
    if (selection.empty()) return level_properties(document);
    const JsonText& json = document.json();
    const PartObjects objects(json);
    const ReadParts read = parts_as_read(document, selection);
    std::optional<std::vector<Property>> common;
    for (const PartRef ref : selection) {
        const PlacedPart& part = *document.find(ref);
        std::vector<Property> own =
            is_listed(ref) ? keys_of_part(part, read.at(ref), objects[ref]) : keys_of_spawn(part);
        for (Property& property : own) {
            property.value = as_typed(json, is_listed(ref) ? objects[ref] : json.root().find("spawn"), property);
        }
        if (!common) common = own;
        std::vector<Property> kept;
        for (Property& property : *common) {
            const auto same = std::ranges::find(own, property.key, &Property::key);
            if (same == own.end() || same->choices.data() != property.choices.data()) continue;
            property.differs = property.differs || same->shown() != property.shown();
            if (property.differs) property.value.clear();
            kept.push_back(std::move(property));
        }
        common = std::move(kept);
    }
    spread_lines(*common, document, selection);
    return *common;
}

void set_property(JsonText& json, const Document& document, const Selection& selection, const Property& property,
                  std::string_view typed) {
    if (property.kind != PropertyKind::text && property.kind != PropertyKind::sign) typed = trimmed(typed);
    if (selection.empty()) return set_level_property(json, document, property, typed);
    if (property.kind == PropertyKind::lines)
        return set_line(json, *document.find(*selection.begin()), property, typed);
    const bool is_faulty = std::ranges::any_of(selection, [&](PartRef ref) { return document.find(ref)->is_faulty; });
    if ((property.key == "x" || property.key == "y") && (!is_faulty || selection.contains(the_spawn))) {
        const Length value = typed_coordinate(property.key, typed);
        for (const PartRef ref : selection) {
            const Rect& box = document.find(ref)->box;
            move_parts(json, document, {ref}, with_side(box, property.key, value).position() - box.position());
        }
        return;
    }
    const std::optional<NewJson> value = typed_value(property, typed);
    for (const PartRef ref : property.key == "file" ? selection : Selection{}) {
        // A room has either a file or a size of its own.
        const Rect& box = document.find(ref)->box;
        const JsonValue room = PartObjects(json)[ref];
        json.apply(value ? without_keys(json, room, {"width", "height"}) : with_members(json, room, members_of(box)));
    }
    if (property.key == "id") redirect_links(json, document, selection, typed);
    if (property.key == "type") {
        for (const PartRef ref : selection) {
            const PlacedPart& part = *document.find(ref);
            std::visit([&](const auto& old) { change_type(json, part, old, typed, document.kinds().find(typed)); },
                       usual_part(ref.kind, part.type));
        }
    }
    const PartObjects objects(json);
    Splices splices;
    for (const PartRef ref : selection) splices += with_value(json, objects[ref], property.key, value);
    json.apply(std::move(splices));
    if (property.key == "height" && !is_faulty) keep_feet(json, document, selection);
}

void move_line(JsonText& json, const PlacedPart& part, const Property& line, int direction) {
    write_out_key(json, part, line.key);
    const std::optional<JsonValue> holder = PartObjects(json)[part.ref].find(line.key);
    const std::vector<JsonValue> lines =
        holder && holder->is(JsonKind::list) ? contents_of(*holder) : std::vector<JsonValue>{};
    const std::size_t upper = direction < 0 ? line.line - 1 : line.line;
    if (upper >= lines.size() || upper + 1 == lines.size()) throw Refusal("no line is there to change places with");
    json.apply(swapped(json, lines[upper], lines[upper + 1]));
}

}  // namespace foothold::editor
