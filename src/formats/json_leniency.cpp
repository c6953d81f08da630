#include "formats/json_leniency.hpp"

#include <algorithm>

namespace foothold {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t end_of_comment(std::string_view text, std::size_t slash) {
    if (text.substr(slash, 2) == "//") return std::min(text.find_first_of("\r\n", slash), text.size());
    const std::size_t close = text.substr(slash, 2) == "/*" ? text.find("*/", slash + 2) : nowhere;
    return close == nowhere ? nowhere : close + 2;
}

}  // namespace

std::size_t end_of_string(std::string_view text, std::size_t quote) {
    for (std::size_t at = quote + 1; at < text.size(); ++at) {
        if (text[at] == '"') return at + 1;
        if (text[at] == '\n' || text[at] == '\r') return at;
        if (text[at] == '\\') ++at;
    }
    return text.size();
}

std::string blank_comments_and_trailing_commas(std::string_view text) {
    std::string strict(text);
    char previous = '[';
    std::size_t comma_after_value = nowhere;
    for (std::size_t at = 0, next = 0; at < text.size(); at = next) {
        const char symbol = text[at];
        next = symbol == '"' ? end_of_string(text, at) : at + 1;
        if (symbol == ' ' || symbol == '\n' || symbol == '\r' || symbol == '\t') continue;
        if (symbol == '/') {
            next = end_of_comment(text, at);
            if (next == nowhere) break;
            strict.replace(at, next - at, next - at, ' ');
            continue;
        }
        if ((symbol == ']' || symbol == '}') && comma_after_value != nowhere) strict[comma_after_value] = ' ';
        const bool follows_value = previous != '[' && previous != '{' && previous != ',' && previous != ':';
        comma_after_value = symbol == ',' && follows_value ? at : nowhere;
        previous = symbol;
    }
    return strict;
}

}  // namespace foothold
