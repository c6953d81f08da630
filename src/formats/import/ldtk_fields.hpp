#pragma once

#include "formats/import/documents.hpp"
#include "formats/import/source_map.hpp"

namespace foothold::importing {

/// A list of two numbers, such as an entity's `px`.
Vec read_pair(const Node& owner, std::string_view key);

/// The fields of an LDtk level or entity that have a value. Points count from the entity's own cell.
std::vector<Property> read_ldtk_fields(const Node& owner, Vec cell_size);

}  // namespace foothold::importing
