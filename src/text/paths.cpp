#include "text/paths.hpp"

#include <algorithm>

namespace foothold {
namespace {

namespace fs = std::filesystem;

bool is_path_separator(fs::path::value_type character) { return character == '/' || character == '\\'; }

/// The length of `\\server\share` at the start of a path, or 0.
std::size_t share_length(const fs::path& path) {
    const fs::path::string_type& text = path.native();
    if (fs::path::preferred_separator != '\\' || text.size() < 3) return 0;
    if (!is_path_separator(text[0]) || !is_path_separator(text[1]) || is_path_separator(text[2])) return 0;
    const auto server_end = std::find_if(text.begin() + 2, text.end(), is_path_separator);
    const auto share_start = std::find_if_not(server_end, text.end(), is_path_separator);
    return static_cast<std::size_t>(std::find_if(share_start, text.end(), is_path_separator) - text.begin());
}

/// All that follows the share. It starts with a separator, so the standard library takes the share for the root.
fs::path within_share(const fs::path& path) { return path.native().substr(share_length(path)); }

}  // namespace

fs::path network_share(const fs::path& path) {
    return fs::path(path.native().substr(0, share_length(path))).make_preferred();
}

fs::path normal_path(const fs::path& path) {
    if (share_length(path) == 0) return path.lexically_normal();
    return network_share(path) += within_share(path).lexically_normal();
}

fs::path joined_path(const fs::path& folder, const fs::path& path) {
    if (share_length(path) > 0) return path;
    if (share_length(folder) > 0 && path.has_root_directory() && !path.has_root_name())
        return network_share(folder) += path;
    return folder / path;
}

fs::path path_between(const fs::path& folder, const fs::path& target) {
    return network_share(folder) == network_share(target) ? target.lexically_relative(folder) : fs::path();
}

std::vector<fs::path> steps_of(const fs::path& path) {
    const fs::path rest = within_share(path);
    std::vector<fs::path> steps;
    if (path.has_root_path()) steps.push_back(network_share(path) += rest.root_path());
    for (const fs::path& step : rest.relative_path()) steps.push_back(step);
    return steps;
}

bool has_folder_above(const fs::path& path) { return within_share(path).has_relative_path(); }

}  // namespace foothold
