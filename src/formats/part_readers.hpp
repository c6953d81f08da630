#pragma once

#include <optional>

#include "formats/named_kinds.hpp"
#include "level/keys.hpp"
#include "level/level.hpp"
#include "text/fields.hpp"
#include "text/json_document.hpp"

// Reads one block, trigger or entity, whether it stands in a list, in a grid's legend or in `kinds`.

namespace foothold {

/// In a legend there is no position, and the size may be left out. A kind may leave any key to its parts.
enum class Placement { in_list, in_legend, in_kinds };

/// Sets those of its rows in the catalogue that the object gives, and reports what is faulty, missing or doubtful.
/// `inherited` stands in for the keys that it leaves out. A `type` among those replaces the object's, which named them.
template <typename Thing>
void read_keys(Fields& fields, Thing& thing, Placement placement = Placement::in_list, const GivenKeys& inherited = {});

Tuning read_player(JsonValue object, const GivenKeys& inherited, Reporter& reporter);

// Each reports its faults through `fields`; the result is usable only if `fields.ok()`. A legend's block or trigger
// that gives no width or height has zero for it.
LiveBlock read_block(Fields& fields, Placement placement, const NamedKinds& kinds);
Trigger read_trigger(Fields& fields, Placement placement, const NamedKinds& kinds);
Entity read_entity(Fields& fields, Placement placement, const NamedKinds& kinds);
/// The object's `type` says which of the three it is.
AnyKindOfPart read_any_part(Fields& fields, Placement placement, const NamedKinds& kinds);

template <typename Part>
using PartReader = Part (*)(Fields&, Placement, const NamedKinds&);

std::optional<Point> read_point(JsonValue value, std::string_view what, Reporter& reporter);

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

/// Takes out the crates and the enemies that are past `max_bodies`, and returns the error for the first of them.
std::optional<Finding> drop_excess_bodies(Level& level);

/// The item of `blocks` at `index`, if it is a sound rectangle with at most a `type` besides. Anything else, and so
/// every message, is left to `read_block`.
std::optional<Block> read_plain_block(JsonValue item, std::size_t index);

/// How many blocks this much text can hold.
constexpr std::size_t most_blocks_in(std::size_t bytes) {
    return std::min(bytes / std::string_view(R"({"x":0,"y":0,"width":1,"height":1})").size(), max_blocks);
}

}  // namespace foothold
