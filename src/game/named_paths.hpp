#pragma once

#include <filesystem>
#include <set>

namespace foothold {

/// The files and folders that the user named. A game from someone else may hold a symbolic link to anywhere, so
/// nothing is written through a link that leaves these folders, unless the user named that link too.
class NamedPaths {
public:
    NamedPaths() = default;
    explicit NamedPaths(const std::filesystem::path& path) { add(path); }

    /// A folder that does not exist yet must end with a slash.
    void add(const std::filesystem::path& path);
    /// Remembers the links on the way to a file that is known by its real path from now on.
    void note_way(const std::filesystem::path& file);

    /// Throws `FileError` if `file` must not be written. If nothing was named, its own folder counts as named.
    void check_write(const std::filesystem::path& file) const;

private:
    [[nodiscard]] bool is_in_named_folder(const std::filesystem::path& real_file) const;

    // All of these are real paths, but for the last name of a link.
    std::set<std::filesystem::path> folders_;
    std::set<std::filesystem::path> named_links_;
    std::set<std::filesystem::path> followed_links_;
};

}  // namespace foothold
