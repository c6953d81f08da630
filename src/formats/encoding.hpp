#pragma once

#include <string>
#include <string_view>

namespace foothold {

enum class Encoding { utf8, utf8_with_mark, utf16_little_endian, utf16_big_endian };

/// Told by the byte-order mark; UTF-8 if there is none.
Encoding encoding_of(std::string_view bytes);

/// A file's bytes as UTF-8 without a mark.
std::string decode_text(std::string bytes);

/// The reverse, for writing a file back as it was found.
std::string encode_text(std::string_view text, Encoding encoding);

}  // namespace foothold
