// The least that uses a `Space`: a body runs up a slope, steps onto a lift, and is carried to a zone.

#include <foothold/space.hpp>
#include <iostream>

using namespace foothold;

int main() try {
    Space space;
    space.set_tiles({{16_px, 16_px}, {"..../#...#", "######...#"}});
    const BlockId lift = space.add_block({to_rect(96, 0, 48, 8)});
    space.add_block({to_rect(144, -160, 16, 160)});
    const ZoneId top = space.add_zone(to_rect(96, -100, 48, 16));
    Body& hero = space.body(space.add_body({.box = to_rect(0, 2, 12, 14)}));

    for (int tick = 0; tick < 200; ++tick) {
        hero.velocity.x = Speed::whole(120);
        hero.velocity.y += in_one_tick(Acceleration::whole(1800));
        if (tick >= 100) space.move_block(lift, to_point(96, 100 - tick));
        space.step();
        for (const Crossing crossing : hero.crossings) {
            if (crossing.zone == top) std::cout << (crossing.entered ? "in" : "out") << " on tick " << tick << '\n';
        }
    }
    std::cout << (hero.hit_y && hero.hit_y->block == lift ? "on the lift" : "elsewhere") << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
