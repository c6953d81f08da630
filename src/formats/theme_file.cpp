#include "formats/theme_file.hpp"

#include <bit>
#include <charconv>

#include "text/fields.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_layers = 8;
constexpr std::size_t most_theme_files = 2000;
constexpr NumberRange drift_range{-2000, 2000};

/// Those in the folder and in the folders within it, in order. A folder that is another theme is left out.
std::vector<fs::path> files_of_theme(const fs::path& folder, const FileSource& files) {
    std::vector<fs::path> found;
    const auto add_from = [&](const fs::path& from) {
        for (fs::path& file : files.list(from)) {
            const std::string name = to_utf8(file.filename());
            if (!name.starts_with('.') && !name.starts_with('_') && !files.exists(file / "theme.json"))
                found.push_back(std::move(file));
        }
    };
    add_from(folder);
    for (const fs::path& inner : std::vector(found)) add_from(inner);
    std::ranges::sort(found);
    return found;
}

std::vector<std::string_view> views_of(const std::vector<std::string>& names) { return {names.begin(), names.end()}; }

class ThemeReader {
public:
    ThemeReader(const fs::path& folder, const ThemeSource& source)
        : folder_(folder), file_(folder / "theme.json"), source_(source) {}

    LoadedTheme read() {
        const std::string text = read_text(file_, source_.files, loaded_.diagnostics).value_or("{}");
        const JsonDocument document = parse_json(text, reporter_);
        const std::optional<JsonValue> root = document.root();
        std::optional<Fields> fields;
        if (root && expect_kind(*root, JsonKind::object, "a theme", reporter_))
            fields.emplace(*root, "a theme", reporter_);
        if (fields && !fields->format_is_known(theme_format)) fields.reset();

        take_base(fields ? fields->of_kind("base", JsonKind::text) : std::nullopt);
        loaded_.files = files_of_theme(folder_, source_.files);
        if (loaded_.files.size() > most_theme_files) {
            reporter_.warning(0, "this folder is past the limit of 2,000 files, so none of them is used");
            loaded_.files.clear();
        }
        take_pictures(source_.files, loaded_, fields ? pictures_named_in(*root) : std::vector<std::string>{});
        take_sounds();
        if (fields) read_keys(*fields);

        loaded_.files.insert(loaded_.files.end(), {file_, folder_});
        std::ranges::move(reporter_.diagnostics(to_utf8(file_), text), std::back_inserter(loaded_.diagnostics));
        for (Diagnostic& said : loaded_.diagnostics) said.severity = std::max(said.severity, Severity::warning);
        return std::move(loaded_);
    }

private:
    void take_base(std::optional<JsonValue> name) {
        Theme base = name ? theme_named(*name) : Theme{};
        settle_theme(base, file_, source_.files, reporter_);
        const ThemeFile* found = source_.base(base);
        if (found == nullptr && name) {
            reporter_.warning(name->offset(), "this `base` is itself based on this theme, so the usual one is used");
            found = source_.base({});
        }
        if (found != nullptr) theme_ = *found;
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

    void take_sounds() {
        if (theme_.sounds.empty()) {
            for (const fs::path& file : source_.files.list(source_.assets / "sounds"))
                theme_.sounds[to_utf8(file.stem())] = file;
        }
        for (const fs::path& file : loaded_.files) {
            const std::string extension = lower_case(to_utf8(file.extension()));
            if (file.parent_path() != folder_ / "sounds" || extension == ".txt") continue;
            const std::string name = lower_case(to_utf8(file.stem()));
            const std::string fault =
                theme_.sounds.contains(name)
                    ? source_.fault_in_sound(file, true)
                    : "the game has no sound called " + in_backticks(name) + suggestion(name, names_in(theme_.sounds));
            if (fault.empty()) {
                theme_.sounds[name] = file;
            } else {
                loaded_.diagnostics.push_back(
                    file_diagnostic(Severity::warning, to_utf8(file), "this sound is not used: " + fault));
            }
        }
    }

    void read_keys(Fields& fields) {
        fields.text("$schema");
        read_layers(fields, "backdrop", theme_.backdrop, [](Fields& item, BackdropLayer& layer) {
            assign(layer.parallax, item.number("parallax", {0, 1}));
            assign(layer.drift, item.number("drift", drift_range));
        });
        read_layers(fields, "weather", theme_.weather, [](Fields& item, Weather& weather) {
            weather.count = item.whole_number("count", 0, 500).value_or(20);
            assign(weather.x, item.number("x", drift_range));
            assign(weather.y, item.number("y", drift_range));
            assign(weather.sway, item.number("sway", {0, 100}));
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
            return read_file(
                *given, [&](const fs::path& file) { return source_.fault_in_sound(file, false); }, music);
        std::vector<std::string> names;
        for (const fs::path& tune : source_.files.list(source_.assets / "music")) {
            names.push_back(to_utf8(tune.stem()));
            if (names.back() == given->text()) music = tune;
        }
        std::ranges::sort(names);
        std::ignore = read_choice(*given, key, views_of(names), reporter_);
    }

    void read_file(JsonValue name, const std::function<std::string(const fs::path&)>& fault_in, fs::path& into) {
        const fs::path file = resolve_relative(file_, name.text());
        loaded_.files.push_back(file);
        const std::string fault =
            source_.files.exists(file) ? fault_in(file) : "there is no such file; the path is relative to this one";
        if (fault.empty()) into = file;
        if (!fault.empty()) reporter_.error(name.offset(), in_backticks(name.text()) + " is not used: " + fault);
    }

    const fs::path& folder_;
    fs::path file_;
    const ThemeSource& source_;
    Reporter reporter_;
    LoadedTheme loaded_;
    ThemeFile& theme_ = loaded_.theme;
};

}  // namespace

LoadedTheme read_theme(const fs::path& folder, const ThemeSource& source) { return ThemeReader(folder, source).read(); }

void settle_theme(Theme& theme, const fs::path& naming_file, const FileSource& files, Reporter& reporter) {
    if (theme.name.empty()) return;
    const auto holds_theme = [&](const fs::path& folder) { return files.exists(folder / "theme.json"); };
    // With the ending added and taken off again, `a`, `a/` and `a/theme.json` are one folder.
    fs::path folder =
        resolve_relative(naming_file, std::string_view(theme.name).substr(theme.name.starts_with("./") ? 2 : 0));
    folder = (folder.filename() == "theme.json" ? folder : folder / "theme.json").parent_path();
    std::string advice;
    if (theme.names_a_folder()) {
        theme.folder = folder;
        if (holds_theme(folder)) return;
        advice = "; it needs a folder with a theme.json, at a path relative to this file";
    } else {
        if (files.themes == nullptr) return;
        const std::vector<std::string>& names = files.themes().names;
        if (names.empty() || std::ranges::count(names, theme.name) > 0) return;
        advice = holds_theme(folder) ? "; for the folder of that name, write " + in_backticks("./" + theme.name)
                                     : suggestion(theme.name, views_of(names));
    }
    // Only a warning: a theme never affects play, and a later version may have more.
    reporter.warning(theme.offset,
                     "there is no `theme` " + in_backticks(theme.name) + ", so the default is used" + advice);
    theme.name.clear();
}

}  // namespace foothold
