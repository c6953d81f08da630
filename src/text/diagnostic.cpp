#include "text/diagnostic.hpp"

#include <fmt/format.h>

#include "text/characters.hpp"

namespace foothold {
namespace {

constexpr std::size_t excerpt_reach = 70;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

/// Walks a text forwards only, so that a thousand messages about a huge file cost one pass.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    void locate(std::size_t offset, Diagnostic& diagnostic) {
        for (offset = std::min(offset, text_.size()); at_ < offset; ++at_) {
            if (text_[at_] == '\n' || (text_[at_] == '\r' && text_.substr(at_ + 1, 1) != "\n")) {
                ++line_;
                line_start_ = at_ + 1;
                column_ = 1;
            } else if (!continues_character(text_[at_])) {
                ++column_;
            }
        }
        diagnostic.line = line_;
        diagnostic.column = column_;
        quote_line(diagnostic);
    }

private:
    void quote_line(Diagnostic& diagnostic) const {
        std::size_t from = std::max(line_start_, at_ - std::min(at_, excerpt_reach));
        while (from < at_ && continues_character(text_[from])) ++from;
        std::string_view after = text_.substr(at_, excerpt_reach * 2 - (at_ - from));
        const std::size_t line_end = after.find_first_of("\r\n");
        const bool cut = line_end == std::string_view::npos && at_ + after.size() < text_.size();
        after = after.substr(0, line_end);
        while (cut && !after.empty() && continues_character(text_[at_ + after.size()])) after.remove_suffix(1);

        diagnostic.excerpt = (from > line_start_ ? "..." : "") + shown(text_.substr(from, at_ - from));
        diagnostic.caret = diagnostic.excerpt.size();
        diagnostic.excerpt += shown(after) + (cut ? "..." : "");
    }

    static std::string shown(std::string_view source) {
        std::string text(source);
        std::ranges::replace(text, '\t', ' ');
        std::erase(text, '\r');
        return printable(text);
    }

    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
    std::size_t line_start_ = 0;
    std::size_t column_ = 1;
};

}  // namespace

bool has_errors(const Diagnostics& diagnostics) {
    return std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity) != diagnostics.end();
}

Diagnostic file_diagnostic(Severity severity, std::string_view file, std::string_view message) {
    return {.severity = severity, .file = printable(file), .message = printable(message)};
}

std::string format_diagnostic(const Diagnostic& diagnostic, bool colour) {
    constexpr std::array severity_styles{"1;31", "1;33", "1;36"};
    const auto styled = [&](std::string_view style, std::string_view text) {
        return colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
    };
    const std::string_view style = severity_styles.at(static_cast<std::size_t>(diagnostic.severity));
    const std::string where = diagnostic.severity == Severity::note
                                  ? diagnostic.file + ":"
                                  : fmt::format("{}:{}:{}:", diagnostic.file, diagnostic.line, diagnostic.column);
    std::string text = fmt::format("{} {} {}\n", styled("1", where),
                                   styled(style, fmt::format("{}:", name_of(diagnostic.severity))), diagnostic.message);
    if (!diagnostic.excerpt.empty()) {
        const std::string margin = fmt::format("{:>5}", diagnostic.line);
        const std::size_t indent = character_count(std::string_view(diagnostic.excerpt).substr(0, diagnostic.caret));
        text += fmt::format("{} | {}\n{:{}} | {}{}\n", margin, diagnostic.excerpt, "", margin.size(),
                            std::string(indent, ' '), styled(style, "^"));
    }
    return text;
}

void Reporter::add(Finding finding) {
    const bool keep = !full(finding.severity);
    ++(finding.severity == Severity::error ? errors_ : others_);
    if (keep) findings_.push_back(std::move(finding));
}

void Reporter::add(std::vector<Finding> findings) {
    for (Finding& finding : findings) add(std::move(finding));
}

bool Reporter::full(Severity severity) const {
    return (severity == Severity::error ? errors_ : others_) >= most_findings;
}

Diagnostics Reporter::diagnostics(std::string_view file, std::string_view text,
                                  std::span<const SourceText> later) const {
    std::vector<Finding> sorted = findings_;
    std::ranges::stable_sort(sorted, {}, &Finding::offset);

    Diagnostics diagnostics;
    LineCounter lines(text);
    std::string_view name = file;
    std::uint32_t start = 0;
    for (const Finding& finding : sorted) {
        for (; !later.empty() && later.front().start <= finding.offset; later = later.subspan(1)) {
            lines = LineCounter(later.front().text);
            name = later.front().file;
            start = later.front().start;
        }
        Diagnostic& diagnostic = diagnostics.emplace_back(file_diagnostic(finding.severity, name, finding.message));
        diagnostic.place = finding.place;
        // Offset zero stands for the whole file, whose first line would say nothing.
        if (finding.offset > start) lines.locate(finding.offset - start, diagnostic);
    }
    if (const std::size_t unshown = errors_ + others_ - sorted.size(); unshown > 0) {
        diagnostics.push_back(
            file_diagnostic(Severity::note, file, fmt::format("{} more messages are not shown", unshown)));
    }
    return diagnostics;
}

}  // namespace foothold
