#pragma once

#include "camera/camera.hpp"
#include "solver/state/graph.hpp"

// What a player has seen so far, through the game's own camera.

namespace foothold::solver {

/// Play from the start of the level, with what was in view at each tick.
class Sight {
public:
    /// It plays with the working state of `graph`, from node 0.
    explicit Sight(Graph& graph);

    /// Plays one tick more.
    void play(Keys keys);
    /// Goes back to an earlier tick.
    void rewind(Ticks tick);

    [[nodiscard]] Ticks now() const { return frames_.back().node.tick; }
    [[nodiscard]] const Node& node(Ticks tick) const { return frame(tick).node; }
    [[nodiscard]] const Rect& view(Ticks tick) const { return frame(tick).view; }

    // Each returns the first tick at which something was known, if it has been.
    /// For a cannon, this is about the shot that is nearest to the player now.
    [[nodiscard]] std::optional<Ticks> first_sight_of(PartRef part) const;
    [[nodiscard]] std::optional<Ticks> first_sight_of(const Rect& area, Ticks since = 0) const;

private:
    struct Frame {
        Node node;
        Camera camera;
        Rect view;
    };

    [[nodiscard]] const Frame& frame(Ticks tick) const {
        return frames_[static_cast<std::size_t>(tick - frames_.front().node.tick)];
    }
    void add_frame(const Node& node, Camera camera);
    [[nodiscard]] std::optional<Ticks> first_sight_of_shot(std::size_t cannon) const;

    Graph* graph_;
    std::deque<Frame> frames_;
};

}  // namespace foothold::solver
