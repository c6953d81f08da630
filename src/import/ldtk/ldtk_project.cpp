#include "import/ldtk/ldtk_project.hpp"

#include <algorithm>

#include "text/wording.hpp"

namespace foothold::importing {
namespace {

/// How far two stretches of one axis overlap: zero if they touch, less if they are apart.
double shared_length(double from, double length, double other_from, double other_length) {
    return std::min(from + length, other_from + other_length) - std::max(from, other_from);
}

}  // namespace

Area LdtkLevel::area() const {
    return {{node.number("worldX"), node.number("worldY")}, {node.number("pxWid"), node.number("pxHei")}};
}

std::vector<LdtkLevel> list_ldtk_levels(const Node& project) {
    if (project.find("layerInstances") && !project.find("defs")) {
        project.fail("this is one level of an LDtk project; open the project's `.ldtk` file with " +
                     as_flag("--level", project.text("identifier")));
    }
    std::vector<Node> worlds = project.items("worlds");
    worlds.insert(worlds.begin(), project);
    std::vector<LdtkLevel> levels;
    std::map<std::string, int> uses;
    for (std::size_t world = 0; world < worlds.size(); ++world) {
        const std::string layout = worlds[world].text("worldLayout");
        for (const Node& node : worlds[world].items("levels")) {
            levels.push_back({node.need("identifier").as_text(), node, world, layout});
            ++uses[levels.back().name];
        }
    }
    if (levels.empty()) project.fail("this LDtk project has no levels; add one");
    for (LdtkLevel& level : levels) {
        if (uses[level.name] > 1) level.name = worlds[level.world].text("identifier") + "/" + level.name;
    }
    return levels;
}

const LdtkLevel& choose_ldtk_level(const std::vector<LdtkLevel>& levels, std::string_view name) {
    if (name.empty()) return levels.front();
    if (const auto exact = std::ranges::find(levels, name, &LdtkLevel::name); exact != levels.end()) return *exact;
    std::vector<std::string> choices;
    for (const LdtkLevel& level : levels) {
        for (const std::string& alias : {level.name, level.node.text("identifier"), level.node.text("iid")}) {
            if (lower_case(alias) == lower_case(name)) return level;
        }
        choices.push_back(as_flag("--level", level.name));
    }
    throw ImportError("the project has no level " + in_backticks(name) + "; choose from " + listed(choices, 60), 0);
}

std::vector<const LdtkLevel*> neighbours_of(const LdtkLevel& level, const std::vector<LdtkLevel>& levels) {
    std::vector<const LdtkLevel*> neighbours;
    if (level.layout.starts_with("Linear")) return neighbours;
    const Area own = level.area();
    for (const LdtkLevel& other : levels) {
        if (other.world != level.world || other.node.number("worldDepth") != level.node.number("worldDepth")) continue;
        const Area area = other.area();
        const double across = shared_length(own.position.x, own.size.x, area.position.x, area.size.x);
        const double down = shared_length(own.position.y, own.size.y, area.position.y, area.size.y);
        if (&other != &level && std::min(across, down) >= 0 && std::max(across, down) > 0) neighbours.push_back(&other);
    }
    return neighbours;
}

const LdtkLevel* next_in_row(const LdtkLevel& level, const std::vector<LdtkLevel>& levels) {
    if (level.layout != "LinearHorizontal" || &level == &levels.back()) return nullptr;
    const LdtkLevel* const next = std::next(&level);
    return next->world == level.world ? next : nullptr;
}

}  // namespace foothold::importing
