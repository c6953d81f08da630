#pragma once

#include <string>
#include <string_view>

namespace foothold {

/// As in "1 coin" and "2 coins". `plural` is for a noun that does not just add an s.
inline std::string counted(std::size_t count, std::string_view noun, std::string_view plural = {}) {
    const std::string number = std::to_string(count) + " ";
    if (count == 1) return number + std::string(noun);
    return number + (plural.empty() ? std::string(noun) + "s" : std::string(plural));
}

}  // namespace foothold
