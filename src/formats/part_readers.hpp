#pragma once

#include "formats/fields.hpp"
#include "level/level.hpp"

// Reads one block, trigger or entity, whether it stands in a list or in a grid's legend.

namespace foothold {

/// In a legend there is no position, and the size may be left out.
enum class Placement { in_list, in_legend };

// Each reports its faults through `fields`; the result is usable only if `fields.ok()`. A legend's block or trigger
// that gives no width or height has zero for it.
LiveBlock read_block(Fields& fields, Placement placement);
Trigger read_trigger(Fields& fields, Placement placement);
Entity read_entity(Fields& fields, Placement placement);

std::optional<Point> read_point(JsonValue value, std::string_view what, Reporter& reporter);
Rect read_box(Fields& fields, Placement placement = Placement::in_list);

/// Reports a rectangle with an edge beyond `max_coordinate`.
bool check_edges(const Rect& box, std::uint32_t offset, Reporter& reporter);

void report_too_many_blocks(std::uint32_t offset, Reporter& reporter);

/// Adds a block to the fixed ones or to the live ones. Returns false, having reported it, if there are too many.
bool add_block(Level& level, LiveBlock block, Reporter& reporter);

/// Returns false, having reported it, if there are too many.
template <typename Part>
bool add_part(std::vector<Part>& parts, Part part, std::string_view plural, Reporter& reporter) {
    if (parts.size() == max_other_parts) {
        reporter.error(part.origin.offset, "the level has more than the limit of 100,000 " + std::string(plural));
        return false;
    }
    parts.push_back(std::move(part));
    return true;
}

}  // namespace foothold
