#include "import/build/cutter.hpp"
#include "import/build/layout.hpp"
#include "import/documents.hpp"
#include "level/spawn_finder.hpp"

namespace foothold::importing {

bool choose_spawn(Layout& layout, Reporter& reporter) {
    Level& level = layout.level;
    const SpawnFinder finder(level, layout.tile);
    const Vec size{level.tuning.width.to_double(), level.tuning.height.to_double()};
    std::optional<Point> spawn;
    if (const std::optional<Area>& mark = layout.spawn_mark) {
        spawn = finder.nearest_free(to_point(mark->position + (mark->size - size) * Vec{0.5, 1}));
    }
    const bool as_marked = spawn.has_value();
    if (!spawn) spawn = finder.safest();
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
