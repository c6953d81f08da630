#pragma once

#include "formats/import/documents.hpp"
#include "formats/import/outline.hpp"

namespace foothold::importing {

/// One level as its project lists it.
struct LdtkLevel {
    /// Its identifier; `WORLD/LEVEL` if two worlds have a level of that name.
    std::string name;
    Node node;
    std::size_t world = 0;
    std::string layout;

    /// Where it lies in its world.
    [[nodiscard]] Area area() const;
};

/// The levels of all worlds, in the project's order. Throws `ImportError` if there are none.
std::vector<LdtkLevel> list_ldtk_levels(const Node& project);

/// By name or iid, in any letter case; the first if `name` is empty. Throws `ImportError`, listing the names.
const LdtkLevel& choose_ldtk_level(const std::vector<LdtkLevel>& levels, std::string_view name);

/// The levels that share a stretch of edge with `level`.
std::vector<const LdtkLevel*> neighbours_of(const LdtkLevel& level, const std::vector<LdtkLevel>& levels);

/// In a horizontal layout, where levels have no places, the one to the right.
const LdtkLevel* next_in_row(const LdtkLevel& level, const std::vector<LdtkLevel>& levels);

}  // namespace foothold::importing
