#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace foothold {

/// Turns comments and trailing commas into spaces, so that a strict parser accepts the text and every offset and
/// line stays the same. A comment that is never closed is left, for the parser to stumble on.
std::string blank_comments_and_trailing_commas(std::string_view text);

/// Just past the comment that starts at `at`, but before its line break; `at` itself if none does, or it never ends.
std::size_t end_of_comment(std::string_view text, std::size_t at);

/// Just past the closing quote of the string that opens at `quote`; the end of its line if it has none.
std::size_t end_of_string(std::string_view text, std::size_t quote);

/// Just past the JSON number that starts at `at`. That of `016` is just past the `0`.
std::size_t end_of_number(std::string_view text, std::size_t at);

/// Where item `index` begins in the list that the root object has under `key`. It only counts brackets and commas,
/// which is many times quicker than parsing.
std::optional<std::size_t> skim_to_item(std::string_view text, std::string_view key, std::size_t index);

}  // namespace foothold
