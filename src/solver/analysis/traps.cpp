#include "solver/analysis/traps.hpp"

#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// A player who lives this long after a return is in no loop.
constexpr Ticks survival_ticks = 10 * ticks_per_second;
/// This is enough to walk some tens of screens.
constexpr std::size_t most_work_after_losses = 600'000;
/// Keys for a death that is further off would be no more telling than K is.
constexpr std::size_t most_work_for_a_death = 500'000;
constexpr std::size_t most_work_for_a_guess = 500'000;

}  // namespace

Losses TrapFinder::losses_in(const Machinery& machinery) const {
    Losses lost;
    std::ranges::copy_if(essential_, std::back_inserter(lost),
                         [&](PartRef part) { return wear_of(graph().world(), part, machinery) == Wear::gone; });
    return lost;
}

std::uint64_t TrapFinder::save_of(const Graph& in, const Node& node) const {
    Hash hash = Hash().add(in.save_key(node));
    for (const PartRef part : losses_in(in.state().checkpoint.machinery)) hash.add(part.number());
    return hash.value();
}

bool TrapFinder::is_safe(const Arrival& arrival) const {
    const auto can_return = [&] { return settled_saves_.contains(save_of(arrival.graph, arrival.node)); };
    if (!arrival.node.has_footing()) return finishes(arrival) || (!arrival.node.player.alive() && can_return());
    const Losses lost = losses_in(arrival.graph.state().machinery);
    return survey_->place_graph().leads(arrival.node.place, PlaceGraph::finish, lost) ||
           (survey_->place_graph().leads(arrival.node.place, PlaceGraph::death, lost) && can_return());
}

bool TrapFinder::follow_saves() {
    const std::size_t before = saves_seen_;
    while (saves_seen_ < survey_->saves().size()) {
        const NodeIndex saved = survey_->saves()[saves_seen_++];
        const NodeIndex back = survey_->follow_death(saved);
        const std::int32_t checkpoint = graph().state().checkpoint.trigger;
        if (can_survive(back)) {
            returns_.emplace_back(saved, back);
            continue;
        }
        graph().restore(graph()[back]);
        settled_saves_.insert(save_of(graph(), graph()[back]));
        if (!reported_loops_.insert(checkpoint).second) continue;
        graph().play({}, survival_ticks);
        const std::optional<PartRef> killer = killer_of(graph().world(), graph().state());
        report(FindingKind::death_loop, saved,
               {Cause::Kind::killed, killer ? std::vector{*killer} : std::vector<PartRef>()}, true);
    }
    return saves_seen_ > before;
}

void TrapFinder::judge_places(std::optional<Rect> area) {
    // With no finish at all, everywhere would be a trap, which says nothing.
    if (!survey_->place_graph().has_finish()) return;
    essential_ = survey_->place_graph().essential_parts(graph().budget());
    for (const auto& [saved, back] : std::exchange(returns_, {})) judge_return(saved, back);
    // A trap is easier to see where the player stands in it than on the way down.
    for (const bool stands : {true, false}) {
        // NOLINTNEXTLINE(modernize-loop-convert): a way out that is found adds places
        for (std::size_t at = 0; at < survey_->places().size(); ++at) {
            const NodeIndex place = survey_->places()[at];
            const auto leads_to = [&](std::uint64_t end) {
                return survey_->place_graph().leads(graph()[place].place, end);
            };
            if (area && !holds(*area, graph()[place].player.position)) continue;
            if (graph()[place].stands() == stands && !leads_to(PlaceGraph::finish) && !leads_to(PlaceGraph::death))
                judge(place);
        }
    }
}

void TrapFinder::judge_losses() {
    const auto context = [&](const Node& node) {
        Hash hash = Hash().add(save_of(graph(), node));
        for (const PartRef part : losses_in(graph().state().machinery)) hash.add(part.number());
        return hash.value();
    };
    HashSet judged;
    const auto is_suspect = [&](const Arrival& arrival) {
        if (arrival.index == no_node || !arrival.node.has_footing()) return false;
        return (!is_safe(arrival) || !settled_saves_.contains(save_of(graph(), arrival.node))) &&
               judged.insert(arrival.node.place ^ context(arrival.node)).second;
    };
    BreadthFirst search(graph(), survey_stages.front(), {is_suspect, context});
    for (const auto& [part, uses] : survey_->uses()) {
        if (!std::ranges::binary_search(essential_, part)) continue;
        for (const NodeIndex use : uses) search.start_at(use);
    }
    const Budget& budget = graph().budget();
    for (std::size_t until = budget.work() + most_work_after_losses; const auto suspect = search.run(until);) {
        const std::size_t began = budget.work();
        judge_return(*suspect, graph().add_return(*suspect));
        judge(*suspect);
        until += budget.work() - began;
    }
}

void TrapFinder::judge_return(NodeIndex saved, NodeIndex back) {
    graph().restore(graph()[back]);
    const std::uint64_t save = save_of(graph(), graph()[back]);
    if (!settled_saves_.contains(save)) judge(back, saved);
    settled_saves_.insert(save);
}

void TrapFinder::judge(NodeIndex suspect, std::optional<NodeIndex> saved) {
    const State state = graph().restore(graph()[suspect]);
    if (is_safe({graph(), graph()[suspect], suspect})) return;

    // A death that is not known to be a way out is followed, once for each save.
    HashSet followed;
    const auto stops = [&](const Arrival& arrival) {
        return is_safe(arrival) ||
               (!arrival.node.player.alive() && !followed.contains(arrival.graph.save_key(arrival.node)));
    };
    Survey escape(survey_->cache(), state, {stops, [&](const Node& node) { return escape.graph().save_key(node); }});
    const auto escapes = [&](Thoroughness thoroughness) {
        while (const std::optional<NodeIndex> end = escape.run(thoroughness)) {
            Graph& in = escape.graph();
            if (in.restore(in[*end]).player.alive() || is_safe({in, in[*end], *end})) {
                survey_->follow(suspect, in.moves_to(*end));
                return true;
            }
            if (followed.insert(in.save_key(in[*end])).second) escape.follow_death(*end);
        }
        return false;
    };
    if (escapes(Thoroughness::usual)) return;

    // One place is one finding, whatever is held or lost there.
    Area area;
    for (const NodeIndex place : escape.places()) area.insert(cell_of(escape.graph()[place]));
    const auto is_much_the_same = [&](const Area& other) {
        const auto shared = std::ranges::count_if(area, [&](const auto& cell) { return other.contains(cell); });
        return static_cast<std::size_t>(shared) * 2 >= std::max(area.size(), other.size());
    };
    if (std::ranges::none_of(reported_areas_, is_much_the_same)) {
        if (!saved) suspect_(finding_at(FindingKind::trap, suspect));
        if (escapes(Thoroughness::thorough)) return suspect_({});
        Heuristic heuristic(survey_->cache(), state);
        Lead lead = escape.closest_by(heuristic);
        const RouteQuery query{state, heuristic, route_stages, [&](const Arrival& it) { return is_safe(it); }};
        if (search_route(graph().problem(), query, lead)) {
            suspect_({});
            return survey_->follow(suspect, lead.moves);
        }

        reported_areas_.push_back(area);
        Cause cause = find_cause(state, area);
        if (saved && state.checkpoint.trigger >= 0 && cause.kind == Cause::Kind::no_way_out)
            cause = {Cause::Kind::checkpoint, {PartRef::trigger(static_cast<std::size_t>(state.checkpoint.trigger))}};
        report(FindingKind::trap, saved.value_or(suspect), cause, saved.has_value());
    }
    // Whatever leads into this trap needs no finding of its own.
    for (const NodeIndex place : escape.places())
        survey_->place_graph().connect(escape.graph()[place].place, PlaceGraph::finish);
}

Cause TrapFinder::find_cause(const State& state, const Area& area) {
    Area outside;
    for (const NodeIndex place : survey_->places()) {
        const Node& node = graph()[place];
        if (node.stands() && !area.contains(cell_of(node)) &&
            survey_->place_graph().leads(node.place, PlaceGraph::finish))
            outside.insert(cell_of(node));
    }
    const auto is_out = [&](const Arrival& it) {
        return finishes(it) || (it.node.stands() && outside.contains(cell_of(it.node)));
    };
    Losses worn = essential_;
    std::erase_if(worn, [&](PartRef part) { return wear_of(graph().world(), part, state.machinery) == Wear::intact; });
    return cause_of_trap(graph().problem(), state, worn, [&](const State& mended) {
        return Survey(survey_->cache(), mended, {is_out})
            .run(Thoroughness::usual, graph().budget().work() + most_work_for_a_guess)
            .has_value();
    });
}

bool TrapFinder::can_survive(NodeIndex from) {
    const State start = graph().restore(graph()[from]);
    const auto survives = [&](const Arrival& it) {
        if (it.node.result != MoveResult::alive) return it.node.result != MoveResult::died;
        const bool has_a_way_on = it.node.stands() && survey_->place_graph().leads(it.node.place, PlaceGraph::finish);
        return it.graph.state().checkpoint.trigger != start.checkpoint.trigger ||
               it.node.tick - start.tick >= (has_a_way_on ? ticks_per_second : survival_ticks);
    };
    for (const Ticks ticks : {ticks_per_second, survival_ticks}) {
        graph().restore(graph()[from]);
        graph().play({}, ticks);
        if (survives({graph(), graph().take(from), no_node})) return true;
    }
    const auto time_left = [&](const Graph& /*graph*/, const Node& it, Progress& /*progress*/) {
        return survival_ticks + start.tick - it.tick;
    };
    return std::ranges::any_of(route_stages.subspan(1), [&](const SearchStage& stage) {
        const auto time = [&](const Node& it) { return Hash().add(it.tick / stage.resolution.air.ticks).value(); };
        Graph own(graph().problem(), start);
        WeightedAStar search(own, stage, time_left, {survives, time});
        search.start_at(0);
        return search.run(survival_ticks) == WeightedAStar::Result::found;
    });
}

void TrapFinder::report(FindingKind kind, NodeIndex node, Cause cause, bool after_death) {
    // The death is by something that kills if there is one, as a player's would be, and otherwise by giving up.
    if (after_death) {
        const std::uint32_t save = graph()[node].checkpoint;
        const auto dies = [&](const Arrival& it) { return !it.node.player.alive() && it.node.checkpoint == save; };
        BreadthFirst search(graph(), {.resolution = coarse}, {dies, [](const Node& it) { return it.checkpoint; }});
        search.start_at(node);
        node = graph().add_return(search.run(graph().budget().work() + most_work_for_a_death).value_or(node));
    }
    PlaytestFinding finding = finding_at(kind, node);
    finding.after_death = after_death;
    finding.cause = std::move(cause);
    report_(std::move(finding));
}

PlaytestFinding TrapFinder::finding_at(FindingKind kind, NodeIndex node) const {
    return {kind, graph().world().player_box(graph()[node].player.position), script_of(graph().moves_to(node))};
}

}  // namespace foothold::solver
