#pragma once

#include "formats/theme_frames.hpp"
#include "text/json_document.hpp"

// Reads the JSON that Aseprite's Export Sprite Sheet writes, as a hash or as an array.

namespace foothold {

struct AsepriteTag {
    std::string name;
    int from = 0;
    int to = 0;
    bool reversed = false;
    bool ping_pong = false;
};

struct AsepriteSheet {
    /// This is `meta.image`, or only its last name if that is a full path. It may be empty.
    std::string image;
    /// A frame has this size before it is trimmed.
    SheetSize frame_size;
    std::vector<SheetFrame> frames;
    std::vector<AsepriteTag> tags;

    /// One round of the tag, in the order of playing. With no tag, that is every frame.
    [[nodiscard]] std::vector<SheetFrame> frames_of(const AsepriteTag* tag) const;
    /// The tag of this name, in any letter case; or null.
    [[nodiscard]] const AsepriteTag* tag_named(std::string_view name) const;
    /// The tag that is most like one of `words`, which are parted by spaces and start with the best; or null.
    /// `WalkRight` and `player_walk` are both like `walk`.
    [[nodiscard]] const AsepriteTag* tag_like(std::string_view words) const;
};

bool is_aseprite_sheet(JsonValue root);

std::optional<AsepriteSheet> read_aseprite(std::string_view text, Reporter& reporter);

/// Aseprite may write the full path of the picture on the artist's computer. Only its last name is of use elsewhere.
std::string_view without_full_path(std::string_view image);

}  // namespace foothold
