#include "game/lessons/lesson_code.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace foothold {
namespace {

constexpr std::string_view by_hand_text =
#include "by_hand_text.inc"
    ;

/// Takes lines from the start of `text`, up to and including `last`. Returns those before it.
std::vector<std::string_view> take_lines_until(std::string_view& text, std::string_view last) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        text.remove_prefix(std::min(text.find_first_not_of(" \r\n"), text.size()));
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        if (line == last) return lines;
        lines.push_back(line);
    }
    throw std::logic_error("by_hand.hpp lacks the line " + std::string(last));
}

}  // namespace

LessonCode code_of_rule(std::string_view name) {
    std::string_view text = by_hand_text;
    take_lines_until(text, "if (rules." + std::string(name) + ") {");
    return {.on = take_lines_until(text, "} else {"), .off = take_lines_until(text, "}")};
}

}  // namespace foothold
