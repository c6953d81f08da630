#include "editor/model/text_field.hpp"

#include <algorithm>

namespace foothold::editor {

void TextField::type(std::string_view typed) {
    if (all_selected_) erase(-1);
    for (const char byte : typed) {
        if (static_cast<unsigned char>(byte) >= ' ') text_.insert(caret_++, 1, byte);
    }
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
