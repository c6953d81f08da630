#include "views/ui/overlays.hpp"

#include <fmt/format.h>

#include "text/characters.hpp"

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

constexpr std::size_t most_shown = 4;
constexpr double letters_read_per_second = 14;

}  // namespace

PixelPoint above_character(const Ui& ui, const Viewport& viewport, const Entity& character) {
    const Rect& box = character.box;
    return ui.from_canvas(viewport.to_canvas(to_spot({box.centre().x, box.y - box.height / 2})));
}

void draw_speech(const Ui& ui, std::string_view text, std::string_view prompt, PixelPoint mouth) {
    const std::vector<std::string> lines = ui.font().wrap(text, 200, 8);
    const int width = ui.font().widest(lines) + ui.font().width(prompt) + 22;
    const int height = static_cast<int>(lines.size()) * Font::line_height + 12;
    const PixelRect box{std::max(std::min(mouth.x - width / 2, ui.width() - width - 4), 4),
                        std::max(mouth.y - height - 4, 20), width, height};
    ui.panel(box);
    for (int row = 0; row < 4; ++row) ui.fill({mouth.x - 3 + row, box.bottom() - 1 + row, 7 - row * 2, 1}, ink::dim);
    const int bottom = ui.lines(lines, {box.x + 8, box.y + 5});
    ui.text(prompt, {box.right() - 8, bottom - Font::line_height}, {ink::accent, Align::right});
}

void draw_hold(const Ui& ui, std::string_view text, double share) {
    const std::vector<std::string> lines = ui.font().wrap(text, 300, 2);
    const int width = ui.font().widest(lines);
    PixelRect box = ui.centred(width + 20, static_cast<int>(lines.size()) * Font::line_height + 20);
    box.y = ui.height() / 3;
    ui.panel(box);
    ui.fill({box.x + 10, box.y + 7, width, 4}, ink::dark);
    ui.fill({box.x + 10, box.y + 7, static_cast<int>(width * share), 4}, ink::accent);
    ui.lines(lines, {ui.width() / 2, box.y + 13}, {.align = Align::centre});
}

void draw_solver_badge(const Ui& ui, const Solution* solution, PixelPoint top_right) {
    if (solution == nullptr) {
        ui.tag("Looking for a route…", top_right, {ink::dim, Align::right});
        return;
    }
    constexpr std::array colours{ink::good, ink::bad, ink::bad, ink::accent};
    static_assert(colours.size() == names_of<Verdict>.size());
    const std::string text = (solution->verdict == Verdict::solved ? "✓ " : "") + solution->summary;
    ui.tag(ui.font().shortened(text, ui.width() / 2), top_right,
           {colours.at(static_cast<std::size_t>(solution->verdict)), Align::right});
}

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

double seconds_to_read(std::string_view text) {
    return 1.2 + static_cast<double>(character_count(text)) / letters_read_per_second;
}

void Notices::withdraw(const std::string& message) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.message == message; });
}

void Notices::add(std::string message) {
    withdraw(message);
    if (notices_.size() == most_shown) notices_.pop_front();
    const double seconds = seconds_to_read(message);
    notices_.push_back({std::move(message), seconds});
}

void Notices::update(double elapsed_seconds) {
    for (Notice& notice : notices_) notice.seconds_left -= elapsed_seconds;
    std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

void Notices::draw(const Ui& ui) const {
    int y = 24;
    for (const Notice& notice : notices_) {
        const Colour colour = ink::text.faded(std::min(1.0, notice.seconds_left * 4));
        for (const std::string& line : ui.font().wrap(notice.message, ui.width() - 60, 3)) {
            y = ui.tag(line, {ui.width() / 2, y}, {colour, Align::centre}).bottom();
        }
        y += 2;
    }
}

}  // namespace foothold
