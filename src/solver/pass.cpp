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

/// How long a move may go on for want of getting anywhere new.
constexpr Ticks longest_move = ticks_per_second;
/// Estimates must fall by this many ticks to count as getting closer.
constexpr double least_progress = 4;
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
    add({snapshots_.take()}, neighbourhoods_.around(problem.start.player.position));
}

Pass::Result Pass::run() {
    // The rest is for the atlas, and for what the allocator wastes.
    const std::size_t most_bytes = problem_.options.memory_bytes / 8 * 5;
    while (!found_) {
        if (++fruitless_ > strategy_.patience) return Result::stuck;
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
    try_move(index, from.keys, index == 0 ? strategy_.grain.hold : strategy_.grain.stride, likeness);
    list_moves(problem_.world.tuning(), from.player, from.keys, near, moves_);
    for (const Keys keys : moves_) {
        if (!found_) try_move(index, keys, strategy_.grain.hold, likeness);
    }
}

bool Pass::hold(Keys keys, Ticks ticks) {
    State& state = snapshots_.state();
    for (Ticks tick = 0; tick < ticks && !state.finished; ++tick) {
        problem_.watch.spend(1 + state.machinery.parts.size() / 64);
        const std::span<const Event> events = step(problem_.world, state, keys, workspace_);
        if (!events.empty()) problem_.coverage.witness(events);
        if (!state.player.alive()) return false;
    }
    return !state.finished || state.collected_coins.count() >= coins_wanted_;
}

void Pass::try_move(NodeIndex parent, Keys keys, Ticks ticks, std::uint64_t parent_likeness) {
    const Node& from = nodes_[parent];
    const State& state = snapshots_.state();
    snapshots_.restore(from.snapshot);
    const Ticks began = state.tick;
    const Neighbourhood* near = nullptr;
    std::uint64_t likeness = 0;
    // Slow progress, such as a wait or a climb, would otherwise be merged with where it began.
    for (bool again = true; again; ticks = strategy_.grain.stride) {
        const Player before = state.player;
        if (!hold(keys, ticks)) return;
        near = &neighbourhoods_.around(state.player.position);
        likeness = likeness_.of(state, *near);
        const bool changing = state.player != before || state.machinery.busy || !near->travellers.empty();
        again = likeness == parent_likeness && changing && !state.finished && state.tick - began < longest_move;
    }

    Node node{snapshots_.take(), parent, from.cost + (state.tick - began) + cost_of_change(from.snapshot.keys, keys)};
    const SettingsId settings = snapshots_.settings(node.snapshot);
    node.stage = guide_->advance(from.stage, state, settings);
    const Snapshot& now = node.snapshot;
    if (seen_.insert(Hash().add(likeness, settings, node.stage, now.coins, now.triggers).value()) || state.finished) {
        add(node, *near);
    }
}

void Pass::add(Node node, const Neighbourhood& near) {
    const State& state = snapshots_.state();
    const SettingsId settings = snapshots_.settings(node.snapshot);
    node.stage = guide_->advance(node.stage, state, settings);
    const int coins = coins_wanted_ > 0 ? state.collected_coins.count() : 0;
    const double estimate =
        guide_->estimate(node.stage, state.player.position, settings) + coin_reward * (coins_wanted_ - coins);

    const auto index = static_cast<NodeIndex>(nodes_.size());
    nodes_.push_back(node);
    const std::uint64_t place = Hash().add(likeness_.place_of(state.player), settings, node.stage).value();
    frontier_.push(index, node.cost + strategy_.greed * estimate, place, likeness_.period_of(state.machinery, near));
    problem_.coverage.visit(state.player.position);

    SolveProgress& progress = problem_.watch.progress();
    ++progress.states;
    if (index == 0) first_estimate_ = milestone_ = estimate;
    found_ = state.finished;
    if (index != 0 && !found_ && estimate >= best_estimate_) return;
    best_ = index;
    best_coins_ = coins;
    best_estimate_ = estimate;
    progress.share = std::clamp(1 - estimate / std::max(first_estimate_, 1.0), progress.share, 1.0);
    if (estimate < milestone_ - least_progress) {
        milestone_ = estimate;
        fruitless_ = 0;
    }
}

Pass::Best Pass::best() const {
    std::vector<KeyRun> backwards;
    for (NodeIndex at = best_; at != 0; at = nodes_[at].parent) {
        const Snapshot& snapshot = nodes_[at].snapshot;
        backwards.push_back({snapshot.ticks - nodes_[nodes_[at].parent].snapshot.ticks, snapshot.keys});
    }
    KeyScript keys;
    for (auto run = backwards.rbegin(); run != backwards.rend(); ++run) keys.append(run->keys, run->ticks);
    // The goal may cut the last run short.
    if (!keys.runs().empty() && keys.runs().back().ticks < strategy_.grain.hold) {
        keys.append(keys.runs().back().keys, strategy_.grain.hold - keys.runs().back().ticks);
    }
    return {keys, nodes_[best_].stage, nodes_[best_].snapshot.player.position, best_coins_, best_estimate_};
}

std::size_t Pass::bytes() const {
    return nodes_.size() * sizeof(Node) + seen_.bytes() + frontier_.bytes() + snapshots_.bytes() +
           neighbourhoods_.bytes() + problem_.coverage.bytes();
}

}  // namespace foothold::solver
