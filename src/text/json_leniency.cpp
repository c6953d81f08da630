#include "text/json_leniency.hpp"

#include <algorithm>
#include <functional>
#include <span>

namespace foothold {
namespace {

constexpr std::size_t not_found = std::string_view::npos;

bool ends_line(char symbol) { return symbol == '\n' || symbol == '\r'; }

/// The first place from `at` on that is not in a string. `clear` is an earlier such place, outside comments too.
std::size_t outside_strings(std::string_view text, std::size_t clear, std::size_t at) {
    // No string goes on past the end of its line.
    std::size_t next = at;
    while (next > clear && !ends_line(text[next - 1])) --next;
    while (next < at) next = text[next] == '"' ? end_of_string(text, next) : next + 1;
    return next;
}

void blank_comments(std::string& text) {
    for (std::size_t clear = 0, slash = text.find('/'); slash != not_found; slash = text.find('/', clear)) {
        clear = outside_strings(text, clear, slash);
        if (clear != slash) continue;
        clear = end_of_comment(text, slash);
        if (clear == slash) return;
        std::ranges::replace_if(std::span(text).subspan(slash, clear - slash), std::not_fn(ends_line), ' ');
    }
}

/// The last place before `at` that is not blank.
std::size_t previous_symbol(std::string_view text, std::size_t at) {
    while (at-- > 0) {
        if (text[at] != ' ' && text[at] != '\t' && !ends_line(text[at])) return at;
    }
    return not_found;
}

void blank_commas_before(char closer, std::string& text) {
    std::size_t clear = 0;
    for (std::size_t at = text.find(closer); at != not_found; at = text.find(closer, std::max(at + 1, clear))) {
        const std::size_t comma = previous_symbol(text, at);
        if (comma == not_found || text[comma] != ',') continue;
        clear = outside_strings(text, clear, comma);
        const std::size_t before = previous_symbol(text, comma);
        const bool follows_value = before != not_found && std::string_view("[{,:").find(text[before]) == not_found;
        if (clear == comma && follows_value) text[comma] = ' ';
    }
}

}  // namespace

std::size_t end_of_comment(std::string_view text, std::size_t at) {
    if (text.substr(at, 2) == "//") {
        const auto rest = text.substr(at);
        return at + static_cast<std::size_t>(std::ranges::find_if(rest, ends_line) - rest.begin());
    }
    const std::size_t close = text.substr(at, 2) == "/*" ? text.find("*/", at + 2) : not_found;
    return close == not_found ? at : close + 2;
}

std::size_t end_of_string(std::string_view text, std::size_t quote) {
    for (std::size_t at = quote + 1; at < text.size(); ++at) {
        if (text[at] == '"') return at + 1;
        if (ends_line(text[at])) return at;
        if (text[at] == '\\') ++at;
    }
    return text.size();
}

std::size_t end_of_number(std::string_view text, std::size_t at) {
    const auto pass = [&](char one, char other) {
        const bool found = at < text.size() && (text[at] == one || text[at] == other);
        if (found) ++at;
        return found;
    };
    const auto pass_digits = [&] {
        while (at < text.size() && text[at] >= '0' && text[at] <= '9') ++at;
    };
    pass('-', '-');
    if (!pass('0', '0')) pass_digits();
    if (pass('.', '.')) pass_digits();
    if (pass('e', 'E')) {
        pass('+', '-');
        pass_digits();
    }
    return at;
}

std::string blank_comments_and_trailing_commas(std::string_view text) {
    // Jumping to the few places that matter is many times as fast as reading every token.
    std::string strict(text);
    blank_comments(strict);
    for (const char closer : {']', '}'}) blank_commas_before(closer, strict);
    return strict;
}

std::optional<std::size_t> skim_to_item(std::string_view text, std::string_view key, std::size_t index) {
    const std::string strict = blank_comments_and_trailing_commas(text);
    const std::string quoted_key = '"' + std::string(key) + '"';
    int depth = 0;
    bool wanted = false;
    std::size_t commas = 0;
    for (std::size_t at = 0; at < strict.size(); at = strict[at] == '"' ? end_of_string(strict, at) : at + 1) {
        const char symbol = strict[at];
        if (symbol == '"' && depth == 1) wanted = std::string_view(strict).substr(at).starts_with(quoted_key);
        if (symbol == '{' && depth == 1) wanted = false;
        if (symbol == '{' || symbol == '[') ++depth;
        if (symbol == '}' || symbol == ']') --depth;
        if (symbol == ',' && depth == 2 && wanted && ++commas == index) {
            return std::min(strict.find_first_not_of(" \t\r\n", at + 1), strict.size());
        }
    }
    return std::nullopt;
}

}  // namespace foothold
