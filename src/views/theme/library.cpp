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

    // Files are watched before they are read, so that no save is missed.
    const auto watch_all = [&](const std::vector<std::filesystem::path>& files) {
        if (theme.folder.empty()) return;
        for (const std::filesystem::path& file : files) watch(file);
    };
    const auto read = [&](const std::filesystem::path& file) {
        watch_all({file});
        return read_file(file);
    };
    const auto measure_picture = [&](const std::filesystem::path& file) {
        watch_all({file});
        return measure(file);
    };
    const auto list = [&](const std::filesystem::path& within) {
        std::vector<std::filesystem::path> files = files_in(within);
        if (within.parent_path() != assets_folder()) watch_all(files);
        return files;
    };
    watch_all({folder, folder / "theme.json"});
    LoadedTheme loaded = read_theme(folder, {{read, file_exists, measure_picture, list, shipped_themes},
                                             assets_folder(),
                                             [this](const Theme& base) { return find(base); },
                                             fault_in_sound,
                                             fault_in_font});
    std::ranges::move(loaded.diagnostics, std::back_inserter(diagnostics_));
    watch_all(loaded.files);
    return &known->second.emplace(std::move(loaded.theme));
}

std::pair<int, int> ThemeLibrary::measure(const std::filesystem::path& file) {
    std::string bytes = read_file(file);
    auto known = picture_sizes_.find(bytes);
    if (known == picture_sizes_.end()) {
        const Image image = Image::decode(bytes, file);
        known = picture_sizes_.try_emplace(std::move(bytes), image.width(), image.height()).first;
    }
    return picture_sizes_.at(*bytes_of_pictures_.try_emplace(file, &known->first).first->second);
}

FramedImage ThemeLibrary::frames_of(const ThemePicture& picture) const {
    if (picture.hidden) return {Image(picture.width, picture.height)};
    if (picture.cut) return cut_frames(sheet(picture.file), *picture.cut, {picture.width, picture.height});
    return {Image::decode(*bytes_of_pictures_.at(picture.file), picture.file), picture.frames};
}

const Image& ThemeLibrary::sheet(const std::filesystem::path& file) const {
    constexpr std::size_t most_kept_pixels = 8'000'000;
    const std::string* const bytes = bytes_of_pictures_.at(file);
    if (const auto kept = sheets_.find(bytes); kept != sheets_.end()) return kept->second;
    std::size_t pixels = 0;
    for (const auto& [other, image] : sheets_) pixels += image.pixels().size();
    if (pixels > most_kept_pixels) sheets_.clear();
    return sheets_[bytes] = Image::decode(*bytes, file);
}

void ThemeLibrary::watch(const std::filesystem::path& file) {
    if (watched_.insert(file).second) watcher_.add(file);
}

Image ThemeLibrary::loose_picture(const std::filesystem::path& file) {
    watch(file);
    try {
        Image image = Image::read(file);
        return std::max(image.width(), image.height()) <= largest_pack_picture ? image : Image();
    } catch (const std::runtime_error&) {
        return {};
    }
}

bool ThemeLibrary::poll() { return std::exchange(changing_, watcher_.poll()) && !changing_; }

}  // namespace foothold
