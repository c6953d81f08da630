#include "text/characters.hpp"

#include <utf8.h>

#include <iterator>

#include "text/paths.hpp"

namespace foothold {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

bool is_control(char32_t character) {
    const bool reorders_text =
        (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders_text;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        units += static_cast<char16_t>(big_endian ? first << 8U | second : second << 8U | first);
    }
    if (bytes.size() % 2 != 0) units += static_cast<char16_t>(replacement_character);
    // Half of a pair, as an editor leaves of a character that it cut, is no reason to refuse the file.
    const auto half_at = [&](std::size_t at) { return at < units.size() ? units[at] >> 10U : 0; };
    for (std::size_t at = 0; at < units.size(); ++at) {
        if (half_at(at) == 0x36 ? half_at(at + 1) != 0x37 : half_at(at) == 0x37 && half_at(at - 1) != 0x36) {
            units[at] = replacement_character;
        }
    }
    return utf8::utf16to8(units);
}

}  // namespace

Encoding encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little_endian;
    if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big_endian;
    return bytes.starts_with(utf8_mark) ? Encoding::utf8_with_mark : Encoding::utf8;
}

std::string decode_text(std::string bytes) {
    const Encoding encoding = encoding_of(bytes);
    if (encoding == Encoding::utf16_little_endian || encoding == Encoding::utf16_big_endian) {
        bytes = from_utf16(bytes, encoding == Encoding::utf16_big_endian);
    }
    std::size_t marks = 0;
    while (std::string_view(bytes).substr(marks).starts_with(utf8_mark)) marks += utf8_mark.size();
    return std::move(bytes.erase(0, marks));
}

std::string encode_text(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::utf8) return std::string(text);
    std::string marked = std::string(utf8_mark).append(text);
    if (encoding == Encoding::utf8_with_mark) return marked;
    std::string bytes;
    for (const char16_t unit : utf8::utf8to16(utf8::replace_invalid(marked))) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit);
        bytes += encoding == Encoding::utf16_big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

char32_t take_character(std::string_view& text) {
    const char* next = text.data();
    const char* const end = next + std::min<std::size_t>(text.size(), 4);
    const bool is_sound = static_cast<unsigned char>(*next) < 0x80 || utf8::find_invalid(next, end) != next;
    const char32_t character = is_sound ? utf8::unchecked::next(next) : replacement_character;
    text.remove_prefix(is_sound ? static_cast<std::size_t>(next - text.data()) : 1);
    return character;
}

void append_character(std::string& text, char32_t character) {
    utf8::unchecked::append(character, std::back_inserter(text));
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
    return "`" + printable(word.substr(0, word.size() - rest.size())) + (rest.empty() ? "`" : "...`");
}

std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string to_generic_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    const bool lost_a_slash = !network_share(path).empty() && !text.starts_with(u8"//");
    return (lost_a_slash ? "/" : "") + std::string(text.begin(), text.end());
}

}  // namespace foothold
