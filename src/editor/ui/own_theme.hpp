#pragma once

#include "editor/model/picture_draft.hpp"
#include "editor/ui/picture_file.hpp"
#include "game/named_paths.hpp"

namespace foothold::editor {

/// The author's theme folder that pictures are put into. It need not exist yet.
class OwnTheme {
public:
    /// That of `present` if it has one. Otherwise a new one in `place`, which is based on `present`.
    /// Throws `Refusal` if its theme.json cannot be read.
    OwnTheme(const Theme& present, const std::filesystem::path& place);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] bool is_new() const { return is_new_; }
    // Both are as they were at the start.
    [[nodiscard]] const JsonText& json() const { return json_; }
    [[nodiscard]] const ThemeFile& contents() const { return contents_; }

    /// Copies the picture in, over no other file, and writes its entries. If that replaces any, a copy of theme.json
    /// is kept first, and is returned. Throws `std::runtime_error`, having left all as it was.
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is called to write
    std::optional<std::filesystem::path> add(const PictureFile& picture, const PictureDraft& draft,
                                             const NamedPaths& named) const;

    /// Takes the entries of a `ListedPicture` out of theme.json, and returns the copy of that which is kept first. The
    /// picture's file stays. Throws as `add` does.
    [[nodiscard]] std::filesystem::path take_out(std::string_view name, const NamedPaths& named) const;

private:
    [[nodiscard]] std::filesystem::path file() const;
    /// Those of theme.json now, or those that it starts with.
    [[nodiscard]] std::string bytes() const;
    /// Where each of the picture's parts goes, or is already.
    [[nodiscard]] std::vector<std::filesystem::path> places_for(const PictureFile& picture) const;

    std::filesystem::path folder_;
    bool is_new_;
    std::string base_;
    ThemeFile contents_;
    JsonText json_;
};

/// False also if it cannot be read.
bool file_holds(const std::filesystem::path& file, std::string_view bytes);

}  // namespace foothold::editor
