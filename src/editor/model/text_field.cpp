#include "editor/model/text_field.hpp"

#include <algorithm>

namespace foothold::editor {
namespace {

std::string replaced_all(std::string_view original, std::string_view from, std::string_view to) {
    std::string text(original);
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

}  // namespace

std::string on_one_line(std::string_view text) { return replaced_all(text, "\n", "\\n"); }
std::string with_line_breaks(std::string_view typed) { return replaced_all(typed, "\\n", "\n"); }

bool TextField::type(std::string_view typed) {
    composition_.clear();
    if ((all_selected_ ? 0 : text_.size()) + typed.size() > most_bytes) return false;
    if (all_selected_) erase(-1);
    for (const char byte : typed) {
        if (static_cast<unsigned char>(byte) >= ' ') text_.insert(caret_++, 1, byte);
    }
    return true;
}

void TextField::compose(std::string_view unfinished) {
    if (all_selected_ && !unfinished.empty()) erase(-1);
    composition_ = unfinished;
}

void TextField::erase(int direction) {
    const std::size_t other = all_selected_ ? 0 : neighbour(direction);
    const std::size_t first = std::min(caret_, other);
    text_.erase(first, std::max(caret_, other) - first);
    caret_ = first;
    all_selected_ = false;
}

void TextField::step(int direction) {
    if (all_selected_) return jump_to_end(direction);
    caret_ = neighbour(direction);
}

void TextField::jump_to_end(int direction) {
    caret_ = direction < 0 ? 0 : text_.size();
    all_selected_ = false;
}

void TextField::select_all() {
    caret_ = text_.size();
    all_selected_ = true;
}

std::size_t TextField::neighbour(int direction) const {
    const auto is_inside_character = [&](std::size_t at) {
        return (static_cast<unsigned char>(text_[at]) & 0xC0U) == 0x80;
    };
    std::size_t at = caret_;
    while (direction < 0 ? at > 0 : at < text_.size()) {
        at = direction < 0 ? at - 1 : at + 1;
        if (!is_inside_character(at)) break;
    }
    return at;
}

}  // namespace foothold::editor
