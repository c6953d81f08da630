#include "geometry/length.hpp"

#include <cstdlib>

namespace foothold {

std::string decimal_text(std::int64_t numerator, std::int64_t denominator) {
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

}  // namespace foothold
