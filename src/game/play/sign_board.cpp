#include "game/play/sign_board.hpp"

namespace foothold {
namespace {

/// A player who runs past a sign still gets to read it.
constexpr Ticks text_linger_ticks = ticks_per_second;
constexpr Ticks exit_text_ticks = ticks_per_second * 5 / 2;

}  // namespace

bool SignBoard::update(const World& world, std::span<const Event> events) {
    const std::vector<Trigger>& triggers = world.level().triggers;
    const std::string before = text_;
    if (linger_ticks_ > 0 && --linger_ticks_ == 0) text_ = occupied_.empty() ? "" : triggers[occupied_.back()].text;

    for (const Event event : events) {
        if (event.type == EventType::trigger_enter && !triggers[event.index].text.empty()) {
            occupied_.push_back(event.index);
            text_ = triggers[event.index].text;
            linger_ticks_ = 0;
        } else if (event.type == EventType::trigger_exit) {
            const bool had_text = std::erase(occupied_, event.index) > 0;
            if (!triggers[event.index].exit_text.empty()) {
                text_ = triggers[event.index].exit_text;
                linger_ticks_ = exit_text_ticks;
            } else if (had_text && linger_ticks_ == 0) {
                linger_ticks_ = occupied_.empty() ? text_linger_ticks : 1;
            }
        }
    }
    return !text_.empty() && text_ != before;
}

}  // namespace foothold
