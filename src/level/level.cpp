#include "level/level.hpp"

#include <set>

#include "geometry/spatial_index.hpp"

namespace foothold {

std::optional<Rect> box_around_parts(const Level& level) {
    std::optional<Rect> box;
    const auto add = [&](const Rect& more) { box = hull(box.value_or(more), more); };
    for (const Block& block : level.blocks) add(block.box);
    for (const LiveBlock& block : level.live_blocks) add(travelled_area(block.box, block.travel));
    for (const LiveBlock& slope : level.slopes) add(slope.box);
    for (const Trigger& trigger : level.triggers) add(travelled_area(trigger.box, trigger.travel));
    for (const Entity& entity : level.entities) {
        if (entity.type != EntityType::prop) add(travelled_area(entity.box, entity.travel));
    }
    for (const Room& room : level.rooms) add(room.box);
    return box;
}

Rect box_around_everything(const Level& level) {
    const Rect spawn = rect_at(level.spawn, level.tuning.size());
    return hull(spawn, box_around_parts(level).value_or(spawn));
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

std::size_t secret_count(const Level& level, const std::function<bool(std::size_t)>& counts) {
    std::set<std::size_t> left;
    for (std::size_t at = 0; at < level.triggers.size(); ++at) {
        if (level.triggers[at].type == TriggerType::secret) left.insert(at);
    }
    const SpatialIndex index = left.empty() ? SpatialIndex() : SpatialIndex::of(level.triggers);
    std::size_t count = 0;
    while (!left.empty()) {
        std::vector<std::size_t> joined{left.extract(left.begin()).value()};
        for (std::size_t at = 0; at < joined.size() && !left.empty(); ++at) {
            index.for_each_overlapping(padded(level.triggers[joined[at]].box, one_unit),
                                       [&](std::size_t other, const Rect& /*box*/) {
                                           if (left.erase(other) > 0) joined.push_back(other);
                                       });
        }
        if (!counts || std::ranges::any_of(joined, counts)) ++count;
    }
    return count;
}

const Room* room_at(const Level& level, Point point) {
    const Room* smallest = nullptr;
    for (const Room& room : level.rooms) {
        if (holds(room.box, point) && (smallest == nullptr || room.area() < smallest->area())) smallest = &room;
    }
    return smallest;
}

}  // namespace foothold
