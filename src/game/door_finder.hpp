#pragma once

#include <map>

#include "import/load_level.hpp"
#include "level/doors.hpp"

namespace foothold {

/// Finds out from the files whether doors lead onward or back. A level's pack is the nearest pack.json that lists it,
/// and an LDtk project is a pack of its own levels. Each of these is read once, when a door first needs it.
class DoorFinder {
public:
    /// The pack in `folder` is asked before any other, as it may list levels that lie far away. Empty for none.
    void prefer_pack(const std::filesystem::path& folder);

    /// The result refers to this object.
    DoorWays ways_from(const LevelRequest& level);
    /// As `dead_ends_of`, for the level that `request` names.
    std::vector<std::size_t> dead_ends(const Level& level, const LevelRequest& request);

private:
    /// The same for every way of naming a level, and for all of its editions.
    struct Identity {
        std::filesystem::path file;
        std::size_t place_in_project = 0;

        bool operator==(const Identity&) const = default;
        bool operator<(const Identity& other) const {
            return std::tie(file, place_in_project) < std::tie(other.file, other.place_in_project);
        }
    };
    /// The place of each level in a pack.
    using Order = std::map<Identity, std::size_t>;

    DoorWay way_of(const LevelRequest& from, const std::string& to);
    Identity identify(const LevelRequest& level);
    std::size_t place_in_project(const LevelRequest& level);
    const Order& order_in(const std::filesystem::path& pack_file);

    std::filesystem::path preferred_pack_;
    std::map<std::filesystem::path, Order> orders_;
    std::map<std::filesystem::path, std::vector<std::string>> project_levels_;
};

}  // namespace foothold
