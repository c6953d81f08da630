#pragma once

#include <string_view>
#include <vector>

#include "import/pack_defaults.hpp"
#include "level/level.hpp"
#include "text/file_source.hpp"

namespace foothold {

namespace importing {
struct AssignedMap;
}

/// Which level to load, and how.
struct LevelRequest {
    std::filesystem::path file;
    /// For an LDtk project: which of its levels. The first, if empty.
    std::string level{};
    /// For a Tiled or LDtk file: the layers or values that are solid. Worked out from the file, if empty.
    std::vector<std::string> solid{};
    /// For a map that is a room of another level: it needs no spawn or goal, and its links may lead to other rooms.
    bool as_room = false;

    bool operator==(const LevelRequest&) const = default;
};

/// The text that the `Origin`s of a level's parts point into.
struct LevelSource {
    std::filesystem::path file;
    std::string text;
    /// Those of its rooms, each once, and a map's own file.
    std::vector<SourceText> rooms{};

    /// Gives lines and columns to what was found after loading.
    [[nodiscard]] Diagnostics locate(std::vector<Finding> findings) const;
    /// Where a place in `level` is written: at its cell if it is in a grid, and otherwise at the nearest part.
    [[nodiscard]] std::uint32_t offset_of(const Rect& place, const Level& level) const;
};

/// What was doubtful in reading a map, for play to settle.
struct MapReading {
    /// In an LDtk project, the level's name.
    std::string level{};
    Length tile{};
    /// Layers and values by the names that `roles` takes: those that could be solid too, from the likeliest, and
    /// whether each seems to be a backdrop; those that are solid only by their name; and the one that is a guess.
    std::vector<std::pair<std::string, bool>> other_floors{};
    std::vector<std::string> named_floors{};
    std::string guessed_floor{};
    bool marks_start = false;
    bool starts_as_marked = false;
    /// The goals that are only points, and the signs that tell of a goal.
    std::vector<Point> goal_points{};
    std::vector<Rect> goal_signs{};
    /// What `list_roles` works from. It is null for anything but one map.
    std::shared_ptr<const importing::AssignedMap> map{};
};

struct LoadedLevel {
    /// Nothing if there was an error.
    std::optional<Level> level;
    Diagnostics diagnostics;
    /// Every file that the result depends on, read or missing, for watching.
    std::vector<std::filesystem::path> files;
    /// Whether it is a Tiled or LDtk file, which Foothold never writes.
    bool imported = false;
    LevelSource source{};
    /// The levels of an LDtk project in its own order, as `LevelRequest::level` takes them. Empty for any other file.
    std::vector<std::string> level_names{};
    MapReading reading{};
    /// What it took from its pack, also if it did not load.
    PackDefaults pack{};
    /// What each file that is a room took from the level, by its normal path.
    std::map<std::filesystem::path, LevelDefaults> room_defaults{};
};

/// The level that `to`, as a door or a pack writes it, names from within `from`: `FILE`, or `FILE#LEVEL`.
LevelRequest follow_reference(const LevelRequest& from, std::string_view to, const FileSource& files);

/// The one way in for every command: reads a level of any supported format and reviews it. A map's own file stands for
/// the map.
LoadedLevel load_level(const LevelRequest& request, const FileSource& files);
/// The same with these defaults, in place of those of its pack.
LoadedLevel load_level(const LevelRequest& request, const LevelDefaults& defaults, const FileSource& files);

}  // namespace foothold

namespace foothold::importing {

enum class FileFormat { native, tiled, ldtk };

bool is_xml(std::string_view text);

/// Told by the outermost keys. It stops at the first that only a Foothold level has, so a huge one costs nothing.
FileFormat format_of(std::string_view text);

/// For a file that is named as one of Tiled's or LDtk's: why `text` cannot even be the start of one. Otherwise empty.
std::string fault_in_start(const std::filesystem::path& file, std::string_view text);

/// Makes a level of a Tiled map or an LDtk project whose `text` has been read already.
LoadedLevel import_level(FileFormat format, std::string text, const LevelRequest& request,
                         const LevelDefaults& defaults, const FileSource& files);

}  // namespace foothold::importing
