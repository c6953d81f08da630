#include "formats/encoding.hpp"

#include "level/text.hpp"

namespace foothold {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t high_surrogates = 0xD800;
constexpr char32_t low_surrogates = 0xDC00;
constexpr char32_t first_paired = 0x10000;

bool is_among(char32_t unit, char32_t surrogates) { return (unit & 0xFC00U) == surrogates; }

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return replacement_character;
        const auto first = static_cast<char32_t>(static_cast<unsigned char>(bytes[at]));
        const auto second = static_cast<char32_t>(static_cast<unsigned char>(bytes[at + 1]));
        return big_endian ? first << 8U | second : second << 8U | first;
    };
    std::string text;
    for (std::size_t at = 2; at < bytes.size(); at += 2) {
        char32_t character = unit_at(at);
        if (is_among(character, high_surrogates) && is_among(unit_at(at + 2), low_surrogates)) {
            at += 2;
            character = first_paired + ((character - high_surrogates) << 10U) + (unit_at(at) - low_surrogates);
        } else if (is_among(character, high_surrogates) || is_among(character, low_surrogates)) {
            character = replacement_character;
        }
        append_character(text, character);
    }
    return text;
}

std::string to_utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    const auto append_unit = [&](char32_t unit) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    };
    append_unit(0xFEFF);
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character >= first_paired) append_unit(high_surrogates + ((character - first_paired) >> 10U));
        append_unit(character >= first_paired ? low_surrogates + (character & 0x3FFU) : character);
    }
    return bytes;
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
    while (bytes.starts_with(utf8_mark)) bytes.erase(0, utf8_mark.size());
    return bytes;
}

std::string encode_text(std::string_view text, Encoding encoding) {
    if (encoding == Encoding::utf8) return std::string(text);
    if (encoding == Encoding::utf8_with_mark) return std::string(utf8_mark).append(text);
    return to_utf16(text, encoding == Encoding::utf16_big_endian);
}

}  // namespace foothold
