#include <algorithm>

#include "import/build/layout.hpp"
#include "import/ldtk/ldtk_links.hpp"
#include "import/ldtk/ldtk_project.hpp"
#include "import/load_level.hpp"
#include "import/meaning/casting.hpp"
#include "import/tiled/tiled.hpp"
#include "import/wording.hpp"
#include "level/review.hpp"

namespace foothold::importing {
namespace {

constexpr std::size_t most_slips = 5;

void note(Reporter& reporter, std::string message) { reporter.add({Severity::note, 0, std::move(message)}); }

/// Other games name the next map without its extension, or by something that is no file at all.
void settle_doors(Level& level, const LevelRequest& request, const FileSource& files, Reporter& reporter) {
    const auto leads_somewhere = [&](const std::string& to) {
        return files.exists(follow_reference(request, to, files).file);
    };
    for (Trigger& door : level.triggers) {
        if ((*door.to).starts_with('#')) door.to = to_utf8(request.file.filename()) + *door.to;
        if (door.to.empty() || leads_somewhere(door.to)) continue;
        if (const std::string with_extension = *door.to + to_utf8(request.file.extension());
            leads_somewhere(with_extension)) {
            door.to = with_extension;
            continue;
        }
        reporter.add(
            {Severity::warning, door.origin.offset,
             "this leads `to` " + in_backticks(door.to) + ", but there is no such file, so it is a goal instead",
             door.box});
        door = {
            .box = door.box, .type = TriggerType::goal, .link = door.link, .text = door.text, .origin = door.origin};
    }
}

/// What a level file would be refused for, so that every map that loads can be converted.
void check_limits(const Level& level) {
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
    if (std::ranges::none_of(level.triggers, &Trigger::ends_level)) {
        reporter.warning(0, "the map has no goal, so it cannot be finished; add an object or entity named `goal`");
    }
}

class Import {
public:
    Import(const LevelRequest& request, const FileSource& files) : request_(request), documents_(files) {}

    LoadedLevel run(FileFormat format, std::string text) {
        LoadedLevel loaded{.level = {}, .diagnostics = {}, .files = {request_.file}, .imported = true};
        try {
            const Node root = documents_.add(request_.file, std::move(text));
            main_ = &root.document();
            loaded.level = format == FileFormat::ldtk ? from_ldtk(root, loaded.level_names) : from_tiled(root);
        } catch (const ImportError& error) {
            Reporter& reporter = (error.document != nullptr ? error.document : main_)->reporter;
            // A syntax error has been reported already, and better.
            if (reporter.error_count() == 0) reporter.error(error.offset, error.what());
        }
        loaded.diagnostics = documents_.diagnostics();
        // A neighbour's broken file costs only the way there, which has its own warning.
        if (loaded.level)
            std::erase_if(loaded.diagnostics, [](const Diagnostic& it) { return it.severity == Severity::error; });
        std::ranges::copy(documents_.referred(), std::back_inserter(loaded.files));
        if (loaded.level) loaded.source = {main_->file, std::move(main_->text)};
        return loaded;
    }

private:
    Level from_tiled(const Node& root) {
        if (!request_.level.empty()) main_->reporter.warning(0, "`--level` is ignored: a Tiled map is only one level");
        SourceMap map = read_tiled_map(root, documents_);
        return finish(map, lay_out_and_say(map, main_->reporter), main_->reporter);
    }

    Level from_ldtk(const Node& project, std::vector<std::string>& names) {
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
        Reporter& reporter = node.document().reporter;
        const LdtkLinks links(project, levels, level);
        SourceMap map = read_ldtk_level(project, node, documents_);
        links.aim_doors(map);
        Layout layout = lay_out_and_say(map, reporter);
        if (!request_.as_room) links.add_edges(layout, request_.solid, documents_, reporter);
        std::vector<std::string> reached;
        for (const Trigger& door : layout.level.triggers) {
            if (door.automatic) reached.push_back(in_backticks((*door.to).substr((*door.to).rfind('#') + 1)));
        }
        if (!reached.empty()) note(reporter, "open edges lead to " + listed(reached, 8));
        Level finished = finish(map, std::move(layout), reporter);
        main_ = &node.document();
        return finished;
    }

    Layout lay_out_and_say(SourceMap& map, Reporter& reporter) const {
        if (request_.as_room) map.room = to_utf8(request_.file.filename()) + "#" + request_.level;
        Layout layout = lay_out(map, request_.solid, reporter);
        for (std::string& line : summarise(layout.casting)) note(reporter, std::move(line));
        return layout;
    }

    Level finish(const SourceMap& map, Layout layout, Reporter& reporter) const {
        settle_doors(layout.level, request_, documents_.files(), reporter);
        if (!request_.as_room || layout.spawn_mark) choose_spawn(layout, reporter);
        check_limits(layout.level);
        if (!request_.as_room) review(layout.level, reporter);
        layout.level.scenery = build_scenery(map, layout, documents_.files(), reporter);
        return std::move(layout.level);
    }

    const LevelRequest& request_;
    Documents documents_;
    Document* main_ = nullptr;
};

}  // namespace

LoadedLevel import_level(FileFormat format, std::string text, const LevelRequest& request, const FileSource& files) {
    return Import(request, files).run(format, std::move(text));
}

}  // namespace foothold::importing
