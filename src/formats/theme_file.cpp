#include "formats/theme_file.hpp"

#include <bit>
#include <charconv>
#include <set>

#include "formats/theme_companions.hpp"
#include "formats/theme_folder.hpp"
#include "formats/theme_sheets.hpp"
#include "text/fields.hpp"
#include "text/paths.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_layers = 8;
constexpr std::size_t most_bases = 32;
constexpr NumberRange drift_range{-2000, 2000};

/// The theme.json of the folder that `theme` names, if that is a path.
fs::path file_of_theme(const Theme& theme, const fs::path& naming_file, const FileSource& files) {
    const fs::path named =
        resolve_relative(naming_file, std::string_view(theme.name).substr(theme.name.starts_with("./") ? 2 : 0));
    // `a`, `a/` and `a/theme.json` are one theme.
    return find_in_any_case(lower_case(to_utf8(named.filename())) == "theme.json" ? named : named / "theme.json",
                            files);
}

/// It reads only the `base` of each, so the answer is quick and does not depend on which themes are loaded.
bool has_too_many_bases(fs::path file, const FileSource& files) {
    std::set<fs::path> chain;
    while (chain.insert(normal_path(file)).second) {
        if (chain.size() > most_bases + 1) return true;
        Diagnostics told_elsewhere;
        Reporter told_on_reading;
        const std::string text = read_text(file, files, told_elsewhere).value_or("{}");
        const JsonDocument document = parse_json(text, told_on_reading);
        const std::optional<JsonValue> root = document.root();
        const std::optional<JsonValue> base = root ? root->find("base") : std::nullopt;
        if (!base || !theme_named(*base).names_a_folder()) break;
        file = file_of_theme(theme_named(*base), file, files);
    }
    return false;
}

std::vector<std::string_view> views_of(const std::vector<std::string>& names) { return {names.begin(), names.end()}; }

class ThemeReader {
public:
    ThemeReader(const fs::path& folder, const ThemeSource& source)
        : folder_(folder), file_(theme_file_in(folder, source.files)), source_(source) {}

    LoadedTheme read() {
        // Whatever names a missing theme has warned of it.
        const std::string text =
            source_.files.exists(file_) ? read_text(file_, source_.files, loaded_.diagnostics).value_or("{}") : "{}";
        const JsonDocument document = parse_json(text, reporter_);
        const std::optional<JsonValue> root = document.root();
        std::optional<Fields> fields;
        if (root && expect_kind(*root, JsonKind::object, "a theme", reporter_))
            fields.emplace(*root, "a theme", reporter_);
        if (fields && !fields->format_is_known(theme_format)) fields.reset();

        take_base(fields ? fields->of_kind("base", JsonKind::text) : std::nullopt);
        const ThemeListing listing = list_theme(folder_, source_.files);
        loaded_.files = listing.within_reach;
        if (loaded_.files.size() > most_theme_files) {
            reporter_.warning(0, "this folder is past the limit of 2,000 files, so none of them is used");
            loaded_.files.clear();
        }
        const ThemePictures inherited = theme_.pictures;
        if (fields) {
            read_art(*fields);
            read_keys(*fields);
        } else {
            take_pictures(source_.files, loaded_, {}, [](const fs::path& /*file*/) { return false; });
        }
        drop_stale_companions(theme_.pictures, inherited);
        // Where theme.json is faulty, it is not known which files it was meant to name.
        const bool is_understood = fields && root->complete();
        const auto may_be_named = [&](const fs::path& file) { return !is_understood || is_named(file); };
        take_sounds(folder_, source_, loaded_, may_be_named);
        tell_of_idle_files(listing, may_be_named);

        for (const auto& [plain, file] : named_) loaded_.files.push_back(file);
        loaded_.files.insert(loaded_.files.end(), {file_, folder_});
        // These come first, as a fault in theme.json is often why a file is not used.
        std::ranges::move(reporter_.diagnostics(to_utf8(file_), text),
                          std::inserter(loaded_.diagnostics, loaded_.diagnostics.begin()));
        for (Diagnostic& said : loaded_.diagnostics) said.severity = std::max(said.severity, Severity::warning);
        return std::move(loaded_);
    }

private:
    void take_base(std::optional<JsonValue> name) {
        Theme base = name ? theme_named(*name) : Theme{};
        if (base.names_a_folder() && has_too_many_bases(file_, source_.files)) {
            reporter_.warning(base.offset,
                              "this `base` starts a chain past the limit of 32 bases, so the usual one is used");
            base = {};
        }
        settle_theme(base, file_, source_.files, reporter_);
        const ThemeFile* found = source_.base(base);
        if (found == nullptr && name) {
            reporter_.warning(name->offset(), "this `base` is itself based on this theme, so the usual one is used");
            found = source_.base({});
        }
        if (found != nullptr) theme_ = *found;
    }

    /// The sheets are opened first, as a file that is one does not count by its name.
    void read_art(Fields& fields) {
        const std::vector<std::string> wanted = pictures_named_in(fields.object());
        SheetOpener opener(file_, source_.files, reporter_, loaded_);
        const std::optional<JsonValue> sprites = fields.of_kind("sprites", JsonKind::object);
        const SpriteChanges changes =
            sprites ? read_sprites(*sprites, theme_.pictures, wanted, opener, reporter_) : SpriteChanges{};
        const bool has_tiles = read_tile_sheets(fields, opener, theme_);
        for (const fs::path& file : opener.named()) note_named(file);
        take_pictures(source_.files, loaded_, wanted, [&](const fs::path& file) { return is_named(file); });

        settle_ground(has_tiles);
        if (sprites) tell_of_replaced_pictures(changes.pictures, *sprites);
        for (const auto& [name, picture] : changes.pictures) theme_.pictures[name] = picture;
        for (const auto& [name, is_shown] : changes.shown) {
            if (!is_shown || theme_.pictures.contains(name)) set_shown(theme_.pictures, name, is_shown);
        }
    }

    [[nodiscard]] bool is_own(const ThemePicture& picture) const {
        return std::ranges::binary_search(loaded_.files, picture.file);
    }

    /// Our grass and trees do not suit an author's tiles, and a theme's own ground wins over its base's tiles.
    void settle_ground(bool has_own_tiles) {
        for (auto& [name, picture] : theme_.pictures) {
            const bool is_ours = std::ranges::mismatch(source_.assets, picture.file).in1 == source_.assets.end();
            if (has_own_tiles && name.starts_with("decor_") && is_ours) picture.hidden = true;
            if (!has_own_tiles && name.starts_with("terrain_") && is_own(picture)) theme_.tile_sheets.erase("");
        }
    }

    /// A copy of one of our themes has a file for every picture, so this is no fault.
    void tell_of_replaced_pictures(const ThemePictures& replacing, JsonValue sprites) {
        std::vector<std::string> files;
        for (const auto& [name, picture] : theme_.pictures) {
            if (replacing.contains(name) && is_own(picture))
                files.push_back(in_backticks(to_utf8(picture.file.filename())));
        }
        if (!files.empty())
            reporter_.add({Severity::note, sprites.key_offset(),
                           "`sprites` takes the place of these pictures, which can be deleted: " + listed(files, 3)});
    }

    static std::vector<std::string> pictures_named_in(JsonValue root) {
        std::vector<std::string> names;
        for (const JsonValue list : root) {
            for (const JsonValue item : list) {
                if (const auto name = item.find("picture")) names.push_back(picture_name(name->text()));
            }
        }
        return names;
    }

    /// People write the file's name too.
    static std::string picture_name(std::string_view written) {
        written.remove_prefix(written.find_last_of("/\\") + 1);
        return lower_case(written.substr(0, written.find('.')));
    }

    /// Letter case is left out, as the system may have opened the file under another spelling than it lists.
    static std::string plain_path(const fs::path& file) { return lower_case(to_generic_utf8(normal_path(file))); }
    [[nodiscard]] bool is_named(const fs::path& file) const { return named_.contains(plain_path(file)); }
    void note_named(const fs::path& file) { named_.emplace(plain_path(file), file); }

    void tell_of_idle_files(const ThemeListing& listing, const std::function<bool(const fs::path&)>& may_be_named) {
        const auto tell = [&](const fs::path& file, const std::string& message) {
            if (!may_be_named(file))
                loaded_.diagnostics.push_back(file_diagnostic(Severity::warning, to_utf8(file), message));
        };
        for (const fs::path& file : loaded_.files) {
            if (kind_of_theme_file(file) == ThemeFileKind::font)
                tell(file, "this font is not used: name it as the `font` in theme.json, or start its name with `_`");
        }
        for (const fs::path& file : listing.too_deep) {
            if (kind_of_theme_file(file) == ThemeFileKind::other) continue;
            tell(file,
                 "this file is not used: it is more than one folder deep in the theme; move it up, or start its "
                 "folder's name with `_`");
        }
    }

    void read_keys(Fields& fields) {
        fields.text("$schema");
        read_layers(fields, "backdrop", theme_.backdrop, [](Fields& item, BackdropLayer& layer) {
            assign(layer.parallax, item.number("parallax", {0, 1}));
            assign(layer.drift, item.number("drift", drift_range));
            layer.repeats = item.boolean("repeat");
        });
        read_layers(fields, "weather", theme_.weather, [](Fields& item, Weather& weather) {
            weather.count = item.whole_number("count", 0, 500).value_or(20);
            assign(weather.x, item.number("x", drift_range));
            assign(weather.y, item.number("y", drift_range));
            assign(weather.sway, item.number("sway", {0, 100}));
            assign(weather.behind, item.boolean("behind"));
        });
        if (const auto light = fields.of_kind("light", JsonKind::object)) {
            Fields colours(*light, "`light`", reporter_);
            read_colour(colours, "ground", theme_.light.ground);
            read_colour(colours, "backdrop", theme_.light.backdrop);
            read_colour(colours, "haze", theme_.light.haze);
            colours.finish();
        }
        read_music(fields, "music", theme_.music);
        read_music(fields, "title_music", theme_.title_music);
        read_music(fields, "ending_music", theme_.ending_music);
        if (const auto font = fields.of_kind("font", JsonKind::text))
            read_file(*font, source_.fault_in_font, theme_.font);
        fields.finish();
    }

    /// With any fault in the list, the base's stands.
    template <typename Layer, typename Read>
    void read_layers(Fields& fields, std::string_view key, std::vector<Layer>& layers, const Read& read_more) {
        const std::optional<JsonValue> list = fields.of_kind(key, JsonKind::list);
        if (!list) return;
        const std::size_t errors_before = reporter_.error_count();
        if (list->size() > most_layers)
            return reporter_.error(list->offset(), in_backticks(key) + " is past the limit of 8 layers");
        const std::string what = "each of " + in_backticks(key);
        std::vector<Layer> read;
        for (const JsonValue item : *list) {
            if (!expect_kind(item, JsonKind::object, what, reporter_)) continue;
            Fields members(item, what, reporter_);
            members.require({"picture"});
            const std::optional<JsonValue> name = members.of_kind("picture", JsonKind::text);
            Layer& layer = read.emplace_back(Layer{name ? picture_name(name->text()) : ""});
            if (name && !theme_.pictures.contains(layer.picture)) {
                reporter_.error(name->offset(), "the theme has no picture " + in_backticks(layer.picture + ".png") +
                                                    " that can be used, so the base's " + in_backticks(key) +
                                                    " is shown");
            }
            read_more(members, layer);
            members.finish();
        }
        if (reporter_.error_count() == errors_before && list->complete()) layers = std::move(read);
    }

    void read_colour(Fields& fields, std::string_view key, std::uint32_t& colour) {
        const std::optional<JsonValue> given = fields.of_kind(key, JsonKind::text);
        if (!given) return;
        const std::string_view digits = given->text().substr(given->text().starts_with('#') ? 1 : 0);
        std::uint32_t value = 0;
        const char* const end = digits.data() + digits.size();
        if (std::from_chars(digits.data(), end, value, 16).ptr != end || (digits.size() != 6 && digits.size() != 8))
            return reporter_.error(given->offset(),
                                   in_backticks(key) + " must be a colour, as `#rrggbb` or `#rrggbbaa`");
        colour = digits.size() == 6 ? 0xFF000000 | value : std::rotr(value, 8);
    }

    /// A bare name is one of the game's own tunes.
    void read_music(Fields& fields, std::string_view key, fs::path& music) {
        const std::optional<JsonValue> given = fields.of_kind(key, JsonKind::text);
        if (!given) return;
        if (given->text().empty()) return music.clear();
        if (given->text().find_first_of("./\\") != std::string_view::npos)
            return read_file(*given, [&](const fs::path& file) { return source_.fault_in_sound(file, false); }, music);
        std::vector<std::string> names;
        for (const fs::path& tune : source_.files.list(source_.assets / "music")) {
            names.push_back(to_utf8(tune.stem()));
            if (names.back() == given->text()) music = tune;
        }
        std::ranges::sort(names);
        std::ignore = read_choice(*given, key, views_of(names), reporter_);
    }

    void read_file(JsonValue name, const std::function<std::string(const fs::path&)>& fault_in, fs::path& into) {
        const fs::path file = find_in_any_case(resolve_relative(file_, name.text()), source_.files);
        note_named(file);
        const std::string fault =
            source_.files.exists(file) ? fault_in(file) : "there is no such file; the path is relative to this one";
        if (fault.empty()) into = file;
        if (!fault.empty()) reporter_.error(name.offset(), in_backticks(name.text()) + " is not used: " + fault);
    }

    const fs::path& folder_;
    fs::path file_;
    const ThemeSource& source_;
    Reporter reporter_;
    /// The files that theme.json names, whether they can be used or not, by `plain_path`.
    std::multimap<std::string, fs::path> named_;
    LoadedTheme loaded_;
    ThemeFile& theme_ = loaded_.theme;
};

}  // namespace

LoadedTheme read_theme(const fs::path& folder, const ThemeSource& source) { return ThemeReader(folder, source).read(); }

void settle_theme(Theme& theme, const fs::path& naming_file, const FileSource& files, Reporter& reporter) {
    if (theme.name.empty()) return;
    const auto holds_theme = [&] { return files.exists(file_of_theme(theme, naming_file, files)); };
    std::string advice;
    if (theme.names_a_folder()) {
        theme.folder = file_of_theme(theme, naming_file, files).parent_path();
        if (holds_theme()) return;
        advice = "; it needs a folder with a theme.json, at a path relative to this file";
    } else {
        if (files.themes == nullptr) return;
        const std::vector<std::string>& names = files.themes().names;
        if (names.empty() || std::ranges::count(names, theme.name) > 0) return;
        advice = holds_theme() ? "; for the folder of that name, write " + in_backticks("./" + theme.name)
                               : suggestion(theme.name, views_of(names));
    }
    // Only a warning: a theme never affects play, and a later version may have more.
    reporter.warning(theme.offset,
                     "there is no `theme` " + in_backticks(theme.name) + ", so the default is used" + advice);
    theme.name.clear();
}

}  // namespace foothold
