#pragma once

#include "cli/command.hpp"

namespace foothold {

struct LessonArguments {
    /// `overlap` or `trigger-zone`.
    std::string name;
    double step = 10;
    double target_x = 100;
    double target_width = 32;
};

ExitStatus run(const LessonArguments& arguments);

}  // namespace foothold
