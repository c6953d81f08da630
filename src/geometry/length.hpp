#pragma once

#include <algorithm>
#include <compare>
#include <concepts>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace foothold {

using Ticks = std::int32_t;
inline constexpr Ticks ticks_per_second = 60;

/// A whole number of 1/3,600,000 px, per tick to the power `TimePower`.
///
/// The unit is 0.001 px divided by 60 twice, so any length, speed or acceleration that is written with three
/// decimals is held exactly, and no rounding can differ between machines.
template <int TimePower>
class Quantity {
public:
    /// How many units make 1 px, 1 px/s or 1 px/s².
    static constexpr std::int64_t units_per_whole = TimePower == 0 ? 3'600'000 : TimePower == 1 ? 60'000 : 1'000;

    constexpr Quantity() = default;
    // These take only whole numbers, as they would cut a fraction off. `rounded` takes one.
    static constexpr Quantity from_units(std::integral auto units) {
        return Quantity(static_cast<std::int64_t>(units));
    }
    static constexpr Quantity whole(std::integral auto value) { return from_units(value) * units_per_whole; }
    static constexpr Quantity thousandths(std::integral auto value) {
        return from_units(value) * (units_per_whole / 1000);
    }
    /// Rounds to three decimals, halves away from zero.
    static constexpr Quantity rounded(double value) {
        const auto ten_thousandths = static_cast<std::int64_t>(value * 10'000);
        return thousandths((ten_thousandths + (value < 0 ? -5 : 5)) / 10);
    }

    [[nodiscard]] constexpr std::int64_t units() const { return units_; }
    [[nodiscard]] constexpr int sign() const { return units_ > 0 ? 1 : units_ < 0 ? -1 : 0; }
    /// In pixels and seconds. For drawing and estimates, never for the simulation.
    [[nodiscard]] constexpr double to_double() const { return static_cast<double>(units_) / units_per_whole; }

    constexpr auto operator<=>(const Quantity&) const = default;
    constexpr Quantity operator-() const { return Quantity(-units_); }
    constexpr Quantity operator+(Quantity other) const { return Quantity(units_ + other.units_); }
    constexpr Quantity operator-(Quantity other) const { return Quantity(units_ - other.units_); }
    constexpr Quantity operator*(std::integral auto factor) const {
        return Quantity(units_ * static_cast<std::int64_t>(factor));
    }
    /// Rounds towards zero, so that left and right behave alike.
    constexpr Quantity operator/(std::integral auto divisor) const {
        return Quantity(units_ / static_cast<std::int64_t>(divisor));
    }
    /// Rounds to the nearest unit. It is one IEEE operation, so it is the same on every machine.
    constexpr Quantity operator*(std::floating_point auto factor) const {
        return nearest(static_cast<double>(units_) * static_cast<double>(factor));
    }
    constexpr Quantity operator/(std::floating_point auto divisor) const {
        return nearest(static_cast<double>(units_) / static_cast<double>(divisor));
    }
    constexpr Quantity& operator*=(auto factor) { return *this = *this * factor; }
    constexpr Quantity& operator/=(auto divisor) { return *this = *this / divisor; }
    friend constexpr Quantity operator*(std::floating_point auto factor, Quantity value) { return value * factor; }
    friend constexpr Quantity operator*(std::integral auto factor, Quantity value) { return value * factor; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }

private:
    constexpr explicit Quantity(std::int64_t units) : units_(units) {}
    static constexpr Quantity nearest(double units) {
        // Doubling is exact, so no compiler can fuse this with the operation before it and round otherwise.
        const auto halves = static_cast<std::int64_t>(units * 2);
        return Quantity((halves + (halves < 0 ? -1 : 1)) / 2);
    }

    std::int64_t units_ = 0;
};

using Length = Quantity<0>;
using Speed = Quantity<1>;
using Acceleration = Quantity<2>;

/// A plain factor with three decimals.
struct Ratio {
    std::int32_t thousandths = 0;

    constexpr Ratio() = default;
    constexpr explicit Ratio(std::int32_t count) : thousandths(count) {}
    explicit Ratio(std::floating_point auto) = delete;
    constexpr auto operator<=>(const Ratio&) const = default;
};

template <int TimePower>
constexpr Quantity<TimePower> operator*(Quantity<TimePower> value, Ratio ratio) {
    return value * ratio.thousandths / 1000;
}

template <int TimePower>
constexpr Quantity<TimePower> abs(Quantity<TimePower> value) {
    return value.sign() < 0 ? -value : value;
}

/// What one tick makes of a rate: a length from a speed, a speed from an acceleration.
template <int TimePower>
constexpr Quantity<TimePower - 1> in_one_tick(Quantity<TimePower> rate) {
    return Quantity<TimePower - 1>::from_units(rate.units());
}

/// The speed that covers `distance` in one tick.
constexpr Speed per_tick(Length distance) { return Speed::from_units(distance.units()); }

constexpr Speed approach(Speed from, Speed to, Acceleration rate) {
    return from < to ? std::min(from + in_one_tick(rate), to) : std::max(from - in_one_tick(rate), to);
}

constexpr Length operator""_px(unsigned long long value) { return Length::whole(static_cast<std::int64_t>(value)); }
constexpr Length operator""_px(long double value) { return Length::whole(1) * static_cast<double>(value); }

/// The smallest length there is.
inline constexpr Length one_unit = Length::from_units(1);

/// `numerator / denominator` with up to six decimals and no trailing zeros.
inline std::string decimal_text(std::int64_t numerator, std::int64_t denominator) {
    constexpr std::int64_t million = 1'000'000;
    const std::int64_t size = std::abs(numerator);
    const std::int64_t millionths = (size % denominator * million + denominator / 2) / denominator;
    std::string text = std::to_string(size / denominator + millionths / million);
    if (millionths % million != 0) {
        text += '.' + std::to_string(million + millionths).substr(1);
        text.erase(text.find_last_not_of('0') + 1);
    }
    return numerator < 0 && text != "0" ? '-' + text : text;
}

template <int TimePower>
std::string to_string(Quantity<TimePower> value) {
    return decimal_text(value.units(), Quantity<TimePower>::units_per_whole);
}

}  // namespace foothold
