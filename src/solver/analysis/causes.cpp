#include "solver/analysis/causes.hpp"

namespace foothold::solver {
namespace {

constexpr std::size_t most_guesses = 10;

/// Returns the likeliest first: what was lost or thrown, then keys and other switches, and then powers.
std::vector<Cause> guesses_for(const Problem& problem, const State& state, const Losses& worn) {
    const World& world = problem.world;
    std::vector<Cause> guesses;
    for (const PartRef part : worn) guesses.push_back({Cause::Kind::lost, {part}});
    Cause all_pickups{Cause::Kind::left_behind};
    for (const PartIndex control : problem.wiring.controls()) {
        const PartState& own = state_of(control, state.machinery);
        const PartRef part = world.owner_of(control);
        if (const Trigger* lever = switch_of(world, control)) {
            const bool has_run_out = lever->duration_ticks > 0 && !own.running;
            guesses.push_back({has_run_out               ? Cause::Kind::timed_out
                               : own.running || own.used ? Cause::Kind::switched
                                                         : Cause::Kind::switch_missed,
                               {part}});
        } else if (!own.used) {
            guesses.push_back({Cause::Kind::left_behind, {all_pickups.parts.emplace_back(part)}});
        }
    }
    std::ranges::stable_sort(guesses, {}, [&](const Cause& guess) {
        const PartRef part = guess.parts.front();
        const Point gap = gap_between(world.area_of(part), world.player_box(state.player.position));
        return std::tuple(guess.kind, part.list == Subject::entity && world.view_of(part).link.id.empty(),
                          gap.x + gap.y);
    });
    guesses.resize(std::min(guesses.size(), most_guesses));
    // A way may need several keys.
    if (all_pickups.parts.size() > 1) guesses.push_back(all_pickups);
    return guesses;
}

void put_right(const World& world, Cause::Kind kind, const PartView& view, Machinery& machinery) {
    const auto state = [&](PartIndex part) -> PartState& { return machinery.parts[static_cast<std::size_t>(part)]; };
    if (kind == Cause::Kind::lost) {
        if (view.state != no_part) state(view.state) = state_of(view.state, world.initial_machinery());
        if (view.shuttle.moves() && view.start == Start::at_once) machinery.clock = 0;
    } else if (kind == Cause::Kind::left_behind) {
        state(view.state).used = true;
    } else {
        for (const std::string& id : switch_of(world, view.state)->targets) {
            for (const PartIndex target : world.parts_named(id)) {
                const auto flag = switched_flag(world.view_of(world.owner_of(target)));
                state(target).*flag = !(state(target).*flag);
                if (flag == &PartState::running)
                    state(target).travel_mark = state(target).running ? machinery.clock : 0;
            }
        }
    }
}

}  // namespace

Cause cause_of_trap(const Problem& problem, const State& state, const Losses& worn,
                    const std::function<bool(const State&)>& gets_out) {
    const World& world = problem.world;
    for (const Cause& guess : guesses_for(problem, state, worn)) {
        State mended = state;
        for (const PartRef part : guess.parts) put_right(world, guess.kind, world.view_of(part), mended.machinery);
        if (gets_out(mended)) return guess;
    }
    for (std::size_t at = 0; at < world.level().triggers.size(); ++at) {
        if (state.occupied_triggers.has(at) && world.level().triggers[at].push != Point{})
            return {Cause::Kind::wind, {PartRef::trigger(at)}};
    }
    return {};
}

}  // namespace foothold::solver
