#pragma once

#include <set>
#include <utility>

#include "formats/theme_file.hpp"
#include "platform/file_watcher.hpp"
#include "views/theme/sheet_cutting.hpp"

namespace foothold {

/// From assets/themes/themes.json. Empty if the game's files are nowhere: a level can be checked without them.
const ShippedThemes& shipped_themes();

/// Parses a file of the assets folder, whose root is then certain to exist. Throws `std::runtime_error`.
JsonDocument load_asset_json(std::string_view name);
/// Throws `std::runtime_error` if an asset lacks the key.
JsonValue asset_member(JsonValue object, std::string_view key);

/// Reads themes from the disk, each once. It keeps their pictures packed, as they are in their files.
class ThemeLibrary {
public:
    /// Throws `std::runtime_error` if the game's own are damaged.
    const ThemeFile& operator[](const Theme& theme);
    [[nodiscard]] FramedImage frames_of(const ThemePicture& picture) const;
    /// The pixels of a sheet that a theme names. They are good only until the next call.
    [[nodiscard]] const Image& sheet(const std::filesystem::path& file) const;
    /// One that belongs to no theme, such as a logo. Empty if it cannot be read.
    Image loose_picture(const std::filesystem::path& file);
    /// Those of authors' themes that have been read, with their folders.
    [[nodiscard]] const std::set<std::filesystem::path>& files() const { return watched_; }
    [[nodiscard]] std::size_t size() const { return themes_.size(); }

    /// What is wrong with the themes that have been read since the last call.
    Diagnostics take_diagnostics() { return std::exchange(diagnostics_, {}); }
    /// Whether a file of an author's theme has been saved, and is no longer being written.
    bool poll();

private:
    /// Null while that theme is itself being read.
    const ThemeFile* find(const Theme& theme);
    /// Keeps the picture, so that a save between measuring and drawing cannot make the two differ.
    std::pair<int, int> measure(const std::filesystem::path& file);
    void watch(const std::filesystem::path& file);

    std::map<std::filesystem::path, std::optional<ThemeFile>> themes_;
    /// By the bytes of the file, because themes are mostly copies of one another.
    std::map<std::string, std::pair<int, int>> picture_sizes_;
    /// Each points to a key of `picture_sizes_`.
    std::map<std::filesystem::path, const std::string*> bytes_of_pictures_;
    /// Many pictures are cut from one sheet, so the last few stay unpacked.
    mutable std::map<const std::string*, Image> sheets_;
    Diagnostics diagnostics_;
    std::set<std::filesystem::path> watched_;
    FileWatcher watcher_;
    bool changing_ = false;
};

}  // namespace foothold
