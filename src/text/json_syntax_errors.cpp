#include "text/json_syntax_errors.hpp"

#include <fmt/format.h>

#include <vector>

#include "text/characters.hpp"
#include "text/json_leniency.hpp"

namespace foothold {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view digits = "0123456789";
constexpr std::size_t longest_quotation = 200;

bool is_among(char symbol, std::string_view symbols) { return symbols.find(symbol) != nowhere; }

Finding error(std::size_t offset, std::string message) {
    return {Severity::error, static_cast<std::uint32_t>(offset), std::move(message)};
}

/// The first bracket whose partner starts a line further left than its own line starts. That partner was meant for
/// an outer bracket, so this is where one was left out, though the parser misses it only at the end of the file.
std::optional<std::size_t> bracket_left_open(std::string_view text) {
    struct Opener {
        std::size_t offset;
        std::size_t indent;
    };
    std::vector<Opener> open;
    std::size_t line_start = 0;
    std::size_t first_on_line = nowhere;
    for (std::size_t at = 0; at < text.size(); at = text[at] == '"' ? end_of_string(text, at) : at + 1) {
        if (text[at] == '\r' || text[at] == '\n') {
            line_start = at + 1;
            first_on_line = nowhere;
        } else if (text[at] != ' ' && text[at] != '\t') {
            first_on_line = std::min(first_on_line, at);
        }
        if (text[at] == '{' || text[at] == '[') open.push_back({at, first_on_line - line_start});
        if ((text[at] != '}' && text[at] != ']') || open.empty()) continue;
        if (at == first_on_line && at - line_start < open.back().indent) return open.back().offset;
        open.pop_back();
    }
    return std::nullopt;
}

class SyntaxDoctor {
public:
    SyntaxDoctor(std::string_view text, const SyntaxStop& stop) : text_(text), stop_(stop) {
        at_ = text.find_first_not_of(spaces, stop.accepted);
        const bool first = stop.accepted == 0 || is_among(text[stop.last_token], "[{");
        const bool separated = !first && stop.opener && symbol_at(at_) == (stop.key ? ':' : ',');
        if (separated) at_ = text.find_first_not_of(spaces, at_ + 1);
        separator_missing_ = !first && !separated;
    }

    [[nodiscard]] Finding diagnose() const {
        if (at_ == nowhere) return ended_too_soon();
        if (auto finding = spoilt_number()) return std::move(*finding);
        if (auto message = explain_stray_character(text_.substr(at_))) return error(at_, std::move(*message));
        if (!stop_.opener) return outside_brackets();
        if (is_among(text_[at_], "]}") && text_[at_] != closer() && !stop_.key) {
            return error(at_, fmt::format("this `{}` does not match {}; close that first with `{}`", text_[at_],
                                          bracket(*stop_.opener), closer()));
        }
        return separator_missing_ ? missing_separator() : bad_token();
    }

private:
    [[nodiscard]] char symbol_at(std::size_t offset) const { return offset < text_.size() ? text_[offset] : '\n'; }
    [[nodiscard]] char closer() const { return text_[*stop_.opener] == '[' ? ']' : '}'; }

    /// From `offset` to the first of `ends`, and at least one byte.
    [[nodiscard]] std::string_view until(std::size_t offset, std::string_view ends) const {
        const std::string_view rest = text_.substr(offset, longest_quotation);
        return rest.substr(0, std::max<std::size_t>(1, rest.find_first_of(ends)));
    }
    [[nodiscard]] std::string_view word() const { return until(at_, " \t\r\n,:[]{}"); }

    /// As in "the `{` on line 3".
    [[nodiscard]] std::string bracket(std::size_t offset) const {
        std::size_t line = 1;
        for (std::size_t at = 0; at < offset; ++at) {
            if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n')) ++line;
        }
        return fmt::format("the `{}` on line {}", text_[offset], line);
    }

    [[nodiscard]] Finding ended_too_soon() const {
        if (!stop_.opener) return error(0, "the file is empty; it should hold a JSON object in `{ }`");
        const std::size_t opener = bracket_left_open(text_).value_or(*stop_.opener);
        return error(stop_.accepted, fmt::format("the file ends too soon: {} is never closed; add its `{}`",
                                                 bracket(opener), text_[opener] == '[' ? ']' : '}'));
    }

    /// The parser takes the start of `16px`, `2 * 8` or `1,5` for a number, and stumbles only on the rest.
    [[nodiscard]] std::optional<Finding> spoilt_number() const {
        if (!stop_.opener || stop_.accepted == 0 || !is_among(text_[stop_.accepted - 1], digits)) return std::nullopt;
        const bool in_object = closer() == '}';
        const bool glued = at_ == stop_.accepted + (separator_missing_ ? 0 : 1);
        const bool decimal_comma = !separator_missing_ && in_object && glued && is_among(text_[at_], digits);
        const bool same_line = text_.find_first_of("\r\n", stop_.accepted) > at_;
        const bool runs_on = separator_missing_ && same_line && !is_among(text_[at_], "\"'{}[]:;,#") &&
                             (glued || in_object || !is_among(text_[at_], "-0123456789")) &&
                             (text_[at_] == '/' ? is_among(symbol_at(at_ + 1), " 0123456789")
                                                : !explain_stray_character(text_.substr(at_)));
        if (!decimal_comma && !runs_on) return std::nullopt;

        const std::string_view tail = until(at_, ",\"]}\r\n");
        const std::size_t end = at_ + tail.find_last_not_of(spaces) + 1;
        return error(stop_.last_token,
                     explain_bad_value(text_.substr(stop_.last_token, end - stop_.last_token), stop_.last_key));
    }

    [[nodiscard]] Finding outside_brackets() const {
        if (stop_.accepted > 0 && is_among(text_[stop_.last_token], "]}")) {
            return error(at_, "there is more after the closing bracket; remove it, or a `}` that closes too soon");
        }
        const std::size_t start = text_.find_first_not_of(spaces);
        return error(start, "this is not a JSON object: the file should start with `{`, but starts with " +
                                in_backticks(until(start, spaces)));
    }

    [[nodiscard]] Finding missing_separator() const {
        const bool glued_to_quote = at_ == stop_.accepted && text_[at_ - 1] == '"' && !is_among(text_[at_], "\"=;:,{[");
        if (stop_.key && glued_to_quote) {
            return error(stop_.last_token, R"(this key has no closing quote; end it with a straight `"`)");
        }
        if (stop_.key) return error(stop_.accepted, "expected `:` after the key " + in_backticks(*stop_.key));
        if (glued_to_quote) {
            return error(at_ - 1,
                         R"(the text ends at this quote; write `\"` for a quote inside it, or close it sooner)");
        }
        if (is_among(text_[at_], "\"{[-0123456789")) {
            return error(stop_.accepted, "a comma is missing; add `,` here, before " + in_backticks(word()));
        }
        return error(at_, fmt::format("expected `,` or `{}` here, but found {}", closer(), in_backticks(word())));
    }

    [[nodiscard]] Finding bad_token() const {
        if (auto message = explain_bad_string(stop_.reason, until(at_, "\r\n"))) {
            // A Latin-1 letter looks like the start of a UTF-8 one, so the parser stumbles on the byte after it.
            const std::size_t place = std::max(at_ + 1, stop_.stumbled);
            const bool after_lead = static_cast<unsigned char>(symbol_at(place - 1)) >= 0xC0;
            return error(after_lead ? place - 1 : place, std::move(*message));
        }
        const std::string_view key = stop_.key.value_or("");
        if (stop_.key && is_among(text_[at_], ",]}")) return error(at_, in_backticks(key) + " has no value; add one");
        if (text_[at_] == ',') return error(at_, "there is one comma too many; remove it");
        if (closer() == '}' && !stop_.key) {
            return error(at_, is_among(text_[at_], "{[")
                                  ? fmt::format("expected a key, but found `{}`; add the key, or close {} before this",
                                                text_[at_], bracket(*stop_.opener))
                                  : "expected a key in double quotes or `}`, but found " + in_backticks(word()));
        }
        if (text_[at_] == '"') {
            return error(at_, fmt::format("a key cannot stand in a list; close {} with `]` before it, or put `{{ }}` "
                                          "round the keys",
                                          bracket(*stop_.opener)));
        }
        if (stop_.reason.find("number overflow") != nowhere) {
            return error(at_, fmt::format("the number {}{} is too large; the limit for positions is 10,000,000",
                                          in_backticks(word()), key.empty() ? "" : " for " + in_backticks(key)));
        }
        return error(at_, explain_bad_value(word(), key));
    }

    std::string_view text_;
    const SyntaxStop& stop_;
    /// Where the token that does not fit begins.
    std::size_t at_ = 0;
    /// Whether a `,` or `:` was due before it.
    bool separator_missing_ = false;
};

}  // namespace

Finding explain_syntax_error(std::string_view text, const SyntaxStop& stop) {
    return SyntaxDoctor(text, stop).diagnose();
}

}  // namespace foothold
