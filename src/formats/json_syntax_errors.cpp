#include "formats/json_syntax_errors.hpp"

#include <fmt/core.h>

#include <cctype>

#include "level/text.hpp"

namespace foothold {
namespace {

constexpr std::string_view spaces = " \t\r\n";

bool mentions(std::string_view reason, std::string_view words) { return reason.find(words) != std::string_view::npos; }

std::optional<std::string> explain_bad_string(std::string_view reason) {
    if (!mentions(reason, "invalid string")) return std::nullopt;
    if (mentions(reason, "UTF-8")) return "this text is not UTF-8; save the file with the UTF-8 encoding";
    if (mentions(reason, "U+000A") || mentions(reason, "U+000D") || mentions(reason, "missing closing quote")) {
        return R"(this text has no closing `"` on its line; add one, and write `\n` for a line break)";
    }
    if (mentions(reason, "control character"))
        return R"(text cannot hold a raw tab or control character; write `\t` for a tab)";
    return R"(this backslash starts no valid escape; write `\\` for a backslash, or `/` in a path)";
}

std::optional<std::string> explain_stray_character(std::string_view rest) {
    const std::string_view whole = rest;
    const char32_t character = take_character(rest);
    if (whole.starts_with("/*")) return "this comment is never closed; end it with `*/`";
    if (character == 0) return "the file has a NUL byte, so it is not plain text; save it as UTF-8";
    if (character == '#' || character == '/') return "a comment starts with `//`, or stands between `/*` and `*/`";
    if (character == '\'' || (character >= 0x2018 && character <= 0x201E))
        return R"(JSON needs straight double quotes: `"`)";
    if (character == 0x2212 || character == 0x2013) return "this is a typographic dash; write a minus as `-`";
    if (character == 0xA0 || character == 0x202F || character == 0x3000 || character == 0x200B || character == 0xFEFF) {
        return fmt::format("this is a special space (U+{:04X}); replace it with an ordinary one",
                           std::uint32_t{character});
    }
    return std::nullopt;
}

std::string explain_bad_value(std::string_view word, const SyntaxStop& stop) {
    const std::string whose = stop.key ? " for " + in_backticks(*stop.key) : "";
    if (mentions(stop.reason, "number overflow"))
        return fmt::format("the number {}{} is too large", in_backticks(word), whose);
    return fmt::format("{} is not a value{}; write a number such as `0.5`, text in double quotes, `true` or `false`",
                       in_backticks(word), whose);
}

}  // namespace

Finding explain_syntax_error(std::string_view text, const SyntaxStop& stop) {
    const auto error = [](std::size_t offset, std::string message) {
        return Finding{Severity::error, static_cast<std::uint32_t>(offset), std::move(message)};
    };
    const char separator = stop.key ? ':' : ',';
    std::size_t at = text.find_first_not_of(spaces, stop.accepted);
    const bool at_start = stop.accepted == 0 ||
                          (!stop.key && std::string_view("[{").find(text[stop.accepted - 1]) != std::string_view::npos);
    const bool separated = at < text.size() && text[at] == separator && stop.closer != 0 && !at_start;
    if (separated) at = text.find_first_not_of(spaces, at + 1);

    if (at >= text.size()) {
        if (stop.accepted == 0) return error(0, "the file is empty");
        return error(stop.accepted, fmt::format("the file ends too soon, with a `{}` still missing", stop.closer));
    }
    const std::string_view rest = text.substr(at, 80);
    const std::string_view word = rest.substr(0, std::max<std::size_t>(1, rest.find_first_of(" \t\r\n,:[]{}")));
    if (auto message = explain_stray_character(rest)) return error(at, std::move(*message));
    if (stop.closer == 0 && stop.accepted > 0) {
        return error(at, "there is more after the closing bracket; remove it, or a `}` that closes too soon");
    }
    if (stop.closer == 0 && rest.front() != '"') return error(at, "this is not JSON: the file should start with `{`");
    if (!separated && !at_start) {
        const bool glued = at == stop.accepted && std::isalnum(static_cast<unsigned char>(rest.front())) != 0;
        if (glued && !stop.key)
            return error(at, "unexpected " + in_backticks(word) +
                                 "; a number has no unit or leading zero, and a quote inside text is written `\\\"`");
        if (stop.key) return error(stop.accepted, "expected `:` after the key " + in_backticks(*stop.key));
        return error(stop.accepted,
                     fmt::format("expected `,` or `{}` here, before {}", stop.closer, in_backticks(word)));
    }
    if (auto message = explain_bad_string(stop.reason)) return error(std::max(at, stop.stumbled), std::move(*message));
    if (rest.front() == ',' && !stop.key) return error(at, "there is one comma too many; remove it");
    if (stop.closer == '}' && !stop.key) {
        return error(at, "expected a key in double quotes or `}`, but found " + in_backticks(word));
    }
    return error(at, explain_bad_value(word, stop));
}

}  // namespace foothold
