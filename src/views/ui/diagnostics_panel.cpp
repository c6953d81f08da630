#include <fmt/core.h>

#include "level/text.hpp"
#include "views/ui/overlays.hpp"

namespace foothold {
namespace {

constexpr int padding = 8;

struct Row {
    std::string text;
    Colour colour;
    int indent = 0;
    /// How far along the row the caret is, if it has one.
    std::optional<int> caret{};
};

Row source_row(const Font& font, const Diagnostic& diagnostic, int width) {
    // Text is dropped from the front until the place itself is in view.
    std::string_view before = std::string_view(diagnostic.excerpt).substr(0, diagnostic.caret);
    while (!before.empty() && (before.front() == ' ' || font.width(before) > width * 2 / 3)) take_character(before);
    const std::string line = diagnostic.excerpt.substr(diagnostic.caret - before.size());
    return {font.shortened(line, width), ink::dim, 12, font.width(before)};
}

std::vector<Row> rows_for(const Font& font, const Diagnostic& diagnostic, int width) {
    const std::string file = to_utf8(path_from_utf8(diagnostic.file).filename());
    std::vector<Row> rows;
    for (std::string& line : font.wrap(
             fmt::format("{}:{}:{}: {}", file, diagnostic.line, diagnostic.column, diagnostic.message), width, 3)) {
        rows.push_back({std::move(line), ink::text});
    }
    if (!diagnostic.excerpt.empty()) rows.push_back(source_row(font, diagnostic, width - 12));
    return rows;
}

int height_of(const std::vector<Row>& rows) {
    int height = 0;
    for (const Row& row : rows) height += Font::line_height + (row.caret ? 5 : 0);
    return height;
}

}  // namespace

void draw_diagnostics(const Ui& ui, const Diagnostics& diagnostics, std::string_view heading, bool at_top) {
    const Severity shown = has_errors(diagnostics) ? Severity::error : Severity::warning;
    const Colour colour = shown == Severity::error ? ink::bad : ink::accent;
    const int width = ui.width() - padding * 3;
    std::vector<Row> rows{{std::string(heading), colour}};
    int left_out = 0;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity != shown) continue;
        const std::vector<Row> more = left_out == 0 ? rows_for(ui.font(), diagnostic, width) : std::vector<Row>{};
        if (left_out == 0 && (rows.size() == 1 || height_of(rows) + height_of(more) < ui.height() / 2 - 24)) {
            rows.insert(rows.end(), more.begin(), more.end());
        } else {
            ++left_out;
        }
    }
    if (rows.size() == 1) return;
    if (left_out > 0) rows.push_back({fmt::format("…and {} more; the terminal lists them all", left_out), ink::dim});

    const int height = height_of(rows) + padding + 2;
    const PixelRect box{padding / 2, at_top ? 22 : ui.height() - height - padding / 2, ui.width() - padding, height};
    ui.panel(box);
    int y = box.y + padding / 2;
    for (const Row& row : rows) {
        const int x = box.x + padding + row.indent;
        ui.text(row.text, {x, y}, {row.colour});
        y += Font::line_height;
        if (!row.caret) continue;
        for (int line = 0; line < 3; ++line) ui.fill({x + *row.caret + 2 - line, y + line, 1 + line * 2, 1}, colour);
        y += 5;
    }
}

}  // namespace foothold
