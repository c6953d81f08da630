#pragma once

#include "sim/phases.hpp"

namespace foothold {

/// One crate or hunter during one tick. Private to `sim`.
struct MovingBody {
    MovingBody(Tick& during, std::uint32_t body);
    MovingBody(const MovingBody&) = delete;
    MovingBody(MovingBody&&) = delete;
    MovingBody& operator=(const MovingBody&) = delete;
    MovingBody& operator=(MovingBody&&) = delete;
    ~MovingBody() = default;

    /// Says what is solid to it from now on.
    void look(Viewpoint viewpoint) const;
    /// Returns how far the belt that it stands on takes it in this tick.
    [[nodiscard]] Length belt() const;
    /// Applies gravity, and makes the vertical move.
    void fall();

    Tick& tick;
    /// This is its index among the entities.
    std::uint32_t index;
    const Entity& entity;
    PartState& part;
    BodyState& state;
    Velocity velocity;
    bool dropping = false;
    Mover mover;
};

// bodies.cpp

/// What carries goes before what is carried, and what leads before what follows. The level's order never decides.
bool moves_before(const Tick& tick, std::uint32_t one, std::uint32_t other);

// crates.cpp

/// Returns the way that the player pushes a crate which is at `box`: -1, 1, or 0 for not at all.
int push_on(const Tick& tick, const Rect& box);
void move_crate(MovingBody& crate, int push);

// hunters.cpp

bool is_near_player(const Tick& tick, const Entity& hunter, const Rect& box);
void move_hunter(MovingBody& hunter);

}  // namespace foothold
