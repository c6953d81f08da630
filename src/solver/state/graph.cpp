#include "solver/state/graph.hpp"

#include <bit>

namespace foothold::solver {

Graph::Graph(Problem& problem)
    : problem_(&problem),
      coins_wanted_(problem.options.all_coins ? static_cast<int>(coin_count(problem.world.level())) : 0),
      state_(problem.start),
      workspace_(problem.world),
      parts_(state_.machinery.parts),
      walks_(state_.machinery.walks) {
    intern(state_.machinery.ended_shots);
    last_.machinery = pack(state_.machinery);
    last_.triggers = intern(state_.occupied_triggers);
    last_.coins = intern(state_.collected_coins);
    last_.checkpoint = intern(state_.checkpoint);
    add(take());
}

PackedMachinery Graph::pack(const Machinery& machinery) {
    const ListId parts = parts_.id_of(machinery.parts);
    if (parts == conditions_.size()) {
        Wiring& wiring = problem_->wiring;
        const FactsId facts = wiring.id_of(wiring.facts_of(machinery));
        Hash wired = Hash().add(facts);
        for (const PartIndex timer : wiring.timers()) {
            if (machinery.parts[static_cast<std::size_t>(timer)].countdown > 0) wired.add(timer);
        }
        // A gate that waits for the player to be clear is not yet shut.
        const bool is_held_open = std::ranges::any_of(
            std::span(machinery.parts).first(problem_->world.level().live_blocks.size()), &PartState::waiting);
        const Hash ways = Hash(wired).add(std::bit_width(wiring.blocks_lost(machinery)), is_held_open);
        conditions_.push_back({facts, wired.value(), ways.value()});
    }
    const ListId last_shots = last_.machinery.ended_shots;
    const ListId shots = machinery.ended_shots == sets_[last_shots] ? last_shots : intern(machinery.ended_shots);
    return {machinery.clock, parts, walks_.id_of(machinery.walks), shots, static_cast<bool>(machinery.busy)};
}

void Graph::unpack(const PackedMachinery& packed, Machinery& machinery) {
    machinery.parts = parts_.list(packed.parts);
    machinery.walks = walks_.list(packed.walks);
    machinery.ended_shots = sets_[packed.ended_shots];
    machinery.clock = packed.clock;
    machinery.busy = BusyParts::anywhere_if(packed.busy);
}

std::uint32_t Graph::intern(const Checkpoint& checkpoint) {
    const PackedMachinery machinery = pack(checkpoint.machinery);
    const Hash place = Hash().add(checkpoint.trigger, checkpoint.position.x.units(), checkpoint.position.y.units());
    const std::uint64_t exact =
        Hash(place).add(machinery.clock, machinery.parts, machinery.walks, machinery.ended_shots).value();
    const auto [entry, added] = return_ids_.try_emplace(exact, static_cast<std::uint32_t>(returns_.size()));
    if (!added) return entry->second;

    const Hash kind = Hash().add(checkpoint.trigger, ways_open(machinery));
    Hash moment = kind;
    for (const MovingPart& traveller : problem_->neighbourhoods.around(checkpoint.position).travellers) {
        // A player who has just returned is safe from patrols for a while.
        if (!traveller.patrols) moment.add(traveller.phase(problem_->world, checkpoint.machinery).value_or(0) / 2);
    }
    returns_.push_back({checkpoint.trigger, checkpoint.position, machinery, kind.value(), moment.value()});
    return entry->second;
}

ListId Graph::intern(const BitSet& set) {
    Hash hash;
    for (const std::uint64_t word : set.words()) hash.add(word);
    const auto [entry, added] = set_ids_.try_emplace(hash.value(), static_cast<ListId>(sets_.size()));
    if (added) sets_.push_back(set);
    return entry->second;
}

void Graph::restore(const Node& node) {
    const Return& saved = return_of(node);
    if (state_.checkpoint.trigger != saved.trigger || state_.checkpoint.machinery.clock != saved.machinery.clock ||
        node.checkpoint != last_.checkpoint) {
        state_.checkpoint.trigger = saved.trigger;
        state_.checkpoint.position = saved.position;
        unpack(saved.machinery, state_.checkpoint.machinery);
    }
    // Most moves change no list, and then a level's size costs nothing here.
    if (played_ || node.machinery.parts != last_.machinery.parts || node.machinery.walks != last_.machinery.walks ||
        node.machinery.ended_shots != last_.machinery.ended_shots) {
        unpack(node.machinery, state_.machinery);
    }
    if (played_ || node.triggers != last_.triggers) state_.occupied_triggers = sets_[node.triggers];
    if (coins_wanted_ > 0) state_.collected_coins = sets_[node.coins];
    state_.machinery.clock = node.machinery.clock;
    state_.machinery.busy = BusyParts::anywhere_if(node.machinery.busy);
    state_.tick = problem_->start.tick + node.ticks;
    state_.last_keys = node.keys;
    state_.player = node.player;
    state_.finished = false;
    last_ = node;
    last_.launched = last_.sprung = played_ = false;
}

Node Graph::take(NodeIndex parent) {
    const Return& saved = return_of(last_);
    if (state_.checkpoint.trigger != saved.trigger || state_.checkpoint.machinery.clock != saved.machinery.clock) {
        last_.checkpoint = intern(state_.checkpoint);
    }
    last_.machinery = pack(state_.machinery);
    if (state_.occupied_triggers != sets_[last_.triggers]) last_.triggers = intern(state_.occupied_triggers);
    if (coins_wanted_ > 0 && state_.collected_coins != sets_[last_.coins]) last_.coins = intern(state_.collected_coins);
    last_.player = state_.player;
    last_.ticks = state_.tick - problem_->start.tick;
    last_.keys = state_.last_keys;
    last_.parent = parent;

    const Node node = last_;
    last_.launched = last_.sprung = played_ = false;
    return node;
}

MoveResult Graph::outcome_of_finishing() const {
    const auto goal = std::ranges::find(workspace_.events, EventType::goal, &Event::type);
    const bool counts = std::ranges::binary_search(problem_->finishes, goal->index);
    return counts && coins_left() == 0 ? MoveResult::finished : MoveResult::dead_end;
}

MoveResult Graph::play(Keys keys, Ticks ticks) {
    played_ = true;
    for (Ticks tick = 0; tick < ticks; ++tick) {
        const Surroundings& near = workspace_.surroundings;
        problem_->budget.spend(1 + state_.machinery.parts.size() / 256 +
                               (near.entities().size() + near.obstacles().size()) / 32);
        for (const Event& event : step(problem_->world, state_, keys, workspace_)) {
            problem_->coverage.witness(event);
            last_.launched = last_.launched || is_launch(event.type);
            last_.sprung = last_.sprung || event.type == EventType::spring;
        }
        if (state_.finished) return outcome_of_finishing();
        if (!state_.player.alive()) return MoveResult::died;
    }
    return MoveResult::alive;
}

void Graph::await_return() {
    while (!state_.player.alive()) play({});
}

NodeIndex Graph::add(const Node& node) {
    ++problem_->budget.progress().states;
    problem_->coverage.visit(node.player.position);
    nodes_.push_back(node);
    return size() - 1;
}

Moves Graph::moves_to(NodeIndex index, NodeIndex from) const {
    Moves moves;
    for (NodeIndex at = index; at != from; at = nodes_[at].parent) {
        moves.push_back({nodes_[at].ticks - nodes_[nodes_[at].parent].ticks, nodes_[at].keys});
    }
    std::ranges::reverse(moves);
    return moves;
}

std::size_t Graph::bytes() const {
    constexpr std::size_t bytes_per_entry = 144;
    const std::size_t words = std::max(state_.occupied_triggers.words().size(), state_.collected_coins.words().size());
    return nodes_.size() * sizeof(Node) + parts_.bytes() + walks_.bytes() + returns_.size() * bytes_per_entry +
           sets_.size() * (bytes_per_entry + words * sizeof(std::uint64_t));
}

}  // namespace foothold::solver
