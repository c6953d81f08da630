#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "text/characters.hpp"
#include "text/json_syntax_errors.hpp"

namespace foothold {
namespace {

bool mentions(std::string_view text, std::string_view words) { return text.find(words) != std::string_view::npos; }

std::string_view mend_for_value(std::string_view word) {
    constexpr std::array<std::string_view, 4> truths{"True", "False", "TRUE", "FALSE"};
    constexpr std::array<std::string_view, 6> non_numbers{"NaN", "nan", "Infinity", "-Infinity", "inf", "-inf"};
    const auto has_any = [&](std::string_view symbols) {
        return word.find_first_of(symbols, 1) != std::string_view::npos;
    };
    if (std::ranges::count(truths, word) > 0) return "write `true` or `false` in small letters";
    if (std::ranges::count(non_numbers, word) > 0) return "write a finite number";
    if (word.starts_with('(')) return R"(write an object, such as {"x": 0, "y": 0}, or a list in `[ ]`)";
    if (!mentions("0123456789.+-", word.substr(0, 1))) {
        return "put text in double quotes, or write a number, `true` or `false`";
    }
    if (has_any(",")) return "write decimals with a point, as in `1.5`, and thousands with no separator";
    if (has_any("*/+-")) return "JSON does no arithmetic, so write the result";
    return "write a plain number, such as `16` or `0.5`, with no unit, `+` or leading zero";
}

}  // namespace

std::optional<std::string> explain_bad_string(std::string_view reason, std::string_view line) {
    // The parser goes on to quote the file, which must not be taken for its own words.
    reason = reason.substr(0, reason.find("; last read"));
    if (!mentions(reason, "invalid string")) return std::nullopt;
    if (mentions(reason, "UTF-8")) return "this text is not UTF-8; save the file with the UTF-8 encoding";
    if (mentions(reason, "U+000A") || mentions(reason, "U+000D") || mentions(reason, "missing closing quote")) {
        if (mentions(line, "”")) return R"(this text is closed by a curly quote; JSON needs a straight one: `"`)";
        if (mentions(line, R"(\")")) return R"(this text has no closing `"`; write `\\` for a backslash at its end)";
        return R"(this text has no closing `"` on its line; add one, and write `\n` for a line break)";
    }
    if (mentions(reason, "control character")) {
        return R"(text cannot hold a raw tab or control character; use spaces, or write `\t` for a tab)";
    }
    if (mentions(reason, "surrogate")) return R"(this `\u` escape is half of a pair; write the character itself)";
    return R"(this backslash starts no valid escape; write `\\` for a backslash, or `/` in a path)";
}

std::optional<std::string> explain_stray_character(std::string_view rest) {
    if (rest.starts_with("/*")) return "this comment is never closed; end it with `*/`";
    if (rest.starts_with("<<<<<<<")) return "a merge left a conflict here; keep one side, and remove the marker lines";
    if (rest.starts_with("```")) return "this is a Markdown fence; remove it, and keep only the JSON";
    if (rest.starts_with("\\rtf")) return "the file is rich text (RTF); save it as plain text";

    const char32_t character = take_character(rest);
    const auto is_among = [&](std::u32string_view set) { return set.find(character) != std::u32string_view::npos; };
    if (character == 0) {
        return "the file has a NUL byte, so it is damaged, not text, or UTF-16 with no byte-order mark; save it as "
               "UTF-8";
    }
    if (character == replacement_character) return "this is not UTF-8 text; save the file with the UTF-8 encoding";
    if (is_among(U"#/")) return "a comment starts with `//`, or stands between `/*` and `*/`";
    if (is_among(U"'`‘’‚“”„«»")) return R"(JSON needs straight double quotes: `"`)";
    if (is_among(U"−–—")) return "this is a typographic dash; write a minus as `-`";
    if (is_among(U"，：")) return "this is a full-width comma or colon; write a plain `,` or `:`";
    if (is_among(U"\u00A0\u2003\u2009\u200B\u2028\u202F\u3000\uFEFF\f\v")) {
        return fmt::format("this is a special space (U+{:04X}); replace it with an ordinary one",
                           std::uint32_t{character});
    }
    return std::nullopt;
}

std::string explain_bad_value(std::string_view word, std::string_view key) {
    return fmt::format("{} is not a value{}; {}", in_backticks(word), key.empty() ? "" : " for " + in_backticks(key),
                       mend_for_value(word));
}

}  // namespace foothold
