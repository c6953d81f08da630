#include "views/font.hpp"

#include "platform/files.hpp"
#include "text/characters.hpp"
#include "views/sprite_sheet.hpp"

namespace foothold {

Font::Font(const Canvas& canvas) : texture_(canvas.upload(Image::load(assets_folder() / "font.png"))) {
    const JsonDocument layout = load_asset_json("font.json");
    const JsonValue root(layout, 0);
    const int cell_width = asset_number(root, "cell_width");
    const int cell_height = asset_number(root, "cell_height");
    const int columns = std::max(1, asset_number(root, "columns"));
    std::string_view characters = asset_member(root, "characters").text();
    int cell = 0;
    for (const JsonValue advance : asset_member(root, "advances")) {
        if (characters.empty()) break;
        glyphs_[take_character(characters)] = {
            {cell % columns * cell_width, cell / columns * cell_height, cell_width, cell_height},
            static_cast<int>(advance.number())};
        ++cell;
    }
}

const Font::Glyph& Font::glyph(char32_t character) const {
    return glyphs_.at(has(character) ? character : replacement_character);
}

int Font::width(std::string_view line) const {
    int total = 0;
    while (!line.empty()) total += glyph(take_character(line)).advance;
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
        most_width -= glyph(take_character(next)).advance;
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
        const char32_t character = take_character(line);
        const Glyph& shape = glyph(character);
        if (character != ' ') {
            canvas.draw(texture_, shape.cell, {at.x, at.y, shape.cell.width * scale, shape.cell.height * scale},
                        {colour});
        }
        at.x += shape.advance * scale;
    }
}

}  // namespace foothold
