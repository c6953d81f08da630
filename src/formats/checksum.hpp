#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace foothold {

/// Sixteen hexadecimal digits. Saved files are named by it, so it is FNV-1a: `std::hash` may differ between builds.
inline std::string checksum_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF2'9CE4'8422'2325U;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100'0000'01B3U;
    return fmt::format("{:016x}", hash);
}

}  // namespace foothold
