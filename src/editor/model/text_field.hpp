#pragma once

#include <string>
#include <string_view>

namespace foothold::editor {

/// One line of UTF-8 being typed. It starts wholly selected, so typing replaces it.
class TextField {
public:
    explicit TextField(std::string text) : text_(std::move(text)), caret_(text_.size()) {}

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::string_view before_caret() const { return std::string_view(text_).substr(0, caret_); }
    [[nodiscard]] bool all_selected() const { return all_selected_; }

    /// Control characters are left out.
    void type(std::string_view typed);
    /// `direction` is -1 for the character before the caret, and 1 for the one after.
    void erase(int direction);
    void step(int direction);
    void jump_to_end(int direction);
    void select_all();

private:
    [[nodiscard]] std::size_t neighbour(int direction) const;

    std::string text_;
    std::size_t caret_;
    bool all_selected_ = true;
};

}  // namespace foothold::editor
