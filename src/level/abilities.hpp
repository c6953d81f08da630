#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>

#include "text/names.hpp"

// The catalogue of abilities: a row for each. What they do is in `sim`.

namespace foothold {

enum class Ability : std::uint8_t { wall_jump, dash, air_jump };

struct AbilityRow {
    Ability ability{};
    /// Its sprites are called `power_NAME` and `icon_NAME`.
    std::string_view name{};
    std::string_view help{};
    /// The game shows this to a player who picks it up.
    std::string_view how_to_use{};
    /// The solver's estimates take it to lengthen a flight by this many jumps, and by this many dashes.
    int jumps = 0;
    int dashes = 0;
};

inline constexpr auto ability_rows = std::to_array<AbilityRow>({
    {.ability = Ability::wall_jump,
     .name = "wall_jump",
     .help = "Jump in the air beside a wall leaps off it. It does so whatever direction is held.",
     .how_to_use = "Wall jump! Press {jump} in the air beside a wall."},
    {.ability = Ability::dash,
     .name = "dash",
     .help = "A burst in any of eight directions. Landing refills it.",
     .how_to_use = "Dash! Press {dash} and a direction.",
     .dashes = 1},
    {.ability = Ability::air_jump,
     .name = "air_jump",
     .help = "One more jump in the air. It is refilled as the dash is.",
     .how_to_use = "Air jump! Press {jump} again in the air.",
     .jumps = 1},
});

template <>
inline constexpr auto names_of<Ability> = [] {
    std::array<std::string_view, ability_rows.size()> names;
    std::ranges::transform(ability_rows, names.begin(), &AbilityRow::name);
    return names;
}();

/// A set of abilities.
class Abilities {
public:
    constexpr Abilities() = default;
    constexpr Abilities(std::initializer_list<Ability> abilities) {
        for (const Ability ability : abilities) set(ability, true);
    }

    [[nodiscard]] constexpr bool has(Ability ability) const { return (bits_ & bit(ability)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    constexpr void set(Ability ability, bool included) {
        bits_ = static_cast<std::uint8_t>(included ? bits_ | bit(ability) : bits_ & ~bit(ability));
    }
    constexpr void add(Abilities more) { bits_ |= more.bits_; }

    [[nodiscard]] constexpr std::uint8_t bits() const { return bits_; }
    constexpr bool operator==(const Abilities&) const = default;

private:
    static constexpr unsigned bit(Ability ability) { return 1U << static_cast<unsigned>(ability); }

    std::uint8_t bits_ = 0;
};

/// Other names among `names` are ignored.
template <typename Names>
constexpr Abilities abilities_named(const Names& names) {
    Abilities named;
    for (const AbilityRow& row : ability_rows) named.set(row.ability, std::ranges::count(names, row.name) > 0);
    return named;
}

}  // namespace foothold
