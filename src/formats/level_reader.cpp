#include <map>

#include "formats/grid.hpp"
#include "formats/level_file.hpp"
#include "formats/part_readers.hpp"
#include "formats/theme_file.hpp"
#include "level/joining.hpp"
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
    LevelReader(std::string_view text, const LevelDefaults& defaults, Reporter& reporter, const RoomSource& rooms)
        : text_(text), reporter_(reporter), rooms_(rooms), draft_{.level = {}, .defaults = defaults} {
        level_.tuning = defaults.tuning();
    }

    void read_as_room(std::uint32_t start, const Tuning& player) {
        start_ = start;
        level_.tuning = player;
        draft_.has_player = true;
    }

    void read_without_review() { reviews_ = false; }

    std::optional<Draft> take_draft() {
        if (lists_too_many_blocks(text_, reporter_) || !read_kinds()) return std::nullopt;
        const JsonDocument document = parse_json(text_, reporter_, streams());
        const std::optional<JsonValue> root = document.root();
        if (!root || !expect_kind(*root, JsonKind::object, "a level", reporter_)) return std::nullopt;
        if (root->complete() && is_other_kind_of_file(*root, reporter_)) return std::nullopt;
        // Whatever else seems wrong with a newer format may well be right.
        if (const auto format = root->find("format"); format && format->number() > level_format) reporter_ = {};
        if (!finish(*root) || (reviews_ && reporter_.error_count() > 0)) return std::nullopt;
        return std::move(draft_);
    }

private:
    [[nodiscard]] bool is_room() const { return start_ > 0; }
    NamedKinds& kinds() { return draft_.defaults.kinds; }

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

    /// The kinds may stand after the lists that use them, so they get a pass of their own. Returns false, having
    /// reported it, if a syntax error may hide some.
    bool read_kinds() {
        const bool names_them = text_.find(R"("kinds")") != std::string_view::npos;
        // JSON can also spell a letter as an escape.
        if (!names_them && text_.find(R"(\u006)") == std::string_view::npos &&
            text_.find(R"(\u007)") == std::string_view::npos)
            return true;
        std::vector<JsonStream> skipped = streams();
        for (JsonStream& list : skipped) list.take = [](JsonValue /*item*/, std::size_t /*index*/) { return true; };
        Reporter syntax;
        const JsonDocument document = parse_json(text_, syntax, skipped);
        if (syntax.error_count() == 0)
            kinds_are_sound_ = without_error([&] { kinds() = kinds().with_those_of(*document.root(), reporter_); });
        if (syntax.error_count() == 0 || !names_them) return true;
        reporter_ = std::move(syntax);
        return false;
    }

    void read_plain_keys(Fields& fields) {
        fields.text("$schema");
        fields.any("kinds");
        assign(level_.name, fields.text("name"));
        if (const auto theme = fields.of_kind("theme", JsonKind::text)) level_.theme = theme_named(*theme);
        assign(level_.ceiling, fields.boolean("ceiling"));
        Size view;
        if (const auto given = fields.of_kind("view", JsonKind::object)) read_object(*given, "`view`", view);
        level_.view = completed_view(view);
    }

    bool finish(JsonValue root) {
        Fields fields(root, "a level", reporter_);
        if (!fields.format_is_known(level_format)) return false;
        read_plain_keys(fields);
        const bool lists_are_sound = without_error([&] {
            for (const std::string_view list : {"blocks", "triggers", "entities"}) fields.of_kind(list, JsonKind::list);
        });
        const bool player_is_sound = without_error([&] {
            if (const auto player = fields.of_kind("player", JsonKind::object)) take_player(*player);
        });
        const bool grid_is_sound = without_error([&] {
            if (const auto grid = fields.of_kind("grid", JsonKind::object))
                grid_ = read_grid(*grid, cells_, text_, kinds(), level_, reporter_);
        });
        // A grid that could not be read may have had the `P`, and anything else.
        const bool grid_is_known = grid_is_sound && cells_are_known(root);
        bool rooms_are_known = true;
        const bool places_are_sound = without_error([&] {
            read_spawn(fields);
            if (is_room()) move_origins(level_, start_);
            if (const auto rooms = fields.of_kind("rooms", JsonKind::list))
                rooms_are_known = read_rooms(*rooms, start_, rooms_, draft_, reporter_);
            if (!draft_.has_spawn && !is_room() && reviews_ && root.complete() && grid_is_known && rooms_are_known) {
                reporter_.error(root.offset(),
                                R"(the level has no `spawn`; add "spawn": {"x": 0, "y": 0}, or a `P` to the grid)");
            }
            read_bounds(fields);
        });
        fields.finish(advice_for_level_key);
        const bool is_within_limits = limit_bodies();
        if (!reviews_) return root.complete();
        if (!root.complete() || !rooms_are_known || !is_within_limits) return false;
        if (is_room()) return true;

        // Each review waits for what it rests on, so that one slip gives one error.
        const auto grid = root.find("grid");
        if (lists_are_sound && (grid_is_known || !grid->find("legend"))) review_links();
        settle_unchanging_blocks(level_);
        if (lists_are_sound && player_is_sound && grid_is_known && places_are_sound) {
            reporter_.add(settle_spawn(level_));
            reporter_.add(find_likely_slips(level_));
        }
        return true;
    }

    [[nodiscard]] bool cells_are_known(JsonValue root) const {
        return !cells_.faulty() && (kinds_are_sound_ || !root.find("grid"));
    }

    /// Returns false, having reported it, if there are too many. Those of a room are counted with its level's.
    bool limit_bodies() {
        const std::optional<Finding> excess = is_room() ? std::nullopt : drop_excess_bodies(level_);
        if (excess) reporter_.add(*excess);
        return !excess;
    }

    template <typename Read>
    bool without_error(const Read& read) {
        const std::size_t before = reporter_.error_count();
        read();
        return reporter_.error_count() == before;
    }

    /// A faulty part is kept, without a size, so that its id is still known and causes no second error.
    template <typename Part>
    std::optional<Part> read_item(JsonValue item, std::size_t index, std::string_view what, PartReader<Part> read) {
        if (!expect_kind(item, JsonKind::object, what, reporter_)) return std::nullopt;
        Fields fields(item, what, reporter_);
        Part part = read(fields, Placement::in_list, kinds());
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
    void read_object(JsonValue object, std::string_view what, Thing& thing) {
        Fields fields(object, what, reporter_);
        read_keys(fields, thing);
        fields.finish();
    }

    void take_player(JsonValue player) {
        const Tuning given = read_player(player, draft_.defaults.player, reporter_);
        draft_.has_player = true;
        if (!is_room()) level_.tuning = given;
        if (given == level_.tuning) return;
        reporter_.warning(player.key_offset(),
                          "a room's `player` is ignored, and this one differs from the level's; give it in the file "
                          "that lists the `rooms`");
    }

    void read_spawn(Fields& fields) {
        draft_.has_spawn = fields.object().find("spawn") || grid_.spawn;
        if (const auto spawn = fields.any("spawn")) {
            assign(level_.spawn, read_point(*spawn, "spawn", reporter_));
            level_.spawn_origin = {spawn->key_offset()};
            check_edges(rect_at(level_.spawn, level_.tuning.size()), spawn->offset(), reporter_);
            if (grid_.spawn)
                reporter_.warning(grid_.spawn_origin.offset, "this `P` is ignored, as `spawn` is given; remove one");
        } else if (grid_.spawn) {
            level_.spawn = *grid_.spawn;
            level_.spawn_origin = grid_.spawn_origin;
        }
    }

    void read_bounds(Fields& fields) {
        if (const auto bounds = fields.of_kind("bounds", JsonKind::object)) {
            read_object(*bounds, "`bounds`", level_.bounds);
            check_edges(level_.bounds, bounds->offset(), reporter_);
            return;
        }
        std::optional<Rect> box = draft_.has_spawn ? box_around_everything(level_) : box_around_parts(level_);
        if (grid_.extent) box = hull(box.value_or(*grid_.extent), *grid_.extent);
        assign(level_.bounds, box);
        if (!box && is_room() && fields.ok() && !fields.object().find("rooms"))
            reporter_.error(fields.object().offset(), "this room is empty, and so has no size; give it `bounds`");
    }

    std::string_view text_;
    Reporter& reporter_;
    const RoomSource& rooms_;
    std::uint32_t start_ = 0;
    bool reviews_ = true;
    bool kinds_are_sound_ = true;
    Draft draft_;
    Level& level_ = draft_.level;
    CellNumbers cells_;
    GridResult grid_;
    /// From where a part is written to where its `lock` or `targets` is.
    std::map<std::uint32_t, std::uint32_t> reference_offsets_;
};

}  // namespace

std::optional<Level> read_level_with_rooms(std::string_view text, const LevelDefaults& defaults, Reporter& reporter,
                                           const RoomSource& rooms) {
    std::optional<Draft> draft = LevelReader(text, defaults, reporter, rooms).take_draft();
    return draft ? std::optional(std::move(draft->level)) : std::nullopt;
}

std::optional<Level> read_level(std::string_view text, Reporter& reporter) {
    return read_level_in_pack(text, {}, reporter);
}

std::optional<Level> read_level_in_pack(std::string_view text, const LevelDefaults& defaults, Reporter& reporter) {
    const auto refuse = [](const std::string& file, std::uint32_t offset, const Draft& /*host*/, Reporter& to) {
        to.error(offset, "the room " + in_backticks(file) + " cannot be read here");
        return nullptr;
    };
    return read_level_with_rooms(text, defaults, reporter, refuse);
}

std::optional<Draft> read_unreviewed(std::string_view text, const LevelDefaults& defaults, Reporter& reporter,
                                     const RoomSource& rooms) {
    LevelReader reader(text, defaults, reporter, rooms);
    reader.read_without_review();
    return reader.take_draft();
}

std::optional<Draft> read_room_file(std::string_view text, std::uint32_t start, const Draft& host, Reporter& reporter,
                                    const RoomSource& rooms) {
    LevelReader reader(text, host.defaults, reporter, rooms);
    reader.read_as_room(start, host.level.tuning);
    return reader.take_draft();
}

}  // namespace foothold
