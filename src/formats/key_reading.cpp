
#include "formats/part_readers.hpp"

// Reads any object of the format by its rows in the catalogue.

namespace foothold {
namespace {

JsonKind json_kind_of(Form form) {
    if (is_number(form)) return JsonKind::number;
    if (is_text(form)) return JsonKind::text;
    if (form == Form::flag) return JsonKind::boolean;
    return form == Form::point ? JsonKind::object : JsonKind::list;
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
    std::string fault = key.fault_in(value);
    if (fault.empty()) return value;
    reporter.error(json.offset(), std::move(fault));
    return {};
}

template <typename Thing>
bool is_read(const KeyRow<Thing>& key, const Thing& thing, Placement placement) {
    return key.is_for(kind_of_thing(thing)) && (key.need != Need::position || placement == Placement::in_list);
}

/// What can be said only once all keys are known: that one is missing, does nothing, or is doubtful.
template <typename Thing>
void review_keys(const Fields& fields, const Thing& thing, Placement placement) {
    const bool was_sound = fields.ok();
    for (const KeyRow<Thing>& key : keys_of<Thing>()) {
        if (!is_read(key, thing, placement)) continue;
        const std::optional<JsonValue> given = fields.object().find(key.name);
        if (!given && (key.need >= Need::size ? placement == Placement::in_list : is_required(key, thing))) {
            fields.require({key.name});
        }
        if (std::string doubt = given && was_sound ? doubt_about(key, thing) : ""; !doubt.empty()) {
            const bool idle = is_idle(key, thing);
            fields.reporter().add({key.refuses && !idle ? Severity::error : Severity::warning,
                                   idle ? given->key_offset() : given->offset(), std::move(doubt)});
        }
    }
}

}  // namespace

template <typename Thing>
void read_keys(Fields& fields, Thing& thing, Placement placement) {
    for (const KeyRow<Thing>& key : keys_of<Thing>()) {
        const std::optional<JsonValue> json = is_read(key, thing, placement) ? fields.any(key.name) : std::nullopt;
        if (const Value value = json ? read_value(*json, key, fields.reporter()) : Value(); value != Value()) {
            key.set(thing, value);
        }
    }
    review_keys(fields, thing, placement);
}

template void read_keys(Fields&, LiveBlock&, Placement);
template void read_keys(Fields&, Trigger&, Placement);
template void read_keys(Fields&, Entity&, Placement);
template void read_keys(Fields&, Room&, Placement);
template void read_keys(Fields&, Tuning&, Placement);
template void read_keys(Fields&, Rect&, Placement);
template void read_keys(Fields&, Size&, Placement);

std::optional<Point> read_point(JsonValue value, std::string_view what, Reporter& reporter) {
    if (!expect_kind(value, JsonKind::object, what, reporter)) return std::nullopt;
    Fields fields(value, what, reporter);
    Point point;
    read_keys(fields, point, Placement::in_list);
    const bool is_sound = fields.ok();
    fields.finish();
    return is_sound ? std::optional(point) : std::nullopt;
}

}  // namespace foothold
