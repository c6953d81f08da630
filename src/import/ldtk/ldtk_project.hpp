#pragma once

#include "import/documents.hpp"
#include "import/outline.hpp"
#include "import/source_map.hpp"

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

/// The levels that overlap `level`, or share a stretch of edge with it.
std::vector<const LdtkLevel*> neighbours_of(const LdtkLevel& level, const std::vector<LdtkLevel>& levels);

/// In a horizontal layout, where levels have no places, the one to the right.
const LdtkLevel* next_in_row(const LdtkLevel& level, const std::vector<LdtkLevel>& levels);

/// The level that `listed` stands for: itself, or the file that it names.
Node open_ldtk_level(const Node& listed, Documents& documents);

/// Reads one opened level of an LDtk project. Throws `ImportError`.
SourceMap read_ldtk_level(const Node& project, const Node& level, Documents& documents);

/// The pieces in which an entity's tile is drawn in `box`, by the `tileRenderMode` of its `definition`.
std::vector<Stamp> stamps_for_entity(const std::optional<Node>& definition, std::uint32_t tile, const Area& source,
                                     const Area& box, Vec pivot);

/// A list of two numbers, such as an entity's `px`.
Vec read_pair(const Node& owner, std::string_view key);

/// The fields of an LDtk level or entity that have a value. Points count from the entity's own cell.
std::vector<Property> read_ldtk_fields(const Node& owner, Vec cell_size);

}  // namespace foothold::importing
