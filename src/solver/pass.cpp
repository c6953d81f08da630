#include "solver/pass.hpp"

#include "solver/moves.hpp"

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
    for (const Neighbourhood::Traveller& traveller : near.travellers) longest = std::max(longest, traveller.period);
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

Pass::Pass(const Problem& problem, Guide& guide, const Strategy& strategy)
    : problem_(problem),
      guide_(&guide),
      strategy_(strategy),
      likeness_(problem.world, problem.atlas.wiring(), strategy.grain),
      neighbourhoods_(problem.world),
      snapshots_(problem.start, problem.atlas, problem.options.all_coins),
      workspace_(problem.world),
      frontier_(strategy.fatigue),
      coins_wanted_(problem.options.all_coins ? static_cast<int>(coin_count(problem.world.level())) : 0) {
    const Snapshot start = snapshots_.take();
    const Stage stage = guide.advance(0, problem.start, snapshots_.settings(start));
    add({.snapshot = start, .stage = stage}, neighbourhoods_.around(start.player.position));
}

Pass::Result Pass::run(const std::vector<KeyRun>& lead) {
    for (const KeyRun& move : lead) {
        const auto last = static_cast<NodeIndex>(nodes_.size() - 1);
        snapshots_.restore(nodes_[last].snapshot);
        hold(move.keys, move.ticks);
        add(child_of(last), neighbourhoods_.around(snapshots_.state().player.position));
    }
    lead_estimate_ = best_estimate_;

    // The rest is for the atlas, and for what the allocator wastes.
    const std::size_t most_bytes = problem_.options.memory_bytes / 8 * 5;
    while (!found_) {
        if (advanced_ && strategy_.hands_back) return Result::advanced;
        if (fruitless_ > strategy_.patience) return Result::stuck;
        if (bytes() > most_bytes) return Result::full;
        const std::optional<NodeIndex> next = frontier_.pop();
        if (!next) return Result::exhausted;
        expand(*next);
    }
    return Result::found;
}

void Pass::expand(NodeIndex index) {
    const Snapshot& from = nodes_[index].snapshot;
    const Neighbourhood& near = neighbourhoods_.around(from.player.position);
    snapshots_.restore(from);
    const std::uint64_t likeness = likeness_.of(snapshots_.state(), near);
    // Carrying on comes first, so that it wins over any change of keys that ends up alike.
    try_keys(index, from.keys, likeness);
    list_moves(problem_.world.tuning(), from.player, from.keys, near, moves_);
    for (const Keys keys : moves_) try_keys(index, keys, likeness);

    // The estimates do not know where a moving block is just now, so they would never lead down onto one.
    const bool flying = !from.player.grounded && !from.player.climbing && index != 0;
    if (!found_ && flying && std::ranges::any_of(near.travellers, &Neighbourhood::Traveller::is_block)) {
        try_landing(index);
    }
}

void Pass::try_keys(NodeIndex from, Keys keys, std::uint64_t likeness) {
    if (!found_ && try_move(from, keys, likeness) && keys == Keys{}) wait_on(likeness);
}

// A wait, or a ride, looks ever worse until it is nearly over. So it is seen through at once, once in each district.
void Pass::wait_on(std::uint64_t likeness) {
    const State& state = snapshots_.state();
    const Ticks began = state.tick;
    const std::size_t fruitless_before = fruitless_;
    while (!found_ && (state.player.grounded || state.player.climbing)) {
        const Neighbourhood& near = neighbourhoods_.around(state.player.position);
        if (state.tick - began >= longest_wait(near)) break;
        const std::uint64_t district =
            Hash().add(place_of(nodes_.back()), likeness_.period_of(state.machinery, near)).value();
        if (!waited_.insert(district) && state.tick == began) break;
        if (!try_move(static_cast<NodeIndex>(nodes_.size() - 1), {}, likeness)) break;
    }
    // Or a few waits for something slow would use up all the patience.
    fruitless_ = std::min(fruitless_, fruitless_before + ticks_per_second);
}

std::uint64_t Pass::place_of(const Node& node) const {
    return Hash().add(likeness_.place_of(node.snapshot.player), snapshots_.settings(node.snapshot), node.stage).value();
}

bool Pass::hold(Keys keys, Ticks ticks) {
    State& state = snapshots_.state();
    for (Ticks tick = 0; tick < ticks && !state.finished; ++tick) {
        problem_.watch.spend(1 + state.machinery.parts.size() / 64 + workspace_.surroundings.entities().size() / 4);
        ++fruitless_;
        const std::span<const Event> events = step(problem_.world, state, keys, workspace_);
        if (!events.empty()) problem_.coverage.witness(events);
        const auto is_dead_end = [&](const Event& event) {
            return event.type == EventType::goal && !problem_.atlas.is_finish(event.index);
        };
        if (!state.player.alive() || std::ranges::any_of(events, is_dead_end)) return false;
    }
    return !state.finished || state.collected_coins.count() >= coins_wanted_;
}

bool Pass::try_move(NodeIndex parent, Keys keys, std::uint64_t& likeness) {
    const Snapshot& from = nodes_[parent].snapshot;
    const State& state = snapshots_.state();
    snapshots_.restore(from);
    const Ticks began = state.tick;
    const std::uint64_t parent_likeness = likeness;
    const Neighbourhood* near = nullptr;
    Ticks ticks = parent != 0 && keys == from.keys ? strategy_.grain.stride : strategy_.grain.hold;
    // Slow progress, such as a climb, would otherwise be merged with where it began.
    for (bool again = true; again; ticks = strategy_.grain.stride) {
        const Player before = state.player;
        if (!hold(keys, ticks)) return false;
        near = &neighbourhoods_.around(state.player.position);
        likeness = likeness_.of(state, *near);
        const bool changing = state.player != before || state.machinery.busy || !near->travellers.empty();
        again = likeness == parent_likeness && changing && !state.finished && state.tick - began < longest_move;
    }
    return offer(parent, *near, likeness);
}

void Pass::try_landing(NodeIndex parent) {
    const Snapshot& from = nodes_[parent].snapshot;
    const State& state = snapshots_.state();
    snapshots_.restore(from);
    for (Ticks flown = 0; !state.player.grounded && !state.finished; flown += strategy_.grain.stride) {
        if (flown >= longest_move || !hold(from.keys, strategy_.grain.stride)) return;
    }
    const Neighbourhood& near = neighbourhoods_.around(state.player.position);
    offer(parent, near, likeness_.of(state, near));
}

bool Pass::offer(NodeIndex parent, const Neighbourhood& near, std::uint64_t likeness) {
    const State& state = snapshots_.state();
    const Node node = child_of(parent);
    const Snapshot& now = node.snapshot;
    const bool is_new =
        seen_.insert(Hash().add(likeness, snapshots_.settings(now), node.stage, now.coins, now.triggers).value());
    if (is_new || state.finished) add(node, near);
    return is_new;
}

Pass::Node Pass::child_of(NodeIndex parent) {
    const Node& from = nodes_[parent];
    const Snapshot now = snapshots_.take();
    const bool is_free = strategy_.waits_freely && now.keys == Keys{} && now.player.grounded;
    const Ticks time = is_free ? 0 : now.ticks - from.snapshot.ticks;
    return {now, parent, from.cost + time + cost_of_change(from.snapshot.keys, now.keys),
            guide_->advance(from.stage, snapshots_.state(), snapshots_.settings(now))};
}

void Pass::add(const Node& node, const Neighbourhood& near) {
    const State& state = snapshots_.state();
    const SettingsId settings = snapshots_.settings(node.snapshot);
    const int coins = coins_wanted_ > 0 ? state.collected_coins.count() : 0;
    const double estimate =
        guide_->estimate(node.stage, state.player.position, settings) + coin_reward * (coins_wanted_ - coins);

    const auto index = static_cast<NodeIndex>(nodes_.size());
    nodes_.push_back(node);
    const std::uint64_t place = place_of(node);
    frontier_.push(index, node.cost + strategy_.greed * estimate, place, likeness_.period_of(state.machinery, near));
    problem_.coverage.visit(state.player.position);

    SolveProgress& progress = problem_.watch.progress();
    ++progress.states;
    if (index == 0) first_estimate_ = milestone_ = estimate;
    found_ = state.finished;
    if (index != 0 && !found_ && estimate >= best_estimate_) return;
    best_ = index;
    advanced_ = advanced_ || (state.player.grounded && estimate < lead_estimate_ - least_advance);
    best_estimate_ = estimate;
    progress.share = std::clamp(1 - estimate / std::max(first_estimate_, 1.0), progress.share, 1.0);
    if (estimate < milestone_ - least_progress) {
        milestone_ = estimate;
        fruitless_ = 0;
    }
}

Pass::Best Pass::best() const {
    std::vector<KeyRun> moves;
    for (NodeIndex at = best_; at != 0; at = nodes_[at].parent) {
        const Snapshot& snapshot = nodes_[at].snapshot;
        moves.push_back({snapshot.ticks - nodes_[nodes_[at].parent].snapshot.ticks, snapshot.keys});
    }
    // The goal may cut the last move short.
    if (found_) moves.front().ticks = std::max(moves.front().ticks, strategy_.grain.hold);
    std::ranges::reverse(moves);
    return {moves, nodes_[best_].stage, nodes_[best_].snapshot.player.position, best_estimate_};
}

std::size_t Pass::bytes() const {
    return nodes_.size() * sizeof(Node) + seen_.bytes() + waited_.bytes() + frontier_.bytes() + snapshots_.bytes() +
           neighbourhoods_.bytes() + problem_.coverage.bytes();
}

}  // namespace foothold::solver
