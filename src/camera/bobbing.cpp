#include "camera/bobbing.hpp"

namespace foothold {
namespace {

constexpr Ticks longest_swing = 6 * ticks_per_second;
/// A person who jumps again and again keeps no steady beat.
constexpr Ticks least_patience = 3 * ticks_per_second;

// Shares of the view's size.
constexpr double widest_swing = 0.9;
constexpr double straying = 0.25;

}  // namespace

void BobbingDetector::update(const Rect& place, Point middle, Spot view) {
    ++tick_;
    const Rect here = rect_at(middle, {});
    if (place_ && *place_ != place) {
        const auto spans = [](const Rect& box, Point point) { return point.x >= box.x && point.x < box.right(); };
        const Crossing crossing{.from = *place_,
                                .to = place,
                                .sideways = !spans(*place_, middle) || !spans(place, middle_),
                                .tick = tick_,
                                .way = here};
        std::erase_if(crossings_, [&](const Crossing& old) { return tick_ - old.tick > longest_swing; });
        bobbing_ = swing_ended_by(crossing, view);
        crossings_.push_back(crossing);
    } else if (!crossings_.empty()) {
        crossings_.back().way = hull(crossings_.back().way, here);
        if (bobbing_ && has_ended(*bobbing_, middle, view)) bobbing_.reset();
    }
    place_ = place;
    middle_ = middle;
}

std::optional<BobbingDetector::Bobbing> BobbingDetector::swing_ended_by(const Crossing& next, Spot view) const {
    Bobbing found{.places = next.to, .swing = next.way};
    for (std::size_t at = crossings_.size(); at-- > 0;) {
        const Crossing& crossing = crossings_[at];
        found.places = hull(found.places, crossing.to);
        found.swing = hull(found.swing, crossing.way);
        (crossing.sideways ? found.sideways : found.upright) = true;
        if (crossing.from != next.from || crossing.to != next.to) continue;
        found.period = next.tick - crossing.tick;
        const bool fits = (!found.sideways || found.swing.width.to_double() <= view.x * widest_swing) &&
                          (!found.upright || found.swing.height.to_double() <= view.y * widest_swing);
        return fits ? std::optional(found) : std::nullopt;
    }
    return std::nullopt;
}

bool BobbingDetector::has_ended(const Bobbing& bobbing, Point middle, Spot view) const {
    const Rect reach = padded(bobbing.swing, Length::rounded(std::min(view.x, view.y) * straying));
    return tick_ - crossings_.back().tick > std::max(bobbing.period, least_patience) ||
           (bobbing.sideways && (middle.x < reach.x || middle.x > reach.right())) ||
           (bobbing.upright && (middle.y < reach.y || middle.y > reach.bottom()));
}

}  // namespace foothold
