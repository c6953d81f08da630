#include "level/level.hpp"

#include <set>
#include <string_view>

namespace foothold {

Rect box_around_everything(const Level& level) {
    Rect box = rect_at(level.spawn, level.tuning.size());
    for (const Block& block : level.blocks) box = hull(box, block.box);
    for (const LiveBlock& block : level.live_blocks) box = hull(box, travelled_area(block.box, block.travel));
    for (const Trigger& trigger : level.triggers) box = hull(box, trigger.box);
    for (const Entity& entity : level.entities) box = hull(box, travelled_area(entity.box, entity.travel));
    return box;
}

void settle_unchanging_blocks(Level& level) {
    std::set<std::string_view> targets;
    for (const Trigger& trigger : level.triggers) targets.insert(trigger.targets.begin(), trigger.targets.end());

    const auto never_changes = [&](const LiveBlock& block) {
        return !block.changes_by_itself() && !targets.contains(block.link.id);
    };
    for (const LiveBlock& block : level.live_blocks) {
        if (never_changes(block)) level.blocks.push_back({block.box, block.type, block.origin});
    }
    std::erase_if(level.live_blocks, never_changes);
}

std::size_t coin_count(const Level& level) {
    return static_cast<std::size_t>(std::ranges::count(level.entities, EntityType::coin, &Entity::type));
}

}  // namespace foothold
