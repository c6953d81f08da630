#include "game/named_paths.hpp"

#include <algorithm>

#include "platform/files.hpp"
#include "text/characters.hpp"
#include "text/paths.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

std::set<fs::path> links_on_the_way_to(const fs::path& file) {
    std::set<fs::path> links;
    std::error_code error;
    fs::path so_far;
    for (const fs::path& step : steps_of(file)) {
        so_far /= step;
        if (fs::is_symlink(so_far, error)) links.insert(real_path(so_far.parent_path() / ".") / step);
    }
    return links;
}

}  // namespace

void NamedPaths::add(const fs::path& path) {
    if (path.empty()) return;
    std::error_code error;
    folders_.insert(real_path(fs::is_directory(path, error) ? path : path.parent_path() / "."));
    named_links_.merge(links_on_the_way_to(path));
}

void NamedPaths::note_way(const fs::path& file) { followed_links_.merge(links_on_the_way_to(file.parent_path())); }

bool NamedPaths::is_in_named_folder(const fs::path& real_file) const {
    return std::ranges::any_of(folders_, [&](const fs::path& folder) { return lies_in(real_file, folder); });
}

void NamedPaths::check_write(const fs::path& file) const {
    if (folders_.empty()) return NamedPaths(file.parent_path() / "." / "").check_write(file);
    const fs::path real = real_path(file);
    std::set<fs::path> links = links_on_the_way_to(file);
    for (const fs::path& link : followed_links_) {
        if (lies_in(real, real_path(link))) links.insert(link);
    }
    for (const fs::path& link : links) {
        if (named_links_.contains(link)) continue;
        const std::string way = "the link " + in_backticks(to_utf8(link.filename())) + " leads ";
        if (!is_in_named_folder(real) && !is_in_named_folder(real_path(link))) {
            throw FileError(way + "out of the folder, to `" + to_utf8(real) +
                            "`; remove the link, or name it yourself to write there");
        }
        if (lower_case(to_utf8(real.filename())) == "theme.json" && file.filename() != real.filename())
            throw FileError(way + "to a theme; remove the link");
    }
}

}  // namespace foothold
