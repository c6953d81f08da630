#pragma once

#include <string_view>
#include <vector>

namespace foothold {

/// The lines that run with a rule on, and with it off, without their indentation.
struct LessonCode {
    std::vector<std::string_view> on;
    std::vector<std::string_view> off;
};

/// Returns the two branches of the first `if (rules.NAME)` in by_hand.hpp. The build keeps the text of that file in the
/// program, so what is shown cannot differ from what was compiled. Throws `std::logic_error` if there is no such `if`.
LessonCode code_of_rule(std::string_view name);

}  // namespace foothold
