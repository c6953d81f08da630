#include "import/ldtk/ldtk_links.hpp"

#include <algorithm>

#include "import/build/cutter.hpp"
#include "import/build/layout.hpp"
#include "import/ldtk/ldtk_project.hpp"

namespace foothold::importing {

void LdtkLinks::aim_doors(SourceMap& map) const {
    const bool is_room = !neighbours_of(level_, levels_).empty();
    for (Layer& layer : map.layers) {
        for (Object& entity : layer.objects) {
            std::vector<Property>& fields = entity.traits.properties;
            const Role role = evidence_of(entity.traits).role;
            if (role != Role::goal && role != Role::door && find_property(entity.traits, "to") == nullptr) continue;
            // Among rooms, a door that can be locked is a gate on the way, even if it is open.
            if (is_room && find_property(entity.traits, "locked") != nullptr)
                fields.insert(fields.begin(), {"locked", true});
            const auto naming =
                std::ranges::find_if(fields, [&](const Property& it) { return named_by(it) != nullptr; });
            if (naming == fields.end()) continue;
            *naming = {"to", reference_to(*named_by(*naming))};
            std::iter_swap(fields.begin(), naming);
        }
    }
}

void LdtkLinks::add_edges(Layout& layout, const Lay& lay, Documents& documents, Reporter& reporter) const {
    if (const LdtkLevel* next = next_in_row(level_, levels_)) add_onward_doors(layout, reference_to(*next));
    const bool has_goal = std::ranges::count(layout.level.triggers, TriggerType::goal, &Trigger::type) > 0;
    for (const LdtkLevel* other : neighbours_of(level_, levels_)) {
        try {
            const SourceMap map = read_ldtk_level(project_, open_ldtk_level(other->node, documents), documents);
            const Layout neighbour = lay(map, other->name);
            // One has a finish and the other a start, so they are stages that only happen to lie side by side.
            if (has_goal && neighbour.spawn_mark && layout.spawn_mark) continue;
            add_edge_doors(layout, neighbour, to_point(other->area().position - level_.area().position),
                           reference_to(*other));
        } catch (const ImportError& error) {
            reporter.warning(
                0, "no edge leads to the level " + in_backticks(other->name) + ", which has an error: " + error.what());
        }
    }
}

const LdtkLevel* LdtkLinks::named_by(const Property& property) const {
    const auto* text = std::get_if<std::string>(&property.value);
    const auto* references = std::get_if<References>(&property.value);
    const auto found = std::ranges::find_if(levels_, [&](const LdtkLevel& other) {
        if (text != nullptr) return *text == other.name;
        return references != nullptr && !references->level.empty() && references->level == other.node.text("iid");
    });
    return found == levels_.end() || &*found == &level_ ? nullptr : &*found;
}

std::string LdtkLinks::reference_to(const LdtkLevel& level) const {
    return to_utf8(project_.document().file.filename()) + "#" + level.name;
}

}  // namespace foothold::importing
