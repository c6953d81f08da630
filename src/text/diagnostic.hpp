#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/rect.hpp"
#include "text/names.hpp"

namespace foothold {

enum class Severity : std::uint8_t { error, warning, note };
template <>
inline constexpr auto names_of<Severity> = name_list("error", "warning", "note");

struct Finding {
    Severity severity;
    /// Bytes from the start of the text.
    std::uint32_t offset;
    std::string message;
    /// The place in the level that it is about, if there is one.
    std::optional<Rect> place{};
};

/// More than anyone reads, and it bounds the work that a generated level can cause.
inline constexpr std::size_t most_findings = 1000;

/// A message about a file, ready to show. Every string in it is free of control characters.
struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    /// From 1. The column counts characters.
    std::size_t line = 1;
    std::size_t column = 1;
    std::string message;
    /// The source line, or the part of a long one that matters; empty if there is none.
    std::string excerpt{};
    /// How many bytes of `excerpt` come before the place.
    std::size_t caret = 0;
    std::optional<Rect> place{};
};

using Diagnostics = std::vector<Diagnostic>;

bool has_errors(const Diagnostics& diagnostics);

/// About a file as a whole, such as one that cannot be read.
Diagnostic file_diagnostic(Severity severity, std::string_view file, std::string_view message);

/// `FILE:LINE:COLUMN: error: message`, then the source line and a caret. Ends with a line break.
std::string format_diagnostic(const Diagnostic& diagnostic, bool colour = false);

/// One of several texts whose offsets count on from one another.
struct SourceText {
    std::string file;
    std::string text;
    /// The offset of its first byte.
    std::uint32_t start = 0;
};

/// Collects what is found in one text, by byte offset, and works out lines and columns once at the end.
class Reporter {
public:
    void add(Finding finding);
    void add(std::vector<Finding> findings);
    void error(std::uint32_t offset, std::string message) { add({Severity::error, offset, std::move(message)}); }
    void warning(std::uint32_t offset, std::string message) { add({Severity::warning, offset, std::move(message)}); }

    [[nodiscard]] std::size_t error_count() const { return errors_; }
    /// Past this, messages of that severity are only counted, so costly ones need not be composed.
    [[nodiscard]] bool full(Severity severity) const;

    /// In the order of the text, and then of the texts that come `later`.
    [[nodiscard]] Diagnostics diagnostics(std::string_view file, std::string_view text,
                                          std::span<const SourceText> later = {}) const;

private:
    std::vector<Finding> findings_;
    std::size_t errors_ = 0;
    std::size_t others_ = 0;
};

/// The end of a message about an unknown word: "; did you mean `one_way`?" if it is a near miss, and otherwise all
/// the choices. Empty if there are none, or too many to list.
std::string suggestion(std::string_view word, std::span<const std::string_view> choices);

}  // namespace foothold
