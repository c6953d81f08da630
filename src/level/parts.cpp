#include "level/parts.hpp"

namespace foothold {

Entity default_entity(EntityType type, Point position) {
    const auto entity = [&](Size size, int speed = 0) {
        return Entity{.box = rect_at(position, size), .type = type, .travel = {{}, Speed::whole(speed)}};
    };
    switch (type) {
        case EntityType::coin: break;
        case EntityType::key:
        case EntityType::crystal: return entity({12_px, 12_px});
        case EntityType::spring: return entity({16_px, 8_px});
        case EntityType::walker: return entity({14_px, 12_px}, 30);
        case EntityType::flyer: return entity({12_px, 12_px}, 40);
        case EntityType::saw: return entity({14_px, 14_px}, 60);
    }
    return entity({8_px, 8_px});
}

}  // namespace foothold
