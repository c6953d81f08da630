#include "studio/door_review.hpp"

#include <fmt/format.h>

#include "sim/idling.hpp"
#include "sim/step.hpp"

namespace foothold {
namespace {

struct Door {
    CheckedLevel* level;
    std::size_t index;

    [[nodiscard]] const Trigger& trigger() const { return level->world->level().triggers[index]; }
    [[nodiscard]] CheckedLevel& target() const { return *level->doors.at(index); }
    void warn(const std::string& message) const {
        level->findings.push_back({Severity::warning, trigger().origin.offset, message, trigger().box});
    }
    auto operator<=>(const Door&) const = default;
};

class DoorReview {
public:
    /// Notes where an idle player goes on to, if anywhere.
    void follow(const Door& door) {
        CheckedLevel& target = door.target();
        if (!target.world) return;
        const std::optional<Point> landing = landing_of(door);
        if (!landing && !spawn_fates_.contains(&target))
            spawn_fates_[&target] = idler(target).fate_from(idler(target).spawn());
        const Fate fate = landing ? idler(target).fate_from(*landing) : spawn_fates_[&target];
        if (landing && fate.is_death()) {
            door.warn(fmt::format(
                "this door lands at {}, {} in {}, where a player who stands still {}; mend its `offset`",
                to_string(landing->x), to_string(landing->y), in_backticks(door.trigger().to), fate.words()));
        }
        if (fate.kind == Fate::Kind::leaves && target.doors.contains(fate.door))
            next_.emplace(door, Door{&target, fate.door});
    }

    /// Each door leads to at most one other, so a walk that meets itself has found a loop.
    void warn_of_loops(const Door& first) {
        std::set<Door> walked;
        for (Door door = first; next_.contains(door);) {
            walked.insert(door);
            door = next_.extract(door).mapped();
            if (!walked.contains(door)) continue;
            door.warn(
                "this automatic door leads on to itself again with no key pressed, for ever; move the places where the "
                "player arrives clear of the doors");
        }
    }

private:
    Idler& idler(const CheckedLevel& level) { return idlers_.try_emplace(&level, *level.world).first->second; }

    /// Nothing if the player arrives at the spawn.
    std::optional<Point> landing_of(const Door& door) {
        const Trigger& trigger = door.trigger();
        if (!trigger.offset) return std::nullopt;
        const World& from = *door.level->world;
        const World& to = *door.target().world;
        const Point place = idler(*door.level).place_in(trigger.box);
        State state = initial_state(to);
        if (overlaps(from.player_box(place), trigger.box) && try_placing_player(to, state, place + *trigger.offset)) {
            return state.player.position;
        }
        const Rect& bounds = to.level().bounds;
        const Rect area =
            moved(padded(trigger.box, std::max(from.tuning().width, from.tuning().height)), *trigger.offset);
        const bool outside = !overlaps_along<Axis::x>(area, bounds) || area.y >= bounds.bottom();
        // An automatic door may be a whole edge, of which some other part is open.
        if (outside || !trigger.automatic) {
            door.warn(fmt::format("this door lands outside {}{}, so the player arrives at the spawn; mend its `offset`",
                                  in_backticks(trigger.to), outside ? "" : " or in one of its walls"));
        }
        return std::nullopt;
    }

    std::map<const CheckedLevel*, Idler> idlers_;
    std::map<const CheckedLevel*, Fate> spawn_fates_;
    std::map<Door, Door> next_;
};

}  // namespace

void review_doors(const std::vector<CheckedLevel*>& levels) {
    /// More than any level that a person made has.
    constexpr std::size_t most_doors_of_a_level = 256;
    std::vector<Door> doors;
    for (CheckedLevel* level : levels) {
        const std::size_t most = doors.size() + most_doors_of_a_level;
        for (const auto& door : level->doors) {
            if (doors.size() < most) doors.push_back({level, door.first});
        }
    }
    DoorReview review;
    for (const Door& door : doors) review.follow(door);
    for (const Door& door : doors) review.warn_of_loops(door);
}

}  // namespace foothold
