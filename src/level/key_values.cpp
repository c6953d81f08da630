#include "level/key_values.hpp"

#include <fmt/format.h>

#include "text/characters.hpp"

namespace foothold {
namespace {

std::string spelt(std::monostate /*none*/) { return "null"; }
std::string spelt(double number) { return decimal_text(std::llround(number * 1e6), 1'000'000); }
std::string spelt(bool flag) { return flag ? "true" : "false"; }
std::string spelt(const Text& text) { return json_string(text); }
std::string spelt(const std::string& text) { return json_string(text); }
std::string spelt(Point point) {
    return fmt::format(R"({{"x": {}, "y": {}}})", to_string(point.x), to_string(point.y));
}
std::string spelt(Blink blink) {
    if (!blink) return "null";
    return fmt::format(R"({{"on": {}, "off": {}}})", json_of(Coding<Ticks>::get(blink.on_ticks)),
                       json_of(Coding<Ticks>::get(blink.off_ticks)));
}

template <typename List>
std::string spelt(const List& items) {
    std::string list;
    for (const auto& item : items) list += (list.empty() ? "" : ", ") + spelt(item);
    return "[" + list + "]";
}

}  // namespace

std::string json_of(const Value& value) {
    return std::visit([](const auto& held) { return spelt(held); }, value);
}

std::string KeyFacts::fault_in(const Value& value) const {
    const auto among_choices = [&](std::string_view word, const std::string& subject) -> std::string {
        if (choices.empty() || std::ranges::find(choices, word) != choices.end()) return {};
        const std::string advice = name == "type" ? advice_for_type(word) : "";
        return subject + " cannot be " + in_backticks(word) + (advice.empty() ? suggestion(word, choices) : advice);
    };
    if (const auto* number = std::get_if<double>(&value)) return range.fault_in(*number, name);
    if (const auto* text = std::get_if<Text>(&value)) {
        if (form != Form::file || printable(*text) == **text) return among_choices(*text, in_backticks(name));
        return in_backticks(name) + R"( has a control character, as `\n` or `\t` makes; write `/` between folders)";
    }
    if (const auto* texts = std::get_if<Texts>(&value)) {
        for (const std::string& item : *texts) {
            if (std::string fault = among_choices(item, "each of " + in_backticks(name)); !fault.empty()) return fault;
        }
    }
    const auto* path = std::get_if<Path>(&value);
    if (path == nullptr || path->size() <= max_path_points) return {};
    return in_backticks(name) + " has more than the limit of 1,024 points; use fewer";
}

template <typename Thing>
std::vector<WrittenKey> keys_to_write(const Thing& thing) {
    Thing usual = usual_for(thing);
    if constexpr (std::same_as<Thing, Tuning>) usual.preset = Tuning{}.preset;
    if constexpr (std::same_as<Thing, Entity>) {
        // A reader of what is written finds both sides, or neither.
        if (usual.box.size() != thing.box.size()) usual.box = {};
    }
    std::vector<WrittenKey> written;
    for (const KeyRow<Thing>& row : keys_of<Thing>()) {
        if (!row.is_for(kind_of_thing(thing))) continue;
        Value value = row.get(thing);
        const bool says_what_it_is = std::same_as<Thing, Trigger> && row.name == "type";
        if (says_what_it_is || row.need == Need::position || is_required(row, thing) || value != row.get(usual)) {
            written.push_back({row.name, std::move(value)});
        }
    }
    return written;
}

template std::vector<WrittenKey> keys_to_write(const LiveBlock&);
template std::vector<WrittenKey> keys_to_write(const Trigger&);
template std::vector<WrittenKey> keys_to_write(const Entity&);
template std::vector<WrittenKey> keys_to_write(const Room&);
template std::vector<WrittenKey> keys_to_write(const Tuning&);
template std::vector<WrittenKey> keys_to_write(const Rect&);
template std::vector<WrittenKey> keys_to_write(const Size&);

}  // namespace foothold
