#pragma once

#include <filesystem>
#include <optional>
#include <string>

// Pictures and sounds in an exported game. The portable packages have fewer decoders than a system's libraries.

namespace foothold {

struct MediaFormat {
    std::string_view name;
    /// Whether the portable packages read it. scripts/lib/portable/libraries.sh decides that.
    bool is_portable = false;
};

/// Tells the format by the content. Only TGA has no signature, so it goes by the name, as the game's reader does.
std::optional<MediaFormat> media_format_of(const std::filesystem::path& file, std::string_view bytes);

}  // namespace foothold
