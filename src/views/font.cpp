#include "views/font.hpp"

#include "platform/files.hpp"
#include "text/characters.hpp"
#include "views/theme/library.hpp"

namespace foothold {
namespace {

/// Rows from the top of a line.
constexpr int baseline = 9;
/// More than a line of the widest window holds.
constexpr int longest_run = 120;
constexpr std::size_t most_kept_runs = 2000;

}  // namespace

Font::Font(const Canvas& canvas, const std::filesystem::path& own)
    : texture_(canvas.upload(Image::load(assets_folder() / "font.png"))) {
    if (!own.empty()) own_.emplace(own);
    const JsonDocument layout = load_asset_json("font.json");
    const JsonValue root(layout, 0);
    const auto number = [&](std::string_view key) { return static_cast<int>(asset_member(root, key).number()); };
    const int cell_width = number("cell_width");
    const int cell_height = number("cell_height");
    const int columns = std::max(1, number("columns"));
    std::string_view characters = asset_member(root, "characters").text();
    int cell = 0;
    for (const JsonValue advance : asset_member(root, "advances")) {
        if (characters.empty()) break;
        glyphs_[take_character(characters)] = {
            {cell % columns * cell_width, cell / columns * cell_height, cell_width, cell_height},
            static_cast<int>(advance.number())};
        ++cell;
    }
    glyphs_['\t'] = glyph(' ');
}

const Font::Glyph& Font::glyph(char32_t character) const {
    return glyphs_.at(glyphs_.contains(character) ? character : replacement_character);
}

Typeface* Font::typeface_for(char32_t character) const {
    // Below this, what the pixel font lacks is a control character.
    if (character < 0xA0 || glyphs_.contains(character)) return nullptr;
    return own_ && own_->has(character) ? &*own_ : Typeface::of_system_for(character);
}

Font::Run Font::take_run(std::string_view& line, int most_letters) const {
    const std::string_view start = line;
    const char32_t first = take_character(line);
    Typeface* const typeface = typeface_for(first);
    for (std::string_view rest = line; typeface != nullptr && !rest.empty() && --most_letters > 0;) {
        const char32_t next = take_character(rest);
        if (next == ' ') continue;
        if (typeface_for(next) != typeface || !are_laid_out_alike(first, next)) break;
        line = rest;
    }
    return {start.substr(0, start.size() - line.size()), first, typeface};
}

int Font::width(const Run& run) const {
    if (run.typeface == nullptr) return glyph(run.first).advance;
    if (const auto known = widths_.find(run.text); known != widths_.end()) return known->second;
    if (widths_.size() > most_kept_runs) widths_.clear();
    // Measured large, where hinting matters little.
    constexpr int scale = 4;
    const int large = run.typeface->width(std::string(run.text), run.first, line_height * scale);
    return widths_[std::string(run.text)] = (large + scale - 1) / scale;
}

int Font::width(std::string_view line) const {
    int total = 0;
    while (!line.empty()) total += width(take_run(line, longest_run));
    return total;
}

int Font::widest(const std::vector<std::string>& lines) const {
    int most = 0;
    for (const std::string& line : lines) most = std::max(most, width(line));
    return most;
}

std::size_t Font::fitting(std::string_view line, int most_width) const {
    std::string_view rest = line;
    for (std::string_view next = rest; !rest.empty(); rest = next) {
        most_width -= width(take_run(next, 1));
        // One character always fits, so that wrapping makes progress.
        if (most_width < 0 && rest.size() < line.size()) break;
    }
    return line.size() - rest.size();
}

std::vector<std::string> Font::wrap(std::string_view text, int most_width, std::size_t most_lines) const {
    std::vector<std::string> lines;
    while (!text.empty() && lines.size() < most_lines) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        std::size_t end = fitting(paragraph, most_width);
        const std::size_t space = paragraph.rfind(' ', end);
        if (end < paragraph.size() && space != std::string_view::npos && space > 0) end = space;
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(end);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    if (!text.empty() && !lines.empty()) lines.back() = shortened(lines.back() + "…", most_width);
    return lines;
}

std::string Font::shortened(std::string_view line, int most_width) const {
    if (fitting(line, most_width) == line.size()) return std::string(line);
    return std::string(line.substr(0, fitting(line, most_width - width("…")))) + "…";
}

void Font::draw(Canvas& canvas, std::string_view line, PixelPoint at, int scale, Colour colour) const {
    const int right = canvas.area().width;
    while (!line.empty() && at.x < right) {
        const Run run = take_run(line, longest_run);
        if (run.first != ' ') draw(canvas, run, at, scale, colour);
        at.x += width(run) * scale;
    }
}

void Font::draw(Canvas& canvas, const Run& run, PixelPoint at, int scale, Colour colour) const {
    if (run.typeface == nullptr) {
        const PixelRect& cell = glyph(run.first).cell;
        return canvas.draw(texture_, cell, {at.x, at.y, cell.width * scale, cell.height * scale}, {colour});
    }
    if (letterings_.size() > most_kept_runs / 10) letterings_.clear();
    const auto [entry, is_new] = letterings_.try_emplace({std::string(run.text), scale});
    Lettering& lettering = entry->second;
    if (is_new) {
        // No graphics card need take a wider texture.
        const int size = std::min(line_height * scale, line_height * 4000 / std::max(width(run), 1));
        Typeface::Lettering drawn = run.typeface->draw(entry->first.first, run.first, std::max(size, 1));
        if (drawn.image.width() > 0) lettering = {canvas.upload(std::move(drawn.image)), drawn.baseline};
    }
    const PixelRect whole = lettering.texture.whole();
    if (whole.width == 0) return;
    // Mostly it is drawn as it is. A font of coloured pictures has one size only.
    const int room = width(run) * scale;
    const double zoom = std::abs(whole.width - room) * 4 > room ? static_cast<double>(room) / whole.width : 1;
    const auto zoomed = [&](int length) { return static_cast<int>(length * zoom); };
    canvas.draw(
        lettering.texture, whole,
        {at.x, at.y + (baseline + 1) * scale - zoomed(lettering.baseline), zoomed(whole.width), zoomed(whole.height)},
        {colour});
}

}  // namespace foothold
