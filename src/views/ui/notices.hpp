#pragma once

#include <deque>

#include "views/ui/ui.hpp"

namespace foothold {

/// Short messages that show at the top of the window for as long as they take to read.
class Notices {
public:
    void add(std::string message);
    void update(double elapsed_seconds);
    void draw(const Ui& ui) const;

private:
    struct Notice {
        std::string message;
        double seconds_left;
    };

    std::deque<Notice> notices_;
};

}  // namespace foothold
