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
    const Player before = simulation_.state().player;
    simulation_.advance(*keys);
    previous_position_ = before.alive() ? before.position : simulation_.state().player.position;
}

void Ghost::draw(const Stage& stage, double blend) const {
    if (done_) return;
    const Player& player = simulation_.state().player;
    draw_hero(stage, player, simulation_.world().player_box(blend_between(previous_position_, player.position, blend)),
              {.tint = tint_});
}

}  // namespace foothold
