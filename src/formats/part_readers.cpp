#include "formats/part_readers.hpp"

#include <fmt/format.h>

#include "text/characters.hpp"

namespace foothold {
namespace {

/// `part` has the type that it gets if its own is misspelt.
template <typename Part>
Part read_part(Fields& fields, Placement placement, Part part, bool type_is_known) {
    read_keys(fields, part, placement);
    const bool fits = check_edges(part.box, fields.object().offset(), fields.reporter());
    if constexpr (requires { part.travel; }) {
        if (fits && !part.travel.path.empty()) {
            auto written = fields.object().find("path")->begin();
            for (const Point stop : part.travel.path) {
                check_edges(rect_at(stop, part.box.size()), (*written).offset(), fields.reporter());
                ++written;
            }
        }
    }
    // With a misspelt type, which keys belong is not known.
    if (type_is_known) {
        fields.finish(placement == Placement::in_list ? advice_for_part_key : advice_for_legend_key);
    } else {
        check_unique_keys(fields.object(), fields.reporter());
    }
    return part;
}

}  // namespace

bool check_edges(const Rect& box, std::uint32_t offset, Reporter& reporter) {
    if (box.right() <= max_coordinate && box.bottom() <= max_coordinate) return true;
    reporter.error(offset, fmt::format("{} is beyond the limit of 10,000,000; move this, or make it smaller",
                                       box.right() > max_coordinate ? "`x` plus `width`" : "`y` plus `height`"));
    return false;
}

LiveBlock read_block(Fields& fields, Placement placement) { return read_part(fields, placement, LiveBlock{}, true); }

Trigger read_trigger(Fields& fields, Placement placement) {
    const std::optional<JsonValue> type = fields.object().find("type");
    const bool is_known = !type || from_name<TriggerType>(type->text());
    // A misspelt type may be the goal, which must not be reported missing as well.
    return read_part(fields, placement, Trigger{{}, is_known ? TriggerType::zone : TriggerType::goal}, is_known);
}

Entity read_entity(Fields& fields, Placement placement) {
    const std::optional<JsonValue> type = fields.object().find("type");
    // A misspelt type may be a key, whose lock must not be reported as well.
    return read_part(fields, placement, default_entity(EntityType::key), type && from_name<EntityType>(type->text()));
}

void report_too_many_blocks(std::uint32_t offset, Reporter& reporter) {
    reporter.error(offset, "the level has more than the limit of 2,000,000 blocks; join neighbours into larger ones");
}

bool add_block(Level& level, LiveBlock block, Reporter& reporter) {
    if (level.blocks.size() + level.live_blocks.size() == max_blocks) {
        report_too_many_blocks(block.origin.offset, reporter);
        return false;
    }
    if (block.link.id.empty() && block.is_plain()) {
        level.blocks.push_back({block.box, block.type, block.origin});
    } else {
        level.live_blocks.push_back(std::move(block));
    }
    return true;
}

}  // namespace foothold
