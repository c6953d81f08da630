#include "camera/camera.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace foothold {
namespace {

constexpr Spot usual_view{480, 270};

// Shares of the view's size.
constexpr double look_ahead = 0.16;
constexpr double look_down = 0.22;
constexpr double gaze_distance = 0.34;
constexpr double jump_allowance = 0.16;
constexpr double furthest_from_centre = 0.4;
constexpr double furthest_while_held = 0.45;
constexpr double headroom_above_level = 0.25;

// Shares of the remaining distance that are covered in a tick.
constexpr double lead_easing = 0.03;
constexpr double follow_easing = 0.12;

constexpr Ticks slide_length = 24;

/// The centre nearest to `centre` that shows nothing beside or below the bounds, or above `top`. A level that is
/// smaller than the view is centred sideways, and stands on the bottom of the view, with sky above it.
Spot within_bounds(Spot centre, Spot view, const Rect& bounds, double top) {
    const Spot low{bounds.x.to_double() + view.x / 2, top + view.y / 2};
    const Spot high{bounds.right().to_double() - view.x / 2, bounds.bottom().to_double() - view.y / 2};
    return {low.x < high.x ? std::clamp(centre.x, low.x, high.x) : std::midpoint(low.x, high.x),
            std::min(std::max(centre.y, low.y), high.y)};
}

double near(double value, double to, double reach) { return std::clamp(value, to - reach, to + reach); }

/// The top of the player, but no higher than that of their `room` if another room lies over it.
Length head_of(const Level& level, const Rect& player, const Rect& room) {
    const bool is_under_a_room = room_at(level, {player.centre().x, player.y}) != nullptr;
    return is_under_a_room ? std::max(player.y, room.y) : player.y;
}

}  // namespace

double zoom_for(const Level& level, int width, int height) {
    const double scale = art_scale(level);
    const auto fitting = [&](Size size) {
        return std::min(width / size.width.to_double(), height / size.height.to_double());
    };
    if (level.view) {
        // All that the author asked for is shown. A little more is worth it for crisp pixels.
        const double exact = fitting(*level.view);
        const double whole = std::floor(exact * scale + 1e-9) / scale;
        return whole > exact * 0.8 ? whole : exact;
    }
    const double usual = std::max(1.0, std::round(std::min(width / usual_view.x, height / usual_view.y)));
    // A level that is all in view anyway is shown larger, up to twice.
    return std::clamp(std::floor(fitting(level.bounds.size()) * scale), usual, usual * 2) / scale;
}

Rect Camera::room_for(const Level& level, const Rect& player) const {
    const Point centre = player.centre();
    if (const Room* room = room_at(level, centre)) return room->box;
    // A jump above a room, or the start of a fall out of it, is no reason to show the whole level.
    const bool stays = placed_ && !level.rooms.empty() && centre.x >= players_room_.x &&
                       centre.x < players_room_.right() && player.y < players_room_.bottom() + player.height;
    return stays ? players_room_ : level.bounds;
}

bool Camera::choose_frame(const Level& level, const Rect& player, Spot view) {
    players_room_ = room_for(level, player);
    // The air above an open top is a place of its own, since the view rises into it.
    const bool is_above = head_of(level, player, players_room_) < players_room_.y;
    const Rect air = moved(players_room_, {{}, -Length::rounded(view.y)});
    if (!placed_) detector_ = {};
    detector_.update(is_above ? hull(players_room_, air) : players_room_, player.centre(), view);

    const auto& bobbing = detector_.bobbing();
    const Rect frame = bobbing ? bobbing->places : players_room_;
    const bool changes = std::exchange(frame_, frame) != frame;
    const bool was_held = held_.has_value();
    if (!bobbing) {
        shown_room_ = players_room_;
        held_.reset();
    } else {
        const Spot hero = to_spot(player.centre());
        const Spot held = held_.value_or(to_spot(bobbing->swing.centre()));
        held_ = {near(held.x, hero.x, view.x * furthest_while_held),
                 near(held.y, hero.y, view.y * furthest_while_held)};
    }
    return placed_ && ((changes && !level.rooms.empty()) || was_held != held_.has_value());
}

double Camera::shading() const { return held_ ? 0 : 1 - static_cast<double>(slide_ticks_) / slide_length; }

Spot Camera::slide_at(double blend) const {
    const double left = std::max(slide_ticks_ - blend, 0.0) / slide_length;
    return {slide_.x * left * left, slide_.y * left * left};
}

void Camera::follow(const Level& level, const Player& player, int width, int height, int gaze) {
    const double zoom = zoom_for(level, width, height);
    const Spot view{width / zoom, height / zoom};
    const Spot hero = to_spot(rect_at(player.position, level.tuning.size()).centre());
    const auto share_of = [](Speed speed, Speed most) {
        return most > Speed{} ? std::clamp(speed.to_double() / most.to_double(), -1.0, 1.0) : 0.0;
    };

    const Rect box = rect_at(player.position, level.tuning.size());
    const Spot shown{centre_.x + slide_at(1).x, centre_.y + slide_at(1).y};
    const bool slides = choose_frame(level, box, view);
    slide_ticks_ = slides ? slide_length : placed_ ? std::max(slide_ticks_ - 1, 0) : 0;

    const bool has_foothold = player.grounded || player.climbing || player.wall_sliding || player.wall_jump_ticks > 0;
    if (!placed_ || has_foothold) ground_line_ = hero.y;
    ground_line_ = std::clamp(ground_line_, hero.y, hero.y + view.y * jump_allowance);
    const bool plunging = hero.y >= ground_line_ && player.velocity.y > Speed{};
    const Spot wanted_lead{share_of(player.velocity.x, level.tuning.run_speed) * view.x * look_ahead,
                           plunging ? share_of(player.velocity.y, level.tuning.max_fall_speed) * view.y * look_down
                                    : gaze * view.y * gaze_distance};
    // Standing still keeps the lead, so the view does not swing back at every stop.
    if (player.velocity.x != Speed{}) lead_.x = std::lerp(lead_.x, wanted_lead.x, lead_easing);
    lead_.y = std::lerp(lead_.y, wanted_lead.y, lead_easing * 2);
    if (!placed_) lead_ = {};

    Spot wanted{hero.x + lead_.x, ground_line_ - view.y * 0.05 + lead_.y};
    Spot reach{view.x * furthest_from_centre, view.y * furthest_from_centre};
    const auto hold = [&](double Spot::* axis) {
        wanted.*axis = held_.value().*axis;
        reach.*axis = view.*axis * furthest_while_held;
    };
    if (held_ && detector_.bobbing()->sideways) hold(&Spot::x);
    if (held_ && detector_.bobbing()->upright) hold(&Spot::y);

    const double level_top = frame_.y.to_double();
    const double head = head_of(level, box, frame_).to_double();
    const Spot target =
        within_bounds(wanted, view, frame_, head < level_top ? head - view.y * headroom_above_level : level_top);
    last_centre_ = placed_ && !slides ? centre_ : target;
    if (slides) slide_ = {shown.x - target.x, shown.y - target.y};
    const Spot eased{std::lerp(last_centre_.x, target.x, follow_easing),
                     std::lerp(last_centre_.y, target.y, follow_easing)};
    // However fast the player is, they stay in view.
    centre_ = {near(eased.x, hero.x, reach.x), near(eased.y, hero.y, reach.y)};
    top_ = std::min({level_top, head, std::min(last_centre_.y, eased.y) - view.y / 2});
    centre_ = within_bounds(centre_, view, frame_, top_);
    last_player_ = placed_ ? player_ : player.position;
    player_ = player.position;
    placed_ = true;
}

Spot Camera::origin(const Level& level, double blend, int width, int height) const {
    const double zoom = zoom_for(level, width, height);
    const Spot view{width / zoom, height / zoom};
    const Spot blended{std::lerp(last_centre_.x, centre_.x, blend), std::lerp(last_centre_.y, centre_.y, blend)};
    const Spot kept = within_bounds(blended, view, frame_, top_);
    const Spot centre{kept.x + slide_at(blend).x, kept.y + slide_at(blend).y};
    const Spot feet = feet_of(rect_at(blend_between(last_player_, player_, blend), level.tuning.size()));
    const Spot stride = to_spot(player_ - last_player_);
    // Rounded to pixels each by itself, a player and a camera that keep pace would tremble against each other.
    const auto edge = [&](double Spot::* axis) {
        const double exact = centre.*axis - view.*axis / 2;
        const bool keeps_pace =
            std::abs(centre_.*axis - last_centre_.*axis - stride.*axis) < std::abs(stride.*axis) / 2;
        if (!keeps_pace || centre.*axis != blended.*axis) return exact;
        return (std::floor(feet.*axis * zoom + 0.5) - std::round((feet.*axis - exact) * zoom)) / zoom;
    };
    return {edge(&Spot::x), edge(&Spot::y)};
}

Rect Camera::view(const Level& level, int width, int height) const {
    const double zoom = zoom_for(level, width, height);
    const Spot corner = origin(level, 1, width, height);
    return {Length::rounded(corner.x), Length::rounded(corner.y), Length::rounded(width / zoom),
            Length::rounded(height / zoom)};
}

}  // namespace foothold
