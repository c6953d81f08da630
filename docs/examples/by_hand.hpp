// The small platformer that docs/collision.md builds, in floating point and with no library.
//
// The rooms of "How collision works" run this very file. Each room turns one of the `Rules` off, and shows the two
// branches of its `if` on the screen. In a game of your own, keep the first branch of each and delete the `else`.

#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace by_hand {

struct Rect {
    double x, y, width, height;
    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
};

inline Rect moved(Rect box, double dx, double dy) { return {box.x + dx, box.y + dy, box.width, box.height}; }

constexpr double jump_speed = 460, gravity = 1800, max_fall_speed = 320, offset = 0.01;

// All that a box covers during a move, and the offset beyond that.
inline Rect way_of(Rect box, double dx, double dy) {
    if (dx != 0) dx += std::copysign(offset, dx);
    if (dy != 0) dy += std::copysign(offset, dy);
    return {box.x + std::min(dx, 0.0), box.y + std::min(dy, 0.0), box.width + std::abs(dx), box.height + std::abs(dy)};
}

struct Rules {
    bool strict_overlap = true;
    bool one_axis = true;
    bool offset = true;
    bool sweep = true;
    bool carry = true;
};

struct Platformer {
    Rules rules{};
    std::vector<Rect> blocks{};
    Rect player{0, 0, 16, 16};
    double run_speed = 180;
    double vx = 0, vy = 0;
    bool grounded = false;

    [[nodiscard]] bool overlaps(Rect a, Rect b) const {
        bool share_columns = false;
        bool share_rows = false;
        if (rules.strict_overlap) {
            share_columns = a.x < b.right() && b.x < a.right();
            share_rows = a.y < b.bottom() && b.y < a.bottom();
        } else {
            share_columns = a.x <= b.right() && b.x <= a.right();
            share_rows = a.y <= b.bottom() && b.y <= a.bottom();
        }
        return share_columns && share_rows;
    }

    // Call this 60 times a second. `direction` is -1, 0 or 1.
    void tick(int direction, bool jump_pressed) {
        vx = run_speed * direction;
        if (jump_pressed && grounded) vy = -jump_speed;
        vy = std::min(vy + gravity / 60, max_fall_speed);
        grounded = false;

        const double dx = vx / 60;
        const double dy = vy / 60;
        if (rules.one_axis) {
            move_x(dx);  // What this hits is a wall.
            move_y(dy);  // What this hits is a floor or a ceiling.
        } else {
            const auto walls = blocks_beside(player);  // This is a guess.
            player = moved(player, dx, dy);
            push_out_x(walls);
            push_out_y(blocks);
        }
    }

    // These are the blocks that are wholly to the left or to the right of the box.
    [[nodiscard]] std::vector<Rect> blocks_beside(Rect box) const {
        std::vector<Rect> beside = blocks;
        std::erase_if(beside, [&](Rect block) { return box.x < block.right() && block.x < box.right(); });
        return beside;
    }

    void push_out_x(const std::vector<Rect>& walls) {
        for (const Rect block : walls) {
            if (!overlaps(player, block)) continue;
            player.x = vx > 0 ? block.x - player.width - offset : block.right() + offset;
            vx = 0;
        }
    }

    void push_out_y(const std::vector<Rect>& floors_and_ceilings) {
        for (const Rect block : floors_and_ceilings) {
            if (!overlaps(player, block)) continue;
            grounded = vy > 0;
            if (grounded) {
                land_on(block);
            } else {
                player.y = block.bottom() + offset;
            }
            vy = 0;
        }
    }

    void land_on(Rect block) {
        if (rules.offset) {
            player.y = block.y - player.height - offset;  // It is 0.01.
        } else {
            player.y = block.y - player.height;
        }
    }

    // Returns how much of a sideways move is possible.
    [[nodiscard]] double sweep_x(double dx) const {
        const Rect way = way_of(player, dx, 0);
        double room = std::abs(dx);
        for (const Rect block : blocks) {
            if (!overlaps(way, block)) continue;
            const double gap = dx > 0 ? block.x - player.right() : player.x - block.right();
            room = std::min(room, gap - offset);
        }
        return std::copysign(std::max(room, 0.0), dx);  // The player never goes backwards.
    }

    // Returns how much of a move up or down is possible.
    [[nodiscard]] double sweep_y(double dy) const {
        const Rect way = way_of(player, 0, dy);
        double room = std::abs(dy);
        for (const Rect block : blocks) {
            if (!overlaps(way, block)) continue;
            const double gap = dy > 0 ? block.y - player.bottom() : player.y - block.bottom();
            room = std::min(room, gap - offset);
        }
        return std::copysign(std::max(room, 0.0), dy);
    }

    void move_x(double dx) {
        if (rules.sweep) {
            const double possible = sweep_x(dx);  // Look along the whole way.
            player.x += possible;
            if (possible != dx) vx = 0;
        } else {
            player.x += dx;
            push_out_x(blocks);  // Look only where the step ends.
        }
    }

    void move_y(double dy) {
        if (rules.sweep) {
            const double possible = sweep_y(dy);
            player.y += possible;
            grounded = possible < dy;  // A fall was cut short.
            if (possible != dy) vy = 0;
        } else {
            player.y += dy;
            push_out_y(blocks);
        }
    }

    // Moves the player as far as the blocks allow, and leaves the velocity alone.
    void shift(double dx, double dy) {
        player.x += sweep_x(dx);
        player.y += sweep_y(dy);
    }

    [[nodiscard]] bool stands_on(Rect block) const { return grounded && overlaps(moved(player, 0, 2 * offset), block); }

    // Call this before `tick`, for each of `blocks` that moves. If the block then overlaps the player, it is a crush.
    void move_block(Rect& block, double dx, double dy) {
        const bool pushed = overlaps(way_of(block, dx, dy), player);
        const bool riding = !pushed && stands_on(block);
        if (pushed) shift(dx, dy);
        if (rules.carry) {
            block = moved(block, dx, dy);
            if (riding) shift(dx, dy);  // The rider goes with it.
        } else {
            block = moved(block, dx, dy);
        }
    }
};

}  // namespace by_hand
