#include "formats/part_readers.hpp"

#include <fmt/core.h>

#include "formats/misplaced_keys.hpp"
#include "level/text.hpp"

namespace foothold {
namespace {

constexpr NumberRange travel_speed_range{0.001, 1'000'000};

Rect read_rect(Fields& fields, Placement placement, Size default_size) {
    Rect box = rect_at({}, default_size);
    if (placement == Placement::in_list) {
        fields.require({"x", "y"});
        assign(box.x, fields.quantity<Length>("x", coordinate_range));
        assign(box.y, fields.quantity<Length>("y", coordinate_range));
    }
    assign(box.width, fields.quantity<Length>("width", size_range));
    assign(box.height, fields.quantity<Length>("height", size_range));
    check_edges(box, fields.object().offset(), fields.reporter());
    return box;
}

/// `fallback` if there is no `type`, and nothing if it is faulty.
template <typename Type>
std::optional<Type> read_type(Fields& fields, std::optional<Type> fallback) {
    const std::optional<JsonValue> value = fields.any("type");
    if (!value) return fallback;
    if (const std::optional<Type> type = from_name<Type>(value->text())) return type;
    if (const std::string advice = advice_for_type(value->text()); !advice.empty()) {
        fields.reporter().error(value->offset(), "`type` cannot be " + in_backticks(value->text()) + advice);
    } else {
        read_choice(*value, "type", names_of<Type>, fields.reporter());
    }
    return std::nullopt;
}

/// With a misspelt type, which keys belong is not known.
void finish_part(const Fields& fields, Placement placement, bool type_is_known = true) {
    if (!type_is_known) return check_unique_keys(fields.object(), fields.reporter());
    fields.finish(placement == Placement::in_list ? advice_for_part_key : advice_for_legend_key);
}

Link read_link(Fields& fields) {
    Link link;
    assign(link.id, fields.text("id"));
    assign(link.active, fields.boolean("active"));
    return link;
}

void read_travel(Fields& fields, Size size, Travel& travel) {
    Reporter& reporter = fields.reporter();
    if (const auto path = fields.of_kind("path", JsonKind::list)) {
        if (path->size() > max_path_points)
            reporter.error(path->offset(), "`path` has more than the limit of 1,024 points; use fewer");
        std::vector<Point> stops;
        for (const JsonValue item : *path) {
            const std::optional<Point> stop = read_point(item, "a point of `path`", reporter);
            if (stop && check_edges(rect_at(*stop, size), item.offset(), reporter)) stops.push_back(*stop);
        }
        travel.path = Path(std::move(stops));
    }
    assign(travel.speed, fields.quantity<Speed>("speed", travel_speed_range));
    assign(travel.wait_ticks, fields.ticks("wait"));
    assign(travel.head_start_ticks, fields.ticks("head_start"));
}

void warn_if_given(const Fields& fields, std::initializer_list<std::string_view> keys, std::string_view without) {
    for (const std::string_view key : keys) {
        if (const auto value = fields.object().find(key); value && fields.ok()) {
            fields.reporter().warning(value->key_offset(), "`" + std::string(key) + "` does nothing without " +
                                                               std::string(without) + "; add that, or remove this");
        }
    }
}

void read_switch(Fields& fields, Trigger& lever) {
    fields.require({"targets"});
    if (const auto targets = fields.of_kind("targets", JsonKind::list)) {
        std::vector<std::string> ids;
        for (const JsonValue id : *targets) {
            if (expect_kind(id, JsonKind::text, "each id in `targets`", fields.reporter())) {
                ids.emplace_back(id.text());
            }
        }
        lever.targets = std::move(ids);
    }
    assign(lever.action, fields.choice<SwitchAction>("action"));
    assign(lever.delay_ticks, fields.ticks("delay"));
    assign(lever.once, fields.boolean("once"));
}

void read_door(Fields& fields, Trigger& door) {
    if (const auto to = fields.of_kind("to", JsonKind::text)) {
        door.to = to->text();
        if (printable(door.to) != *door.to) {
            fields.reporter().error(
                to->offset(), R"(`to` has a control character, as `\n` or `\t` makes; write `/` between folders)");
        }
    }
    assign(door.automatic, fields.boolean("automatic"));
    if (const auto offset = fields.any("offset")) door.offset = read_point(*offset, "offset", fields.reporter());
}

void read_patrol(Fields& fields, Entity& enemy) {
    read_travel(fields, enemy.box.size(), enemy.travel);
    assign(enemy.facing, fields.choice<Facing>("facing"));
    if (!enemy.travel.path.empty()) return;
    if (enemy.type == EntityType::saw) warn_if_given(fields, {"speed", "wait", "head_start", "facing"}, "a `path`");
    if (enemy.type == EntityType::walker && (enemy.facing == Facing::up || enemy.facing == Facing::down)) {
        fields.reporter().warning(fields.object().find("facing")->offset(),
                                  "a walker's `facing` is `left` or `right`, so this one sets off to the left");
    }
}

}  // namespace

bool check_edges(const Rect& box, std::uint32_t offset, Reporter& reporter) {
    if (box.right() <= max_coordinate && box.bottom() <= max_coordinate) return true;
    reporter.error(offset, fmt::format("{} is beyond the limit of 10,000,000; move this, or make it smaller",
                                       box.right() > max_coordinate ? "`x` plus `width`" : "`y` plus `height`"));
    return false;
}

std::optional<Point> read_point(JsonValue value, std::string_view what, Reporter& reporter) {
    if (!expect_kind(value, JsonKind::object, what, reporter)) return std::nullopt;
    Fields fields(value, what, reporter);
    fields.require({"x", "y"});
    const auto x = fields.quantity<Length>("x", coordinate_range);
    const auto y = fields.quantity<Length>("y", coordinate_range);
    fields.finish();
    return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

Rect read_box(Fields& fields, Placement placement) {
    if (placement == Placement::in_list) fields.require({"width", "height"});
    return read_rect(fields, placement, {});
}

LiveBlock read_block(Fields& fields, Placement placement) {
    LiveBlock block{.box = read_box(fields, placement)};
    assign(block.type, read_type<BlockType>(fields, BlockType::solid));
    block.link = read_link(fields);
    read_travel(fields, block.box.size(), block.travel);
    assign(block.start, fields.choice<Start>("start"));
    assign(block.lock, fields.text("lock"));
    assign(block.crumble_ticks, fields.ticks("crumble"));
    assign(block.return_ticks, fields.ticks("return"));

    constexpr std::size_t keys_of_a_plain_block = 4;
    if (placement == Placement::in_legend || fields.object().size() > keys_of_a_plain_block) {
        if (block.moves()) fields.require({"speed"});
        if (!block.moves()) warn_if_given(fields, {"speed", "wait", "head_start", "start"}, "a `path`");
        if (block.crumble_ticks == 0) warn_if_given(fields, {"return"}, "`crumble`");
    }
    finish_part(fields, placement);
    return block;
}

Trigger read_trigger(Fields& fields, Placement placement) {
    Trigger trigger{.box = read_box(fields, placement)};
    const std::optional<TriggerType> type = read_type<TriggerType>(fields, TriggerType::zone);
    // A misspelt type may be the goal, which must not be reported missing as well.
    trigger.type = type.value_or(TriggerType::goal);
    trigger.link = read_link(fields);
    assign(trigger.text, fields.shown_text("text"));
    assign(trigger.exit_text, fields.shown_text("exit_text"));
    if (trigger.type == TriggerType::hazard) trigger.facing = fields.choice<Facing>("facing");
    if (trigger.type == TriggerType::door) read_door(fields, trigger);
    if (trigger.type == TriggerType::lever) read_switch(fields, trigger);
    finish_part(fields, placement, type.has_value());
    return trigger;
}

Entity read_entity(Fields& fields, Placement placement) {
    fields.require({"type"});
    const std::optional<EntityType> type = read_type<EntityType>(fields, std::nullopt);
    // A misspelt type may be a key, whose lock must not be reported as well.
    Entity entity = default_entity(type.value_or(EntityType::key));
    entity.box = read_rect(fields, placement, entity.box.size());
    entity.link = read_link(fields);
    if (entity.type == EntityType::spring)
        assign(entity.travel.speed, fields.quantity<Speed>("speed", travel_speed_range));
    if (entity.is_enemy()) read_patrol(fields, entity);
    finish_part(fields, placement, type.has_value());
    return entity;
}

void report_too_many_blocks(std::uint32_t offset, Reporter& reporter) {
    reporter.error(offset, "the level has more than the limit of 2,000,000 blocks; join neighbours into larger ones");
}

bool add_block(Level& level, LiveBlock block, Reporter& reporter) {
    if (level.blocks.size() + level.live_blocks.size() == max_blocks) {
        report_too_many_blocks(block.origin.offset, reporter);
        return false;
    }
    if (block.link.id.empty() && !block.changes_by_itself()) {
        level.blocks.push_back({block.box, block.type, block.origin});
    } else {
        level.live_blocks.push_back(std::move(block));
    }
    return true;
}

}  // namespace foothold
