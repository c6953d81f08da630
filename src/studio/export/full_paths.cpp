#include "studio/export/full_paths.hpp"

#include <algorithm>

#include "text/names.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

constexpr std::string_view slashes = "/\\";
constexpr auto wide_punctuation = name_list("“", "‘", "„", "«", "「", "（", "：", "→", "—", "\xC2\xA0");

bool is_among(char symbol, std::string_view symbols) { return symbols.find(symbol) != std::string_view::npos; }

bool is_latin_letter(char symbol) { return (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z'); }

/// Every byte beyond ASCII counts, as a part of a letter.
bool is_in_name(char symbol) {
    return is_latin_letter(symbol) || static_cast<unsigned char>(symbol) >= 0x80 || is_among(symbol, "0123456789._-$");
}

/// Whether a folder's name comes first, then a slash, and then another name. Single letters alone do not count.
bool starts_with_folder(std::string_view text) {
    // A name may have spaces inside it, as `My Drive` has.
    const auto is_in_folder_name = [](char symbol) { return is_in_name(symbol) || symbol == ' '; };
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_folder_name) - text.begin());
    if (length == 0 || text.front() == ' ' || text[length - 1] == ' ') return false;
    const std::size_t next = text.find_first_not_of(slashes, length);
    if (next == length || next >= text.size() || !is_in_name(text[next])) return false;
    return length > 1 || (next + 1 < text.size() && is_in_name(text[next + 1]));
}

bool starts_with_drive(std::string_view text) {
    const std::size_t name = text.find_first_not_of(slashes, 2);
    return name > 2 && name < text.size() && is_latin_letter(text[0]) && text[1] == ':' &&
           (is_in_name(text[name]) || is_among(text[name], "[({!#@~+"));
}

/// Slashes may be doubled, by JSON's escapes or in a network path.
bool starts_with_root(std::string_view text) {
    const std::size_t name = text.find_first_not_of(slashes);
    const bool is_rooted = text.starts_with('/') || text.starts_with("\\\\");
    return is_rooted && name < text.size() && starts_with_folder(text.substr(name));
}

/// A slash within a word, or after a variable, belongs to a relative path.
bool joins_word(std::string_view text, std::size_t at) {
    const std::string_view before = text.substr(0, at);
    const auto ends_it = [&](std::string_view mark) { return before.ends_with(mark); };
    if (at == 0 || std::ranges::any_of(wide_punctuation, ends_it)) return false;
    return is_in_name(before.back()) || is_among(before.back(), "/\\~)]}%+");
}

}  // namespace

std::size_t find_full_path(std::string_view text) {
    if (text.find_first_of(slashes) == std::string_view::npos) return std::string_view::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("://")) at = std::min(text.find_first_of(" \t\r\n\"'<>", at), text.size());
        if (rest.starts_with("://") || joins_word(text, at)) continue;
        const bool has_drive = rest.size() > 2 && rest[1] == ':' && starts_with_drive(rest);
        const bool has_root = is_among(rest.front(), slashes) && starts_with_root(rest);
        if (has_drive || has_root || lower_case(rest.substr(0, 6)) == "file:/") return at;
    }
    return std::string_view::npos;
}

}  // namespace foothold
