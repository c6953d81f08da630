#pragma once

#include <optional>
#include <string>
#include <string_view>

// What is wrong with one word of a file that is nearly JSON, and how to mend it.

namespace foothold {

/// For the parser's `reason`, if that is about a string. `line` is the text from its opening quote.
std::optional<std::string> explain_bad_string(std::string_view reason, std::string_view line);

/// For what word processors, other languages and other tools leave at the start of `rest`.
std::optional<std::string> explain_stray_character(std::string_view rest);

/// `key` is the one whose value `word` was meant to be; empty in a list.
std::string explain_bad_value(std::string_view word, std::string_view key);

}  // namespace foothold
