#pragma once

#include <string_view>

#include "level/review.hpp"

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

}  // namespace foothold
