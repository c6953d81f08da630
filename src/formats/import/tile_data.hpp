#pragma once

#include "formats/import/documents.hpp"

namespace foothold::importing {

/// The global tile ids in the `data` of a Tiled layer or chunk, in any encoding that `layer` names.
/// Throws `ImportError` unless there are exactly `columns` times `rows`; it never inflates more than that.
std::vector<std::uint32_t> read_tile_data(const Node& data, const Node& layer, std::size_t columns, std::size_t rows);

}  // namespace foothold::importing
