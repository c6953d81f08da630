#include "text/fields.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "text/characters.hpp"
#include "text/diagnostic.hpp"

namespace foothold {
namespace {

std::string_view kind_name(JsonKind kind) {
    constexpr std::array<std::string_view, 6> names{
        "`null`", "`true` or `false`", "a number", "text in double quotes", "a list in `[ ]`", "an object in `{ }`"};
    return names.at(static_cast<std::size_t>(kind));
}

/// A key is quoted; a description, such as "each row", is not.
std::string subject(JsonValue value, std::string_view name) {
    return name == value.key() ? in_backticks(name) : std::string(name);
}

std::string describe(JsonValue value) {
    if (value.is(JsonKind::text)) return "the text " + in_backticks(value.text());
    if (value.is(JsonKind::boolean)) return value.boolean() ? "`true`" : "`false`";
    return std::string(kind_name(value.kind()));
}

std::string_view mend_for(JsonValue value, JsonKind wanted) {
    const bool quoted_literal = value.is(JsonKind::text) && !value.text().empty() &&
                                (value.text().find_first_not_of("0123456789.-+ ") == std::string_view::npos ||
                                 value.text() == "true" || value.text() == "false");
    if (quoted_literal && (wanted == JsonKind::number || wanted == JsonKind::boolean)) return "; remove the quotes";
    if (value.is(JsonKind::null)) return "; give it a value, or leave it out";
    if (wanted == JsonKind::number && value.is(JsonKind::text)) {
        return "; write a plain one, such as `16` or `0.5`, with no quotes or unit";
    }
    if (wanted == JsonKind::list) return "; put `[ ]` round its items, even if there is only one";
    if (wanted == JsonKind::text && value.is(JsonKind::number)) return "; put it in quotes";
    if (value.is(JsonKind::list) && value.size() == 1 && value.begin() != value.end() && (*value.begin()).is(wanted))
        return "; remove the `[ ]`";
    return wanted == JsonKind::object ? R"(; write each value after its key, as in {"key": value})" : "";
}

std::string with_commas(double number) {
    std::string text = fmt::format("{}", number);
    const std::size_t first_digit = number < 0 ? 1 : 0;
    for (std::size_t at = std::min(text.find('.'), text.size()); at > first_digit + 3; at -= 3)
        text.insert(at - 3, ",");
    return text;
}

std::string describe_range(NumberRange range, double number) {
    if (range.least == size_range.least && number <= 0) return "more than 0";
    if (range.least == 0 && number < 0) return "0 or more";
    if (range.whole && number != std::floor(number)) return "a whole number";
    if (range.most == size_range.most && number > range.most) {
        return "small enough to keep every edge within the limit of 10,000,000";
    }
    return fmt::format("within the limits of {} and {}", with_commas(range.least), with_commas(range.most));
}

}  // namespace

std::string NumberRange::fault_in(double number, std::string_view name) const {
    // Half of the last decimal is allowed where rounding brings it to a least size.
    const double lowest = least == size_range.least ? least / 2 : least;
    if (number >= lowest && number <= most && (!whole || number == std::floor(number))) return {};
    const bool is_key = name.find(' ') == std::string_view::npos;
    return fmt::format("{} must be {}, but is {}", is_key ? in_backticks(name) : name, describe_range(*this, number),
                       number);
}

bool expect_kind(JsonValue value, JsonKind kind, std::string_view name, Reporter& reporter) {
    if (value.is(kind)) return true;
    reporter.error(value.offset(), reporter.full(Severity::error)
                                       ? ""
                                       : fmt::format("{} must be {}, but is {}{}", subject(value, name),
                                                     kind_name(kind), describe(value), mend_for(value, kind)));
    return false;
}

std::optional<double> read_number(JsonValue value, std::string_view name, NumberRange range, Reporter& reporter) {
    if (!expect_kind(value, JsonKind::number, name, reporter)) return std::nullopt;
    std::string fault = range.fault_in(value.number(), name);
    if (fault.empty()) return value.number();
    reporter.error(value.offset(), std::move(fault));
    return std::nullopt;
}

std::optional<std::size_t> read_choice(JsonValue value, std::string_view name,
                                       std::span<const std::string_view> choices, Reporter& reporter) {
    if (!expect_kind(value, JsonKind::text, name, reporter)) return std::nullopt;
    const auto found = std::ranges::find(choices, value.text());
    if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
    reporter.error(value.offset(),
                   fmt::format("{} cannot be {}{}", subject(value, name), in_backticks(value.text()),
                               reporter.full(Severity::error) ? "" : suggestion(value.text(), choices)));
    return std::nullopt;
}

void check_unique_keys(JsonValue object, Reporter& reporter) {
    std::set<std::string_view> seen;
    for (const JsonValue member : object) {
        if (seen.insert(member.key()).second) continue;
        reporter.error(member.key_offset(), "the key " + in_backticks(member.key()) + " is given twice; remove one");
    }
}

Fields::Fields(JsonValue object, std::string_view what, Reporter& reporter)
    : object_(object), what_(what), reporter_(reporter), errors_before_(reporter.error_count()) {}

void Fields::require(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
        if (object_.complete() && !object_.find(key)) {
            reporter_.error(object_.offset(), fmt::format("{} needs `{}`; add it", subject(object_, what_), key));
        }
    }
}

void Fields::finish(Advice advice) const {
    // If each member answered to a different key, none is unknown or repeated.
    if (object_.complete() && found_count_ == object_.size()) return;
    check_unique_keys(object_, reporter_);
    const auto known = std::span(known_).first(known_count_);
    for (const JsonValue member : object_) {
        if (std::ranges::find(known, member.key()) != known.end()) continue;
        if (reporter_.full(Severity::warning)) {
            reporter_.warning(member.key_offset(), {});
            continue;
        }
        std::string mend = advice != nullptr ? advice(member.key()) : "";
        if (mend.empty()) mend = suggestion(member.key(), known);
        reporter_.warning(member.key_offset(), fmt::format("{} has no key {}, so it is ignored{}",
                                                           subject(object_, what_), in_backticks(member.key()), mend));
    }
}

std::optional<JsonValue> Fields::any(std::string_view key) {
    known_.at(known_count_++) = key;
    // Most blocks have four keys, and the many others that a block may have need not be looked for.
    if (object_.complete() && found_count_ == object_.size()) return std::nullopt;
    const std::optional<JsonValue> value = object_.find(key);
    if (value) ++found_count_;
    return value;
}

std::optional<JsonValue> Fields::of_kind(std::string_view key, JsonKind kind) {
    const std::optional<JsonValue> value = any(key);
    return value && expect_kind(*value, kind, key, reporter_) ? value : std::nullopt;
}

std::optional<double> Fields::number(std::string_view key, NumberRange range) {
    const std::optional<JsonValue> value = any(key);
    return value ? read_number(*value, key, range, reporter_) : std::nullopt;
}

std::optional<int> Fields::whole_number(std::string_view key, int least, int most) {
    const std::optional<double> value = number(key, {static_cast<double>(least), static_cast<double>(most), true});
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<bool> Fields::boolean(std::string_view key) {
    const std::optional<JsonValue> value = of_kind(key, JsonKind::boolean);
    return value ? std::optional(value->boolean()) : std::nullopt;
}

std::optional<std::string> Fields::text(std::string_view key) {
    const std::optional<JsonValue> value = of_kind(key, JsonKind::text);
    return value ? std::optional(std::string(value->text())) : std::nullopt;
}

bool Fields::format_is_known(int newest) {
    const std::optional<JsonValue> format = any("format");
    if (!format || !expect_kind(*format, JsonKind::number, "format", reporter_)) return true;
    if (format->number() <= newest) {
        if (format->number() < 1 || format->number() != std::floor(format->number())) {
            reporter_.error(format->offset(),
                            fmt::format("there is no `format` {}; write {}", format->number(), newest));
        }
        return true;
    }
    reporter_.error(format->offset(), fmt::format("this is `format` {}, but this version of Foothold reads only up to "
                                                  "format {}; use a newer Foothold",
                                                  format->number(), newest));
    return false;
}

}  // namespace foothold
