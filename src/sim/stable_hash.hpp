#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

#include "geometry/rect.hpp"

namespace foothold {

/// Hashes values, never their bytes, with the mixing step of SplitMix64. So a hash is the same on every machine, and
/// files may store it.
class StableHash {
public:
    template <typename... Values>
    explicit StableHash(const Values&... values) {
        (add(values), ...);
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

    template <typename Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number) {
        std::uint64_t mixed = (value_ ^ static_cast<std::uint64_t>(number)) + 0x9E37'79B9'7F4A'7C15U;
        mixed = (mixed ^ mixed >> 30U) * 0xBF58'476D'1CE4'E5B9U;
        mixed = (mixed ^ mixed >> 27U) * 0x94D0'49BB'1331'11EBU;
        value_ = mixed ^ mixed >> 31U;
    }
    template <typename Item>
    void add(const std::vector<Item>& items) {
        add(items.size());
        for (const Item& item : items) add(item);
    }
    void add(std::string_view text) {
        add(text.size());
        for (const char letter : text) add(static_cast<unsigned char>(letter));
    }
    void add(const StableHash& other) { add(other.value_); }
    void add(Point point) { add(StableHash(point.x.units(), point.y.units())); }
    void add(const Rect& box) { add(StableHash(box.position(), box.width.units(), box.height.units())); }

private:
    std::uint64_t value_ = 0;
};

}  // namespace foothold
