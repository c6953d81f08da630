#include "game/play/sign_board.hpp"

#include "camera/camera.hpp"
#include "views/ui/overlays.hpp"

namespace foothold {
namespace {

/// A text stays at least this long after its trigger is left.
constexpr Ticks least_linger_ticks = ticks_per_second;

/// A player who is also running and jumping reads slowly.
Ticks ticks_to_read(const std::string& text) {
    return static_cast<Ticks>(std::min(seconds_to_read(text) + 0.5, 12.0) * ticks_per_second);
}

std::string how_to_use(const Entity& power) {
    std::string text;
    for (const AbilityRow& row : ability_rows) {
        if (abilities_named(power.abilities).has(row.ability))
            text.append(text.empty() ? "" : "\n").append(row.how_to_use);
    }
    return text;
}

}  // namespace

bool SignBoard::update(const World& world, std::span<const Event> events) {
    const std::vector<Trigger>& triggers = world.level().triggers;
    const std::string before = text_;
    ++ticks_on_show_;
    if (linger_ticks_ > 0 && --linger_ticks_ == 0) text_ = occupied_.empty() ? "" : triggers[occupied_.back()].text;

    for (const Event event : events) {
        if (event.type == EventType::trigger_enter && !triggers[event.index].text.empty()) {
            occupied_.push_back(event.index);
            text_ = triggers[event.index].text;
            linger_ticks_ = ticks_on_show_ = 0;
        } else if (event.type == EventType::power) {
            text_ = how_to_use(world.level().entities[event.index]);
            linger_ticks_ = ticks_to_read(text_);
        } else if (event.type == EventType::trigger_exit) {
            const bool had_text = std::erase(occupied_, event.index) > 0;
            if (!triggers[event.index].exit_text.empty()) {
                text_ = triggers[event.index].exit_text;
                linger_ticks_ = ticks_to_read(text_);
            } else if (had_text && linger_ticks_ == 0) {
                linger_ticks_ =
                    occupied_.empty() ? std::max(ticks_to_read(text_) - ticks_on_show_, least_linger_ticks) : 1;
            }
        }
    }
    // Advice for one place is no help in another.
    if (std::ranges::any_of(events, is_jump_cut)) linger_ticks_ = std::min(linger_ticks_, 1);
    return !text_.empty() && text_ != before;
}

}  // namespace foothold
