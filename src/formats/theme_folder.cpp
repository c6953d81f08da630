#include "formats/theme_folder.hpp"

#include <algorithm>

#include "text/paths.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

constexpr auto picture_endings = name_list(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga", ".tif", ".tiff");
constexpr auto sound_endings = name_list(".wav", ".wave", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".aif", ".aiff",
                                         ".m4a", ".aac", ".caf", ".wma", ".mid", ".midi", ".mod", ".xm", ".it", ".s3m");
constexpr auto font_endings = name_list(".ttf", ".otf", ".ttc", ".woff", ".woff2");

/// An exact match comes first. Among the others the choice does not depend on the order of the listing.
fs::path entry_in_any_case(const fs::path& folder, const fs::path& name, const FileSource& files) {
    const std::string wanted = lower_case(to_utf8(name));
    std::vector<fs::path> matches;
    for (const fs::path& entry : files.list(folder.empty() ? "." : folder)) {
        if (entry.filename() == name) return name;
        if (lower_case(to_utf8(entry.filename())) == wanted) matches.push_back(entry.filename());
    }
    return matches.empty() ? name : std::ranges::min(matches);
}

void add_entries_of(const fs::path& folder, const FileSource& files, std::vector<fs::path>& found) {
    for (fs::path& entry : files.list(folder)) {
        const std::string name = to_utf8(entry.filename());
        if (name.starts_with('.') || name.starts_with('_')) continue;
        if (files.exists(entry) || !files.exists(theme_file_in(entry, files))) found.push_back(std::move(entry));
    }
}

}  // namespace

ThemeFileKind kind_of_theme_file(const fs::path& file) {
    const std::string ending = lower_case(to_utf8(file.extension()));
    if (std::ranges::count(picture_endings, ending) > 0) return ThemeFileKind::picture;
    if (std::ranges::count(sound_endings, ending) > 0) return ThemeFileKind::sound;
    return std::ranges::count(font_endings, ending) > 0 ? ThemeFileKind::font : ThemeFileKind::other;
}

fs::path find_in_any_case(const fs::path& file, const FileSource& files) {
    if (!files.list || files.exists(file)) return file;
    fs::path found;
    for (const fs::path& step : steps_of(file))
        found /= step.has_root_path() || step == "." || step == ".." ? step : entry_in_any_case(found, step, files);
    return files.exists(found) ? found : file;
}

fs::path theme_file_in(const fs::path& folder, const FileSource& files) {
    const fs::path usual = folder / "theme.json";
    return !files.list || files.exists(usual) ? usual : folder / entry_in_any_case(folder, "theme.json", files);
}

ThemeListing list_theme(const fs::path& folder, const FileSource& files) {
    std::vector<fs::path> found;
    add_entries_of(folder, files, found);
    const std::size_t at_top = found.size();
    for (std::size_t at = 0; at < at_top; ++at) add_entries_of(fs::path(found[at]), files, found);
    const std::size_t within_reach = found.size();
    // The limit also ends the walk where a link leads round in a circle.
    for (std::size_t at = at_top; at < found.size() && found.size() < within_reach + most_theme_files; ++at)
        add_entries_of(fs::path(found[at]), files, found);

    const auto first_too_deep = found.begin() + static_cast<std::ptrdiff_t>(within_reach);
    ThemeListing listing{{found.begin(), first_too_deep}, {first_too_deep, found.end()}};
    std::ranges::sort(listing.within_reach);
    std::ranges::sort(listing.too_deep);
    return listing;
}

}  // namespace foothold
