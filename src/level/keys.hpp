#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "level/level.hpp"
#include "text/characters.hpp"
#include "text/fields.hpp"

// The catalogue of keys. The readers, the writer, the fingerprint, the editor and the advice walk its rows, and the
// schema and the manual's tables are made from them.

namespace foothold {

enum class Form : std::uint8_t {
    // Numbers, by their unit.
    length,
    speed,
    acceleration,
    seconds,
    factor,
    count,

    flag,
    /// One of `choices`.
    choice,
    text,
    /// Text that the game draws.
    sign,
    file,
    /// A list of texts, out of `choices` if it has any.
    texts,
    point,
    path,
    blink,
    /// A flag that is set by being among the `abilities`.
    ability,
    /// An object or a list that has a reader of its own.
    nested,
};

constexpr bool is_number(Form form) { return form <= Form::count; }
constexpr bool is_text(Form form) { return form >= Form::choice && form <= Form::file; }

/// A key's value as a file has it: numbers are in pixels and seconds. The first is for none.
using Value = std::variant<std::monostate, double, bool, Text, Texts, Point, Path, Blink>;

/// As JSON, on one line.
std::string json_of(const Value& value);

enum class Need : std::uint8_t {
    optional,
    /// Required whenever it does anything.
    required,
    /// Required in a list. In a legend, the cell stands in for it.
    size,
    /// Required in a list, and unknown in a legend.
    position,
};

/// How a key counts in the fingerprint.
enum class Play : std::uint8_t {
    /// By name, when it is not the default, so that the fingerprints of older levels stay.
    affects,
    never,
    /// By its place in `sim/fingerprint.cpp`, as in release 1.
    pinned,
};

struct KeyFacts {
    std::string_view name{};
    /// Its first sentence is the editor's hint.
    std::string_view help{};
    // These three follow from the member's type, unless they are given.
    Form form = Form::nested;
    NumberRange range{};
    std::span<const std::string_view> choices{};
    /// Only this kind has it, or only those with this trait.
    std::string_view of{};
    bool KindTraits::* having = nullptr;
    /// The key without which it does nothing.
    std::string_view needs{};
    /// Whether it is also of use to a part that has only `blink`.
    bool serves_blink = false;
    Need need = Need::optional;
    Play play = Play::affects;
    /// Its default in words, where that is not one value.
    std::string_view usual{};
    /// Whether its row's `doubt` is an error.
    bool refuses = false;
    /// Whether a thing in a map that has it, and no role otherwise, is of its kind.
    bool tells_kind = false;

    [[nodiscard]] bool is_for(const KindRow& kind) const {
        return form != Form::ability && (of.empty() || of == kind.name) && (having == nullptr || kind.traits.*having);
    }
    /// Why it cannot have a value of the right form, or nothing.
    [[nodiscard]] std::string fault_in(const Value& value) const;
};

template <typename Thing>
struct KeyRow : KeyFacts {
    // Null if it has a reader of its own.
    Value (*get)(const Thing&) = nullptr;
    void (*set)(Thing&, const Value&) = nullptr;
    /// A warning about a value that is allowed, but is probably not what was meant.
    std::string (*doubt)(const Thing&) = nullptr;
};

/// What a level's `grid` has.
struct GridKeys {};

template <typename Thing>
using KeyRows = std::vector<KeyRow<Thing>>;

/// In the order in which they are written. A key that decides the defaults of others comes before them.
template <typename Thing>
const KeyRows<Thing>& keys_of();
// clang-format off
template <> const KeyRows<Level>& keys_of();
template <> const KeyRows<GridKeys>& keys_of();
template <> const KeyRows<Tuning>& keys_of();
template <> const KeyRows<LiveBlock>& keys_of();
template <> const KeyRows<Trigger>& keys_of();
template <> const KeyRows<Entity>& keys_of();
template <> const KeyRows<Room>& keys_of();
template <> const KeyRows<Rect>& keys_of();
template <> const KeyRows<Size>& keys_of();
template <> const KeyRows<Point>& keys_of();
template <> const KeyRows<Blink>& keys_of();
// clang-format on

template <typename Thing>
const KeyRow<Thing>& key_named(std::string_view name) {
    return *std::ranges::find(keys_of<Thing>(), name, &KeyFacts::name);
}

/// A blank one for what has no `type`.
template <typename Thing>
const KindRow& kind_of_thing(const Thing& thing) {
    static constexpr KindRow blank;
    if constexpr (requires { thing.type; }) return kind_of(thing.type);
    return blank;
}

/// What `thing` would be if it gave only its `type` or its `preset`.
template <typename Thing>
Thing usual_for(const Thing& thing) {
    if constexpr (std::same_as<Thing, Entity>) return default_entity(thing.type);
    if constexpr (std::same_as<Thing, Tuning>) return tuning_for(thing.preset);
    return {};
}

/// Whether `key` does nothing in `thing`, for lack of the key that it needs.
template <typename Thing>
bool is_idle(const KeyFacts& key, const Thing& thing) {
    if (key.needs.empty() || (key.needs == "path" && kind_of_thing(thing).traits.patrols())) return false;
    if constexpr (requires { thing.blink; }) {
        if (thing.blink && key.serves_blink) return false;
    }
    const KeyRow<Thing>& needed = key_named<Thing>(key.needs);
    return needed.get(thing) == needed.get(usual_for(thing));
}

template <typename Thing>
bool is_required(const KeyFacts& key, const Thing& thing) {
    return key.need == Need::required && !is_idle(key, thing);
}

/// The warning that a key which is given deserves, or nothing.
template <typename Thing>
std::string doubt_about(const KeyRow<Thing>& key, const Thing& thing) {
    if (is_idle(key, thing)) {
        return in_backticks(key.name) + " does nothing without " + (key.needs == "path" ? "a " : "") +
               in_backticks(key.needs) + "; add that, or remove this";
    }
    return key.doubt != nullptr ? key.doubt(thing) : "";
}

struct WrittenKey {
    std::string_view name;
    Value value;
};

/// The keys that a list must give for `thing`: all but those at their defaults.
template <typename Thing>
std::vector<WrittenKey> keys_to_write(const Thing& thing);

/// The same feel for a world `factor` times as large: lengths, speeds and accelerations grow, times stay.
Tuning scaled(Tuning tuning, double factor);

// Where a key or a type belongs, when it is spelt right but stands in the wrong object, or is another program's word.
// Each returns the end of a message, or nothing if the nearest spelling is the best advice.
std::string advice_for_level_key(std::string_view key);
std::string advice_for_player_key(std::string_view key);
std::string advice_for_part_key(std::string_view key);
std::string advice_for_legend_key(std::string_view key);
/// For a `type` that its list does not have.
std::string advice_for_type(std::string_view type);

}  // namespace foothold
