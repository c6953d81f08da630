#pragma once

#include <cmath>
#include <optional>

#include "level/keys.hpp"

// How a member of each type is a key's value, so that a row of keys.cpp need only name its member.

namespace foothold {

/// What is itself a `Value`.
template <typename Member>
struct Coding {
    static constexpr Form form = std::same_as<Member, bool>    ? Form::flag
                                 : std::same_as<Member, Texts> ? Form::texts
                                 : std::same_as<Member, Point> ? Form::point
                                 : std::same_as<Member, Path>  ? Form::path
                                 : std::same_as<Member, Blink> ? Form::blink
                                                               : Form::text;
    using Held = std::conditional_t<form == Form::text, Text, Member>;
    static Value get(const Member& member) { return Held(member); }
    static void set(Member& member, const Value& value) { member = std::get<Held>(value); }
};

template <int TimePower>
struct Coding<Quantity<TimePower>> {
    static constexpr auto form = std::array{Form::length, Form::speed, Form::acceleration}[TimePower];
    static Value get(Quantity<TimePower> member) { return member.to_double(); }
    static void set(Quantity<TimePower>& member, const Value& value) {
        member = Quantity<TimePower>::rounded(std::get<double>(value));
    }
};

template <>
struct Coding<Ticks> {
    static constexpr Form form = Form::seconds;
    /// Two decimals are just enough to be read back as the same ticks.
    static Value get(Ticks member) { return std::round(member * 100.0 / ticks_per_second) / 100; }
    /// A time that was meant to be something never rounds to nothing.
    static void set(Ticks& member, const Value& value) {
        const double seconds = std::get<double>(value);
        member = std::max(static_cast<Ticks>(std::lround(seconds * ticks_per_second)), seconds > 0 ? 1 : 0);
    }
};

template <>
struct Coding<Count> {
    static constexpr Form form = Form::count;
    static Value get(Count member) { return static_cast<double>(member.value); }
    static void set(Count& member, const Value& value) { member.value = static_cast<int>(std::get<double>(value)); }
};

template <>
struct Coding<Ratio> {
    static constexpr Form form = Form::factor;
    static Value get(Ratio member) { return member.thousandths / 1000.0; }
    static void set(Ratio& member, const Value& value) {
        member = Ratio{static_cast<int>(std::lround(std::get<double>(value) * 1000))};
    }
};

template <>
struct Coding<Theme> {
    static constexpr Form form = Form::file;
    static Value get(const Theme& member) { return Text(member.name); }
    static void set(Theme& member, const Value& value) { member = {std::get<Text>(value)}; }
};

template <typename Enum>
    requires std::is_enum_v<Enum>
struct Coding<Enum> {
    static constexpr Form form = Form::choice;
    static constexpr std::span<const std::string_view> choices = names_of<Enum>;
    static Value get(Enum member) { return Text(name_of(member)); }
    static void set(Enum& member, const Value& value) { member = *from_name<Enum>(std::get<Text>(value)); }
};

template <typename Member>
struct Coding<std::optional<Member>> : Coding<Member> {
    static Value get(const std::optional<Member>& member) { return member ? Coding<Member>::get(*member) : Value(); }
    static void set(std::optional<Member>& member, const Value& value) { Coding<Member>::set(member.emplace(), value); }
};

template <typename Thing, typename Member>
Thing owner_of(Member Thing::* /*member*/);

/// The row for the member that `Members` lead to, as in `key<&Entity::travel, &Travel::speed>`.
template <auto First, auto... Members, typename Thing = decltype(owner_of(First))>
KeyRow<Thing> key(std::string_view name, std::string_view help, KeyFacts facts = {},
                  std::type_identity_t<std::string (*)(const Thing&)> doubt = nullptr) {
    using Code = Coding<std::remove_cvref_t<decltype(((std::declval<Thing&>().*First).*....*Members))>>;
    // Of a length, a speed, an acceleration, a time and a factor.
    constexpr std::array<NumberRange, 5> ranges{{{0, 1e6}, {0, 1e9}, {0, 1e9}, {0, 3600}, {0, 10}}};
    facts.name = name;
    facts.help = help;
    if (facts.form == Form::nested) facts.form = Code::form;
    if (facts.range.most == 0 && is_number(facts.form)) facts.range = ranges.at(static_cast<std::size_t>(facts.form));
    if constexpr (Code::form == Form::choice) facts.choices = Code::choices;
    return {facts, [](const Thing& thing) { return Code::get(((thing.*First).*....*Members)); },
            [](Thing& thing, const Value& value) { Code::set(((thing.*First).*....*Members), value); }, doubt};
}

}  // namespace foothold
