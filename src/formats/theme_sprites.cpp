#include <fmt/format.h>

#include "formats/theme_companions.hpp"
#include "formats/theme_poses.hpp"
#include "formats/theme_sheets.hpp"
#include "text/wording.hpp"

// Reads `sprites`: pictures that are cut from sheets of any name, and keep their size.

namespace foothold {
namespace {

constexpr int longest_frame_side = 2048;
constexpr std::int64_t most_sprite_pixels = 8'000'000;
constexpr std::size_t most_sprites = 2000;
constexpr int farthest_frame = 8192;

/// What one entry says. That of a pose starts from the entry of its thing.
struct SpriteKeys {
    std::optional<JsonValue> file;
    std::optional<JsonValue> tag;
    FrameGrid grid;
    bool states_frame = false;
    std::optional<double> fps;
    /// It has all but the frames.
    SpriteCut cut;
};

void read_frame_size(Fields& fields, SpriteKeys& keys) {
    constexpr NumberRange side_range{1, longest_frame_side, true};
    const std::optional<JsonValue> given = fields.object().find("frame");
    std::optional<std::pair<double, double>> size;
    if (!given || !given->is(JsonKind::number)) {
        size = read_pair(fields, "frame", side_range);
    } else if (const std::optional<double> side = fields.number("frame", side_range)) {
        size = {*side, *side};
    }
    keys.states_frame = size.has_value();
    if (size) keys.grid.frame = {static_cast<int>(size->first), static_cast<int>(size->second)};
}

void read_sprite_keys(Fields& fields, SpriteKeys& keys) {
    assign(keys.file, fields.of_kind("file", JsonKind::text));
    if (!keys.file) fields.require({"file"});
    keys.tag = fields.of_kind("tag", JsonKind::text);
    read_frame_size(fields, keys);
    keys.grid.x = fields.whole_number("x", 0, farthest_frame);
    keys.grid.y = fields.whole_number("y", 0, farthest_frame);
    assign(keys.grid.spacing, fields.whole_number("spacing", 0, farthest_frame));
    keys.grid.row = fields.whole_number("row", 0, farthest_frame);
    assign(keys.grid.first, fields.whole_number("first", 0, 1'000'000));
    keys.grid.count = fields.whole_number("count", 1, static_cast<int>(most_sprite_frames));
    keys.fps = fields.number("fps", {0, 1000});
    assign(keys.cut.flip, fields.boolean("flip"));
    assign(keys.cut.scale, fields.number("scale", {0.01, 64}));
    assign(keys.cut.border, fields.whole_number("border", 0, longest_frame_side / 2));
    if (const auto offset = read_pair(fields, "offset", {-longest_frame_side, longest_frame_side}))
        std::tie(keys.cut.offset_x, keys.cut.offset_y) = *offset;
    fields.finish();
}

std::string tags_in_words(const AsepriteSheet& sheet) {
    std::vector<std::string> names;
    names.reserve(sheet.tags.size());
    for (const AsepriteTag& tag : sheet.tags) names.push_back(in_backticks(tag.name));
    return names.empty() ? "it has no tags; tick Tags under Meta when you export it"
                         : "its tags are " + listed(names, 12);
}

/// The pictures that the entry `name` gives, each with its tag. A later one wins, and a null tag means all frames.
std::vector<std::pair<std::string, const AsepriteTag*>> tags_for(const std::string& name, const AsepriteSheet& sheet,
                                                                 const AsepriteTag* chosen) {
    const PosedName posed(name);
    std::vector<std::pair<std::string, const AsepriteTag*>> found;
    for (const PoseRow& row : posed.is_whole_thing() ? posed.poses : std::span<const PoseRow>()) {
        const bool is_chosen = chosen != nullptr && &row == &posed.poses.front();
        if (const AsepriteTag* const tag = is_chosen ? chosen : sheet.tag_like(row.tags))
            found.emplace_back(posed.of_pose(row), tag);
    }
    if (posed.is_hero() && !found.empty()) return found;
    // A sheet whose tag had to be chosen may hold several creatures.
    if (chosen == nullptr && principal_of(name).empty()) {
        for (const PoseRow& row : enemy_poses_of(name)) {
            if (const AsepriteTag* const tag = sheet.tag_like(row.tags))
                found.emplace_back(name + "_" + std::string(row.pose), tag);
        }
    }
    if (chosen == nullptr) chosen = sheet.tag_like(usual_tags_of(name));
    if (chosen == nullptr && !sheet.tags.empty()) chosen = &sheet.tags.front();
    found.emplace(found.begin(), name, chosen);
    return found;
}

/// The entry that the entry `name` is a pose of, or nothing.
std::string thing_of(const std::string& name) {
    const PosedName posed(name);
    const std::string principal = principal_of(name);
    if (posed.pose == nullptr) return enemy_poses_of(name).empty() ? "" : principal;
    return principal.empty() ? posed.of_whole_thing() : PosedName(principal).of_whole_thing();
}

class SpriteReader {
public:
    SpriteReader(const ThemePictures& base, const std::vector<std::string>& wanted, SheetOpener& opener,
                 Reporter& reporter)
        : base_(base), wanted_(wanted), opener_(opener), reporter_(reporter) {}

    SpriteChanges read(JsonValue sprites) {
        if (sprites.size() > most_sprites) {
            reporter_.error(sprites.offset(), "`sprites` is past the limit of 2,000");
            return {};
        }
        check_unique_keys(sprites, reporter_);
        // A pose that has an entry of its own wins, wherever that stands.
        for (const bool poses : {false, true}) {
            for (const JsonValue entry : sprites) {
                const std::string name = lower_case(entry.key());
                if (thing_of(name).empty() != poses) read_entry(name, entry);
            }
        }
        tell_of_missing_poses();
        complete_hero(changes_.pictures);
        return std::move(changes_);
    }

private:
    void read_entry(const std::string& name, JsonValue entry) {
        const PosedName posed(name);
        const bool is_switch = entry.is(JsonKind::boolean);
        const bool is_whole = posed.is_whole_thing() && (is_switch || !posed.poses.front().tags.empty()) &&
                              (!posed.is_hero() || posed.look.empty());
        if (!is_whole && !is_picture_name(name, base_, wanted_)) {
            refuse_name(name, entry);
            return claim_file_of(entry);
        }
        if (is_switch) return show(name, posed, entry.boolean());

        const std::optional<SpriteKeys> keys = keys_of_entry(name, entry);
        if (!keys) return claim_file_of(entry);
        const std::optional<Sheet> sheet = opener_.open(*keys->file);
        if (!sheet) return;
        if (thing_of(name).empty()) things_[name] = *keys;
        if (sheet->aseprite != nullptr) return take_from_tags(name, entry, *keys, *sheet);
        if (const std::optional<ThemePicture> picture = cut_from_grid(entry, *keys, *sheet)) give(name, *picture);
    }

    /// The file of a faulty entry is not also called unused.
    void claim_file_of(JsonValue entry) {
        if (const JsonValue file = entry.find("file").value_or(entry); file.is(JsonKind::text)) opener_.open(file);
    }

    void refuse_name(const std::string& name, JsonValue entry) {
        std::vector<std::string_view> names = names_in(base_);
        names.insert(names.end(), {"hero", "checkpoint", "switch", "plate", "cannon"});
        const PosedName posed(name);
        std::vector<std::string> poses;
        for (const PoseRow& row : posed.poses) poses.push_back(in_backticks(PosedName(row.thing).of_pose(row)));
        std::string advice = poses.empty() ? suggestion(name, names) : "; there are " + listed(poses, poses.size());
        if (advice.empty())
            advice = "; name a picture, as `hero` or `coin`, or a look of one, as " + in_backticks("walker_" + name);
        reporter_.error(entry.key_offset(), "nothing in the game is called " + in_backticks(name) + advice);
    }

    void show(const std::string& name, const PosedName& posed, bool is_shown) {
        std::vector<std::string> names{name};
        if (posed.is_whole_thing()) {
            names.clear();
            for (const PoseRow& row : posed.poses) names.push_back(posed.of_pose(row));
        }
        for (const std::string& each : names) {
            changes_.shown[each] = is_shown;
            if (each.starts_with("hero_")) changes_.shown["spent" + each.substr(each.find('_'))] = is_shown;
        }
    }

    std::optional<SpriteKeys> keys_of_entry(const std::string& name, JsonValue entry) {
        SpriteKeys keys;
        if (const auto thing = things_.find(thing_of(name)); thing != things_.end()) {
            keys = thing->second;
            keys.tag.reset();
            keys.states_frame = false;
            keys.grid = {.frame = keys.grid.frame, .spacing = keys.grid.spacing};
        }
        if (entry.is(JsonKind::text)) {
            keys.file = entry;
            return keys;
        }
        const std::string what = in_backticks(entry.key());
        if (!entry.is(JsonKind::object)) {
            reporter_.error(entry.offset(),
                            what + " must be the name of a file, an object with a `file`, or `false` to hide it");
            return std::nullopt;
        }
        Fields fields(entry, what, reporter_);
        read_sprite_keys(fields, keys);
        return fields.ok() && keys.file ? std::optional(keys) : std::nullopt;
    }

    std::optional<ThemePicture> cut_from_grid(JsonValue entry, SpriteKeys keys, const Sheet& sheet) {
        if (!keys.states_frame) assign(keys.grid.frame, frame_size_in_name(to_utf8(sheet.file.stem()), sheet.size));
        GridFrames cut = cut_into_frames(keys.grid, sheet.size);
        if (keys.tag) cut.fault = "a picture has no tags; name Aseprite's JSON as the `file`";
        if (!cut.fault.empty()) {
            reporter_.error(keys.tag.value_or(entry.find("frame").value_or(entry)).offset(),
                            in_backticks(keys.file->text()) + " is not used: " + cut.fault);
            return std::nullopt;
        }
        keys.cut.may_end_blank = !keys.grid.count;
        const SheetArea size = cut.frames.front().area;
        return picture_of(entry, keys, sheet, {size.width, size.height}, std::move(cut.frames));
    }

    void take_from_tags(const std::string& name, JsonValue entry, const SpriteKeys& keys, const Sheet& sheet) {
        const AsepriteSheet& aseprite = *sheet.aseprite;
        for (const std::string_view key : {"frame", "x", "y", "spacing", "row", "first", "count"}) {
            if (const auto idle = entry.find(key))
                reporter_.warning(idle->key_offset(),
                                  in_backticks(key) + " is ignored: Aseprite's JSON says where the frames are");
        }
        if (name == "hero") hero_ = {*keys.file, &aseprite};
        const AsepriteTag* const chosen = keys.tag ? aseprite.tag_named(keys.tag->text()) : nullptr;
        if (keys.tag && chosen == nullptr) {
            return reporter_.error(keys.tag->offset(), in_backticks(keys.file->text()) + " has no tag " +
                                                           in_backticks(keys.tag->text()) + "; " +
                                                           tags_in_words(aseprite));
        }
        for (const auto& [picture_name, tag] : tags_for(name, aseprite, chosen)) {
            const auto picture = picture_of(entry, keys, sheet, aseprite.frame_size, aseprite.frames_of(tag));
            if (!picture) return;
            give(picture_name, *picture);
        }
    }

    /// The picture of a whole thing serves all its poses. But a hero gets the others later, from the nearest.
    void give(const std::string& name, const ThemePicture& picture) {
        const PosedName posed(name);
        if (!posed.is_whole_thing()) {
            changes_.pictures[name] = picture;
            // It is shown even if the rest of its thing is hidden.
            changes_.shown.erase(name);
            return;
        }
        for (const PoseRow& row : posed.is_hero() ? posed.poses.first(1) : posed.poses) {
            ThemePicture& given = changes_.pictures[posed.of_pose(row)] = picture;
            if (row.pose == "left") given.cut->mirror();
        }
    }

    std::optional<ThemePicture> picture_of(JsonValue entry, const SpriteKeys& keys, const Sheet& sheet, SheetSize size,
                                           std::vector<SheetFrame> frames) {
        if (keys.fps) {
            // No run lasts as long as a frame that stands still.
            for (SheetFrame& frame : frames) frame.seconds = 1 / std::max(*keys.fps, 1e-9);
        }
        const std::int64_t pixels = std::int64_t{size.width} * size.height * std::ssize(frames);
        std::string fault = fault_in_sprite_size(lower_case(entry.key()), size);
        if (std::max(size.width, size.height) > longest_frame_side) {
            fault =
                fmt::format("a frame of {} by {} px is past the limit of 2,048 a side; give the size of one `frame`",
                            size.width, size.height);
        } else if (pixels > most_sprite_pixels || frames.size() > most_sprite_frames) {
            fault = "one animation has a limit of 1,024 frames, and 8,000,000 pixels in all";
        }
        if (!fault.empty()) reporter_.error(entry.offset(), in_backticks(keys.file->text()) + " is not used: " + fault);
        if (!fault.empty() || !opener_.allow(pixels, entry)) return std::nullopt;
        ThemePicture picture{.file = sheet.file,
                             .width = size.width,
                             .height = size.height,
                             .frames = static_cast<int>(frames.size()),
                             .cut = keys.cut};
        picture.cut->frames = std::move(frames);
        return picture;
    }

    /// Few heroes have every pose, so only those that every game shows are missed.
    void tell_of_missing_poses() {
        if (!hero_) return;
        const auto& [file, aseprite] = *hero_;
        std::vector<std::string> missing;
        for (const std::string pose : {"idle", "run", "jump"}) {
            if (!changes_.pictures.contains("hero_" + pose)) missing.push_back(in_backticks(pose));
        }
        const auto is_pose = [](const auto& entry) { return entry.first.starts_with("hero_"); };
        const bool has_none = std::ranges::count_if(changes_.pictures, is_pose) == 1 &&
                              changes_.pictures.contains("hero_idle") && aseprite->frames.size() > 1 &&
                              aseprite->tag_like(usual_tags_of("hero_idle")) == nullptr;
        if (missing.empty()) return;
        reporter_.add({has_none ? Severity::warning : Severity::note, file.offset(),
                       in_backticks(file.text()) + " has no tag for " + listed(missing, missing.size()) +
                           ", so the hero shows the nearest pose; " + tags_in_words(*aseprite)});
    }

    const ThemePictures& base_;
    const std::vector<std::string>& wanted_;
    SheetOpener& opener_;
    Reporter& reporter_;
    std::map<std::string, SpriteKeys> things_;
    /// The hero's file, if that is Aseprite's JSON.
    std::optional<std::pair<JsonValue, const AsepriteSheet*>> hero_;
    SpriteChanges changes_;
};

}  // namespace

SpriteChanges read_sprites(JsonValue sprites, const ThemePictures& base, const std::vector<std::string>& wanted,
                           SheetOpener& opener, Reporter& reporter) {
    return SpriteReader(base, wanted, opener, reporter).read(sprites);
}

}  // namespace foothold
