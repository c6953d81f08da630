#pragma once

#include "formats/diagnostic.hpp"
#include "formats/import/casting.hpp"

namespace foothold::importing {

/// Makes solid what `names` name, as `--solid` gives them, or with none what has the best claim. Where the map does
/// not say, it guesses, and warns with the candidates. Throws `ImportError` for a name that matches nothing.
void choose_solids(const SourceMap& map, const std::vector<std::string>& names, Casting& casting, Reporter& reporter);

/// What `--solid` calls an IntGrid value.
std::string name_of_value(const Layer& layer, const Tile& value);

}  // namespace foothold::importing
