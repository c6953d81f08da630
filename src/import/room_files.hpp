#pragma once

#include <map>

#include "formats/rooms.hpp"
#include "import/load_level.hpp"

namespace foothold {

/// Reads the files that a level's `rooms` name, and theirs in turn. Each is read once for the kinds
/// around it, however often it is placed.
class RoomFiles {
public:
    /// `level` is the file that names the first, and `text_size` the length of its text.
    RoomFiles(const LevelRequest& level, std::size_t text_size, const FileSource& files)
        : files_(files), open_{level}, end_(text_size) {}

    /// It refers to this object.
    RoomSource source();
    [[nodiscard]] bool has_map() const { return has_map_; }
    /// Adds the files that were read or missing, their texts, and what there is to say about each.
    void hand_over(LoadedLevel& loaded);

private:
    const Draft* draft_of(const std::string& file, std::uint32_t offset, const Draft& host, Reporter& reporter);
    /// Throws `std::runtime_error` with the reason if the file cannot be read.
    std::optional<Draft> read(const LevelRequest& room, const Draft& host);
    std::optional<Draft> read_map(importing::FileFormat format, std::string text, LevelRequest room,
                                  const LevelDefaults& defaults);
    /// Returns the offset of the first byte of a text of this size.
    std::uint32_t make_room_for(std::size_t size);
    void note(Diagnostics diagnostics);

    const FileSource& files_;
    /// The files that are being read, each a room of the one before.
    std::vector<LevelRequest> open_;
    std::size_t end_;
    /// The key is a file, the name of a level in it, and the identity of the kinds around it.
    std::map<std::tuple<std::filesystem::path, std::string, std::shared_ptr<const void>>, std::optional<Draft>> drafts_;
    std::map<std::filesystem::path, LevelDefaults> defaults_;
    std::vector<std::filesystem::path> watched_;
    std::vector<SourceText> texts_;
    Diagnostics diagnostics_;
    bool has_map_ = false;
};

}  // namespace foothold
