#include "level/text.hpp"

#include <array>

namespace foothold {
namespace {

/// The least character that needs 2, 3 and 4 bytes.
constexpr std::array<char32_t, 3> first_with_more_bytes{0x80, 0x800, 0x10000};

bool is_control(char32_t character) {
    const bool reorders_text =
        (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders_text;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;

    const std::size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || text.size() < more) return replacement_character;
    char32_t character = lead & (0x3FU >> more);
    for (const char next : text.substr(0, more)) {
        if ((static_cast<unsigned char>(next) & 0xC0U) != 0x80) return replacement_character;
        character = character << 6U | (static_cast<unsigned char>(next) & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character < 0xE000;
    if (character < first_with_more_bytes.at(more - 1) || character > 0x10FFFF || surrogate)
        return replacement_character;
    text.remove_prefix(more);
    return character;
}

void append_character(std::string& text, char32_t character) {
    unsigned more = 0;
    for (const char32_t first : first_with_more_bytes) more += character >= first ? 1U : 0U;
    const unsigned lead_mark = more == 0 ? 0U : 0xFF80U >> more;
    text += static_cast<char>(lead_mark | character >> (6 * more));
    while (more > 0) text += static_cast<char>(0x80U | (character >> (6 * --more) & 0x3FU));
}

std::size_t character_count(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

std::string printable(std::string_view text) {
    constexpr std::string_view hex_digits = "0123456789abcdef";
    std::string result;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (is_control(character)) {
            result += "\\u";
            for (const unsigned shift : {12U, 8U, 4U, 0U}) result += hex_digits[character >> shift & 0xFU];
        } else {
            append_character(result, character);
        }
    }
    return result;
}

std::string in_backticks(std::string_view word) {
    constexpr int longest = 60;
    std::string_view rest = word;
    for (int count = 0; count < longest && !rest.empty(); ++count) take_character(rest);
    return "`" + std::string(word.substr(0, word.size() - rest.size())) + (rest.empty() ? "`" : "...`");
}

bool font_can_draw(char32_t character) {
    constexpr std::u32string_view extras = U"\n–—‘’“”…€←↑→↓•✓★";
    return (character >= 0x20 && character < 0x7F) || (character >= 0xA0 && character < 0x180) ||
           extras.find(character) != std::u32string_view::npos;
}

std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace foothold
