#include "formats/json_leniency.hpp"

#include <algorithm>
#include <functional>
#include <span>

namespace foothold {
namespace {

constexpr std::size_t not_found = std::string_view::npos;

bool ends_line(char symbol) { return symbol == '\n' || symbol == '\r'; }

std::size_t end_of_comment(std::string_view text, std::size_t slash) {
    if (text.substr(slash, 2) == "//") {
        return static_cast<std::size_t>(
            std::find_if(text.begin() + static_cast<std::ptrdiff_t>(slash), text.end(), ends_line) - text.begin());
    }
    const std::size_t close = text.substr(slash, 2) == "/*" ? text.find("*/", slash + 2) : not_found;
    return close == not_found ? not_found : close + 2;
}

}  // namespace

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
    std::string strict(text);
    char previous = '[';
    std::size_t comma_after_value = not_found;
    for (std::size_t at = 0, next = 0; at < text.size(); at = next) {
        const char symbol = text[at];
        next = symbol == '"' ? end_of_string(text, at) : at + 1;
        if (symbol == ' ' || symbol == '\n' || symbol == '\r' || symbol == '\t') continue;
        if (symbol == '/') {
            next = end_of_comment(text, at);
            if (next == not_found) break;
            std::ranges::replace_if(std::span(strict).subspan(at, next - at), std::not_fn(ends_line), ' ');
            continue;
        }
        if ((symbol == ']' || symbol == '}') && comma_after_value != not_found) strict[comma_after_value] = ' ';
        const bool follows_value = previous != '[' && previous != '{' && previous != ',' && previous != ':';
        comma_after_value = symbol == ',' && follows_value ? at : not_found;
        previous = symbol;
    }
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
