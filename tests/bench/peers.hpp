#pragma once

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

#include <memory>
#include <vector>

#include "level/level.hpp"
#include "sim/keys.hpp"

// What Foothold's tick is measured against. Each plays a level's fixed blocks, and says where the player's centre is.

namespace foothold::bench {

/// In pixels, or pixels a second.
struct Vector {
    double x = 0;
    double y = 0;
};

/// The running and jumping of the modern preset, for an engine that brings only collision.
class Pilot {
public:
    explicit Pilot(const Tuning& tuning) : tuning_(tuning) {}

    /// The velocity for the next tick, gravity included.
    Vector steer(Vector velocity, bool grounded, Keys keys);

private:
    Tuning tuning_;
    Keys last_keys_;
    Ticks hold_ticks_ = 0;
};

/// All blocks are fixtures of one static body, and a tile is a metre.
class Box2dGame {
public:
    explicit Box2dGame(const Level& level);
    void advance(Keys keys);
    [[nodiscard]] Vector centre() const;

private:
    Pilot pilot_;
    b2World world_{{0, 0}};
    b2Body* player_ = nullptr;
};

/// The blocks are added in a shuffled order, as Chipmunk's tree does not balance itself.
class ChipmunkGame {
public:
    explicit ChipmunkGame(const Level& level);
    void advance(Keys keys);
    [[nodiscard]] Vector centre() const;

private:
    template <typename Object>
    using Owned = std::unique_ptr<Object, void (*)(Object*)>;

    void steer();

    Pilot pilot_;
    Keys keys_;
    // The space is last, since it must be freed before what is in it.
    Owned<cpBody> player_;
    std::vector<Owned<cpShape>> shapes_;
    Owned<cpSpace> space_;
};

/// The loop of the tutorials: move along an axis, then push out of every block that overlaps.
class LinearScanGame {
public:
    explicit LinearScanGame(const Level& level);
    void advance(Keys keys);
    [[nodiscard]] Vector centre() const { return {player_.x + player_.width / 2, player_.y + player_.height / 2}; }

private:
    struct Box {
        double x;
        double y;
        double width;
        double height;
    };
    static Box box_of(const Rect& rect);
    [[nodiscard]] bool hits(const Box& block) const;

    Pilot pilot_;
    Box player_;
    Vector velocity_;
    bool grounded_ = false;
    std::vector<Box> blocks_;
};

}  // namespace foothold::bench
