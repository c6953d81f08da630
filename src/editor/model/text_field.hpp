#pragma once

#include <string>
#include <string_view>

namespace foothold::editor {

/// One line of UTF-8 being typed. It starts wholly selected, so typing replaces it.
class TextField {
public:
    static constexpr std::size_t most_bytes = 4096;

    explicit TextField(std::string text) : text_(std::move(text)), caret_(text_.size()) {}

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::string_view before_caret() const { return std::string_view(text_).substr(0, caret_); }
    [[nodiscard]] bool all_selected() const { return all_selected_; }
    /// What an input method is putting together at the caret. It is no part of the text until it is typed.
    [[nodiscard]] const std::string& composition() const { return composition_; }

    /// Control characters are left out. Returns false, and types nothing, if the text would be too long.
    bool type(std::string_view typed);
    void compose(std::string_view unfinished);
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
    std::string composition_;
};

// A line break is typed as `\n`.
std::string on_one_line(std::string_view text);
std::string with_line_breaks(std::string_view typed);

}  // namespace foothold::editor
