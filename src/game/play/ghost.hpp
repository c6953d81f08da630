#pragma once

#include "sim/replay.hpp"
#include "views/scene/stage.hpp"

namespace foothold {

/// Another run, played beside the player's in a simulation of its own.
class Ghost {
public:
    Ghost(std::shared_ptr<const World> world, State start, KeyScript keys, Colour tint);

    void restart();
    void tick();
    [[nodiscard]] bool done() const { return done_; }
    void draw(const Stage& stage, double blend) const;

private:
    Simulation simulation_;
    State start_;
    KeyScript keys_;
    KeyPlayback playback_;
    Colour tint_;
    Point previous_position_;
    bool done_ = false;
};

}  // namespace foothold
