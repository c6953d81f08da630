#include "editor/model/placed_part.hpp"

namespace foothold::editor {

std::string_view key_of(PartKind kind) {
    constexpr auto keys = name_list("bounds", "blocks", "triggers", "entities", "spawn");
    return keys.at(static_cast<std::size_t>(kind));
}

std::vector<PlacedPart> placed_parts(const Level& level) {
    std::vector<PlacedPart> parts{{the_bounds, level.bounds, "bounds"},
                                  {the_spawn, rect_at(level.spawn, level.tuning.size()), "spawn"}};
    const auto add = [&](PartKind kind, const auto& part, const std::vector<Point>& path, bool can_travel) {
        if (part.origin.item < 0) return;
        parts.push_back({{kind, part.origin.item}, part.box, name_of(part.type), path, can_travel});
    };
    for (const Block& block : level.blocks) add(PartKind::block, block, {}, true);
    for (const LiveBlock& block : level.live_blocks) add(PartKind::block, block, block.travel.path.stops(), true);
    for (const Trigger& trigger : level.triggers) add(PartKind::trigger, trigger, {}, false);
    for (const Entity& entity : level.entities)
        add(PartKind::entity, entity, entity.travel.path.stops(), entity.is_enemy());
    std::ranges::sort(parts, {}, &PlacedPart::ref);
    return parts;
}

PartObjects::PartObjects(const JsonText& json) {
    for (const PartKind kind : listed_kinds) {
        if (const auto items = json.root().find(key_of(kind))) {
            lists_.at(static_cast<std::size_t>(kind)) = contents_of(*items);
        }
    }
}

}  // namespace foothold::editor
