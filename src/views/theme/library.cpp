#include "views/theme/library.hpp"

#include "formats/pack_file.hpp"
#include "platform/audio.hpp"
#include "platform/files.hpp"
#include "platform/typeface.hpp"

namespace foothold {
namespace {

ShippedThemes read_shipped_themes() {
    try {
        const JsonDocument index = load_asset_json("themes/themes.json");
        ShippedThemes themes{{}, std::string(asset_member(*index.root(), "indoors").text())};
        for (const JsonValue name : asset_member(*index.root(), "names")) themes.names.emplace_back(name.text());
        return themes;
    } catch (const std::runtime_error&) {
        return {};
    }
}

std::filesystem::path folder_of_theme(const Theme& theme) {
    if (!theme.folder.empty()) return theme.folder;
    const std::vector<std::string>& names = shipped_themes().names;
    if (names.empty()) throw std::runtime_error(to_utf8(assets_folder() / "themes") + " is missing or damaged");
    return assets_folder() / "themes" / (std::ranges::count(names, theme.name) > 0 ? theme.name : names.front());
}

}  // namespace

const ShippedThemes& shipped_themes() {
    static const ShippedThemes themes = read_shipped_themes();
    return themes;
}

JsonDocument load_asset_json(std::string_view name) {
    const std::filesystem::path file = assets_folder() / name;
    Reporter reporter;
    JsonDocument document = parse_json(file_exists(file) ? read_file(file) : "", reporter);
    if (reporter.error_count() > 0) throw std::runtime_error(to_utf8(file) + " is missing or damaged");
    return document;
}

JsonValue asset_member(JsonValue object, std::string_view key) {
    if (const std::optional<JsonValue> member = object.find(key)) return *member;
    throw std::runtime_error("a file in " + to_utf8(assets_folder()) + " lacks " + in_backticks(key));
}

const ThemeFile& ThemeLibrary::operator[](const Theme& theme) { return *find(theme); }

const ThemeFile* ThemeLibrary::find(const Theme& theme) {
    const std::filesystem::path folder = folder_of_theme(theme);
    const auto [known, is_new] = themes_.try_emplace(real_path(folder));
    if (!is_new) return known->second ? &*known->second : nullptr;

    // A picture is kept as it is measured, so that a save in between cannot make the two differ.
    const auto measure = [this](const std::filesystem::path& file) {
        const Image& image = images_.try_emplace(file, Image::read(file)).first->second;
        return std::pair(image.width(), image.height());
    };
    // Files are watched before they are read, so that no save is missed.
    const auto watch = [&](const std::vector<std::filesystem::path>& files) {
        if (theme.folder.empty() || files.empty()) return;
        watched_.insert(files.begin(), files.end());
        watcher_.watch({watched_.begin(), watched_.end()});
    };
    const auto list = [&](const std::filesystem::path& within) {
        std::vector<std::filesystem::path> files = files_in(within);
        if (within.parent_path() != assets_folder()) watch(files);
        return files;
    };
    watch({folder, folder / "theme.json"});
    LoadedTheme loaded = read_theme(folder, {{read_file, file_exists, measure, list, shipped_themes},
                                             assets_folder(),
                                             [this](const Theme& base) { return find(base); },
                                             fault_in_sound,
                                             fault_in_font});
    std::ranges::move(loaded.diagnostics, std::back_inserter(diagnostics_));
    watch(loaded.files);
    return &known->second.emplace(std::move(loaded.theme));
}

Image ThemeLibrary::loose_picture(const std::filesystem::path& file) {
    watched_.insert(file);
    watcher_.watch({watched_.begin(), watched_.end()});
    try {
        Image image = Image::read(file);
        return std::max(image.width(), image.height()) <= largest_pack_picture ? image : Image();
    } catch (const std::runtime_error&) {
        return {};
    }
}

bool ThemeLibrary::poll() { return std::exchange(changing_, watcher_.poll()) && !changing_; }

}  // namespace foothold
