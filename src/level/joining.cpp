#include "level/joining.hpp"

#include <map>

#include "text/characters.hpp"

namespace foothold {
namespace {

/// Copies parts. What many of them share, as those of one entry of a legend do, stays shared.
class Mover {
public:
    Mover(Point by, std::string folder) : by_(by), folder_(std::move(folder)) {}

    template <typename Part>
    void add(std::vector<Part>& to, const std::vector<Part>& from) {
        for (Part part : from) {
            part.box = moved(part.box, by_);
            if constexpr (requires { part.travel; }) move_path(part.travel.path);
            if constexpr (std::same_as<Part, Trigger>) redirect(part);
            to.push_back(std::move(part));
        }
    }

private:
    void move_path(Path& path) {
        if (path.empty()) return;
        const auto [known, is_new] = paths_.try_emplace(&path.stops());
        if (is_new) {
            std::vector<Point> stops;
            for (const Point stop : path) stops.push_back(stop + by_);
            known->second = Path(std::move(stops));
        }
        path = known->second;
    }

    void redirect(Trigger& door) {
        if (door.offset) door.offset = *door.offset - by_;
        if (door.to.empty()) return;
        const auto [known, is_new] = files_.try_emplace(&*door.to, door.to);
        if (is_new && !path_from_utf8(door.to).has_root_path()) known->second = folder_ + *door.to;
        door.to = known->second;
    }

    Point by_;
    std::string folder_;
    std::map<const void*, Path> paths_;
    std::map<const void*, Text> files_;
};

/// To be called before the triggers are added.
void add_scenery(Level& level, const Scenery& other, Point by) {
    Scenery& scenery = level.scenery;
    std::vector<std::uint32_t> images;
    for (const SceneryImage& image : other.images) {
        const auto known = std::ranges::find(scenery.images, image);
        images.push_back(static_cast<std::uint32_t>(known - scenery.images.begin()));
        if (known == scenery.images.end()) scenery.images.push_back(image);
    }
    for (SceneryPiece piece : other.pieces) {
        piece.box = moved(piece.box, by);
        piece.image = images.at(piece.image);
        scenery.pieces.push_back(piece);
    }
    for (const std::size_t trigger : other.bare_triggers)
        scenery.bare_triggers.push_back(level.triggers.size() + trigger);
    if (!scenery.background) scenery.background = other.background;
}

}  // namespace

void move_origins(Level& level, std::uint32_t start) {
    const auto move = [&](auto&... lists) {
        const auto move_list = [&](auto& parts) {
            for (auto& part : parts) part.origin = {start + part.origin.offset};
        };
        (move_list(lists), ...);
    };
    move(level.blocks, level.live_blocks, level.slopes, level.triggers, level.entities, level.rooms);
    level.spawn_origin.offset += start;
}

void add_parts(Level& level, const Level& other, Point by, const std::string& folder) {
    add_scenery(level, other.scenery, by);
    Mover mover(by, folder);
    mover.add(level.blocks, other.blocks);
    mover.add(level.live_blocks, other.live_blocks);
    mover.add(level.slopes, other.slopes);
    mover.add(level.triggers, other.triggers);
    mover.add(level.entities, other.entities);
    mover.add(level.rooms, other.rooms);
}

}  // namespace foothold
