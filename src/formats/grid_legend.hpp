#pragma once

#include <map>
#include <variant>

#include "formats/part_readers.hpp"
#include "level/cell_merging.hpp"

namespace foothold {

struct EmptyCell {};
struct SpawnCell {};
struct SpikesCell {};

/// What a character or a number in a grid stands for. A width or height of zero is the cell's.
using CellMeaning = std::variant<EmptyCell, SpawnCell, SpikesCell, LiveBlock, Trigger, Entity>;

/// By character in `rows`, or by number in `cells`.
using Legend = std::map<std::int64_t, CellMeaning>;

enum class GridForm { rows, cells };

/// The characters that need no legend.
Legend standard_legend(Length cell);

/// Adds the entries of a grid's `legend`, over any that `legend` has already.
void read_legend(JsonValue object, GridForm form, Legend& legend, Reporter& reporter);

Merging merging_of(const CellMeaning& meaning);

}  // namespace foothold
