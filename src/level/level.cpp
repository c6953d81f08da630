#include "level/level.hpp"

namespace foothold {

Rect box_around_everything(const Level& level) {
    Rect box = rect_at(level.spawn, level.tuning.size());
    for (const Block& block : level.blocks) box = hull(box, block.box);
    for (const LiveBlock& block : level.live_blocks) box = hull(box, travelled_area(block.box, block.travel));
    for (const LiveBlock& slope : level.slopes) box = hull(box, slope.box);
    for (const Trigger& trigger : level.triggers) box = hull(box, travelled_area(trigger.box, trigger.travel));
    for (const Entity& entity : level.entities) box = hull(box, travelled_area(entity.box, entity.travel));
    return box;
}

std::optional<Size> completed_view(Size given) {
    if (given == Size{}) return std::nullopt;
    const auto side = [](Length length, double otherwise) {
        return length > Length{} ? length : Length::rounded(otherwise);
    };
    return Size{side(given.width, given.height.to_double() * 16 / 9),
                side(given.height, given.width.to_double() * 9 / 16)};
}

std::size_t coin_count(const Level& level) {
    return static_cast<std::size_t>(std::ranges::count(level.entities, EntityType::coin, &Entity::type));
}

}  // namespace foothold
