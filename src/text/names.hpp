#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace foothold {

/// What an enum's values are called in files, in the enum's order. Each enum specialises it beside its definition.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> names_of{};

template <typename... Words>
constexpr std::array<std::string_view, sizeof...(Words)> name_list(Words... words) {
    return {words...};
}

template <typename Enum>
constexpr std::string_view name_of(Enum value) {
    return names_of<Enum>.at(static_cast<std::size_t>(value));
}

template <typename Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
    for (std::size_t at = 0; at < names_of<Enum>.size(); ++at) {
        if (names_of<Enum>[at] == name) return static_cast<Enum>(at);
    }
    return std::nullopt;
}

}  // namespace foothold
