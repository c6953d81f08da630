#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// All text in the game is UTF-8.

namespace foothold {

inline constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first character from `text`, which is not empty. A malformed byte gives `replacement_character`.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
std::size_t character_count(std::string_view text);

/// Spells out the control characters, which could otherwise steer a terminal or forge a line of output.
std::string printable(std::string_view text);

/// A user's word for a message: in backticks, and cut short if long.
std::string in_backticks(std::string_view word);

std::filesystem::path path_from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);
/// With `/` between folders on every system.
std::string to_generic_utf8(const std::filesystem::path& path);

enum class Encoding { utf8, utf8_with_mark, utf16_little_endian, utf16_big_endian };

/// Told by the byte-order mark; UTF-8 if there is none.
Encoding encoding_of(std::string_view bytes);

/// A file's bytes as UTF-8 without a mark.
std::string decode_text(std::string bytes);

/// The reverse, for writing a file back as it was found.
std::string encode_text(std::string_view text, Encoding encoding);

}  // namespace foothold
