#include "views/ui/notices.hpp"

namespace foothold {
namespace {

constexpr std::size_t most_shown = 4;
constexpr double letters_read_per_second = 14;

}  // namespace

void Notices::add(std::string message) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.message == message; });
    if (notices_.size() == most_shown) notices_.pop_front();
    const double seconds = 1.2 + static_cast<double>(message.size()) / letters_read_per_second;
    notices_.push_back({std::move(message), seconds});
}

void Notices::update(double elapsed_seconds) {
    for (Notice& notice : notices_) notice.seconds_left -= elapsed_seconds;
    std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

void Notices::draw(const Ui& ui) const {
    int y = 24;
    for (const Notice& notice : notices_) {
        const Colour colour = ink::text.faded(std::min(1.0, notice.seconds_left * 4));
        for (const std::string& line : ui.font().wrap(notice.message, ui.width() - 60, 3)) {
            y = ui.tag(line, {ui.width() / 2, y}, {colour, Align::centre}).bottom();
        }
        y += 2;
    }
}

}  // namespace foothold
