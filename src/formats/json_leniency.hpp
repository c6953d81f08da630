#pragma once

#include <string>
#include <string_view>

namespace foothold {

/// Turns comments and trailing commas into spaces, so that a strict parser accepts the text and every offset and
/// line stays the same. A comment that is never closed is left, for the parser to stumble on.
std::string blank_comments_and_trailing_commas(std::string_view text);

/// Just past the closing quote of the string that opens at `quote`; the end of its line if it has none.
std::size_t end_of_string(std::string_view text, std::size_t quote);

/// Just past the JSON number that starts at `at`. That of `016` is just past the `0`.
std::size_t end_of_number(std::string_view text, std::size_t at);

}  // namespace foothold
