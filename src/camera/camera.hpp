#pragma once

#include "camera/bobbing.hpp"
#include "camera/spot.hpp"
#include "sim/events.hpp"
#include "sim/state.hpp"

namespace foothold {

/// The zoom at which a canvas shows a level's `view`, with our art on whole pixels where that is possible.
double zoom_for(const Level& level, int width, int height);

/// Whether the player is somewhere else at once, so that the camera cuts there.
constexpr bool is_jump_cut(Event event) { return event.type == EventType::respawn || event.type == EventType::travel; }

/// Follows the player smoothly, looks ahead, and leaves the room, or the bounds, only for a player who is above an
/// open top. It slides from room to room, and holds still over an edge at which the player bobs. It moves once a tick,
/// like the world, and is blended between ticks in the same way, so the two never judder against each other.
class Camera {
public:
    /// Goes straight to the player on the next `follow`.
    void cut() { placed_ = false; }
    /// With a `gaze` of -1 it looks further up, and with 1 further down.
    void follow(const Level& level, const Player& player, int width, int height, int gaze = 0);

    /// The place at the top-left of a canvas, `blend` of the way from the last tick to this one.
    [[nodiscard]] Spot origin(const Level& level, double blend, int width, int height) const;
    /// The part of the level that is in view at this tick.
    [[nodiscard]] Rect view(const Level& level, int width, int height) const;

    /// The one that it keeps within, or null. While the player bobs, it is the one from before.
    [[nodiscard]] const Room* room(const Level& level) const {
        const auto found = std::ranges::find(level.rooms, shown_room_, &Room::box);
        return found == level.rooms.end() ? nullptr : &*found;
    }
    /// How dark the other rooms are: from 0, at the start of a slide and while the player bobs, to 1.
    [[nodiscard]] double shading() const;

private:
    /// The box of the player's room, or the bounds.
    [[nodiscard]] Rect room_for(const Level& level, const Rect& player) const;
    /// Sets `frame_` and `held_`. Returns whether the view must slide to them.
    bool choose_frame(const Level& level, const Rect& player, Spot view);
    /// What is left of the slide, `blend` after the last tick.
    [[nodiscard]] Spot slide_at(double blend) const;

    /// Each is the box of a room, or the bounds. They differ only while the player bobs.
    Rect players_room_;
    Rect shown_room_;
    /// What the view keeps within: the room, or all that the player bobs through.
    Rect frame_;
    BobbingDetector detector_;
    /// The centre of the view, on the axes along which the player bobs.
    std::optional<Spot> held_;
    /// From the place in the new room back to that in the old.
    Spot slide_;
    Ticks slide_ticks_ = 0;
    Spot centre_;
    Spot last_centre_;
    Spot lead_;
    /// The highest that the view may reach between those two.
    double top_ = 0;
    Point player_;
    Point last_player_;
    /// The height to look at. It ignores jumps that end where they began.
    double ground_line_ = 0;
    bool placed_ = false;
};

}  // namespace foothold
