#pragma once

#include <string>
#include <string_view>

namespace foothold {

/// Turns comments and trailing commas into spaces, so that a strict parser accepts the text and every offset in it
/// stays the same. A comment that is never closed is left, for the parser to stumble on.
std::string blank_comments_and_trailing_commas(std::string_view text);

/// Just past the closing quote of the string that opens at `quote`; the end of its line if it has none.
std::size_t end_of_string(std::string_view text, std::size_t quote);

}  // namespace foothold
