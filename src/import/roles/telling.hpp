#pragma once

#include "formats/map_file.hpp"
#include "import/meaning/assignment.hpp"
#include "text/diagnostic.hpp"

// The roles that the author gives by name, and the names that things go by.

namespace foothold::importing {

/// Gives out the roles that kinds have, then those in the map's own file, and then makes solid what `--solid` names.
/// Throws `ImportError` if that names nothing. It warns of a guess at the floor that still stands.
void tell_roles(const SourceMap& map, const MapFile& own, const std::vector<std::string>& solid,
                RoleAssignment& assignment, Reporter& reporter);

/// Every name by which `roles` means the item, with others like it. They are in lower case.
std::vector<std::string> shared_names_of(const Item& item);
/// What `roles` calls this one object or tile, as in `#12` or `terrain#14`. It is empty for a value.
std::string single_name_of(const Item& item);
/// What `roles` and `--solid` call an IntGrid value.
std::string name_of_value(const Item& value);

}  // namespace foothold::importing
