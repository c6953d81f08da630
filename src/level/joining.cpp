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
            if constexpr (std::same_as<Part, Room>) part.theme = seen_from_outside(part.theme, folder_);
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

void add_scenery(Scenery& scenery, const Scenery& other, const Rect& bounds, Point by) {
    std::vector<std::uint32_t> images;
    for (const SceneryImage& image : other.images) {
        const auto known = std::ranges::find(scenery.images, image);
        images.push_back(static_cast<std::uint32_t>(known - scenery.images.begin()));
        if (known == scenery.images.end()) scenery.images.push_back(image);
    }
    scenery.homes.push_back(moved(bounds, by));
    const auto whole_room = static_cast<std::uint32_t>(scenery.homes.size());
    for (const Rect& home : other.homes) scenery.homes.push_back(moved(home, by));

    std::map<const void*, Shared<std::vector<SceneryCut>>> frames;
    const auto placed = [&](SceneryPiece piece) {
        const auto [known, is_new] = frames.try_emplace(&*piece.frames);
        if (is_new) {
            std::vector<SceneryCut> cuts = piece.frames;
            for (SceneryCut& cut : cuts) cut.image = images.at(cut.image);
            known->second = std::move(cuts);
        }
        piece.frames = known->second;
        // The view's middle moves with the room, and takes a far piece part of the way.
        piece.box = moved(piece.box, {Length::rounded(by.x.to_double() * piece.parallax_x),
                                      Length::rounded(by.y.to_double() * piece.parallax_y)});
        if (!piece.stays_in_place()) piece.home += whole_room;
        return piece;
    };
    std::ranges::transform(other.pieces, std::back_inserter(scenery.pieces), placed);
    for (const auto& [box, costume] : other.costumes)
        std::ranges::transform(costume, std::back_inserter(scenery.costumes[moved(box, by)]), placed);
    for (const Rect& box : other.shown_blocks) scenery.shown_blocks.insert(moved(box, by));
    for (const Rect& box : other.shown_triggers) scenery.shown_triggers.insert(moved(box, by));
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
    move(level.blocks, level.live_blocks, level.slopes, level.triggers, level.entities, level.rooms, level.grid_rows);
    level.spawn_origin.offset += start;
    level.theme.offset += start;
    for (Room& room : level.rooms) room.theme.offset += start;
}

Theme seen_from_outside(Theme theme, const std::string& folder) {
    if (theme.names_a_folder() && !path_from_utf8(theme.name).has_root_path()) theme.name.insert(0, folder);
    return theme;
}

void add_parts(Level& level, const Level& other, Point by, const std::string& folder) {
    add_scenery(level.scenery, other.scenery, other.bounds, by);
    Mover mover(by, folder);
    mover.add(level.blocks, other.blocks);
    mover.add(level.live_blocks, other.live_blocks);
    mover.add(level.slopes, other.slopes);
    mover.add(level.triggers, other.triggers);
    mover.add(level.entities, other.entities);
    mover.add(level.rooms, other.rooms);
    mover.add(level.grid_rows, other.grid_rows);
}

}  // namespace foothold
