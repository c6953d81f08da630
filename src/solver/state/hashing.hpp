#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <cstdint>

namespace foothold::solver {

/// Mixes numbers into 64 bits, alike on every machine.
class Hash {
public:
    template <typename... Numbers>
    constexpr Hash& add(Numbers... numbers) {
        (mix(static_cast<std::uint64_t>(numbers)), ...);
        return *this;
    }
    [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

private:
    constexpr void mix(std::uint64_t number) {
        value_ = (value_ ^ number) * 0x9E3779B97F4A7C15U + 1;
        value_ ^= value_ >> 29U;
    }

    std::uint64_t value_ = 0x2545F4914F6CDD1DU;
};

/// The keys of these tables are hashes already.
struct Unhashed {
    std::size_t operator()(std::uint64_t hash) const { return static_cast<std::size_t>(hash); }
};
using HashSet = tsl::robin_set<std::uint64_t, Unhashed>;
template <typename Value>
using HashMap = tsl::robin_map<std::uint64_t, Value, Unhashed>;

}  // namespace foothold::solver
