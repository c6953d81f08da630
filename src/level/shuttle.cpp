#include "level/shuttle.hpp"

#include <algorithm>

#include "geometry/distance.hpp"
#include "level/wide_math.hpp"

namespace foothold {

Path::Path(std::vector<Point> stops) {
    if (stops.empty()) return;
    std::vector<Length> distances{Length{}};
    Rect around = rect_at(stops.front(), {});
    for (std::size_t at = 1; at < stops.size(); ++at) {
        distances.push_back(distances.back() + length_of(stops[at] - stops[at - 1]));
        around = hull(around, rect_at(stops[at], {}));
    }
    stops_ = std::move(stops);
    distances_ = std::move(distances);
    corners_ = std::vector<Point>{around.position(), {around.right(), around.bottom()}};
}

Rect Path::area_covered_by(const Rect& box) const {
    Rect area = box;
    for (const Point corner : corners_) area = hull(area, rect_at(corner, box.size()));
    return area;
}

Shuttle::Shuttle(Point home, const Travel& travel, Length lead)
    : home_(home),
      path_(travel.path),
      stride_(in_one_tick(travel.speed)),
      pause_(stride_ * travel.wait_ticks),
      lead_(lead + stride_ * travel.head_start_ticks),
      repeats_(travel.repeats) {
    if (path_.empty()) return;
    first_leg_ = length_of(path_.stops().front() - home);
    one_way_ = first_leg_ + path_.distances().back();
    if (one_way_ > Length{}) round_trip_ = (one_way_ + pause_) * 2;
}

std::int64_t Shuttle::period_ticks() const {
    return moves() && stride_ > Length{} ? (round_trip_.units() + stride_.units() - 1) / stride_.units() : 0;
}

Length Shuttle::wrapped(Length phase) const {
    if (!moves()) return {};
    const Length rest = Length::from_units(phase.units() % round_trip_.units());
    return rest < Length{} ? rest + round_trip_ : rest;
}

Length Shuttle::phase_at(Ticks time) const {
    if (!moves()) return {};
    if (!repeats_) return std::min(lead_ + stride_ * std::min<std::int64_t>(time, period_ticks()), one_way_);
    const std::int64_t period = round_trip_.units();
    return wrapped(Length::from_units(multiply_divide(time, stride_.units() % period, period).remainder) + lead_);
}

Point Shuttle::position_in(Length phase) const {
    const Length from_home = std::clamp(std::min(phase, round_trip_ - pause_ - phase), Length{}, one_way_);
    if (from_home == Length{}) return home_;
    const std::vector<Point>& stops = path_.stops();
    if (from_home <= first_leg_) return part_way(home_, stops.front(), from_home.units(), first_leg_.units());
    const std::vector<Length>& distances = path_.distances();
    const Length along = from_home - first_leg_;
    const auto to = static_cast<std::size_t>(std::ranges::lower_bound(distances, along) - distances.begin());
    return part_way(stops[to - 1], stops[to], (along - distances[to - 1]).units(),
                    (distances[to] - distances[to - 1]).units());
}

Length Shuttle::until_turn(Length phase) const {
    const std::vector<Length>& distances = path_.distances();
    if (phase < one_way_) return *std::ranges::upper_bound(distances, phase - first_leg_) + first_leg_ - phase;
    const Length from_home = round_trip_ - pause_ - phase;
    if (from_home > one_way_) return from_home - one_way_;
    if (from_home <= Length{}) return round_trip_ - phase;
    if (from_home <= first_leg_) return from_home;
    return from_home - first_leg_ - *(std::ranges::lower_bound(distances, from_home - first_leg_) - 1);
}

}  // namespace foothold
