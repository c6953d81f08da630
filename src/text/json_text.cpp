#include "text/json_text.hpp"

#include <algorithm>

namespace foothold {
namespace {

bool is_space(char symbol) { return symbol == ' ' || symbol == '\t'; }
bool is_line_break(char symbol) { return symbol == '\n' || symbol == '\r'; }

}  // namespace

JsonText::JsonText(std::string text) : text_(std::move(text)) {
    Reporter reporter;
    document_ = std::make_shared<const JsonDocument>(parse_json(text_, reporter));
    if (reporter.error_count() > 0) {
        const Diagnostic error = reporter.diagnostics("", text_).front();
        throw Refusal("line " + std::to_string(error.line) + ": " + error.message);
    }
    if (const std::size_t at = text_.find_first_of("\r\n"); at != std::string::npos && text_[at] == '\r') {
        line_break_ = text_[at + 1] == '\n' ? "\r\n" : "\r";
    }
}

JsonValue JsonText::root() const {
    JsonValue value(*document_, 0);
    for (const std::string& key : way_to_root_) value = *value.find(key);
    return value;
}

void JsonText::apply(Splices splices) {
    if (splices.empty()) return;
    std::ranges::stable_sort(splices, {}, &Splice::begin);
    std::string changed;
    changed.reserve(text_.size());
    std::size_t done = 0;
    for (const Splice& splice : splices) {
        if (splice.begin > done) changed += between(done, splice.begin);
        changed += splice.text;
        done = std::max(done, splice.end);
    }
    JsonText next(changed.append(text_, done));
    next.way_to_root_ = way_to_root_;
    *this = std::move(next);
}

std::size_t JsonText::after_spaces(std::size_t offset) const {
    while (offset < text_.size() && is_space(text_[offset])) ++offset;
    return offset;
}

std::size_t JsonText::before_spaces(std::size_t offset) const {
    while (offset > 0 && is_space(text_[offset - 1])) --offset;
    return offset;
}

std::optional<std::size_t> JsonText::comma_after(JsonValue item) const {
    std::size_t at = item.end_offset();
    while (is_space(text_[at]) || is_line_break(text_[at]) || text_[at] == '/') {
        at = std::max(after_comment(at), at + 1);
    }
    return text_[at] == ',' ? std::optional(at) : std::nullopt;
}

bool JsonText::starts_line(std::size_t offset) const {
    const std::size_t at = before_spaces(offset);
    return at > 0 && is_line_break(text_[at - 1]);
}

bool JsonText::ends_line(std::size_t offset) const { return is_line_break(text_[after_spaces(offset)]); }

std::string JsonText::indent_of_line(std::size_t offset) const {
    const std::size_t previous_break = text_.find_last_of("\r\n", offset);
    const std::size_t start = previous_break == std::string::npos ? 0 : previous_break + 1;
    return std::string(between(start, after_spaces(start)));
}

std::vector<JsonValue> contents_of(JsonValue container) {
    std::vector<JsonValue> contents;
    contents.reserve(container.size());
    for (const JsonValue item : container) contents.push_back(item);
    return contents;
}

}  // namespace foothold
