#include "level/suggestion.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

#include "level/text.hpp"

namespace foothold {
namespace {

constexpr std::size_t longest_compared = 40;
constexpr std::size_t most_listed = 40;

bool same_letter(char a, char b) {
    return std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// The Damerau-Levenshtein distance, ignoring case: two neighbours swapped are one slip.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1), above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1])) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

/// An abbreviation, such as `w` for `width`, is nearer than any slip of one letter.
std::size_t remoteness(std::string_view word, std::string_view choice) {
    if (!word.empty() && choice.starts_with(word)) return 1;
    return 2 * edit_distance(word.substr(0, longest_compared), choice.substr(0, longest_compared));
}

}  // namespace

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
    if (choices.empty()) return {};
    const std::string_view nearest =
        std::ranges::min(choices, {}, [&](std::string_view choice) { return remoteness(word, choice); });
    std::string text = "; did you mean " + in_backticks(nearest) + "?";
    if (remoteness(word, nearest) > std::max<std::size_t>(2, nearest.size() * 4 / 5) && choices.size() <= most_listed) {
        text += " The choices are";
        for (const std::string_view& choice : choices)
            text += (&choice == choices.data() ? " " : ", ") + in_backticks(choice);
    }
    return text;
}

}  // namespace foothold
