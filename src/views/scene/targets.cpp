#include "views/scene/targets.hpp"

namespace foothold {

Rect Target::box_in(const World& world, const Machinery& machinery) const {
    return moved(box, world.box_of(part, machinery).position() - world.view_of(part).box.position());
}

std::vector<Target> targets_named(const World& world, const std::string& id) {
    if (!world.is_named(id)) return {};
    const std::vector<PartIndex>& parts = world.parts_named(id);
    std::vector<Rect> boxes(parts.size());
    std::ranges::transform(parts, boxes.begin(), [&](PartIndex part) { return world.view_of(part).box; });
    const SpatialIndex index(boxes);

    std::vector<Target> targets;
    std::vector<bool> taken(parts.size());
    for (std::size_t first = 0; first < parts.size(); ++first) {
        if (taken[first]) continue;
        taken[first] = true;
        const Count needs = world.view_of(parts[first]).link.needs;
        std::vector<std::size_t> group{first};
        Rect whole = boxes[first];
        for (std::size_t next = 0; next < group.size(); ++next) {
            index.for_each_overlapping(padded(boxes[group[next]], one_unit), [&](std::size_t at, const Rect& box) {
                if (taken[at] || world.view_of(parts[at]).link.needs != needs) return;
                taken[at] = true;
                group.push_back(at);
                whole = hull(whole, box);
            });
        }
        const std::size_t middle = std::ranges::min(group, {}, [&](std::size_t at) {
            const Point way = boxes[at].centre() - whole.centre();
            return abs(way.x) + abs(way.y);
        });
        targets.push_back({world.owner_of(parts[middle]), whole});
    }
    return targets;
}

int still_needed(const World& world, const Link& link, const Machinery& machinery) {
    if (link.needs == Count{} || !world.is_named(link.id)) return 0;
    return std::max(link.needs.value - world.tally(link.id, machinery), 0);
}

}  // namespace foothold
