#pragma once

#include <vector>

#include "geometry/rect.hpp"
#include "text/shared.hpp"

namespace foothold {

/// Further top-left positions. They are measured once, however many parts travel along them.
class Path {
public:
    Path() = default;
    explicit Path(std::vector<Point> stops);

    [[nodiscard]] const std::vector<Point>& stops() const { return *stops_; }
    /// Of each stop, along the path from the first.
    [[nodiscard]] const std::vector<Length>& distances() const { return *distances_; }
    /// All that `box` covers, where it is and at each stop.
    [[nodiscard]] Rect area_covered_by(const Rect& box) const;

    [[nodiscard]] auto begin() const { return stops_.begin(); }
    [[nodiscard]] auto end() const { return stops_.end(); }
    [[nodiscard]] bool empty() const { return stops_.empty(); }
    [[nodiscard]] std::size_t size() const { return stops_.size(); }
    bool operator==(const Path& other) const { return stops_ == other.stops_; }

private:
    Shared<std::vector<Point>> stops_;
    Shared<std::vector<Length>> distances_;
    Shared<std::vector<Point>> corners_;
};

/// A journey there and back along a path.
struct Travel {
    Path path;
    Speed speed;
    Ticks wait_ticks = 0;
    Ticks head_start_ticks = 0;
    /// If not, it goes to the end of its path and stays.
    bool repeats = true;
};

/// All that `box` covers on its journey.
inline Rect travelled_area(const Rect& box, const Travel& travel) { return travel.path.area_covered_by(box); }

/// A journey there and back for ever, as a function of time, so that what travels needs no state of its own.
///
/// A phase is how far into the round trip it is. A wait counts as the distance that it could have covered.
class Shuttle {
public:
    /// `lead` is the phase at time zero.
    Shuttle(Point home, const Travel& travel, Length lead = {});

    [[nodiscard]] Point position_at(Ticks time) const { return moves() ? position_in(phase_at(time)) : home_; }
    [[nodiscard]] bool moves() const { return round_trip_ > Length{}; }
    [[nodiscard]] bool repeats() const { return repeats_; }
    /// How long one round trip takes, rounded up; zero for what stays still.
    [[nodiscard]] std::int64_t period_ticks() const;
    /// All that a box of `size` covers on the way.
    [[nodiscard]] Rect area(Size size) const { return path_.area_covered_by(rect_at(home_, size)); }

    /// How much the phase grows in a tick.
    [[nodiscard]] Length stride() const { return stride_; }
    [[nodiscard]] Length round_trip() const { return round_trip_; }
    /// Less or more whole round trips, so that it lies within the first.
    [[nodiscard]] Length wrapped(Length phase) const;
    // These take and give wrapped phases.
    [[nodiscard]] Length phase_at(Ticks time) const;
    [[nodiscard]] Point position_in(Length phase) const;
    /// The same place, heading the other way.
    [[nodiscard]] Length reversed(Length phase) const { return wrapped(round_trip_ - pause_ - phase); }
    /// How far it goes on in a straight line, or goes on waiting.
    [[nodiscard]] Length until_turn(Length phase) const;

private:
    Point home_;
    Path path_;
    Length first_leg_;
    Length one_way_;
    Length stride_;
    Length pause_;
    Length round_trip_;
    Length lead_;
    bool repeats_;
};

}  // namespace foothold
