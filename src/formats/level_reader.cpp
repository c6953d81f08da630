#include "formats/level_reader.hpp"

#include "formats/grid_reader.hpp"
#include "formats/part_readers.hpp"
#include "formats/player_reader.hpp"

namespace foothold {
namespace {

constexpr NumberRange cell_number_range{-1e15, 1e15, true};

class LevelReader {
public:
    explicit LevelReader(Reporter& reporter) : reporter_(reporter) {}

    /// The lists are taken an item at a time: a million blocks never exist as JSON values.
    std::vector<JsonStream> streams() {
        return {
            {{"blocks"}, [this](JsonValue item, std::size_t index) { return take_block(item, index); }},
            {{"triggers"},
             [this](JsonValue item, std::size_t index) {
                 auto trigger = read_item(item, index, "a trigger", read_trigger);
                 return !trigger || add_part(level_.triggers, std::move(*trigger), "triggers", reporter_);
             }},
            {{"entities"},
             [this](JsonValue item, std::size_t index) {
                 auto entity = read_item(item, index, "an entity", read_entity);
                 return !entity || add_part(level_.entities, std::move(*entity), "entities", reporter_);
             }},
            {{"grid", "cells"},
             [this](JsonValue item, std::size_t /*index*/) {
                 const auto number = read_number(item, "each of `cells`", cell_number_range, reporter_);
                 cells_.push_back(static_cast<std::int64_t>(number.value_or(0)));
                 return true;
             }},
        };
    }

    std::optional<Level> finish(JsonValue root) {
        Fields fields(root, "a level", reporter_);
        if (!fields.format_is_known(level_format)) return std::nullopt;
        fields.text("$schema");
        assign(level_.name, fields.shown_text("name"));
        assign(level_.theme, fields.choice<Theme>("theme"));
        if (const auto view = fields.of_kind("view", JsonKind::object)) read_view(*view);
        for (const std::string_view list : {"blocks", "triggers", "entities"}) fields.of_kind(list, JsonKind::list);

        const std::size_t errors_before_layout = reporter_.error_count();
        if (const auto player = fields.of_kind("player", JsonKind::object)) read_player(*player, level_, reporter_);
        if (const auto grid = fields.of_kind("grid", JsonKind::object))
            grid_ = read_grid(*grid, cells_, level_, reporter_);
        read_spawn(fields);
        read_bounds(fields);
        const bool layout_is_sound = reporter_.error_count() == errors_before_layout;
        fields.finish();
        if (!root.complete()) return std::nullopt;

        reporter_.add(check_links(level_));
        settle_unchanging_blocks(level_);
        if (layout_is_sound) reporter_.add(settle_spawn(level_));
        if (reporter_.error_count() > 0) return std::nullopt;
        reporter_.add(find_likely_slips(level_));
        return std::move(level_);
    }

private:
    /// A faulty part is kept, without a size, so that its id is still known and causes no second error.
    template <typename Part>
    std::optional<Part> read_item(JsonValue item, std::size_t index, std::string_view what,
                                  Part (*read)(Fields&, Placement)) {
        if (!expect_kind(item, JsonKind::object, what, reporter_)) return std::nullopt;
        Fields fields(item, what, reporter_);
        Part part = read(fields, Placement::in_list);
        if (!fields.ok())
            part = {.box = rect_at({-max_coordinate, -max_coordinate}, {}), .type = part.type, .link = part.link};
        part.origin = {item.offset(), static_cast<std::int32_t>(index)};
        return part;
    }

    bool take_block(JsonValue item, std::size_t index) {
        auto block = read_item(item, index, "a block", read_block);
        return !block || add_block(level_, std::move(*block), reporter_);
    }

    void read_view(JsonValue object) {
        Fields fields(object, "`view`", reporter_);
        const auto width = fields.quantity<Length>("width", size_range);
        const auto height = fields.quantity<Length>("height", size_range);
        fields.finish();
        // One side is enough: the other follows from the usual shape of a screen.
        if (width) level_.view = {*width, height.value_or(*width * 9 / 16)};
        if (height && !width) level_.view = {*height * 16 / 9, *height};
    }

    void read_spawn(Fields& fields) {
        if (const auto spawn = fields.any("spawn")) {
            assign(level_.spawn, read_point(*spawn, "spawn", reporter_));
            level_.spawn_origin = {spawn->key_offset()};
            if (grid_.spawn)
                reporter_.warning(grid_.spawn_origin.offset, "this `P` is ignored, as `spawn` is given; remove one");
        } else if (grid_.spawn) {
            level_.spawn = *grid_.spawn;
            level_.spawn_origin = grid_.spawn_origin;
        } else if (fields.object().complete() && (grid_.extent || !fields.object().find("grid") || fields.ok())) {
            reporter_.error(fields.object().offset(),
                            R"(the level has no `spawn`; add "spawn": {"x": 0, "y": 0}, or a `P` to the grid)");
        }
    }

    void read_bounds(Fields& fields) {
        if (const auto bounds = fields.of_kind("bounds", JsonKind::object)) {
            Fields box(*bounds, "`bounds`", reporter_);
            level_.bounds = read_box(box);
            box.finish();
        } else {
            level_.bounds = box_around_everything(level_);
            if (grid_.extent) level_.bounds = hull(level_.bounds, *grid_.extent);
        }
    }

    Reporter& reporter_;
    Level level_;
    std::vector<std::int64_t> cells_;
    GridResult grid_;
};

}  // namespace

std::optional<Level> read_level(std::string_view text, Reporter& reporter) {
    LevelReader reader(reporter);
    const JsonDocument document = parse_json(text, reporter, reader.streams());
    const std::optional<JsonValue> root = document.root();
    if (!root || !expect_kind(*root, JsonKind::object, "a level", reporter)) return std::nullopt;
    // Whatever else seems wrong with a newer format may well be right.
    if (const auto format = root->find("format"); format && format->number() > level_format) reporter = {};
    return reader.finish(*root);
}

}  // namespace foothold
