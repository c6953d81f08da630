// The least that uses the collision library: a box falls onto a floor and slides into a wall.

#include <foothold/move.hpp>
#include <iostream>

int main() {
    using namespace foothold;
    const std::vector<Obstacle> blocks{{{0_px, 100_px, 200_px, 16_px}}, {{120_px, 60_px, 16_px, 40_px}}};
    Rect box{0_px, 0_px, 16_px, 16_px};
    Speed fall;
    for (int tick = 0; tick < 90; ++tick) {
        fall += in_one_tick(Acceleration::whole(1800));
        const Move move = move_and_resolve(box, {2_px, in_one_tick(fall)}, blocks);
        box = move.box;
        if (move.stopped_y) fall = {};
    }
    std::cout << to_string(box.x) << ", " << to_string(box.y) << '\n';  // 103.99, 83.99
}
