#include "text/wording.hpp"

#include <algorithm>
#include <set>

namespace foothold {
namespace {

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool is_small(char letter) { return letter >= 'a' && letter <= 'z'; }
bool is_beyond_ascii(char letter) { return static_cast<unsigned char>(letter) > 127; }

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = is_capital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
    return lower;
}

std::vector<std::string> words_of(std::string_view name) {
    constexpr std::size_t longest_name = 200;
    name = name.substr(0, longest_name);
    const std::string lower = lower_case(name);
    std::vector<std::string> words;
    bool in_word = false;
    for (std::size_t at = 0; at < name.size(); ++at) {
        // A capital starts a word after a small letter, as in `oneWay`, or before one, as in `BGWalls`.
        const bool before_small = at + 1 < name.size() && is_small(name[at + 1]);
        if (in_word && is_capital(name[at]) && (is_small(name[at - 1]) || before_small)) in_word = false;
        const bool is_letter = is_small(lower[at]) || is_beyond_ascii(lower[at]);
        if (is_letter && !in_word) words.emplace_back();
        if (is_letter) words.back() += lower[at];
        in_word = is_letter;
    }
    return words;
}

std::string as_key(std::string_view name) {
    std::string key;
    for (const std::string& word : words_of(name)) key += (key.empty() ? "" : "_") + word;
    // `text2` is not `text`.
    return key + std::string(name.substr(name.find_last_not_of("0123456789") + 1));
}

std::string as_flag(std::string_view option, std::string_view value) {
    const std::string flag = std::string(option) + (value.starts_with('-') ? "=" : " ");
    const auto plain = [](char letter) {
        return is_small(letter) || is_capital(letter) || is_beyond_ascii(letter) ||
               std::string_view("0123456789_-./:").find(letter) != std::string_view::npos;
    };
    if (!value.empty() && std::ranges::all_of(value, plain)) return flag + std::string(value);
    if (value.find_first_of("\"$`\\!") == std::string_view::npos) return flag + '"' + std::string(value) + '"';
    std::string quoted;
    for (const char letter : value) quoted += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    return flag + "'" + quoted + "'";
}

std::string listed(const std::vector<std::string>& items, std::size_t most) {
    std::set<std::string_view> seen;
    std::string text;
    for (const std::string& item : items) {
        if (seen.insert(item).second && seen.size() <= most) text += (text.empty() ? "" : ", ") + item;
    }
    return seen.size() > most ? text + " and " + std::to_string(seen.size() - most) + " more" : text;
}

}  // namespace foothold
