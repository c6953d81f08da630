#include "solver/search/expander.hpp"

#include "solver/state/moves.hpp"

namespace foothold::solver {
namespace {

/// A move may go on for this long without getting anywhere new. Without steering, a flight has no other way to land.
constexpr Ticks longest_barren_move = 2 * ticks_per_second;
constexpr Ticks longest_flight = 60 * ticks_per_second;
/// Positions beside a moving part are rounded coarsely at every resolution, so it takes this long to get to the next.
constexpr Ticks ticks_between_meetings = 4;

bool can_jump(const Player& player) { return player.grounded || player.coyote_ticks > 1; }

}  // namespace

bool Expander::note(NodeIndex index) {
    const Node& node = (*graph_)[index];
    graph_->restore(node);
    const std::uint64_t context = context_of(node);
    return novelty_.note(node, keys().of(node) ^ context, context) != Novelty::News::none;
}

void Expander::forget(NodeIndex index) {
    const Node& node = (*graph_)[index];
    graph_->restore(node);
    novelty_.forget(keys().of(node) ^ context_of(node));
}

std::optional<NodeIndex> Expander::take_goal() {
    if (goals_.empty()) return std::nullopt;
    const NodeIndex goal = goals_.front();
    goals_.pop_front();
    return goal;
}

// The game itself is asked what a press of Jump does.
bool Expander::does_jump_matter(const Node& node) {
    const bool is_held = node.keys.has(Key::jump);
    if (node.stands()) return !is_held;
    const bool is_rising = node.player.velocity.y < graph_->tuning().apex_speed;
    if (node.near->stompable || node.player.swimming || (is_rising && (is_held || keys().resolution.is_thorough)))
        return true;
    if (is_held) return false;
    graph_->play({Key::jump});
    return std::ranges::count(graph_->events(), EventType::jump, &Event::type) > 0;
}

void Expander::expand(NodeIndex index) {
    graph_->problem().check_memory(graph_->bytes());
    const Node& from = (*graph_)[index];
    graph_->restore(from);
    list_moves(*graph_, from, moves_);
    const bool steers = keys().resolution.flying != Flying::unsteered;
    const std::uint64_t context = context_of(from);
    const bool takes_off = keys().resolution.flying != Flying::steered &&
                           (from.has_footing() || can_jump(from.player)) && novelty_.claim(Key::jump, from, context);
    const bool dashes = steers && moves_.back().has(Key::dash) && novelty_.claim(Key::dash, from, context);
    const bool jumps = (steers || takes_off) && does_jump_matter(from);

    for (const Keys keys : moves_) {
        // On the ground, Jump and Dash must be let go of before they are of use again.
        const bool flies_on = keys == from.keys && (!from.stands() || from.player.dashing());
        if (!flies_on && ((keys.has(Key::jump) && !jumps) || (keys.has(Key::dash) && (!dashes || keys == from.keys))))
            continue;
        const int heading = from.player.velocity.x.sign();
        const bool is_jump = keys.has(Key::jump) && !from.keys.has(Key::jump);
        const bool is_at_full_tilt = heading == 0 || keys.horizontal() == heading;
        if (steers || !is_jump || is_at_full_tilt) hold(index, keys, takes_off && is_jump && is_at_full_tilt);
    }
}

void Expander::hold(NodeIndex from, Keys held, bool flies_out) {
    const Resolution& resolution = keys().resolution;
    Node before = (*graph_)[from];
    graph_->restore(before);
    std::uint64_t key = keys().of(before) ^ context_of(before);
    const Ticks began = before.tick;
    const bool is_new_run = held != before.keys || before.parent == no_node;
    Ticks least = is_new_run ? std::max(resolution.hold, graph_->problem().options.min_hold) : 0;

    std::optional<std::uint64_t> waited_at;
    for (Ticks waits_until = 0;; least = 0) {
        const Ticks stride = (before.player.grounded ? resolution.ground : resolution.air).ticks;
        bool at_brink = before.at_brink;
        advance((*graph_)[from], held, std::max(stride, least), at_brink);
        Node node = graph_->take(from);
        node.at_brink = at_brink;
        const std::uint64_t key_before = key;
        const std::optional<NodeIndex> arrived = arrive(node, key);
        if (!arrived) return;
        const NodeIndex added = *arrived;
        if (added != no_node) from = added;

        // One move waits only once in a place. If the time is part of the context, it would otherwise never end.
        if (node.tick >= waits_until && held == Keys{} && node.stands() && node.player.velocity == Velocity{} &&
            std::exchange(waited_at, node.place) != node.place)
            waits_until = node.tick + novelty_.claim_wait(node, context_of(node));
        const Ticks barren = node.tick - (*graph_)[from].tick;
        flies_out = !node.stands() && !node.player.swimming && !node.player.wall_sliding &&
                    (flies_out || (added != no_node && node.launched)) && resolution.flying == Flying::both;
        // Slow progress, such as a climb, would otherwise be merged with where it began.
        const bool creeps = added == no_node && key == key_before && node.player != before.player;
        const bool goes_on = ((flies_out || creeps) && barren < longest_barren_move) ||
                             (resolution.flying == Flying::unsteered && !node.has_footing()) ||
                             (added == no_node && (*graph_)[from].has_new_timing && barren < ticks_between_meetings);
        if (node.tick < waits_until) {
            ticks_waited_ += static_cast<std::size_t>(stride);
        } else if (!goes_on || node.tick - began > longest_flight) {
            return;
        }
        before = node;
    }
}

void Expander::advance(const Node& last, Keys held, Ticks ticks, bool& at_brink) {
    const State& state = graph_->state();
    const bool was_at_brink = std::exchange(at_brink, false);
    // Keys do nothing in a dash, but for a jump that keeps its speed.
    const bool boosts = graph_->tuning().dash_jump_boost > Ratio{};
    const auto is_helpless = [&] { return state.player.dashing() && (!boosts || !can_jump(state.player)); };
    for (Ticks tick = 0; tick < ticks || (is_helpless() && tick < longest_barren_move); ++tick) {
        const bool could_jump = can_jump(state.player);
        const Ticks since_last = state.tick - last.tick;
        if (graph_->play(held) != MoveResult::alive) return;

        const bool missed_the_jump = could_jump && !can_jump(state.player) && state.player.velocity.y > Speed{};
        if (missed_the_jump && !was_at_brink &&
            since_last >= (held == last.keys ? 1 : graph_->problem().options.min_hold)) {
            graph_->restore(last);
            graph_->play(held, since_last);
            at_brink = true;
            return;
        }
    }
}

std::optional<NodeIndex> Expander::arrive(Node& node, std::uint64_t& key) {
    Novelty::News news = Novelty::News::none;
    if (node.result == MoveResult::alive &&
        (keys().resolution.flying != Flying::unsteered || node.has_footing() || node.at_brink)) {
        const std::uint64_t context = context_of(node);
        key = keys().of(node) ^ context;
        news = novelty_.note(node, key, context);
        node.has_new_timing = news == Novelty::News::timing;
    }
    // Flights that are not steered add no nodes, but belong to the area that was reached.
    if (keys().resolution.flying == Flying::unsteered) graph_->problem().coverage.visit(node.player.position);
    const NodeIndex index = news == Novelty::News::none ? no_node : graph_->add(node);
    if (index != no_node) on_added_(index);
    if (hooks_.is_goal({*graph_, node, index})) goals_.push_back(index != no_node ? index : graph_->add(node));
    return node.result == MoveResult::alive ? std::optional(index) : std::nullopt;
}

}  // namespace foothold::solver
