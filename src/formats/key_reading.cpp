
#include "formats/part_readers.hpp"

// Reads any object of the format by its rows in the catalogue.

namespace foothold {
namespace {

JsonKind json_kind_of(Form form) {
    if (is_number(form)) return JsonKind::number;
    if (is_text(form)) return JsonKind::text;
    if (form == Form::flag) return JsonKind::boolean;
    return form == Form::point || form == Form::blink ? JsonKind::object : JsonKind::list;
}

Value read_texts(JsonValue list, const KeyFacts& key, Reporter& reporter) {
    const std::string item_name = "each of " + in_backticks(key.name);
    std::vector<std::string> texts;
    for (const JsonValue item : list) {
        if (key.choices.empty() ? expect_kind(item, JsonKind::text, item_name, reporter)
                                : read_choice(item, item_name, key.choices, reporter).has_value()) {
            texts.emplace_back(item.text());
        }
    }
    return Texts(std::move(texts));
}

Value read_path(JsonValue list, Reporter& reporter) {
    std::vector<Point> stops;
    for (const JsonValue item : list) {
        if (const std::optional<Point> stop = read_point(item, "a point of `path`", reporter)) stops.push_back(*stop);
    }
    return Path(std::move(stops));
}

template <typename Thing>
std::optional<Thing> read_object(JsonValue value, std::string_view what, Reporter& reporter) {
    if (!expect_kind(value, JsonKind::object, what, reporter)) return std::nullopt;
    Fields fields(value, what, reporter);
    Thing thing;
    read_keys(fields, thing, Placement::in_list);
    const bool is_sound = fields.ok();
    fields.finish();
    return is_sound ? std::optional(thing) : std::nullopt;
}

/// None, having reported why, if it is faulty.
Value read_value(JsonValue json, const KeyFacts& key, Reporter& reporter) {
    if (!expect_kind(json, json_kind_of(key.form), key.name, reporter)) return {};
    Value value;
    if (is_number(key.form)) value = json.number();
    if (is_text(key.form)) value = Text(json.text());
    if (key.form == Form::flag) value = json.boolean();
    if (key.form == Form::texts) value = read_texts(json, key, reporter);
    if (key.form == Form::path) value = read_path(json, reporter);
    if (key.form == Form::point) assign(value, read_point(json, key.name, reporter));
    if (key.form == Form::blink) assign(value, read_object<Blink>(json, key.name, reporter));
    std::string fault = key.fault_in(value);
    if (fault.empty()) return value;
    reporter.error(json.offset(), std::move(fault));
    return {};
}

template <typename Thing>
bool is_read(const KeyRow<Thing>& key, const Thing& thing, Placement placement) {
    return key.is_for(kind_of_thing(thing)) && (key.need != Need::position || placement == Placement::in_list);
}

template <typename Thing>
bool must_be_given(const KeyRow<Thing>& key, const Thing& thing, Placement placement) {
    if (placement == Placement::in_kinds) return false;
    return key.need >= Need::size ? placement == Placement::in_list : is_required(key, thing);
}

/// What can be said only once all keys are known: that one is missing, does nothing, or is doubtful.
template <typename Thing>
void review_keys(const Fields& fields, const Thing& thing, Placement placement, const GivenKeys& inherited) {
    const bool was_sound = fields.ok();
    for (const KeyRow<Thing>& key : keys_of<Thing>()) {
        if (!is_read(key, thing, placement)) continue;
        const std::optional<JsonValue> given = fields.object().find(key.name);
        if (!given && value_given(inherited, key.name) == nullptr) {
            if (must_be_given(key, thing, placement)) fields.require({key.name});
            continue;
        }
        // An inherited key has had its warning where it is written.
        std::string doubt = was_sound && (given || key.refuses) ? doubt_about(key, thing) : "";
        if (doubt.empty()) continue;
        const bool idle = is_idle(key, thing);
        if (key.refuses && !idle) {
            fields.reporter().error(given.value_or(fields.object()).offset(), std::move(doubt));
        } else if (given && (!idle || placement != Placement::in_kinds)) {
            // A kind may give a `speed` for those of its parts that have a `path`.
            fields.reporter().warning(idle ? given->key_offset() : given->offset(), std::move(doubt));
        }
    }
}

}  // namespace

template <typename Thing>
void read_keys(Fields& fields, Thing& thing, Placement placement, const GivenKeys& inherited) {
    for (const KeyRow<Thing>& key : keys_of<Thing>()) {
        if (!is_read(key, thing, placement)) continue;
        const std::optional<JsonValue> json = fields.any(key.name);
        const Value* const usual = value_given(inherited, key.name);
        if (usual != nullptr && (!json || key.name == "type")) {
            key.set(thing, *usual);
        } else if (const Value value = json ? read_value(*json, key, fields.reporter()) : Value(); value != Value()) {
            key.set(thing, value);
        }
    }
    review_keys(fields, thing, placement, inherited);
}

template void read_keys(Fields&, LiveBlock&, Placement, const GivenKeys&);
template void read_keys(Fields&, Trigger&, Placement, const GivenKeys&);
template void read_keys(Fields&, Entity&, Placement, const GivenKeys&);
template void read_keys(Fields&, Room&, Placement, const GivenKeys&);
template void read_keys(Fields&, Tuning&, Placement, const GivenKeys&);
template void read_keys(Fields&, Rect&, Placement, const GivenKeys&);
template void read_keys(Fields&, Size&, Placement, const GivenKeys&);

std::optional<Point> read_point(JsonValue value, std::string_view what, Reporter& reporter) {
    return read_object<Point>(value, what, reporter);
}

}  // namespace foothold
