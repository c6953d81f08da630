#include "editor/model/picture_draft.hpp"

#include <fmt/format.h>

#include "formats/theme_poses.hpp"
#include "formats/theme_sheets.hpp"
#include "text/json_edits.hpp"
#include "text/wording.hpp"

namespace foothold::editor {
namespace {

using Name = Role::Name;

constexpr std::size_t most_backdrop_layers = 8;

constexpr auto role_rows = std::to_array<Role>({
    {"Hero", "hero", "", "spawn", "hero player protagonist main", true, Name::none},
    {"Ground", "", "", "solid", "tile tiles tileset tilesets tilesheet tilemap terrain ground", false, Name::none,
     Cutting::tiles},
    {"Material", "", "solid", "solid", "", false, Name::needed, Cutting::tiles},
    // Any name that starts like one of our pictures is known, so a layer that is no longer shown is no fault.
    {"Backdrop", "sky", "", "sky",
     "backdrop background backgrounds bg back sky clouds mountains parallax far middle layers", false, Name::needed,
     Cutting::layer},
    {"Walker", "walker", "walker", "walker", "walker enemy enemies monster monsters boss slime"},
    {"Flyer", "flyer", "flyer", "flyer", "flyer fly flying bat bird bee eagle ghost"},
    {"Saw", "saw", "saw", "saw", "saw blade"},
    {"Character", "character", "character", "character", "npc villager"},
    {"Prop", "prop", "prop", "prop", "prop props decoration tree bush house rock"},
    {"Coin", "coin", "coin", "coin", "coin coins gem diamond fruit fruits cherry apple star items"},
    {"Key", "key", "key", "key", "key"},
    {"Spring", "spring", "spring", "spring", "spring trampoline"},
    {"Crystal", "crystal", "crystal", "crystal", "crystal"},
    {"Crate", "crate", "crate", "crate", "crate box"},
    {"Cannon", "cannon", "cannon", "cannon", "cannon turret"},
    {"Shot", "shot", "", "shot", "shot bullet projectile"},
    {"Goal", "goal", "goal", "goal", "goal finish end trophy"},
    {"Checkpoint", "checkpoint", "checkpoint", "checkpoint", "checkpoint flag"},
    {"Door", "door", "", "door", "door"},
    {"Switch", "switch", "", "switch", "switch lever crank"},
    {"Plate", "plate", "", "plate", "plate"},
    {"Sign", "sign", "", "zone", "sign"},
    {"Spikes", "spikes", "hazard", "hazard", "spikes spike", false},
    {"Ladder", "ladder", "ladder", "ladder", "ladder", false},
    {"Block", "block", "solid", "moving", "block brick", false, Name::needed},
    {"Plank", "plank", "one_way", "one_way", "plank platform bridge", false},
    {"Back wall", "wall", "prop", "wall_stone", "wall", false, Name::needed},
    {"Liquid", "liquid", "water", "water", "liquid water lava", false, Name::needed},
});

NewJson whole_number(std::string_view key, int value) { return literal(key, std::to_string(value)); }
NewJson fraction(std::string_view key, double value) { return literal(key, fmt::format("{:g}", value)); }
NewJson two_numbers(std::string_view key, int x, int y) {
    return list(key, {whole_number("", x), whole_number("", y)});
}

/// With `spells_out`, defaults are written too, as a pose would otherwise take the values of its thing's entry.
std::vector<NewJson> sprite_entries(const PictureDraft& draft, std::string_view file, bool spells_out) {
    std::vector<NewJson> entries;
    for (const auto& [pose, pick] : draft.picks) {
        std::vector<NewJson> members{quoted("file", file)};
        const auto add = [&](bool is_wanted, NewJson member) {
            if (is_wanted) members.push_back(std::move(member));
        };
        if (draft.frame) {
            add(true, two_numbers("frame", draft.frame->width, draft.frame->height));
            add(spells_out || draft.spacing != 0, whole_number("spacing", draft.spacing));
            add(pick.first != 0, whole_number("first", pick.first));
            add(pick.count.has_value(), whole_number("count", pick.count.value_or(0)));
        }
        add(!pick.tag.empty(), quoted("tag", pick.tag));
        add(draft.fps.has_value(), whole_number("fps", draft.fps.value_or(0)));
        add(spells_out || draft.flip, literal("flip", draft.flip ? "true" : "false"));
        add(spells_out || draft.lowered != 0, two_numbers("offset", 0, draft.lowered));
        add(spells_out || draft.scale_percent != 100, fraction("scale", draft.scale()));
        entries.push_back(object(draft.sprite_name(pose), std::move(members)));
    }
    return entries;
}

NewJson slope_entry(const SlopeTiles& slope) {
    std::vector<NewJson> members{whole_number("x", slope.area.x), whole_number("y", slope.area.y),
                                 whole_number("width", slope.area.width), whole_number("height", slope.rise)};
    if (slope.area.height > slope.rise) members.push_back(whole_number("below", slope.area.height - slope.rise));
    members.push_back(quoted("slope", name_of(slope.high_side)));
    return object("", std::move(members));
}

NewJson tiles_entry(const PictureDraft& draft, std::string_view file) {
    const TileSheet& tiles = draft.tiles;
    std::vector<NewJson> members{quoted("sheet", file), whole_number("tile", tiles.tile)};
    for (const auto& [group, area] : tiles.groups) {
        if (group == TileGroup::block) {
            members.insert(members.end(), {whole_number("x", area.x), whole_number("y", area.y)});
        } else {
            members.push_back(two_numbers(name_of(group), area.x, area.y));
        }
    }
    if (tiles.spacing != 0) members.push_back(whole_number("spacing", tiles.spacing));
    if (draft.scale_percent != 100) members.push_back(fraction("scale", draft.scale()));
    if (!tiles.slopes.empty()) {
        members.push_back(list("slopes", {}));
        std::ranges::transform(tiles.slopes, std::back_inserter(members.back().contents), slope_entry);
    }
    return object(draft.role->name == Name::none ? "terrain" : draft.name, std::move(members));
}

NewJson layer_entry(const BackdropLayer& layer) {
    std::vector<NewJson> members{quoted("picture", layer.picture)};
    if (layer.parallax != 0) members.push_back(fraction("parallax", layer.parallax));
    if (layer.drift != 0) members.push_back(fraction("drift", layer.drift));
    if (layer.repeats) members.push_back(literal("repeat", *layer.repeats ? "true" : "false"));
    return object("", std::move(members));
}

/// The key of the object that has the draft's entries. It is empty for the theme itself.
std::string_view holder_key(const PictureDraft& draft) {
    if (draft.role->cutting != Cutting::tiles) return "sprites";
    return draft.role->name == Name::none ? "" : "materials";
}

std::optional<JsonValue> holder_in(const JsonText& theme, std::string_view key) {
    const std::optional<JsonValue> holder = key.empty() ? theme.root() : theme.root().find(key);
    if (holder && !holder->is(JsonKind::object))
        throw Refusal((key.empty() ? "the whole" : in_backticks(key)) + " of theme.json is no object; mend that first");
    return holder;
}

/// Letter case does not count in the names of a theme.
std::optional<JsonValue> entry_in(const JsonText& theme, std::string_view holder_name, std::string_view name) {
    const std::optional<JsonValue> holder = holder_in(theme, holder_name);
    for (const JsonValue entry : holder ? contents_of(*holder) : std::vector<JsonValue>{}) {
        if (lower_case(entry.key()) == name) return entry;
    }
    return std::nullopt;
}

void put_entry(JsonText& theme, std::string_view holder_name, const NewJson& entry) {
    const std::optional<JsonValue> holder = holder_in(theme, holder_name);
    if (!holder) return theme.apply(appended(theme, theme.root(), {tall(object(holder_name, {entry}))}, true));
    const std::optional<JsonValue> old = entry_in(theme, holder_name, entry.key);
    if (!old) return theme.apply(appended(theme, *holder, {entry}, true));
    if (!old->is(JsonKind::object)) return theme.apply(replaced(theme, *old, entry));
    // Going key by key keeps the comments among them.
    theme.apply(with_members(theme, *old, entry.contents));
    theme.apply(without(theme, *entry_in(theme, holder_name, entry.key), [&](JsonValue member) {
        return std::ranges::count(entry.contents, member.key(), &NewJson::key) == 0;
    }));
}

bool is_written(const PictureDraft& draft, const std::string& key) {
    if (draft.role->cutting == Cutting::tiles) return key == tiles_entry(draft, "").key;
    return std::ranges::any_of(draft.picks, [&](const auto& pick) { return draft.sprite_name(pick.first) == key; });
}

/// Whether the entry `key` is a pose of the thing that the draft takes the place of, and must go.
bool is_former_pose(const PictureDraft& draft, const std::string& key) {
    if (draft.role->cutting != Cutting::frames || draft.keeps_poses || is_written(draft, key)) return false;
    const PosedName posed(key);
    return posed.is_hero() ? draft.role->stem == "hero" : posed.of_whole_thing() == draft.sprite_name();
}

void put_layer(JsonText& theme, const PictureDraft& draft, std::vector<BackdropLayer> layers) {
    const BackdropLayer layer{.picture = draft.sprite_name(), .parallax = draft.parallax_percent / 100.0};
    if (draft.is_only_layer) layers.clear();
    const bool is_listed =
        std::erase_if(layers, [&](const BackdropLayer& it) { return it.picture == layer.picture; }) > 0;
    if (layers.size() >= most_backdrop_layers) throw Refusal("the backdrop has a limit of 8 layers");
    const std::optional<JsonValue> old = theme.root().find("backdrop");
    if (old && old->is(JsonKind::list) && !draft.is_only_layer && !is_listed)
        return theme.apply(appended(theme, *old, {layer_entry(layer)}, true));
    layers.push_back(layer);
    NewJson all = tall(list("backdrop", {}));
    std::ranges::transform(layers, std::back_inserter(all.contents), layer_entry);
    theme.apply(with_members(theme, theme.root(), {all}));
}

constexpr auto picture_holders = name_list("", "materials", "sprites");

/// Returns the name of the `ListedPicture` that a member of the holder belongs to, or nothing if it is no picture.
std::string listed_name(std::string_view holder, JsonValue entry) {
    const std::string key = lower_case(entry.key());
    if (holder.empty()) return key == "terrain" && entry.is(JsonKind::object) ? key : "";
    if (holder == "materials") return "material " + key;
    const PosedName posed(key);
    if (posed.is_hero()) return "hero";
    return posed.poses.empty() ? key : posed.of_whole_thing();
}

}  // namespace

std::span<const Role> all_roles() { return role_rows; }

const Role& role_named(std::string_view label) {
    return role_rows.at(
        static_cast<std::size_t>(std::ranges::find(role_rows, label, &Role::label) - role_rows.begin()));
}

std::string PictureDraft::sprite_name(std::string_view pose) const {
    std::string whole(role->stem);
    if (!pose.empty()) whole.append("_").append(pose);
    return name.empty() ? whole : whole + "_" + name;
}

std::vector<std::string> entries_replaced(const JsonText& theme, const PictureDraft& draft) {
    std::vector<std::string> keys;
    const std::optional<JsonValue> holder = holder_in(theme, holder_key(draft));
    for (const JsonValue entry : holder ? contents_of(*holder) : std::vector<JsonValue>{}) {
        const std::string key = lower_case(entry.key());
        if (is_written(draft, key) || is_former_pose(draft, key)) keys.push_back(key);
    }
    if (draft.role->cutting == Cutting::layer && draft.is_only_layer && theme.root().find("backdrop"))
        keys.emplace_back("backdrop");
    return keys;
}

void write_picture(JsonText& theme, const PictureDraft& draft, std::string_view file,
                   const std::vector<BackdropLayer>& layers) {
    if (draft.role->name == Name::needed && draft.name.empty()) throw Refusal("it needs a name");
    if (draft.role->cutting == Cutting::tiles) return put_entry(theme, holder_key(draft), tiles_entry(draft, file));
    if (draft.picks.empty()) throw Refusal("no frames are picked; drag over some");
    const bool inherits =
        draft.keeps_poses && !draft.picks.contains("") && entry_in(theme, "sprites", draft.sprite_name());
    for (const NewJson& entry : sprite_entries(draft, file, inherits)) put_entry(theme, "sprites", entry);
    theme.apply(without(theme, *holder_in(theme, "sprites"),
                        [&](JsonValue entry) { return is_former_pose(draft, lower_case(entry.key())); }));
    if (draft.role->cutting == Cutting::layer) put_layer(theme, draft, layers);
}

std::vector<ListedPicture> pictures_listed_in(const JsonText& theme) {
    std::vector<ListedPicture> pictures;
    for (const std::string_view key : picture_holders) {
        const std::optional<JsonValue> holder = holder_in(theme, key);
        for (const JsonValue entry : holder ? contents_of(*holder) : std::vector<JsonValue>{}) {
            const std::string name = listed_name(key, entry);
            const std::optional<JsonValue> file = entry.find(key == "sprites" ? "file" : "sheet");
            if (!name.empty() && std::ranges::count(pictures, name, &ListedPicture::name) == 0)
                pictures.push_back({name, std::string(file.value_or(entry).text())});
        }
    }
    return pictures;
}

void take_picture_out(JsonText& theme, std::string_view name) {
    for (const std::string_view key : picture_holders) {
        if (const std::optional<JsonValue> holder = holder_in(theme, key))
            theme.apply(without(theme, *holder, [&](JsonValue entry) { return listed_name(key, entry) == name; }));
    }
    const auto shows_it = [&](JsonValue layer) {
        return lower_case(layer.find("picture").value_or(layer).text()) == name;
    };
    const std::optional<JsonValue> layers = theme.root().find("backdrop");
    if (!layers || !layers->is(JsonKind::list) || layers->size() == 0) return;
    // With no layers of its own, the theme has its base's again.
    theme.apply(std::ranges::all_of(contents_of(*layers), shows_it) ? without_keys(theme, theme.root(), {"backdrop"})
                                                                    : without(theme, *layers, shows_it));
}

TriedPicture try_picture(const PictureDraft& draft, const std::filesystem::path& file, const FileSource& files) {
    JsonText json("{}");
    try {
        write_picture(json, draft, to_utf8(file.filename()), {});
    } catch (const Refusal& refusal) {
        return {.theme = {}, .fault = refusal.what()};
    }
    Reporter reporter;
    LoadedTheme loaded;
    SheetOpener opener(file, files, reporter, loaded);
    if (const std::optional<JsonValue> sprites = json.root().find("sprites"))
        loaded.theme.pictures = read_sprites(*sprites, {}, {}, opener, reporter).pictures;
    Fields fields(json.root(), "a theme", reporter);
    read_tile_sheets(fields, opener, loaded.theme);
    const Diagnostics said = reporter.diagnostics("", json.text());
    const auto error = std::ranges::find(said, Severity::error, &Diagnostic::severity);
    return {.theme = std::move(loaded.theme), .fault = error == said.end() ? "" : error->message};
}

}  // namespace foothold::editor
