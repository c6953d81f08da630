#pragma once

#include <string_view>

#include "level/review.hpp"

namespace foothold {

/// Where the parser was when it gave up.
struct SyntaxStop {
    /// The end of the last token that it accepted.
    std::size_t accepted = 0;
    /// The byte that it stumbled on.
    std::size_t stumbled = 0;
    /// `}` or `]`, or 0 outside all brackets.
    char closer = 0;
    /// The key whose value was due, if one was.
    std::optional<std::string_view> key;
    /// The parser's own account.
    std::string_view reason;
};

/// Says what went wrong in an author's terms, how to mend it, and where. `text` has its comments blanked.
Finding explain_syntax_error(std::string_view text, const SyntaxStop& stop);

}  // namespace foothold
