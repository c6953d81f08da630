#include <algorithm>

#include "formats/part_readers.hpp"
#include "import/build/cutter.hpp"
#include "import/build/key_reader.hpp"
#include "import/build/layout.hpp"
#include "import/ldtk/ldtk_links.hpp"
#include "import/ldtk/ldtk_project.hpp"
#include "import/load_level.hpp"
#include "import/meaning/assignment.hpp"
#include "import/roles/summary.hpp"
#include "import/room_files.hpp"
#include "import/tiled/tiled.hpp"
#include "level/review.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

constexpr std::size_t most_slips = 5;

void note(Reporter& reporter, std::string message) { reporter.add({Severity::note, 0, std::move(message)}); }

/// Other games name the next map without its extension, or by something that is no file at all.
void settle_doors(Layout& layout, const LevelRequest& request, const FileSource& files, Reporter& reporter) {
    const auto leads_somewhere = [&](const std::string& to) {
        return files.exists(follow_reference(request, to, files).file);
    };
    for (Trigger& door : layout.level.triggers) {
        if ((*door.to).starts_with('#')) door.to = to_utf8(request.file.filename()) + *door.to;
        if (door.to.empty() || leads_somewhere(door.to)) continue;
        if (const std::string with_extension = *door.to + to_utf8(request.file.extension());
            leads_somewhere(with_extension)) {
            door.to = with_extension;
            continue;
        }
        const bool way_in = layout.spawn_mark && overlaps(padded(to_rect(*layout.spawn_mark), one_unit), door.box);
        reporter.add({Severity::warning, door.origin.offset,
                      "this leads `to` " + in_backticks(door.to) + ", but there is no such file, so it is " +
                          (way_in ? "only the way in" : "a goal instead"),
                      door.box});
        door = {.box = door.box,
                .type = way_in ? TriggerType::zone : TriggerType::goal,
                .link = door.link,
                .text = door.text,
                .origin = door.origin};
    }
}

/// What a level file would be refused for, so that every map that loads can be converted.
void check_limits(Level& level) {
    if (const std::optional<Finding> excess = drop_excess_bodies(level))
        throw ImportError(excess->message, excess->offset);
    const Rect everything = hull(box_around_everything(level), level.bounds);
    const bool far_offset = std::ranges::any_of(level.triggers, [](const Trigger& door) {
        return door.offset && std::max(abs(door.offset->x), abs(door.offset->y)) > max_coordinate;
    });
    if (far_offset || !contains(padded({}, max_coordinate), everything)) {
        throw ImportError("something in the map lies beyond the limit of 10,000,000 px", 0);
    }
    if (level.blocks.size() + level.live_blocks.size() > max_blocks || level.triggers.size() > max_other_parts) {
        throw ImportError("the map takes more than the limit of 2,000,000 blocks, or of 100,000 triggers", 0);
    }
}

void review(const Level& level, Reporter& reporter) {
    std::size_t count = 0;
    for (Finding& slip : find_likely_slips(level)) {
        if (slip.place && ++count <= most_slips) reporter.add(std::move(slip));
    }
    if (count > most_slips)
        note(reporter, std::to_string(count - most_slips) + " more things are buried or outside the map");
    if (level.blocks.empty() && level.live_blocks.empty() && level.slopes.empty())
        reporter.warning(0, "nothing in the map is solid; draw the ground on a layer named `collision`");
    if (std::ranges::none_of(level.triggers, &Trigger::ends_level)) {
        reporter.warning(
            0, "the map has no goal, so it cannot be finished; run `foothold fit`, or add an object named `goal`");
    }
}

/// Brings the roles up to date with the doors that have become goals, and with a `spawn` in the map's own file.
void note_late_changes(const MapFile& own, Layout& layout) {
    std::set<std::uint32_t> goals;
    for (const Trigger& trigger : layout.level.triggers) {
        if (trigger.type == TriggerType::goal) goals.insert(trigger.origin.offset);
    }
    for (Item* item : items_in(layout.assignment)) {
        if (item->role == Role::door && item->object != nullptr && goals.contains(item->object->text_offset))
            item->assign(Role::goal, Rule::door_to_nowhere);
        if (own.spawn && item->is_start && item->role != Role::door) item->assign(Role::none, Rule::other_start);
    }
}

class Import {
public:
    Import(const LevelRequest& request, const LevelDefaults& defaults, const FileSource& files)
        : request_(request), defaults_(defaults), documents_(files) {}

    LoadedLevel run(FileFormat format, std::string text) {
        try {
            const Node root = documents_.add(request_.file, std::move(text));
            main_ = &root.document();
            loaded_.level = format == FileFormat::ldtk ? from_ldtk(root) : from_tiled(root);
        } catch (const ImportError& error) {
            Reporter& reporter = (error.document != nullptr ? error.document : main_)->reporter;
            // A syntax error, or one in another file, has been reported already, and better.
            if (reporter.error_count() == 0 && !has_errors(loaded_.diagnostics))
                reporter.error(error.offset, error.what());
        }
        std::ranges::move(documents_.diagnostics(), std::back_inserter(loaded_.diagnostics));
        std::ranges::copy(documents_.referred(), std::back_inserter(loaded_.files));
        if (!loaded_.level) return std::move(loaded_);
        // A neighbour's broken file costs only the way there, which has its own warning.
        std::erase_if(loaded_.diagnostics, [](const Diagnostic& it) { return it.severity == Severity::error; });
        loaded_.source = {main_->file, std::move(main_->text), std::move(main_->later)};
        return std::move(loaded_);
    }

private:
    Level from_tiled(const Node& root) {
        if (!request_.level.empty()) main_->reporter.warning(0, "`--level` is ignored: a Tiled map is only one level");
        if (root.find("maps") || root.find("patterns")) return from_world(root);
        SourceMap map = read_tiled_map(root, documents_);
        const MapFile own = read_own_file({}, "");
        Layout layout = lay_out_and_say(map, own);
        return finish(std::move(map), std::move(layout), own);
    }

    Level from_world(const Node& world) {
        if (request_.as_room) world.fail("a Tiled world cannot be a room; name its maps instead");
        RoomFiles files(request_, main_->text.size(), documents_.files());
        const Draft host{.level = {}, .defaults = defaults_};
        Draft draft;
        bool is_whole = true;
        Length step_height;
        for (const Room& room : read_tiled_world(world, documents_.files())) {
            const Draft* const map = files.source()(room.file, room.origin.offset, host, main_->reporter);
            is_whole = is_whole && map != nullptr && add_room(draft, room, *map, room.origin.offset, main_->reporter);
            if (is_whole && !draft.has_spawn) draft.level.tuning = map->level.tuning;
            if (is_whole) step_height = std::max(step_height, map->level.tuning.step_height);
        }
        files.hand_over(loaded_);
        main_->later = std::move(loaded_.source.rooms);
        if (!is_whole) world.fail("a map of this world has an error");

        Layout layout{std::move(draft.level), {}, {}, {}};
        Level& level = layout.level;
        const double scale = level.tuning.height.to_double() / Tuning{}.height.to_double();
        layout.tile = to_length(scale * own_tile_size);
        if (draft.has_spawn) layout.spawn_mark = to_area(rect_at(level.spawn, level.tuning.size()));
        level.tuning.step_height = step_height;
        level.bounds = level.rooms.front().box;
        for (const Room& room : level.rooms) level.bounds = hull(level.bounds, room.box);
        SourceMap properties;
        properties.traits = read_tiled_traits(world);
        apply_class_defaults(properties, request_.file, documents_);
        KeyReader keys(main_->reporter);
        read_world_keys(properties, scale, keys, level);
        const MapFile own = read_own_file({}, "");
        for (const MapFile::Role& role : own.roles)
            main_->reporter.warning(role.offset, "a world has no layers; give this role in its map's own file");
        apply_map_file(own, scale, level);
        return finish({}, std::move(layout), own);
    }

    Level from_ldtk(const Node& project) {
        std::vector<std::string>& names = loaded_.level_names;
        const std::vector<LdtkLevel> levels = list_ldtk_levels(project);
        for (const LdtkLevel& each : levels) names.push_back(each.name);
        const LdtkLevel& level = choose_ldtk_level(levels, request_.level);
        if (levels.size() > 1 && request_.level.empty()) {
            std::vector<std::string> others;
            for (std::size_t at = 1; at < levels.size(); ++at) others.push_back(as_flag("--level", levels[at].name));
            note(main_->reporter,
                 "this is the first level, " + in_backticks(level.name) + "; the others are " + listed(others, 8));
        }
        const Node node = open_ldtk_level(level.node, documents_);
        // Offsets count in the file that holds the level.
        main_ = &node.document();
        const LdtkLinks links(project, levels, level);
        SourceMap map = read_ldtk_level(project, node, documents_);
        links.aim_doors(map);
        const MapFile own = read_own_file(names, level.name);
        Layout layout = lay_out_and_say(map, own);
        const auto lay_out_neighbour = [&](const SourceMap& other, const std::string& name) {
            Reporter unheeded;
            const auto its_own = main_->later.empty()
                                     ? no_own_file()
                                     : read_map_file(main_->later.front().text, names, name, 0, defaults_, unheeded);
            return lay_out(other, request_, its_own.value(), unheeded);
        };
        if (!request_.as_room) links.add_edges(layout, lay_out_neighbour, documents_, main_->reporter);
        std::vector<std::string> reached;
        for (const Trigger& door : layout.level.triggers) {
            if (door.automatic) reached.push_back(in_backticks((*door.to).substr((*door.to).rfind('#') + 1)));
        }
        if (!reached.empty()) note(main_->reporter, "open edges lead to " + listed(reached, 8));
        return finish(std::move(map), std::move(layout), own);
    }

    [[nodiscard]] MapFile no_own_file() const {
        MapFile blank;
        blank.defaults = defaults_;
        return blank;
    }

    MapFile read_own_file(const std::vector<std::string>& levels, const std::string& level) {
        const std::filesystem::path file = map_file_of(request_.file);
        const std::vector<SourceText>& later = main_->later;
        own_start_ = 1 + static_cast<std::uint32_t>(later.empty() ? main_->text.size()
                                                                  : later.back().start + later.back().text.size());
        loaded_.reading.level = level;
        if (!documents_.files().exists(file)) return no_own_file();
        std::optional<MapFile> own;
        if (std::optional<std::string> text = read_text(file, documents_.files(), loaded_.diagnostics)) {
            Reporter reporter;
            own = read_map_file(*text, levels, level, own_start_, defaults_, reporter);
            std::ranges::move(reporter.diagnostics(to_utf8(file), *text), std::back_inserter(loaded_.diagnostics));
            main_->later.push_back({to_utf8(file), std::move(*text), own_start_});
        }
        if (!own) throw ImportError("the map's own file has an error", 0);
        return std::move(*own);
    }

    Layout lay_out_and_say(SourceMap& map, const MapFile& own) const {
        if (request_.as_room) map.room = to_utf8(request_.file.filename()) + "#" + request_.level;
        join_portals(map);
        Layout layout = lay_out(map, request_, own, main_->reporter);
        for (std::string& line : summarise(layout.assignment)) note(main_->reporter, std::move(line));
        return layout;
    }

    /// A broken link is an error in the map's own file, but the map's may be meant for another game.
    void settle_links(Level& level) const {
        KeyReader once_each(main_->reporter);
        for (const Finding& finding : request_.as_room ? std::vector<Finding>{} : drop_broken_links(level)) {
            if (finding.offset >= own_start_) throw ImportError(finding.message, finding.offset);
            once_each.warn(finding.offset, finding.message);
        }
        settle_unchanging_blocks(level, request_.as_room);
    }

    void take_own_spawn(const MapFile& own, Level& level) const {
        std::tie(level.spawn, level.spawn_origin) = std::pair(*own.spawn, own.spawn_origin);
        for (Finding& finding : settle_spawn(level)) {
            if (finding.severity == Severity::error) throw ImportError(finding.message, finding.offset);
            main_->reporter.add(std::move(finding));
        }
    }

    /// Moving `map` leaves its layers and tiles in place, so `layout` may point to them.
    Level finish(SourceMap map, Layout layout, const MapFile& own) {
        Reporter& reporter = main_->reporter;
        const FileSource& files = documents_.files();
        layout.is_cave = layout.is_cave && layout.level.theme.name.empty();
        if (layout.is_cave && files.themes != nullptr) layout.level.theme.name = files.themes().indoors;
        settle_links(layout.level);
        settle_doors(layout, request_, files, reporter);
        if (own.spawn) take_own_spawn(own, layout.level);
        MapReading& reading = loaded_.reading;
        reading.tile = layout.tile;
        reading.marks_start = own.spawn || layout.spawn_mark;
        reading.starts_as_marked =
            own.spawn || ((!request_.as_room || layout.spawn_mark) && choose_spawn(layout, reporter));
        if (!request_.as_room) drop_stray_flags(layout);
        check_limits(layout.level);
        if (!request_.as_room) review(layout.level, reporter);
        if (!request_.as_room) note_doubts(layout.assignment, reading);
        if (map.layers.empty()) return std::move(layout.level);
        layout.level.scenery = build_scenery(map, layout, documents_, reporter);
        note_late_changes(own, layout);
        reading.map = std::make_shared<AssignedMap>(AssignedMap{std::move(map), std::move(layout.assignment)});
        return std::move(layout.level);
    }

    const LevelRequest& request_;
    const LevelDefaults& defaults_;
    Documents documents_;
    Document* main_ = nullptr;
    /// Offsets from here on count in the map's own file.
    std::uint32_t own_start_ = 0;
    LoadedLevel loaded_{
        .level = {}, .diagnostics = {}, .files = {request_.file, map_file_of(request_.file)}, .imported = true};
};

}  // namespace

LoadedLevel import_level(FileFormat format, std::string text, const LevelRequest& request,
                         const LevelDefaults& defaults, const FileSource& files) {
    return Import(request, defaults, files).run(format, std::move(text));
}

}  // namespace foothold::importing
