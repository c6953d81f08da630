#pragma once

#include "formats/theme_aseprite.hpp"
#include "platform/image.hpp"
#include "text/file_source.hpp"

namespace foothold::editor {

/// A picture as an artist delivers it: by itself, or with Aseprite's JSON.
struct PictureFile {
    struct Part {
        std::filesystem::path path;
        std::string bytes;
    };

    /// The first is the one that a theme names, and the last is the picture. There are one or two.
    std::vector<Part> parts;
    Image pixels;
    std::optional<AsepriteSheet> aseprite;

    [[nodiscard]] const std::filesystem::path& path() const { return parts.front().path; }
    [[nodiscard]] SheetSize size() const { return {pixels.width(), pixels.height()}; }
    /// The disk, but with these files as they were when they were opened. This must outlive it.
    [[nodiscard]] FileSource source() const;
};

/// Takes the picture or the JSON, and finds the other beside it. Throws `Refusal`, with a message that names the file.
PictureFile open_picture(const std::filesystem::path& file);

/// Whether it is a picture by its name, or Aseprite's JSON by its contents.
bool may_be_picture(const std::filesystem::path& file);

}  // namespace foothold::editor
