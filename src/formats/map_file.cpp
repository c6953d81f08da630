#include "formats/map_file.hpp"

#include "formats/grid.hpp"
#include "formats/part_readers.hpp"
#include "formats/rooms.hpp"
#include "formats/theme_file.hpp"
#include "level/joining.hpp"
#include "text/json_edits.hpp"

namespace foothold {
namespace {

/// Adds what one object says to what the objects around it said.
class SectionReader {
public:
    SectionReader(std::string_view text, Fields& fields, MapFile& file)
        : text_(text), fields_(fields), reporter_(fields.reporter()), file_(file) {}

    void read(bool shared) {
        if (fields_.any("kinds")) kinds() = kinds().with_those_of(fields_.object(), reporter_);
        if (const auto roles = fields_.of_kind("roles", JsonKind::object)) read_roles(*roles, shared, false);
        if (const auto roles = fields_.of_kind("guessed_roles", JsonKind::object)) read_roles(*roles, shared, true);
        if (const auto name = fields_.text("name")) file_.keys.push_back({"name", Text(*name)});
        if (const auto theme = fields_.of_kind("theme", JsonKind::text)) file_.theme = theme_named(*theme);
        if (const auto ceiling = fields_.boolean("ceiling")) file_.keys.push_back({"ceiling", *ceiling});
        if (const auto view = read_object<Size>("view")) file_.view = completed_view(*view);
        if (const auto bounds = read_object<Rect>("bounds");
            bounds && check_edges(*bounds, fields_.object().find("bounds")->offset(), reporter_))
            file_.bounds = bounds;
        if (const auto player = fields_.of_kind("player", JsonKind::object)) keep_given_keys(*player);

        read_list("blocks", "a block", read_block, shared);
        read_list("triggers", "a trigger", read_trigger, shared);
        read_list("entities", "an entity", read_entity, shared);
        if (const auto rooms = fields_.of_kind("rooms", JsonKind::list)) read_areas(*rooms, shared);
        if (const auto grid = fields_.of_kind("grid", JsonKind::object)) read_cells(*grid);
        if (const auto spawn = fields_.any("spawn")) {
            file_.spawn = read_point(*spawn, "spawn", reporter_);
            file_.spawn_origin = {spawn->key_offset()};
        }
    }

private:
    NamedKinds& kinds() { return file_.defaults.kinds; }

    void read_roles(JsonValue roles, bool shared, bool guessed) {
        check_unique_keys(roles, reporter_);
        for (const JsonValue role : roles) {
            if (!check_type(role, map_file_roles(), kinds(), "", reporter_)) continue;
            file_.roles.push_back(
                {std::string(role.key()), std::string(role.text()), role.key_offset(), shared, guessed});
        }
    }

    template <typename Thing>
    std::optional<Thing> read_object(std::string_view key) {
        const std::optional<JsonValue> object = fields_.of_kind(key, JsonKind::object);
        if (!object) return std::nullopt;
        const std::string what = in_backticks(key);
        Fields fields(*object, what, reporter_);
        Thing thing;
        read_keys(fields, thing);
        fields.finish();
        return thing;
    }

    /// The others depend on the size of the map's tiles.
    void keep_given_keys(JsonValue player) {
        // A preset sets every key anew, so those of the pack must follow it again.
        const GivenKeys inherited = player.find("preset") ? file_.defaults.player : GivenKeys{};
        std::ranges::move(keys_given_for(read_player(player, inherited, reporter_), player, inherited),
                          std::back_inserter(file_.player));
    }

    template <typename Part>
    void read_list(std::string_view key, std::string_view what, PartReader<Part> read_part, bool shared) {
        const std::optional<JsonValue> list = fields_.of_kind(key, JsonKind::list);
        if (!list) return;
        std::int32_t index = 0;
        for (const JsonValue item : *list) {
            if (!expect_kind(item, JsonKind::object, what, reporter_)) continue;
            Fields fields(item, what, reporter_);
            Part part = read_part(fields, Placement::in_list, kinds());
            part.origin = {item.offset(), shared ? -1 : index++};
            if (!add(std::move(part))) return;
        }
    }

    bool add(LiveBlock block) { return add_block(file_.parts, std::move(block), reporter_); }
    bool add(Trigger trigger) { return add_part(file_.parts.triggers, std::move(trigger), "triggers", reporter_); }
    bool add(Entity entity) { return add_part(file_.parts.entities, std::move(entity), "entities", reporter_); }

    void read_areas(JsonValue rooms, bool shared) {
        const auto refuse = [](const std::string& /*file*/, std::uint32_t offset, const Draft& /*host*/, Reporter& to) {
            to.error(offset, "a map's room is only an area; to join files, make the map a room of a Foothold level");
            return nullptr;
        };
        Draft draft;
        read_rooms(rooms, 0, refuse, draft, reporter_);
        for (Room& room : draft.level.rooms) {
            room.has_scenery = true;
            if (shared) room.origin.item = -1;
            file_.parts.rooms.push_back(room);
        }
    }

    void read_cells(JsonValue grid) {
        CellNumbers numbers;
        if (const auto cells = grid.find("cells"); cells && cells->is(JsonKind::list)) {
            for (const JsonValue cell : *cells) numbers.take(cell, reporter_);
        }
        const GridResult result = read_grid(grid, numbers, text_, kinds(), file_.parts, reporter_);
        if (result.spawn) std::tie(file_.spawn, file_.spawn_origin) = std::pair(result.spawn, result.spawn_origin);
    }

    std::string_view text_;
    Fields& fields_;
    Reporter& reporter_;
    MapFile& file_;
};

void count_from(std::uint32_t start, MapFile& file) {
    const auto mark = [&](auto& parts) {
        for (auto& part : parts) part.origin.offset += start;
    };
    mark(file.parts.blocks);
    mark(file.parts.live_blocks);
    mark(file.parts.triggers);
    mark(file.parts.entities);
    mark(file.parts.rooms);
    for (MapFile::Role& role : file.roles) role.offset += start;
    file.spawn_origin.offset += start;
    file.theme.offset += start;
}

}  // namespace

std::filesystem::path map_file_of(std::filesystem::path map) { return map += map_file_ending; }

std::filesystem::path map_of(const std::filesystem::path& file) {
    const std::filesystem::path map = file.parent_path() / file.stem().stem();
    return map_file_of(map.filename()) == file.filename() ? map : file;
}

std::span<const std::string_view> map_file_roles() {
    static const auto roles = [] {
        std::vector<std::string_view> all{"art", "hidden", "spawn", "spikes", "slope"};
        std::ranges::copy(part_types(), std::back_inserter(all));
        std::erase(all, name_of(EntityType::prop));
        return all;
    }();
    return roles;
}

std::optional<MapFile> read_map_file(std::string_view text, std::span<const std::string> levels, std::string_view level,
                                     std::uint32_t start, const LevelDefaults& defaults, Reporter& reporter) {
    constexpr std::string_view what = "a map's file";
    const JsonDocument document = parse_json(text, reporter);
    const std::optional<JsonValue> root = document.root();
    if (reporter.error_count() > 0 || !expect_kind(*root, JsonKind::object, what, reporter)) return std::nullopt;
    Fields fields(*root, what, reporter);
    if (!fields.format_is_known(map_file_format)) return std::nullopt;
    fields.text("$schema");
    MapFile file;
    file.defaults = defaults;
    SectionReader(text, fields, file).read(!levels.empty());
    const LevelDefaults of_all_levels = file.defaults;

    const std::optional<JsonValue> sections = fields.of_kind("levels", JsonKind::object);
    if (sections) check_unique_keys(*sections, reporter);
    const std::vector<std::string_view> names(levels.begin(), levels.end());
    for (const JsonValue section : sections ? contents_of(*sections) : std::vector<JsonValue>{}) {
        if (std::ranges::count(names, section.key()) == 0) {
            reporter.warning(section.key_offset(), "the map has no level " + in_backticks(section.key()) +
                                                       ", so this is ignored" + suggestion(section.key(), names));
        }
        if (!expect_kind(section, JsonKind::object, section.key(), reporter)) continue;
        Fields own(section, "a level", reporter);
        MapFile of_another_level;
        of_another_level.defaults = of_all_levels;
        SectionReader(text, own, !levels.empty() && section.key() == level ? file : of_another_level).read(false);
        own.finish(advice_for_level_key);
    }
    fields.finish(advice_for_level_key);
    std::ranges::stable_partition(file.roles, &MapFile::Role::guessed);
    count_from(start, file);
    return reporter.error_count() == 0 ? std::optional(std::move(file)) : std::nullopt;
}

void apply_map_file(const MapFile& file, double scale, Level& level) {
    for (const WrittenKey& key : file.keys) key_named<Level>(key.name).set(level, key.value);
    for (const WrittenKey& key : file.player) {
        // The map's slopes need it, whatever the preset.
        const Length step_height = level.tuning.step_height;
        if (key.name == "abilities") level.tuning.abilities = {};
        key_named<Tuning>(key.name).set(level.tuning, key.value);
        if (key.name != "preset") continue;
        level.tuning = scaled(level.tuning, scale);
        level.tuning.step_height = step_height;
    }
    level.theme = file.theme.or_else(level.theme);
    if (file.view) level.view = file.view;
    assign(level.bounds, file.bounds);
    add_parts(level, file.parts, {}, "");
}

JsonText map_file_section(std::string text, const std::string& level) {
    JsonText json(std::move(text));
    if (level.empty()) return json;
    for (const std::string& key : {std::string("levels"), level}) {
        if (json.root().is(JsonKind::object) && !json.root().find(key))
            json.apply(appended(json, json.root(), {tall(object(key, {}))}, true));
        const std::optional<JsonValue> inner = json.root().find(key);
        if (!inner || !inner->is(JsonKind::object)) throw Refusal(in_backticks(key) + " must be an object in `{ }`");
        json.descend(key);
    }
    return json;
}

}  // namespace foothold
