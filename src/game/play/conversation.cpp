#include "game/play/conversation.hpp"

#include <utility>

#include "views/scene/painters.hpp"

namespace foothold {

void Conversation::update(const World& world, const State& state, Keys keys) {
    const Rect player = world.player_box(state.player.position);
    std::optional<std::size_t> nearest;
    const auto distance_to = [&](std::size_t at) {
        return abs(world.level().entities[at].box.centre().x - player.centre().x);
    };
    world.entity_index().for_each_overlapping(padded(player, player.width), [&](std::size_t at, const Rect& /*area*/) {
        const Entity& entity = world.level().entities[at];
        const bool listens = !entity.lines.empty() && state.player.alive() && world.entity_present(at, state) &&
                             within_earshot(entity, player);
        if (listens && (!nearest || distance_to(at) < distance_to(*nearest))) nearest = at;
    });
    if (std::exchange(partner_, nearest) != nearest) {
        lines_said_ = speaking_ticks_ = 0;
        line_.clear();
    }
    if (speaking_ticks_ > 0) --speaking_ticks_;

    const bool was_held = std::exchange(held_up_, keys.has(Key::up));
    if (!nearest || was_held || !held_up_) return;
    const std::vector<std::string>& lines = *world.level().entities[*nearest].lines;
    // One more press after the last line closes the balloon.
    lines_said_ = (lines_said_ + 1) % (lines.size() + 1);
    line_ = lines_said_ == 0 ? "" : lines[lines_said_ - 1];
    speaking_ticks_ = line_.size() * 2;
}

}  // namespace foothold
