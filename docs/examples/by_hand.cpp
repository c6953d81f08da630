// The code of docs/collision.md, which needs no library at all.

#include <algorithm>
#include <array>
#include <iostream>

struct Rect {
    double x, y, width, height;
    [[nodiscard]] double right() const { return x + width; }
    [[nodiscard]] double bottom() const { return y + height; }
};

bool overlaps(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right()        // they share some columns
           && a.y < b.bottom() && b.y < a.bottom();  // and some rows
}

constexpr double run_speed = 180, jump_speed = 460, gravity = 1800, max_fall_speed = 320, offset = 0.01;
constexpr std::array blocks{Rect{0, 100, 200, 16}, Rect{120, 60, 16, 40}};

Rect player{0, 0, 16, 16};
double vx = 0, vy = 0;
bool grounded = false;

// Called 60 times a second. `direction` is -1, 0 or 1.
void tick(int direction, bool jump_pressed) {
    vx = run_speed * direction;
    if (jump_pressed && grounded) vy = -jump_speed;

    player.x += vx / 60;
    for (const Rect block : blocks) {
        if (!overlaps(player, block)) continue;
        player.x = vx > 0 ? block.x - player.width - offset : block.right() + offset;
        vx = 0;
    }

    vy = std::min(vy + gravity / 60, max_fall_speed);

    player.y += vy / 60;
    grounded = false;
    for (const Rect block : blocks) {
        if (!overlaps(player, block)) continue;
        grounded = vy > 0;
        player.y = grounded ? block.y - player.height - offset : block.bottom() + offset;
        vy = 0;
    }
}

// How much of a move to the right is possible. The other three directions are its mirror images.
double sweep_right(Rect box, double wanted) {
    double room = wanted;
    for (const Rect block : blocks) {
        const bool level = box.y < block.bottom() && block.y < box.bottom();
        const double gap = block.x - box.right();
        if (level && gap >= 0) room = std::min(room, gap - offset);
    }
    return std::max(room, 0.0);  // never backwards
}

int main() {
    for (int count = 0; count < 90; ++count) tick(1, false);
    std::cout << player.x << ", " << player.y << '\n';        // 103.99, 83.99
    std::cout << sweep_right({0, 80, 16, 16}, 1000) << '\n';  // 103.99
}
