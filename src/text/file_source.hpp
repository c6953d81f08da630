#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "text/characters.hpp"
#include "text/diagnostic.hpp"

namespace foothold {

/// The names of the game's own themes.
struct ShippedThemes {
    /// The first is the usual one, on which the others are based.
    std::vector<std::string> names;
    /// The one for a map that turns out to be a cave.
    std::string indoors;
};

/// How a reader gets at files. It never opens one itself, so tests and fuzzers can serve them from memory.
struct FileSource {
    /// Throws `std::runtime_error` with the reason, which does not repeat the name.
    std::function<std::string(const std::filesystem::path&)> read;
    std::function<bool(const std::filesystem::path&)> exists;
    /// A picture's width and height. It throws as `read` does, also for one that cannot be drawn.
    std::function<std::pair<int, int>(const std::filesystem::path&)> measure{};
    /// What is in a folder.
    std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)> list{};
    /// Without it, no name is doubted.
    const ShippedThemes& (*themes)() = nullptr;
    /// If set, it remembers the Tiled project that each folder holds, or an empty path. Without it, reading each of a
    /// folder's maps lists that folder again.
    std::shared_ptr<std::map<std::filesystem::path, std::filesystem::path>> tiled_projects{};

    /// The same files, but with `bytes` in `file`, whether it exists or not.
    [[nodiscard]] FileSource with(const std::filesystem::path& file, std::string bytes) const;
};

/// The file as UTF-8, or nothing with an error added.
std::optional<std::string> read_text(const std::filesystem::path& file, const FileSource& files,
                                     Diagnostics& diagnostics);

/// A path as a file names it, with either kind of slash, relative to that file.
std::filesystem::path resolve_relative(const std::filesystem::path& naming_file, std::string_view written);

/// What was read, if it was sound, and all that there is to say about it.
template <typename Value>
struct Loaded {
    std::optional<Value> value;
    Diagnostics diagnostics;
};

/// Runs `parse(text, reporter)` on a file.
template <typename Value, typename Parse>
Loaded<Value> load_file(const std::filesystem::path& file, const FileSource& files, const Parse& parse) {
    Loaded<Value> loaded;
    if (const std::optional<std::string> text = read_text(file, files, loaded.diagnostics)) {
        Reporter reporter;
        loaded.value = parse(*text, reporter);
        loaded.diagnostics = reporter.diagnostics(to_utf8(file), *text);
    }
    return loaded;
}

}  // namespace foothold
