#include <map>

#include "formats/grid.hpp"
#include "formats/level_file.hpp"
#include "formats/part_readers.hpp"
#include "level/review.hpp"
#include "text/characters.hpp"
#include "text/diagnostic.hpp"
#include "text/json_leniency.hpp"

namespace foothold {
namespace {

/// Says so if this is another of the game's files, every key of which would otherwise be a fault.
bool is_other_kind_of_file(JsonValue root, Reporter& reporter) {
    if (root.find("spawn") || root.find("grid") || root.find("blocks")) return false;
    if (root.find("keys")) {
        reporter.error(0, "this is a replay, not a level; name its level, and give this file to `--replay`");
    } else if (root.find("levels")) {
        reporter.error(0, "this is a pack, not a level; name one of its `levels`");
    }
    return root.find("keys") || root.find("levels");
}

/// Refuses at a glance what would take seconds to read up to the limit.
bool lists_too_many_blocks(std::string_view text, Reporter& reporter) {
    if (static_cast<std::size_t>(std::ranges::count(text, '{')) <= max_blocks) return false;
    const std::optional<std::size_t> excess = skim_to_item(text, "blocks", max_blocks);
    if (excess) report_too_many_blocks(static_cast<std::uint32_t>(*excess), reporter);
    return excess.has_value();
}

class LevelReader {
public:
    LevelReader(std::string_view text, Reporter& reporter) : text_(text), reporter_(reporter) {}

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
            {{"grid", "cells"}, [this](JsonValue item, std::size_t /*index*/) { return cells_.take(item, reporter_); }},
        };
    }

    std::optional<Level> finish(JsonValue root) {
        Fields fields(root, "a level", reporter_);
        if (!fields.format_is_known(level_format)) return std::nullopt;
        fields.text("$schema");
        assign(level_.name, fields.shown_text("name"));
        if (const auto theme = fields.of_kind("theme", JsonKind::text)) read_theme(*theme);
        assign(level_.ceiling, fields.boolean("ceiling"));
        Size view;
        if (const auto given = fields.of_kind("view", JsonKind::object)) read_object(*given, "`view`", view);
        level_.view = completed_view(view);
        const bool lists_are_sound = without_error([&] {
            for (const std::string_view list : {"blocks", "triggers", "entities"}) fields.of_kind(list, JsonKind::list);
        });
        const bool player_is_sound = without_error([&] {
            if (const auto player = fields.of_kind("player", JsonKind::object))
                read_object(*player, "`player`", level_.tuning, advice_for_player_key);
        });
        const bool grid_is_sound = without_error([&] {
            if (const auto grid = fields.of_kind("grid", JsonKind::object))
                grid_ = read_grid(*grid, cells_, text_, level_, reporter_);
        });
        // A grid that could not be read may have had the `P`, and anything else.
        const bool grid_is_known = grid_is_sound && !cells_.faulty();
        const bool places_are_sound = without_error([&] {
            read_spawn(fields, grid_is_known);
            read_bounds(fields);
        });
        fields.finish(advice_for_level_key);
        if (!root.complete()) return std::nullopt;

        // Each review waits for what it rests on, so that one slip gives one error.
        const auto grid = root.find("grid");
        if (lists_are_sound && (grid_is_known || !grid->find("legend"))) review_links();
        settle_unchanging_blocks(level_);
        if (lists_are_sound && player_is_sound && grid_is_known && places_are_sound) {
            reporter_.add(settle_spawn(level_));
            reporter_.add(find_likely_slips(level_));
        }
        return reporter_.error_count() == 0 ? std::optional(std::move(level_)) : std::nullopt;
    }

private:
    template <typename Read>
    bool without_error(const Read& read) {
        const std::size_t before = reporter_.error_count();
        read();
        return reporter_.error_count() == before;
    }

    /// A faulty part is kept, without a size, so that its id is still known and causes no second error.
    template <typename Part>
    std::optional<Part> read_item(JsonValue item, std::size_t index, std::string_view what,
                                  Part (*read)(Fields&, Placement)) {
        if (!expect_kind(item, JsonKind::object, what, reporter_)) return std::nullopt;
        Fields fields(item, what, reporter_);
        Part part = read(fields, Placement::in_list);
        if (!fields.ok()) part.box = rect_at({-max_coordinate, -max_coordinate}, {});
        part.origin = {item.offset(), static_cast<std::int32_t>(index)};
        for (const std::string_view key : {"lock", "targets", "exit"}) {
            if (const auto reference = item.find(key)) reference_offsets_[item.offset()] = reference->offset();
        }
        return part;
    }

    void review_links() {
        for (Finding& finding : drop_broken_links(level_)) {
            if (const auto found = reference_offsets_.find(finding.offset); found != reference_offsets_.end()) {
                finding.offset = found->second;
            }
            reporter_.add(std::move(finding));
        }
    }

    /// Only a warning: a theme never affects play, and a later version may have more.
    void read_theme(JsonValue name) {
        const std::optional<Theme> theme = from_name<Theme>(name.text());
        assign(level_.theme, theme);
        if (theme) return;
        reporter_.warning(name.offset(), "there is no `theme` " + in_backticks(name.text()) +
                                             ", so the default is used" + suggestion(name.text(), names_of<Theme>));
    }

    bool take_block(JsonValue item, std::size_t index) {
        if (index == 0) level_.blocks.reserve(most_blocks_in(text_.size() - item.offset()));
        if (level_.blocks.size() + level_.live_blocks.size() < max_blocks) {
            if (const std::optional<Block> plain = read_plain_block(item, index)) {
                level_.blocks.push_back(*plain);
                return true;
            }
        }
        auto block = read_item(item, index, "a block", read_block);
        return !block || add_block(level_, std::move(*block), reporter_);
    }

    template <typename Thing>
    void read_object(JsonValue object, std::string_view what, Thing& thing, Fields::Advice advice = nullptr) {
        Fields fields(object, what, reporter_);
        read_keys(fields, thing);
        fields.finish(advice);
    }

    void read_spawn(Fields& fields, bool grid_is_known) {
        if (const auto spawn = fields.any("spawn")) {
            assign(level_.spawn, read_point(*spawn, "spawn", reporter_));
            level_.spawn_origin = {spawn->key_offset()};
            check_edges(rect_at(level_.spawn, level_.tuning.size()), spawn->offset(), reporter_);
            if (grid_.spawn)
                reporter_.warning(grid_.spawn_origin.offset, "this `P` is ignored, as `spawn` is given; remove one");
        } else if (grid_.spawn) {
            level_.spawn = *grid_.spawn;
            level_.spawn_origin = grid_.spawn_origin;
        } else if (fields.object().complete() && grid_is_known) {
            reporter_.error(fields.object().offset(),
                            R"(the level has no `spawn`; add "spawn": {"x": 0, "y": 0}, or a `P` to the grid)");
        }
    }

    void read_bounds(Fields& fields) {
        if (const auto bounds = fields.of_kind("bounds", JsonKind::object)) {
            read_object(*bounds, "`bounds`", level_.bounds);
            check_edges(level_.bounds, bounds->offset(), reporter_);
        } else {
            level_.bounds = box_around_everything(level_);
            if (grid_.extent) level_.bounds = hull(level_.bounds, *grid_.extent);
        }
    }

    std::string_view text_;
    Reporter& reporter_;
    Level level_;
    CellNumbers cells_;
    GridResult grid_;
    /// From where a part is written to where its `lock` or `targets` is.
    std::map<std::uint32_t, std::uint32_t> reference_offsets_;
};

}  // namespace

std::optional<Level> read_level(std::string_view text, Reporter& reporter) {
    if (lists_too_many_blocks(text, reporter)) return std::nullopt;
    LevelReader reader(text, reporter);
    const JsonDocument document = parse_json(text, reporter, reader.streams());
    const std::optional<JsonValue> root = document.root();
    if (!root || !expect_kind(*root, JsonKind::object, "a level", reporter)) return std::nullopt;
    if (root->complete() && is_other_kind_of_file(*root, reporter)) return std::nullopt;
    // Whatever else seems wrong with a newer format may well be right.
    if (const auto format = root->find("format"); format && format->number() > level_format) reporter = {};
    return reader.finish(*root);
}

}  // namespace foothold
