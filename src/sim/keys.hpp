#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

namespace foothold {

enum class Key : std::uint8_t { left, right, up, down, jump, dash, give_up };

inline constexpr std::array all_keys{Key::left, Key::right, Key::up, Key::down, Key::jump, Key::dash, Key::give_up};

/// The keys held on one tick: all the input that the simulation has, live or replayed.
class Keys {
public:
    constexpr Keys() = default;
    constexpr Keys(std::initializer_list<Key> keys) {
        for (const Key key : keys) set(key, true);
    }

    [[nodiscard]] constexpr bool has(Key key) const { return (bits_ & bit(key)) != 0; }
    constexpr void set(Key key, bool held) {
        bits_ = static_cast<std::uint8_t>(held ? bits_ | bit(key) : bits_ & ~bit(key));
    }

    /// -1, 0 or 1. Opposite keys cancel.
    [[nodiscard]] constexpr int horizontal() const { return direction(Key::left, Key::right); }
    [[nodiscard]] constexpr int vertical() const { return direction(Key::up, Key::down); }

    [[nodiscard]] constexpr std::uint8_t bits() const { return bits_; }
    constexpr bool operator==(const Keys&) const = default;

private:
    static constexpr unsigned bit(Key key) { return 1U << static_cast<unsigned>(key); }
    [[nodiscard]] constexpr int direction(Key back, Key forth) const {
        return static_cast<int>(has(forth)) - static_cast<int>(has(back));
    }

    std::uint8_t bits_ = 0;
};

}  // namespace foothold
