#include "solver/timing/trial.hpp"

#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// A trial may take this much longer than the leg.
constexpr Ticks longest_delay = 2 * ticks_per_second;

/// A player takes about this long to reach full speed.
constexpr Ticks speeding_up = 6;

using enum Adaptation::Jump;
using enum Adaptation::Press;
/// The plainest come first.
constexpr auto adaptations = std::to_array<Adaptation>({
    {},
    {.jump = held, .steers = true},
    {.shifted = false},
    {.press = at_its_place},
    {.jump = held},
    {.steers = true},
    {.jump = held, .steers = true, .press = at_its_place},
    {.shifted = false, .steers = true},
    {.shifted = false, .jump = held, .steers = true},
    {.shifted = false, .jump = held},
    {.jump = tapped, .steers = true},
    {.steers = true, .delay = -4},
    {.steers = true, .delay = 4},
    {.delay = -6},
    {.delay = 6},
    {.steers = true, .delay = -10},
    {.steers = true, .delay = 10},
    {.steers = true, .delay = -17},
    {.steers = true, .delay = 17},
});

Keys steered(Keys keys, int direction) {
    keys.set(Key::left, direction < 0);
    keys.set(Key::right, direction > 0);
    return keys;
}

/// Returns whether the clock may be set back to this. A journey cannot be at a time before it began.
bool had_begun_by(const Machinery& machinery, Ticks clock) {
    return clock >= 0 &&
           std::ranges::none_of(machinery.parts, [&](const PartState& part) { return part.timed_from > clock; });
}

}  // namespace

Trial::Trial(Graph& graph, const Estimator& estimate, Progress progress, const Trail& trail, Leg leg)
    : graph_(&graph),
      estimate_(&estimate),
      progress_(progress),
      trail_(&trail),
      leg_(leg),
      end_(&trail.at(leg.end)),
      end_carrier_(carrier_of(end_->node)),
      is_end_exposed_(is_exposed(graph.world(), end_->node)) {}

std::optional<Trial::Carrier> Trial::carrier_of(const Node& node) const {
    if (node.near->moving.empty() || !node.player.grounded) return std::nullopt;
    const World& world = graph_->world();
    const Rect feet = moved(world.player_box(node.player.position), {{}, touching_distance});
    const Machinery& machinery = graph_->restore(node).machinery;
    for (const MovingPart& part : node.near->moving) {
        const Rect box = world.box_of(part.ref, machinery);
        if (part.ref.list == Subject::live_block && overlaps(box, feet)) return Carrier{part.ref.index, box.position()};
    }
    return std::nullopt;
}

Point Trial::carried(const std::optional<Carrier>& carrier) const {
    if (!carrier) return {};
    return graph_->world().live_block_at(carrier->block, graph_->state().machinery).box.position() - carrier->position;
}

double Trial::estimate_of(const Node& node) {
    Progress progress = progress_;
    graph_->restore(node);
    return (*estimate_)(*graph_, node, progress);
}

Trial::Result Trial::run(Action action, Ticks error) {
    if (!end_estimate_) {
        const double before = estimate_of(trail_->node(leg_.begin));
        const double after = estimate_of(end_->node);
        // Where the route goes against the estimate, that is not to be believed.
        end_estimate_ = after < before ? after : 0;
    }
    if (action.kind == Action::Kind::change && error > 0) error = ticks_to_run(action.tick, error);
    is_shielded_ = action.kind == Action::Kind::landing;
    // Whoever errs does not know it in time, so it is the plainest try that decides whether the error kills.
    const Result plainest = run_adapted(action, error, adaptations.front());
    if (plainest == Result::works || action.kind == Action::Kind::landing) return plainest;
    if (favourite_ != 0 && run_adapted(action, error, adaptations.at(favourite_)) == Result::works)
        return Result::works;
    for (std::size_t at = 1; at < adaptations.size(); ++at) {
        if (at == favourite_ || run_adapted(action, error, adaptations.at(at)) != Result::works) continue;
        favourite_ = at;
        return Result::works;
    }
    return plainest;
}

// A route may stop, slow down or land at just the right place, and so have all the time that it likes for a jump. But
// to find that place is as hard as the jump. So a jump that is early by more than its run-up is taken from further
// back.
bool Trial::set_up_longer_run(Ticks jump, Ticks early) {
    const int heading = heading_of_run_up(*trail_, jump);
    if (heading == 0) return false;
    const auto is_grounded = [&](Ticks tick) { return tick >= trail_->first() && trail_->node(tick).player.grounded; };
    Ticks stood = jump;
    while (stood >= jump - graph_->tuning().coyote_ticks && !is_grounded(stood)) --stood;
    Ticks set_off = stood;
    while (is_grounded(set_off - 1) && trail_->at(set_off).keys.horizontal() == heading) --set_off;
    const Length back =
        in_one_tick(graph_->tuning().run_speed) * early - abs(trail_->position(jump).x - trail_->position(stood).x);
    if (!is_grounded(stood) || back <= Length{} || set_off == trail_->first() || jump - early > set_off + speeding_up ||
        trail_->position(set_off).x == problem().start.player.position.x)
        return false;

    const World& world = graph_->world();
    const Point place = trail_->position(stood) - Point{back * heading, {}};
    const auto is_deadly = [&](std::size_t at) { return world.level().triggers[at].traits().deadly; };
    graph_->restore(trail_->node(stood));
    State& state = graph_->tamper();
    // An enemy that has just been passed would not be there yet.
    state.player.shield_ticks = speeding_up;
    return try_placing_player(world, state, place) && state.player.grounded &&
           !world.trigger_index().any_overlapping(world.player_box(place), is_deadly);
}

// For the same reason, a jump that is late is as far on as it would be at full speed.
Ticks Trial::ticks_to_run(Ticks jump, Ticks late) {
    const int heading = heading_of_run_up(*trail_, jump);
    const Speed full_speed = graph_->tuning().run_speed;
    if (heading == 0 || trail_->node(jump).player.velocity.x * heading >= full_speed) return late;
    const Player& player = graph_->restore(trail_->node(jump)).player;
    Length lost;
    for (Ticks tick = 0; tick < speeding_up; ++tick) {
        graph_->play({heading < 0 ? Key::left : Key::right});
        lost += in_one_tick(std::max(full_speed - player.velocity.x * heading, Speed{}));
    }
    return late +
           static_cast<Ticks>(bucket(lost + in_one_tick(full_speed) / 2, std::max(in_one_tick(full_speed), one_unit)));
}

std::optional<Trial::Result> Trial::set_up(Action action, Ticks error) {
    const World& world = graph_->world();
    const Node& node = trail_->node(action.tick);
    if (action.kind == Action::Kind::change) {
        if (error < 0 && set_up_longer_run(action.tick, -error)) return std::nullopt;
        if (action.tick + error < trail_->first()) return Result::fails;
        graph_->restore(trail_->node(action.tick + std::min(error, 0)));
        return std::nullopt;
    }
    const std::optional<Carrier> carrier = action.kind == Action::Kind::arrival ? carrier_of(node) : std::nullopt;
    graph_->restore(node);
    State& state = graph_->tamper();
    if (action.kind == Action::Kind::arrival) {
        if (!had_begun_by(state.machinery, state.machinery.clock + error)) return Result::works;
        state.machinery.clock += error;
        state.player.position = state.player.position + carried(carrier);
        return std::nullopt;
    }
    const Point place =
        node.player.position + Point{in_one_tick(world.tuning().run_speed) * error * node.player.facing, {}};
    if (action.kind == Action::Kind::landing) {
        state.player.velocity = {};
        state.player.kept_speed = {};
    }
    // A wall stops whoever would go too far.
    if (!try_placing_player(world, state, place)) return Result::works;
    state.player.coyote_ticks = 0;
    return std::nullopt;
}

Keys Trial::next_keys(Hands& hands, const Adaptation& adaptation) {
    const Player& player = graph_->state().player;
    const auto [keys, pressed] = hands.next(player.position);
    for (const Key key : all_keys) {
        if (pressed.has(key)) graph_->tamper().last_keys.set(key, false);
    }
    const bool flies = !player.grounded && !player.climbing;
    if (!adaptation.steers || !flies || !hands.has_pressed_all() || pressed.has(Key::dash)) return keys;
    constexpr Ticks foresight = 3;
    // The speed that was kept from a vehicle brings fixed ground nearer, but not the vehicle.
    const Speed closing = player.velocity.x + (end_carrier_ ? Speed{} : player.kept_speed);
    return steered(keys, (offset_to_end().x - in_one_tick(closing) * foresight).sign());
}

// What comes to meet the player is no matter of when they arrive.
bool Trial::is_excused(Action action, Result result) const {
    if (result != Result::kills || action.kind != Action::Kind::arrival) return false;
    const std::optional<PartRef> killer = killer_of(graph_->world(), graph_->state());
    return killer && !crosses_the_way(graph_->world(), *killer);
}

Trial::Result Trial::run_adapted(Action action, Ticks error, const Adaptation& adaptation) {
    Hands hands(*trail_, leg_, action, error, adaptation);
    if (!hands.can_adapt()) return Result::fails;
    if (const std::optional<Result> result = set_up(action, error)) return *result;

    const Player& player = graph_->state().player;
    bool has_flown = action.kind == Action::Kind::landing;
    for (Ticks left = leg_.end - action.tick + std::abs(error) + longest_delay; left > 0; --left) {
        const Keys keys = action.kind == Action::Kind::landing ? Keys{} : next_keys(hands, adaptation);
        if (const std::optional<Result> result = play(keys))
            return is_excused(action, *result) ? Result::works : *result;
        if (!hands.has_pressed_all()) continue;
        if (is_at_end()) return stay_until_end();
        // To land short and jump again would be another leg.
        const bool stands = (player.grounded || player.climbing) && player.jump_buffer_ticks <= 1;
        if (stands && ((has_flown && player.grounded) || hands.is_done())) return walk_to_end();
        has_flown = has_flown || (!player.grounded && !player.climbing && player.jump_buffer_ticks <= 1);
    }
    return Result::fails;
}

Trial::Result Trial::walk_to_end() {
    const Player& player = graph_->state().player;
    const Size size = graph_->tuning().size();
    for (Ticks tick = 0; tick < longest_delay; ++tick) {
        if (is_past_end()) return Result::works;
        const Point offset = offset_to_end();
        const bool climbs = end_->node.player.climbing || player.climbing;
        const bool is_level = !climbs && abs(offset.y) <= size.height / 2;
        Keys keys = steered({}, is_level || abs(offset.x) > size.width / 4 ? offset.x.sign() : 0);
        keys.set(Key::up, climbs ? offset.y < Length{} : end_->keys.has(Key::up));
        keys.set(Key::down, climbs && offset.y > size.height / 4);
        const Point before = player.position;
        if (const std::optional<Result> result = play(keys)) return *result;
        if (is_at_end()) return stay_until_end();
        if (player.position == before && tick > 2) break;
    }
    return Result::fails;
}

std::optional<Trial::Result> Trial::play(Keys keys) {
    if (is_shielded_) graph_->tamper().player.shield_ticks = 2;
    switch (graph_->play(keys)) {
        case MoveResult::finished: return Result::works;
        case MoveResult::died: return Result::kills;
        case MoveResult::dead_end: return Result::fails;
        case MoveResult::alive: break;
    }
    return std::nullopt;
}

Point Trial::offset_to_end() const {
    // It is the door that must be got to, and not where that leads.
    const Ticks tick = leg_.end - (end_->launch == EventType::travel ? 1 : 0);
    return trail_->position(tick) + carried(end_carrier_) - graph_->state().player.position;
}

bool Trial::is_at_end() {
    if (end_->node.finishes()) return false;
    const Player& player = graph_->state().player;
    const Size size = graph_->tuning().size();
    const Point offset = offset_to_end();
    bool is_there = false;
    if (end_->launch && is_bounce(*end_->launch)) {
        is_there = (abs(offset.x) <= size.width * 4 || end_->launch == EventType::travel) &&
                   std::ranges::count(graph_->last_events(), *end_->launch, &Event::type) > 0;
    } else if (end_->node.stands()) {
        is_there = (player.grounded || player.climbing) && abs(offset.x) <= size.width / 2 &&
                   abs(offset.y) <= size.height / 2 &&
                   (is_end_exposed_ || end_carrier_ || !is_exposed(graph_->world(), end_->node.near->moving, player));
    } else {
        // A wall may be met lower, as long as the player still gains height.
        const Length drop =
            std::max(size.height, (trail_->position(leg_.begin).y - end_->node.player.position.y) * 2 / 3);
        is_there = abs(offset.x) <= size.width / 3 && offset.y >= -drop && offset.y <= size.height * 3;
    }
    // A key or a switch on the way must not be missed.
    const FactsId before = graph_->facts(trail_->node(leg_.begin));
    return is_there && (before == graph_->facts(end_->node) || graph_->facts(graph_->take(0)) != before);
}

bool Trial::is_past_end() {
    if (!graph_->state().player.grounded || end_->node.finishes()) return false;
    const Node node = graph_->take(0);
    return graph_->facts(node) == graph_->facts(end_->node) && !is_exposed(graph_->world(), node) &&
           estimate_of(node) < end_estimate_;
}

// A leg that ends where it began, such as a jump over a shot, is not done by being there.
Trial::Result Trial::stay_until_end() {
    const Point way = trail_->position(leg_.end) - trail_->position(leg_.begin);
    const bool stays = end_->node.stands() && abs(way.x) + abs(way.y) < graph_->tuning().width * 3;
    for (Ticks left = stays && !is_shielded_ ? leg_.end - graph_->state().tick : 0; left > 0; --left) {
        if (const std::optional<Result> result = play({})) return *result;
    }
    return Result::works;
}

}  // namespace foothold::solver
