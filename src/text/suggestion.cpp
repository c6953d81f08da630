#include <algorithm>
#include <cctype>

#include "text/characters.hpp"
#include "text/diagnostic.hpp"

namespace foothold {
namespace {

constexpr std::size_t most_listed = 40;

bool same_letter(char a, char b) {
    return a == b || std::tolower(static_cast<unsigned char>(a)) == std::tolower(static_cast<unsigned char>(b));
}

/// Whether that many letters left out, added, changed or swapped make one of the other, ignoring case.
bool within_slips(std::string_view a, std::string_view b, std::size_t slips) {
    if (a.size() < b.size()) std::swap(a, b);
    if (a.size() - b.size() > slips) return false;
    const auto alike = static_cast<std::size_t>(std::ranges::mismatch(a, b, same_letter).in1 - a.begin());
    a.remove_prefix(alike);
    b.remove_prefix(alike);
    if (b.empty() || slips == 0) return b.empty();
    const auto after = [&](std::size_t of_a, std::size_t of_b) {
        return within_slips(a.substr(of_a), b.substr(of_b), slips - 1);
    };
    const bool swapped = b.size() > 1 && same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
    return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}

/// From 0 for the nearest. Any word is two slips from some short one, so short words get fewer.
bool is_near_miss(std::string_view word, std::string_view choice, std::size_t nearness) {
    constexpr std::size_t longest_compared = 60;
    word = word.substr(0, longest_compared);
    choice = choice.substr(0, longest_compared);
    const std::size_t letters = std::max(word.size(), choice.size());
    if (nearness == 0) return within_slips(word, choice, 0);
    if (nearness == 1) return !word.empty() && choice.starts_with(word);  // as `w` is short for `width`
    return nearness == 2 ? letters >= 3 && within_slips(word, choice, 1)
                         : letters >= 7 && within_slips(word, choice, 2);
}

}  // namespace

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
    for (std::size_t nearness = 0; nearness <= 3; ++nearness) {
        for (const std::string_view choice : choices) {
            if (is_near_miss(word, choice, nearness)) return "; did you mean " + in_backticks(choice) + "?";
        }
    }
    std::string text;
    for (const std::string_view choice : choices.first(choices.size() <= most_listed ? choices.size() : 0)) {
        text += (text.empty() ? "; the choices are " : ", ") + in_backticks(choice);
    }
    return text;
}

}  // namespace foothold
