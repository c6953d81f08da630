#include "solver/analysis/causes.hpp"

namespace foothold::solver {
namespace {

constexpr std::size_t most_guesses = 10;

bool is_stuck(const World& world, PartRef part, const Machinery& machinery) {
    const BodyState* body = part.list == Subject::entity ? world.body_of(part.index, machinery) : nullptr;
    return body != nullptr && body->blocked;
}

/// Returns the likeliest first: what was pushed, lost or thrown, then keys and other switches, and then powers.
std::vector<Cause> guesses_for(const Problem& problem, const State& state, const Losses& worn) {
    const World& world = problem.world;
    std::vector<Cause> guesses;
    for (const PartRef part : worn) guesses.push_back({Cause::Kind::lost, {part}});
    for (const std::uint32_t at : world.bodies()) {
        const bool has_moved = world.entity_box(at, state.machinery).x != world.level().entities[at].box.x ||
                               state_of(world.entity_part(at), state.machinery).used;
        if (world.level().entities[at].traits().pushable && has_moved)
            guesses.push_back({Cause::Kind::crate_moved, {PartRef::entity(at)}});
    }
    Cause all_pickups{Cause::Kind::left_behind};
    for (const PartIndex control : problem.wiring.controls()) {
        const PartState& own = state_of(control, state.machinery);
        const PartRef part = world.owner_of(control);
        const Signal& signal = world.view_of(part).signal;
        if (part.list != Subject::trigger && !own.used) {
            guesses.push_back({Cause::Kind::left_behind, {all_pickups.parts.emplace_back(part)}});
        } else if (!signal.targets.empty() && !(own.holds && problem.wiring.is_tallied(control))) {
            const bool has_run_out = signal.duration_ticks > 0 && !own.running;
            guesses.push_back({has_run_out               ? Cause::Kind::timed_out
                               : own.running || own.used ? Cause::Kind::switched
                                                         : Cause::Kind::switch_missed,
                               {part}});
        }
    }
    std::ranges::stable_sort(guesses, {}, [&](const Cause& guess) {
        const PartRef part = guess.parts.front();
        const Point gap = gap_between(world.area_of(part), world.player_box(state.player.position));
        return std::tuple(guess.kind, !is_stuck(world, part, state.machinery),
                          part.list == Subject::entity && world.view_of(part).link.id.empty(), gap.x + gap.y);
    });
    guesses.resize(std::min(guesses.size(), most_guesses));
    // A way may need several keys.
    if (all_pickups.parts.size() > 1) guesses.push_back(all_pickups);
    return guesses;
}

void put_right(const World& world, Cause::Kind kind, PartRef part, Machinery& machinery) {
    const PartView view = world.view_of(part);
    const auto state = [&](PartIndex at) -> PartState& { return machinery.parts[static_cast<std::size_t>(at)]; };
    if (kind == Cause::Kind::lost || kind == Cause::Kind::crate_moved) {
        if (view.state != no_part) state(view.state) = state_of(view.state, world.initial_machinery());
        if (view.shuttle.moves() && view.start == Start::at_once) machinery.clock = 0;
        if (kind == Cause::Kind::lost) return;
        const auto body = static_cast<std::size_t>(world.patrol(part.index).body);
        machinery.bodies[body] = world.initial_machinery().bodies[body];
        machinery.awake.insert(body);
        return;
    }
    if (kind == Cause::Kind::left_behind) state(view.state).used = state(view.state).holds = true;
    for (const std::string& id : view.signal.targets) {
        for (const PartIndex target : world.parts_named(id)) {
            const int needs = world.view_of(target).link.needs.value;
            if (kind == Cause::Kind::left_behind && needs > 1 && world.tally(id, machinery) != needs) continue;
            const auto flag = switched_flag(world.view_of(target));
            state(target).*flag = !(state(target).*flag);
            if (flag != &PartState::running) continue;
            state(target).timed_from = state(target).running ? machinery.clock : 0;
            state(target).parked_after = 0;
        }
    }
}

}  // namespace

Cause cause_of_trap(const Problem& problem, const State& state, const Losses& worn,
                    const std::function<bool(const State&)>& gets_out) {
    const World& world = problem.world;
    for (const Cause& guess : guesses_for(problem, state, worn)) {
        State mended = state;
        for (const PartRef part : guess.parts) put_right(world, guess.kind, part, mended.machinery);
        if (gets_out(mended)) return guess;
    }
    for (std::size_t at = 0; at < world.level().triggers.size(); ++at) {
        if (state.occupied_triggers.has(at) && world.level().triggers[at].push != Point{})
            return {Cause::Kind::wind, {PartRef::trigger(at)}};
    }
    return {};
}

}  // namespace foothold::solver
