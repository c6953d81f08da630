#include "game/play/ghost.hpp"

#include "views/scene/painters.hpp"

namespace foothold {

Ghost::Ghost(std::shared_ptr<const World> world, State start, KeyScript keys, Colour tint)
    : simulation_(std::move(world)), start_(std::move(start)), keys_(std::move(keys)), playback_(keys_), tint_(tint) {
    restart();
}

void Ghost::restart() {
    simulation_.state() = start_;
    playback_ = KeyPlayback(keys_);
    previous_position_ = start_.player.position;
    done_ = false;
}

void Ghost::tick() {
    const std::optional<Keys> keys = playback_.next();
    done_ = !keys || simulation_.state().finished;
    if (done_) return;
    previous_position_ = simulation_.state().player.position;
    if (std::ranges::any_of(simulation_.advance(*keys), is_jump_cut))
        previous_position_ = simulation_.state().player.position;
}

void Ghost::draw(const Stage& stage, double blend) const {
    if (done_) return;
    const Player& player = simulation_.state().player;
    const Rect box = simulation_.world().player_box(blend_between(previous_position_, player.position, blend));
    draw_hero(stage, player, player.grounded ? settled_on_slopes(simulation_.world(), box) : box, {.tint = tint_});
}

}  // namespace foothold
