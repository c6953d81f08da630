#pragma once

#include <memory>

#include "sim/step.hpp"

namespace foothold {

/// A world, a state and a workspace kept together: one play of a level.
class Simulation {
public:
    explicit Simulation(std::shared_ptr<const World> world)
        : world_(std::move(world)), state_(initial_state(*world_)), workspace_(*world_) {}
    explicit Simulation(Level level) : Simulation(std::make_shared<const World>(std::move(level))) {}

    std::span<const Event> advance(Keys keys) { return step(*world_, state_, keys, workspace_); }

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] const std::shared_ptr<const World>& shared_world() const { return world_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] State& state() { return state_; }
    /// The account of the last tick.
    [[nodiscard]] const Workspace& last_tick() const { return workspace_; }

private:
    std::shared_ptr<const World> world_;
    State state_;
    Workspace workspace_;
};

}  // namespace foothold
