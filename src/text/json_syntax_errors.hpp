#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/diagnostic.hpp"

namespace foothold {

/// Where the parser was when it gave up.
struct SyntaxStop {
    /// The end of the last token that it accepted.
    std::size_t accepted = 0;
    /// The start of that token.
    std::size_t last_token = 0;
    /// The byte that it stumbled on.
    std::size_t stumbled = 0;
    /// The innermost bracket that is open, if any is.
    std::optional<std::size_t> opener{};
    /// The key whose value was due, if one was.
    std::optional<std::string_view> key{};
    /// The key of the value that was read last; empty in a list.
    std::string_view last_key{};
    /// The parser's own account.
    std::string_view reason{};
};

/// Says what went wrong in an author's terms, how to mend it, and where. `text` has its comments blanked.
Finding explain_syntax_error(std::string_view text, const SyntaxStop& stop);

/// For the parser's `reason`, if that is about a string. `line` is the text from its opening quote.
std::optional<std::string> explain_bad_string(std::string_view reason, std::string_view line);

/// For what word processors, other languages and other tools leave at the start of `rest`.
std::optional<std::string> explain_stray_character(std::string_view rest);

/// `key` is the one whose value `word` was meant to be; empty in a list.
std::string explain_bad_value(std::string_view word, std::string_view key);

}  // namespace foothold
