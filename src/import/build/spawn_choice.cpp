#include "import/build/cutter.hpp"
#include "import/build/layout.hpp"
#include "import/build/own_ground.hpp"
#include "import/documents.hpp"
#include "level/spawn_finder.hpp"

namespace foothold::importing {
namespace {

/// It is better to start on an enemy's way than on the roof, as long as that enemy is not there yet.
std::function<bool(const Rect&)> good_start_in(const Level& level, Length tile) {
    std::vector<Rect> dangers;
    for (const Trigger& trigger : level.triggers) {
        if (trigger.traits().deadly || trigger.ends_level()) dangers.push_back(trigger.box);
    }
    for (const Entity& entity : level.entities) {
        if (entity.is_enemy()) dangers.push_back(padded(entity.box, tile));
    }
    return [ground = OwnGround(level, tile, false), index = SpatialIndex(dangers)](const Rect& place) {
        return ground.has(place) && !index.any_overlapping(place);
    };
}

}  // namespace

void drop_stray_flags(Layout& layout) {
    Level& level = layout.level;
    std::set<std::uint32_t> flag_layers;
    for (const Item* item : items_in(layout.assignment)) {
        if (item->role != Role::goal || item->object != nullptr) continue;
        if (item->is_told() || item->evidence().weight > Weight::hint) return;
        flag_layers.insert(item->layer->text_offset);
    }
    const auto is_flag = [&](const Trigger& it) {
        return it.type == TriggerType::goal && flag_layers.contains(it.origin.offset);
    };
    const auto distance_to = [&](const Rect& box) { return abs(box.x - level.spawn.x) + abs(box.y - level.spawn.y); };
    std::optional<Rect> furthest;
    for (const Trigger& trigger : level.triggers) {
        if (is_flag(trigger) && (!furthest || distance_to(trigger.box) > distance_to(*furthest)))
            furthest = trigger.box;
    }
    // A flag's pole and its cloth are separate boxes.
    std::erase_if(level.triggers, [&](const Trigger& it) {
        return is_flag(it) && !overlaps(padded(*furthest, layout.tile * 2), it.box);
    });
}

bool choose_spawn(Layout& layout, Reporter& reporter) {
    Level& level = layout.level;
    const SpawnFinder finder(level, layout.tile);
    const Vec size{level.tuning.width.to_double(), level.tuning.height.to_double()};
    std::optional<Point> spawn;
    if (const std::optional<Area>& mark = layout.spawn_mark) {
        spawn = finder.nearest_free(to_point(mark->position + (mark->size - size) * Vec{0.5, 1}));
    }
    const bool as_marked = spawn.has_value();
    if (!spawn) spawn = finder.safest(good_start_in(level, layout.tile));
    if (!spawn) spawn = finder.nearest_free({level.bounds.x, level.bounds.y - level.tuning.height});
    if (!spawn) throw ImportError("there is no room for the player in the map; make it larger, or less of it solid", 0);
    level.spawn = *spawn;
    if (as_marked) return true;

    const std::string place = to_string(spawn->x) + ", " + to_string(spawn->y);
    if (layout.spawn_mark) {
        reporter.warning(level.spawn_origin.offset,
                         "the spawn is outside the map or deep in solid ground, so the player "
                         "starts at " +
                             place + "; move it into the open");
    } else {
        reporter.add({Severity::note, 0,
                      "the map marks no spawn, so the player starts at " + place +
                          "; to choose, add an object or entity named `spawn`"});
    }
    return false;
}

}  // namespace foothold::importing
