#include "level/shuttle.hpp"

#include "geometry/wide_math.hpp"

namespace foothold {

Shuttle::Shuttle(Point home, const Travel& travel, Length lead)
    : stops_{{home, {}}},
      stride_(in_one_tick(travel.speed)),
      pause_(stride_ * travel.wait_ticks),
      lead_(lead + stride_ * travel.head_start_ticks) {
    for (const Point next : travel.path) {
        const Stop last = stops_.back();
        if (next != last.position) stops_.push_back({next, last.distance + length_of(next - last.position)});
    }
    if (stops_.size() > 1) round_trip_ = (stops_.back().distance + pause_) * 2;
}

Point Shuttle::position_at(Ticks time) const {
    if (!moves()) return stops_.front().position;

    const std::int64_t period = round_trip_.units();
    const std::int64_t elapsed = multiply_divide(time, stride_.units() % period, period).remainder;
    const Length phase = Length::from_units((elapsed + lead_.units()) % period);
    const Length one_way = stops_.back().distance;
    const Length way_back = one_way * 2 + pause_ - phase;
    const Length from_home = std::clamp(std::min(phase, way_back), Length{}, one_way);

    const auto to = std::ranges::lower_bound(stops_.begin() + 1, stops_.end(), from_home, {}, &Stop::distance);
    const auto from = to - 1;
    const Length leg = to->distance - from->distance;
    const Length covered = from_home - from->distance;
    const auto share = [&](Length whole) {
        // Most legs run along an axis, and need no division.
        if (whole == Length{} || abs(whole) == leg) return covered * whole.sign();
        return Length::from_units(multiply_divide(whole.units(), covered.units(), leg.units()).quotient);
    };
    const Point offset = to->position - from->position;
    return from->position + Point{share(offset.x), share(offset.y)};
}

std::int64_t Shuttle::period_ticks() const {
    return moves() && stride_ > Length{} ? (round_trip_.units() + stride_.units() - 1) / stride_.units() : 0;
}

Rect Shuttle::area(Size size) const {
    Rect area = rect_at(stops_.front().position, size);
    for (const Stop& stop : stops_) area = hull(area, rect_at(stop.position, size));
    return area;
}

}  // namespace foothold
