#include "solver/state/graph.hpp"

#include "solver/state/state_key.hpp"

namespace foothold::solver {

KeyScript script_of(const Moves& moves) {
    KeyScript script;
    for (const KeyRun& move : moves) script.append(move.keys, move.ticks);
    return script;
}

PackedMachinery Graph::pack(const Machinery& machinery) {
    const ListId parts = parts_.id_of(machinery.parts);
    if (parts == logic_.size()) {
        Logic& logic =
            logic_.emplace_back(Logic{problem_->wiring.facts_of(machinery), world().abilities(machinery), 0, {}});
        auto& [first, last] = logic.time_left;
        Hash key = Hash().add(problem_->wiring.key_of(logic.facts));
        for (const PartIndex part : problem_->wiring.wired()) {
            const PartState& state = state_of(part, machinery);
            const bool is_timer =
                state.countdown > 0 && (state.pending || world().owner_of(part).list == Subject::trigger);
            // A gate that waits for the player to be clear is not yet shut.
            if (is_timer || state.waiting) key.add(part);
            if (state.hits > 0 && !state.used) key.add(part, state.hits, state.countdown > 0);
            if (state.used && world().view_of(part).kind.traits.collectible) ++logic.kept_coins;
            if (is_timer)
                logic.time_left = {first == 0 ? state.countdown : std::min(first, state.countdown),
                                   std::max(last, state.countdown)};
        }
        logic.key = key.value();
    }
    PackedMachinery packed{.clock = machinery.clock,
                           .parts = parts,
                           .walks = walks_.id_of(machinery.walks),
                           .ended_shots = ended_shots_.id_of(machinery.ended_shots.words()),
                           .busy = static_cast<bool>(machinery.busy)};
    if (machinery.bodies.empty()) return packed;
    packed.bodies = bodies_.id_of(machinery.bodies);
    packed.awake = body_sets_.id_of(machinery.awake.words());
    packed.strays = body_sets_.id_of(machinery.strays.words());
    return packed;
}

void Graph::unpack(const PackedMachinery& packed, Machinery& machinery) {
    machinery.parts = parts_.list(packed.parts);
    machinery.walks = walks_.list(packed.walks);
    machinery.ended_shots.words() = ended_shots_.list(packed.ended_shots);
    machinery.clock = packed.clock;
    machinery.busy = BusyParts::anywhere_if(packed.busy);
    if (machinery.bodies.empty()) return;
    machinery.bodies = bodies_.list(packed.bodies);
    machinery.awake.words() = body_sets_.list(packed.awake);
    machinery.strays.words() = body_sets_.list(packed.strays);
}

std::uint32_t Graph::intern(const Checkpoint& checkpoint) {
    const PackedMachinery machinery = pack(checkpoint.machinery);
    Hash hash = Hash().add(checkpoint.trigger, checkpoint.position.x.units(), checkpoint.position.y.units());
    hash.add(machinery.clock, machinery.parts, machinery.walks, machinery.ended_shots, machinery.bodies,
             machinery.awake);
    const auto [entry, added] = save_ids_.try_emplace(hash.value(), static_cast<std::uint32_t>(saves_.size()));
    if (added)
        saves_.push_back({checkpoint.trigger, checkpoint.position, machinery,
                          crates_key(world(), checkpoint.machinery, checkpoint.position)});
    return entry->second;
}

std::uint64_t Graph::save_key(const Node& node) const {
    const Save& save = saves_[node.checkpoint];
    return Hash()
        .add(save.trigger, logic_[save.machinery.parts].key, save.crates, logic_[node.machinery.parts].kept_coins)
        .value();
}

const State& Graph::restore(const Node& node) {
    const Save& save = saves_[node.checkpoint];
    if (node.checkpoint != last_.checkpoint || state_.checkpoint.trigger != save.trigger ||
        state_.checkpoint.machinery.clock != save.machinery.clock) {
        state_.checkpoint.trigger = save.trigger;
        state_.checkpoint.position = save.position;
        unpack(save.machinery, state_.checkpoint.machinery);
    }
    unpack(node.machinery, state_.machinery);
    state_.occupied_triggers.words() = triggers_.list(node.triggers);
    if (coins_wanted_ > 0) state_.collected_coins.words() = coins_.list(node.coins);
    for (const std::uint32_t coin : world().signalling_coins())
        state_.collected_coins.set(coin, state_of(world().entity_part(coin), state_.machinery).used);
    state_.tick = node.tick;
    state_.last_keys = node.keys;
    state_.player = node.player;
    state_.finished = false;
    last_ = node;
    played_ = false;
    events_.clear();
    return state_;
}

MoveResult Graph::play(Keys keys, Ticks ticks) {
    if (!std::exchange(played_, true)) events_.clear();
    for (Ticks tick = 0; tick < ticks; ++tick) {
        const Surroundings& near = workspace_.surroundings;
        problem_->budget.spend(1 + state_.machinery.parts.size() / 256 +
                               (workspace_.bodies ? workspace_.bodies->order.size() : 0) +
                               (near.entities().size() + near.obstacles().size()) / 32);
        for (const Event& event : step(world(), state_, keys, workspace_)) {
            problem_->coverage.witness(event);
            events_.push_back(event);
        }
        if (state_.finished || !state_.player.alive()) break;
    }
    return result();
}

MoveResult Graph::result() const {
    if (!state_.finished) return state_.player.alive() ? MoveResult::alive : MoveResult::died;
    const auto goal = std::ranges::find(workspace_.events, EventType::goal, &Event::type);
    const bool counts = std::ranges::binary_search(problem_->finishes, goal->index) && coins_left() == 0;
    return counts ? MoveResult::finished : MoveResult::dead_end;
}

bool Graph::floats(const Neighbourhood& near) const {
    Length lift;
    for (const std::size_t wind : near.updrafts) {
        if (state_.occupied_triggers.has(wind)) lift -= world().level().triggers[wind].push.y;
    }
    return lift > Length{} && lift / ticks_per_second >= in_one_tick(world().tuning().max_fall_speed);
}

Node Graph::take(NodeIndex parent) {
    const Save& save = saves_[last_.checkpoint];
    if (state_.checkpoint.trigger != save.trigger || state_.checkpoint.machinery.clock != save.machinery.clock)
        last_.checkpoint = intern(state_.checkpoint);
    last_.machinery = pack(state_.machinery);
    last_.triggers = triggers_.id_of(state_.occupied_triggers.words());
    if (coins_wanted_ > 0) last_.coins = coins_.id_of(state_.collected_coins.words());
    last_.player = state_.player;
    last_.tick = state_.tick;
    last_.keys = state_.last_keys;
    last_.parent = parent;
    last_.result = result();
    last_.near = &problem_->neighbourhoods.around(state_.player.position);
    last_.launched = std::ranges::any_of(events_, is_launch, &Event::type);
    // A switch or a key in mid-air changes the ways, so the rest of that flight must be surveyed anew.
    const auto is_contact = [](EventType type) {
        return is_bounce(type) || type == EventType::land || type == EventType::lever || type == EventType::key ||
               type == EventType::power;
    };
    // A player who appears in the air, at the start or after a death, begins a flight there.
    const bool appears = parent == no_node || !nodes_[parent].player.alive();
    last_.bounced =
        !last_.stands() && (appears || floats(*last_.near) || std::ranges::any_of(events_, is_contact, &Event::type));
    last_.at_brink = last_.has_new_timing = false;
    came_from_ = last_.place;
    if (last_.has_footing()) last_.place = place_key(*this, last_);
    if (appears) came_from_ = last_.place;
    played_ = false;
    return last_;
}

NodeIndex Graph::add(const Node& node) {
    problem_->budget.count_states(1);
    problem_->coverage.visit(node.player.position);
    nodes_.push_back(node);
    return size() - 1;
}

NodeIndex Graph::add_root(const State& state) {
    state_ = state;
    events_.clear();
    last_.checkpoint = intern(state.checkpoint);
    return add(take());
}

NodeIndex Graph::add_return(NodeIndex index) {
    restore(nodes_[index]);
    if (state_.player.alive()) {
        play({Key::give_up});
        index = add(take(index));
    }
    while (!state_.player.alive()) play({});
    return add(take(index));
}

void Graph::follow(NodeIndex from, const Moves& moves, const std::function<void(NodeIndex)>& visit) {
    constexpr Ticks ticks_between_nodes = 6;
    restore(nodes_[from]);
    for (const KeyRun& move : moves) {
        for (Ticks held = 1; held <= move.ticks; ++held) {
            const bool was_grounded = state_.player.grounded;
            const MoveResult result = play(move.keys);
            // A route may touch a floor for only one tick.
            const bool is_telling = held % ticks_between_nodes == 0 || (state_.player.grounded && !was_grounded);
            const bool may_change = held == move.ticks || (is_telling && held >= problem_->options.min_hold);
            const bool has_died_or_returned = state_.player.alive() != nodes_[from].player.alive();
            const bool has_ended = state_.finished;
            if (!has_ended && !has_died_or_returned && (!may_change || result == MoveResult::died)) continue;
            from = add(take(from));
            if (visit) visit(from);
            if (has_ended) return;
        }
    }
}

Moves Graph::moves_to(NodeIndex index, NodeIndex from) const {
    Moves moves;
    for (NodeIndex at = index; at != from && nodes_[at].parent != no_node; at = nodes_[at].parent)
        moves.push_back({nodes_[at].tick - nodes_[nodes_[at].parent].tick, nodes_[at].keys});
    std::ranges::reverse(moves);
    return moves;
}

std::size_t Graph::bytes() const {
    // This allows for what a search keeps about each node too.
    constexpr std::size_t bytes_per_entry = 128;
    return nodes_.size() * (sizeof(Node) + bytes_per_entry) + saves_.size() * bytes_per_entry + parts_.bytes() +
           walks_.bytes() + bodies_.bytes() + body_sets_.bytes() + ended_shots_.bytes() + triggers_.bytes() +
           coins_.bytes();
}

}  // namespace foothold::solver
