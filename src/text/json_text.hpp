#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "text/json_document.hpp"
#include "text/json_leniency.hpp"

namespace foothold {

/// Says why an edit cannot be made, in words for the author. Edits work on a copy, so the file stays as it was.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Replaces the bytes from `begin` up to `end`.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text{};
};

/// Changes that are all measured in the same text, and so can be applied with one reading of it.
using Splices = std::vector<Splice>;

inline Splices& operator+=(Splices& splices, const Splices& more) {
    splices.insert(splices.end(), more.begin(), more.end());
    return splices;
}

/// The author's text, with where each value stands in it. It is changed only by splices.
class JsonText {
public:
    /// Throws `Refusal` unless it is JSON.
    explicit JsonText(std::string text);

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Valid, as are its contents, until `apply`.
    [[nodiscard]] JsonValue root() const;
    /// Makes the object under `key` the root. There must be one.
    void descend(std::string key) { way_to_root_.push_back(std::move(key)); }
    [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const {
        return std::string_view(text_).substr(begin, end - begin);
    }
    [[nodiscard]] std::string_view source_of(JsonValue value) const {
        return between(value.offset(), value.end_offset());
    }

    /// Insertions at one place keep their order. Only deletions may overlap.
    void apply(Splices splices);

    // Spaces include tabs, and never line breaks.
    [[nodiscard]] std::size_t after_spaces(std::size_t offset) const;
    [[nodiscard]] std::size_t before_spaces(std::size_t offset) const;
    /// Past the comment that starts at `offset`; `offset` itself if none does.
    [[nodiscard]] std::size_t after_comment(std::size_t offset) const { return end_of_comment(text_, offset); }
    [[nodiscard]] std::optional<std::size_t> comma_after(JsonValue item) const;
    /// Whether there are only spaces between `offset` and the start, or the end, of its line.
    [[nodiscard]] bool starts_line(std::size_t offset) const;
    [[nodiscard]] bool ends_line(std::size_t offset) const;
    [[nodiscard]] std::string indent_of_line(std::size_t offset) const;
    /// The first that the text has.
    [[nodiscard]] std::string_view line_break() const { return line_break_; }

private:
    std::string text_;
    std::shared_ptr<const JsonDocument> document_;
    std::vector<std::string> way_to_root_;
    std::string_view line_break_ = "\n";
};

/// The items of a list or the members of an object.
std::vector<JsonValue> contents_of(JsonValue container);

}  // namespace foothold
