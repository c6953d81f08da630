#include "solver/search/astar.hpp"

namespace foothold::solver {
namespace {

/// In ticks. It makes routes calm: few changes, and no jump or dash without a use.
int cost_of_change(Keys from, Keys to) {
    if (from == to) return 0;
    const auto pressed = [&](Key key) { return to.has(key) && !from.has(key); };
    return 4 + (pressed(Key::jump) ? 2 : 0) + (pressed(Key::dash) ? 8 : 0);
}

/// Long enough for everything nearby to come round once.
Ticks longest_wait(const Neighbourhood& near) {
    std::int64_t longest = 0;
    for (const MovingPart& traveller : near.travellers) longest = std::max(longest, traveller.period);
    return static_cast<Ticks>(std::min(longest, std::int64_t{60} * ticks_per_second));
}

/// How long a move may go on for want of getting anywhere new.
constexpr Ticks longest_move = ticks_per_second;
/// Estimates must fall by this many ticks to count as getting closer.
constexpr double least_progress = 4;
/// And by this many to count as past an obstacle.
constexpr double least_advance = 30;
/// What a coin that is taken ahead of its turn is worth, in ticks.
constexpr double coin_reward = 10;

}  // namespace

WeightedAStar::WeightedAStar(Problem& problem, Heuristic& heuristic, const Strategy& strategy)
    : problem_(&problem),
      heuristic_(&heuristic),
      strategy_(strategy),
      likeness_(problem.world, problem.wiring, strategy.grain),
      graph_(problem),
      timing_(graph_),
      frontier_(strategy.fatigue) {
    rank(0, {.stage = heuristic.advance(0, problem.start, graph_.facts(graph_[0]))}, surroundings());
}

WeightedAStar::Result WeightedAStar::run(const Moves& lead) {
    for (const KeyRun& move : lead) {
        hold(move.keys, move.ticks);
        const Node node = graph_.take(graph_.size() - 1);
        // A long wait in the lead must not send the search back to before it.
        Standing standing = standing_of(node, true);
        // The lead has had its margin, or has been let off.
        if (standing.unproven != no_node && timing_.may_settle(node, standing.unproven)) {
            standing.unproven =
                node.stands() || !has_press(graph_[node.parent].keys, node.keys) ? no_node : node.parent;
        }
        found_ = graph_.state().finished;
        rank(graph_.add(node), standing, surroundings());
    }
    lead_estimate_ = best_estimate_;

    while (!found_) {
        if (advanced_ && strategy_.hands_back) return Result::advanced;
        if (fruitless_ > strategy_.patience) return Result::stuck;
        if (!problem_->has_room_for(bytes() + problem_->options.memory_bytes / 8)) return Result::spent;
        const std::optional<NodeIndex> next = frontier_.pop();
        if (!next) return Result::spent;
        expand(*next);
    }
    return Result::found;
}

const Neighbourhood& WeightedAStar::surroundings() const {
    return problem_->neighbourhoods.around(graph_.state().player.position);
}

bool WeightedAStar::falls_freely(const Player& player, const Neighbourhood& near) const {
    return !player.grounded && !player.climbing && !player.swimming && !near.stompable &&
           player.velocity.y > problem_->world.tuning().apex_speed;
}

void WeightedAStar::expand(NodeIndex index) {
    const Node& from = graph_[index];
    graph_.restore(from);
    const Neighbourhood& near = surroundings();
    const std::uint64_t likeness = likeness_.of(graph_.state(), near);
    list_moves(problem_->world, graph_.state(), near, moves_);
    // Carrying on comes first, so that it wins over any change of keys that ends up alike.
    try_keys(index, from.keys, likeness);
    for (const Keys keys : moves_) {
        if (!keys.has(Key::jump) || !from.keys.has(Key::jump) || !falls_freely(from.player, near))
            try_keys(index, keys, likeness);
    }

    // The estimates do not know where a moving block is just now, so they would never lead down onto one.
    if (!found_ && !from.stands() && index != 0 && near.moving_block) try_landing(index);
}

void WeightedAStar::try_keys(NodeIndex from, Keys keys, std::uint64_t likeness) {
    if (!found_ && try_move(from, keys, likeness) && keys == Keys{}) wait_on(likeness);
}

// A wait, or a ride, looks ever worse until it is nearly over. So it is seen through at once, once in each district.
void WeightedAStar::wait_on(std::uint64_t likeness) {
    const State& state = graph_.state();
    const Ticks began = state.tick;
    const std::size_t fruitless_before = fruitless_;
    while (!found_ && (state.player.grounded || state.player.climbing)) {
        const Neighbourhood& near = surroundings();
        if (state.tick - began >= longest_wait(near)) break;
        const NodeIndex newest = graph_.size() - 1;
        const std::uint64_t district = Hash().add(place_of(newest), likeness_.period_of(state.machinery, near)).value();
        if (!waited_.insert(district).second && state.tick == began) break;
        if (!try_move(newest, {}, likeness)) break;
    }
    // Or a few waits for something slow would use up all the patience.
    fruitless_ = std::min(fruitless_, fruitless_before + ticks_per_second);
}

std::uint64_t WeightedAStar::place_of(NodeIndex index) const {
    const Node& node = graph_[index];
    return Hash().add(likeness_.place_of(node.player), graph_.facts(node), standings_[index].stage).value();
}

bool WeightedAStar::hold(Keys keys, Ticks ticks) {
    const Ticks began = graph_.state().tick;
    const MoveResult outcome = graph_.play(keys, ticks);
    fruitless_ += static_cast<std::size_t>(graph_.state().tick - began);
    return outcome == MoveResult::alive || outcome == MoveResult::finished;
}

bool WeightedAStar::try_move(NodeIndex parent, Keys keys, std::uint64_t& likeness) {
    const Node& from = graph_[parent];
    const State& state = graph_.state();
    graph_.restore(from);
    const Ticks began = state.tick;
    const std::uint64_t parent_likeness = likeness;
    const Neighbourhood* near = nullptr;
    Ticks ticks = parent != 0 && keys == from.keys ? strategy_.grain.stride : strategy_.grain.hold;
    // Slow progress, such as a climb, would otherwise be merged with where it began.
    for (bool again = true; again; ticks = strategy_.grain.stride) {
        const Player before = state.player;
        if (!hold(keys, ticks)) return false;
        near = &surroundings();
        likeness = likeness_.of(state, *near);
        const bool changing = state.player != before || state.machinery.busy || !near->travellers.empty();
        again = likeness == parent_likeness && changing && !state.finished && state.tick - began < longest_move;
    }
    const bool pressed_in_vain = keys.has(Key::jump) && !from.keys.has(Key::jump) &&
                                 state.player.jump_buffer_ticks == 0 && falls_freely(from.player, *near) &&
                                 state.player.velocity.y >= from.player.velocity.y;
    return (state.finished || !pressed_in_vain) && offer(parent, *near, likeness);
}

void WeightedAStar::try_landing(NodeIndex parent) {
    const Node& from = graph_[parent];
    const State& state = graph_.state();
    graph_.restore(from);
    for (Ticks flown = 0; !state.player.grounded && !state.finished; flown += strategy_.grain.stride) {
        if (flown >= longest_move || !hold(from.keys, strategy_.grain.stride)) return;
    }
    offer(parent, surroundings(), likeness_.of(state, surroundings()));
}

bool WeightedAStar::offer(NodeIndex parent, const Neighbourhood& near, std::uint64_t likeness) {
    const Node node = graph_.take(parent);
    Standing standing = standing_of(node, false);
    const bool finished = graph_.state().finished;
    const std::uint64_t key =
        Hash().add(likeness, graph_.facts(node), standing.stage, node.coins, node.triggers).value();
    if (!finished && seen_.contains(key)) return false;

    if (standing.unproven != no_node && (finished || timing_.may_settle(node, standing.unproven))) {
        const std::size_t work_before = problem_->budget.work();
        const bool forgiven = timing_.forgives(node, standing.unproven, strategy_.margin);
        fruitless_ += (problem_->budget.work() - work_before) / 4;
        if (!forgiven) return false;
        graph_.restore(node);
    }
    seen_.insert(key);
    found_ = finished;
    rank(graph_.add(node), standing, near);
    return true;
}

WeightedAStar::Standing WeightedAStar::standing_of(const Node& node, bool waits_freely) const {
    const Node& from = graph_[node.parent];
    const Standing& before = standings_[node.parent];
    const bool is_free = waits_freely && node.keys == Keys{} && node.player.grounded;
    const Ticks time = is_free ? 0 : node.ticks - from.ticks;
    const bool presses = strategy_.margin > 0 && has_press(from.keys, node.keys);
    return {before.cost + time + strategy_.calm * cost_of_change(from.keys, node.keys),
            heuristic_->advance(before.stage, graph_.state(), graph_.facts(node)),
            before.unproven == no_node && presses ? node.parent : before.unproven};
}

void WeightedAStar::rank(NodeIndex index, Standing standing, const Neighbourhood& near) {
    const State& state = graph_.state();
    const double estimate = heuristic_->estimate(standing.stage, state.player.position, graph_.facts(graph_[index])) +
                            coin_reward * graph_.coins_left();
    standings_.push_back(standing);
    frontier_.push(index, standing.cost + strategy_.greed * estimate, place_of(index),
                   likeness_.period_of(state.machinery, near));

    if (index == 0) milestone_ = estimate;
    // A flight has yet to show its margin, so the next pass must not start from the middle of one.
    const bool may_lead = strategy_.margin == 0 || graph_[index].has_footing() || graph_[index].launched;
    if (index != 0 && !found_ && (estimate >= best_estimate_ || !may_lead)) return;
    best_ = index;
    advanced_ = advanced_ || (graph_[index].stands() && estimate < lead_estimate_ - least_advance);
    best_estimate_ = estimate;
    if (estimate < milestone_ - least_progress) {
        milestone_ = estimate;
        fruitless_ = 0;
    }
}

WeightedAStar::Best WeightedAStar::best() const {
    return {graph_.moves_to(best_), standings_[best_].stage, graph_[best_].player.position, best_estimate_};
}

std::size_t WeightedAStar::bytes() const {
    return graph_.bytes() + standings_.size() * sizeof(Standing) + bytes_of(seen_) + bytes_of(waited_) +
           frontier_.bytes();
}

}  // namespace foothold::solver
