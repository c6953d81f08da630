#pragma once

#include "text/fields.hpp"

namespace foothold {

/// Runs `read(fields)` on the root object of a saved file, whose `format` may be at most `newest_format`.
/// Returns nothing if an error was reported.
template <typename Value, typename Read>
std::optional<Value> read_saved(std::string_view text, int newest_format, Reporter& reporter, const Read& read) {
    const JsonDocument document = parse_json(text, reporter);
    const std::optional<JsonValue> root = document.root();
    if (!root || !expect_kind(*root, JsonKind::object, "a saved file", reporter)) return std::nullopt;
    Fields fields(*root, "a saved file", reporter);
    fields.require({"format"});
    if (!fields.format_is_known(newest_format)) return std::nullopt;
    Value value = read(fields);
    fields.finish();
    return reporter.error_count() == 0 ? std::optional(std::move(value)) : std::nullopt;
}

}  // namespace foothold
