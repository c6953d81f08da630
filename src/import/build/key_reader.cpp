#include "import/build/key_reader.hpp"

#include <fmt/format.h>

#include "import/documents.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

constexpr std::size_t most_warnings = 20;

/// A map writes it as a pair, `on` and then `off`.
Value blink_of(Vec seconds) {
    Blink blink;
    for (const auto& [name, value] : {std::pair("on", seconds.x), std::pair("off", seconds.y)}) {
        if (!key_named<Blink>(name).fault_in(value).empty()) return {};
        key_named<Blink>(name).set(blink, value);
    }
    return blink;
}

/// None if a stop lies beyond the limits.
Value value_of(const Route& route, Form form) {
    std::vector<Point> stops;
    for (const Vec stop : route) {
        if (!(std::max(std::abs(stop.x), std::abs(stop.y)) <= coordinate_range.most)) return {};
        stops.push_back({Length::rounded(stop.x), Length::rounded(stop.y)});
    }
    if (form == Form::blink && route.size() == 1) return blink_of(route.front());
    if (form == Form::point && !stops.empty()) return stops.front();
    return form == Form::path ? Value(Path(stops)) : Value();
}

/// None if it cannot be of the key's form. Old maps have nothing but text, and LDtk writes its enums in capitals.
Value value_of(const Property& property, const KeyFacts& key) {
    if (const auto* route = std::get_if<Route>(&property.value)) return value_of(*route, key.form);
    if (const auto* flag = std::get_if<bool>(&property.value)) return key.form == Form::flag ? Value(*flag) : Value();
    const auto spelt = [&](const std::string& word) { return key.choices.empty() ? word : as_key(word); };
    std::vector<std::string> items = texts_in(property);
    const auto* text = std::get_if<std::string>(&property.value);
    const std::optional<double> number = number_in(property);
    if (key.form == Form::texts) {
        std::ranges::transform(items, items.begin(), spelt);
        return Texts(items);
    }
    if (is_text(key.form) && (text != nullptr || number)) return Text(spelt(text != nullptr ? *text : items.front()));
    if (key.form == Form::flag && text != nullptr && (*text == "true" || *text == "false")) return *text == "true";
    return is_number(key.form) && number ? Value(*number) : Value();
}

std::string_view wanted_for(Form form) {
    if (is_number(form)) return "a number";
    if (is_text(form)) return "text";
    if (form == Form::flag) return "`true` or `false`";
    if (form == Form::blink) return "the seconds on and off, as in `1,0.5`";
    return form == Form::texts ? "a list" : "pairs of numbers within the limit of 10,000,000, as in `64,0 64,-32`";
}

template <typename Thing>
std::string advice_on(const std::string& unknown, const std::vector<std::string_view>& known) {
    const std::string advice =
        std::same_as<Thing, Tuning> ? advice_for_player_key(unknown) : advice_for_legend_key(unknown);
    return advice.empty() ? suggestion(unknown, known) : advice;
}

}  // namespace

void add_inherited(const GivenKeys& inherited, std::vector<Key>& keys) {
    for (const WrittenKey& key : inherited) keys.push_back({{std::string(key.name), {}}, false, key.value});
}

std::pair<const Key*, Value> KeyReader::first_sound(const std::vector<Key>& keys, const KeyFacts& row,
                                                    std::uint32_t offset) {
    for (const Key& key : keys) {
        if (key.property.name != row.name) continue;
        if (key.inherited.index() != 0) return {&key, key.inherited};
        Value value = value_of(key.property, row);
        const std::string fault =
            value != Value() ? row.fault_in(value) : fmt::format("`{}` must be {}", row.name, wanted_for(row.form));
        if (fault.empty()) return {&key, std::move(value)};
        warn(offset, "a property is ignored: " + fault);
    }
    return {nullptr, Value()};
}

template <typename Thing>
bool KeyReader::read(const std::vector<Key>& keys, std::uint32_t offset, std::string_view what, Thing& thing) {
    std::vector<std::pair<const KeyRow<Thing>*, const Key*>> rows;
    std::vector<std::string_view> known;
    for (const KeyRow<Thing>& row : keys_of<Thing>()) {
        if (row.set == nullptr || !row.is_for(kind_of_thing(thing))) continue;
        const auto [key, value] = first_sound(keys, row, offset);
        if (key != nullptr) row.set(thing, value);
        rows.emplace_back(&row, key);
        known.push_back(row.name);
    }
    for (const Key& key : keys) {
        const std::string& name = key.property.name;
        if (!key.meant || std::ranges::count(known, name) > 0) continue;
        warn(offset, fmt::format("{} has no key {}, so it is ignored{}", what, in_backticks(name),
                                 advice_on<Thing>(name, known)));
    }
    for (const auto& [row, key] : rows) {
        const bool is_ours = key != nullptr && (key->meant || (key->inherited.index() != 0 && !is_idle(*row, thing)));
        const std::string doubt = is_ours ? doubt_about(*row, thing) : "";
        const bool is_refused = !doubt.empty() && row->refuses && !is_idle(*row, thing);
        warn(offset, (is_refused ? "this is left out: " : "") + doubt);
        if (is_refused) return false;
        if (key != nullptr || !is_required(*row, thing)) continue;
        warn(offset, fmt::format("this is left out: {} needs `{}`; add it", what, row->name));
        return false;
    }
    return true;
}

template bool KeyReader::read(const std::vector<Key>&, std::uint32_t, std::string_view, LiveBlock&);
template bool KeyReader::read(const std::vector<Key>&, std::uint32_t, std::string_view, Trigger&);
template bool KeyReader::read(const std::vector<Key>&, std::uint32_t, std::string_view, Entity&);
template bool KeyReader::read(const std::vector<Key>&, std::uint32_t, std::string_view, Tuning&);
template bool KeyReader::read(const std::vector<Key>&, std::uint32_t, std::string_view, Level&);
template bool KeyReader::read(const std::vector<Key>&, std::uint32_t, std::string_view, Rect&);
template bool KeyReader::read(const std::vector<Key>&, std::uint32_t, std::string_view, Size&);

void KeyReader::warn(std::uint32_t offset, const std::string& message) {
    if (!message.empty() && said_.size() < most_warnings && said_.insert(message).second)
        reporter_.warning(offset, message);
}

}  // namespace foothold::importing
