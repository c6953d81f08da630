#include <fmt/format.h>

#include <cmath>

#include "fit/fitting.hpp"

namespace foothold::fit {
namespace {

void add_goal(Fitting& fitting, const Rect& box, std::string reason) {
    std::vector<NewJson> members = members_of(box);
    members.insert(members.begin(), quoted("type", "goal"));
    if (auto version = fitting.with(tall(list("triggers", {object("", members)}))))
        fitting.choose(std::move(*version), std::move(reason));
}

/// From the roof or the top of the map down to where the player stands, a tile wide.
Rect line_down_to(const Rect& foothold, const Version& version) {
    const Rect& bounds = version.level.bounds;
    const Length tile = version.reading.tile;
    const Length x = std::clamp(Length::rounded(std::round((foothold.centre().x - tile / 2).to_double())), bounds.x,
                                std::max(bounds.right() - tile, bounds.x));
    return rect_between({x, std::min(version.own_ground().top_at(foothold.centre().x), foothold.y)},
                        {x + tile, Length::rounded(std::round(foothold.bottom().to_double()))});
}

/// Which way a level goes, and how far along that way a place is.
struct Course {
    Point start;
    Facing way;

    [[nodiscard]] Length progress(const Rect& box) const {
        const Point from_start = box.position() - start;
        return std::array{-from_start.y, from_start.y, -from_start.x, from_start.x}.at(static_cast<std::size_t>(way));
    }
    [[nodiscard]] Length furthest(const Exploration& reach) const {
        Length most;
        for (const Rect& foothold : reach.footholds) most = std::max(most, progress(foothold));
        return most;
    }
};

/// To the right, unless another way is much longer.
Course course_of(const Level& level, const Exploration& reach) {
    const auto length = [&](Facing way) {
        return Course{level.spawn, way}.furthest(reach) * (way == Facing::right ? 3 : 2);
    };
    return {level.spawn, std::ranges::max({Facing::right, Facing::left, Facing::up, Facing::down}, {}, length)};
}

/// Where a player with `tuning` gets to, less the roof and the top of the map, which are no part of the course.
Exploration ground_reached(const Fitting& fitting, const Tuning& tuning) {
    const Version& now = fitting.now();
    const Length roof = std::min(now.level.bounds.y + now.reading.tile, now.level.spawn.y - now.reading.tile);
    Exploration reach = fitting.scout(now.level, tuning);
    const importing::OwnGround ground = now.own_ground();
    std::erase_if(reach.footholds, [&](const Rect& foothold) { return foothold.y < roof || !ground.has(foothold); });
    return reach;
}

void add_far_edge(Fitting& fitting, const Course& course, const Exploration& able) {
    const Version& now = fitting.now();
    const Length tile = now.reading.tile;
    const Length whole = course.furthest(able);
    if (whole < tile * 4)
        return fitting.leave(
            "the map has no goal, and the player gets nowhere from the start; add one with `foothold edit`");
    // The last steps may be onto a wall that is only there to keep the player in.
    Exploration reach = able;
    for (const Boost& boost : boosts_for(fitting)) {
        Exploration lesser = ground_reached(fitting, boost.tuning);
        if (course.furthest(lesser) < whole - std::min(tile * 3, whole / 8)) continue;
        reach = std::move(lesser);
        break;
    }
    const Length end = course.furthest(reach);
    const Rect place = std::ranges::max(reach.footholds, {}, [&](const Rect& it) {
        return std::tuple(course.progress(it) > end - tile / 2, it.y, course.progress(it));
    });
    Rect goal = line_down_to(place, now);
    if (course.way == Facing::up || course.way == Facing::down)
        goal = rect_between({goal.x, goal.bottom() - tile * 2}, {goal.right(), goal.bottom()});
    add_goal(fitting, goal,
             fmt::format("the goal is at {}: the map marks none, and that is as far {} as the player gets",
                         place_of_goal(goal), name_of(course.way)));
}

void add_missing_finish(Fitting& fitting) {
    const Version& now = fitting.now();
    Exploration able = ground_reached(fitting, able_player(now));
    const Course course = course_of(now.level, able);
    // A wall may be meant for a spring or a move that Foothold was not told of.
    if (Exploration most = ground_reached(fitting, boosts_for(fitting).back().tuning);
        course.furthest(most) * 4 > course.furthest(able) * 5)
        able = std::move(most);
    std::vector<Rect> checkpoints;
    for (const Trigger& trigger : now.level.triggers) {
        if (trigger.type == TriggerType::checkpoint) checkpoints.push_back(trigger.box);
    }
    // In the middle of a level, either is only what it says.
    const auto is_far = [&](const Rect& box) { return course.progress(box) * 3 >= course.furthest(able) * 2; };
    for (const auto& [boxes, what] :
         {std::pair{checkpoints, "checkpoint"}, {now.reading.goal_signs, "sign of an exit"}}) {
        if (boxes.size() != 1 || !is_far(boxes.front())) continue;
        return add_goal(fitting, boxes.front(),
                        fmt::format("the goal is the only {}, at {}: the map marks none, and that is near its far end",
                                    what, place_of_goal(boxes.front())));
    }
    add_far_edge(fitting, course, able);
}

/// Other games compare only x with such a point.
void lower_goal_points(Fitting& fitting) {
    const Version now = fitting.now();
    const Length tile = now.reading.tile;
    if (now.reading.goal_points.empty() || fitting.scout(now.level, now.level.tuning, Scouting::until_finish).finishes)
        return;
    const Exploration able = ground_reached(fitting, able_player(now));
    for (const Point point : now.reading.goal_points) {
        std::optional<Rect> under;
        for (const Rect& it : able.footholds) {
            if (abs(it.centre().x - point.x) <= tile && it.bottom() > point.y - tile && (!under || it.y < under->y))
                under = it;
        }
        if (!under || under->y - point.y < tile * 3) continue;
        under->x = point.x - under->width / 2;
        return add_goal(
            fitting, line_down_to(*under, now),
            fmt::format("the goal at {} is a finish line: it is only a point, high above the ground", place_of(point)));
    }
}

}  // namespace

void settle_finish(Fitting& fitting) {
    std::ranges::any_of(fitting.now().level.triggers, &Trigger::ends_level) ? lower_goal_points(fitting)
                                                                            : add_missing_finish(fitting);
}

}  // namespace foothold::fit
