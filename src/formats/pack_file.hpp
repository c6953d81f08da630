#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/diagnostic.hpp"

namespace foothold {

inline constexpr int pack_format = 1;

/// A folder's pack.json.
struct PackFile {
    struct Entry {
        /// Relative to the folder.
        std::string path;
        std::uint32_t offset = 0;
    };

    std::string name;
    /// In playing order; never empty.
    std::vector<Entry> levels;
};

/// Returns nothing if it reported an error.
std::optional<PackFile> read_pack(std::string_view text, Reporter& reporter);

}  // namespace foothold
