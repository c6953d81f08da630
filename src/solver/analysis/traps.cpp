#include "solver/analysis/traps.hpp"

#include <array>

#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// A player who lives this long after a return is in no loop.
constexpr Ticks survival_ticks = 10 * ticks_per_second;

/// What the fine mesh may spend on one trap or loop: enough for a screen or two.
constexpr std::size_t most_fine_work = 4'000'000;

/// A death that is further off than this would make the keys no more telling than K does.
constexpr std::size_t most_work_for_a_death = 1'000'000;

/// Forgets the nodes that are added while it lives.
class Scratch {
public:
    explicit Scratch(Graph& graph) : graph_(&graph), size_(graph.size()) {}
    Scratch(const Scratch&) = delete;
    Scratch(Scratch&&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    Scratch& operator=(Scratch&&) = delete;
    ~Scratch() { graph_->shrink_to(size_); }

private:
    Graph* graph_;
    NodeIndex size_;
};

/// Whether most of each is in the other.
template <typename Set>
bool are_much_the_same(const Set& a, const Set& b) {
    const auto shared = std::ranges::count_if(a, [&](const auto& cell) { return b.contains(cell); });
    return static_cast<std::size_t>(shared) * 2 >= std::max(a.size(), b.size());
}

std::string why_it_is_a_trap(const Graph& graph, const Node& node, bool after_death) {
    if (after_death) return "a death returns the player here, and then nothing reaches a goal";
    const bool anything_changed = graph.ways_open(node.machinery) != graph.ways_open(graph[0].machinery);
    return std::string("a player can get here") + (anything_changed ? " after changing the level" : "") +
           ", and then nothing reaches a goal, not even dying";
}

}  // namespace

void TrapFinder::inspect(Survey& survey, std::size_t most_work) {
    most_work_ = most_work;
    put_off_.clear();
    survey_ = &survey;
    graph_ = &survey.graph();
    inspect_returns();
    // With no finish at all, everywhere would be a trap, which says nothing.
    for (PlaceIndex place = 0; place < survey.places().size() && survey.has_finish(); ++place) {
        if (survey.places()[place].prospect == Prospect::unknown && !put_off_.contains(place))
            survey.raise(place, judge(survey.places()[place].node));
    }
}

void TrapFinder::inspect_returns() {
    HashSet kinds;
    const NodeIndex count = graph_->size();
    for (NodeIndex saved = 0; saved < count; ++saved) {
        const Node& node = (*graph_)[saved];
        if (saved != 0 && node.checkpoint == (*graph_)[node.parent].checkpoint) continue;
        const Graph::Return& place = graph_->return_of(node);
        const Scratch scratch(*graph_);
        if (!loops_by_moment_.contains(place.moment)) loops_by_moment_.emplace(place.moment, inspect_for_loop(saved));
        if (!survey_->has_finish() || !kinds.insert(place.kind).second) continue;

        Prospect& prospect = prospects_by_kind_[place.kind];
        if (prospect == Prospect::unknown)
            prospect = loops_by_moment_[place.moment] ? Prospect::explained : judge(give_up(saved), saved);
        for (const PlaceIndex death : survey_->deaths_before(place.kind)) {
            survey_->raise(death, std::min(prospect, Prospect::rescued));
        }
    }
}

bool TrapFinder::inspect_for_loop(NodeIndex saved) {
    if (can_survive(give_up(saved))) return false;
    const std::int32_t checkpoint = graph_->return_of((*graph_)[saved]).trigger;
    if (loops_.contains(checkpoint)) return true;
    loops_.insert(checkpoint);
    report(FindingKind::death_loop, die(saved),
           std::string("every return to ") + (checkpoint < 0 ? "the spawn" : "this checkpoint") +
               " ends in death, whatever the keys");
    return true;
}

Prospect TrapFinder::judge(NodeIndex suspect, std::optional<NodeIndex> saved) {
    // Most suspects are cleared by the cheapest flood.
    Escape escape = try_escaping(suspect, rough_mesh, most_work_);
    if (!escape.is_sure) {
        put_off_.insert(escape.places.begin(), escape.places.end());
        return Prospect::unknown;
    }
    for (const Mesh& mesh : {sketchy_mesh, coarse_mesh}) {
        if (escape.prospect == Prospect::unknown) escape = try_escaping(suspect, mesh);
    }
    if (escape.prospect != Prospect::unknown) return escape.prospect;
    const auto is_same = [&](const auto& area) { return are_much_the_same(area, escape.area); };
    if (std::ranges::none_of(areas_, is_same)) {
        const Scratch scratch(*graph_);
        Escape last_try = try_escaping(suspect, fine_mesh, most_fine_work);
        if (!last_try.is_sure) last_try = try_escaping(suspect, careful_mesh);
        if (last_try.prospect != Prospect::unknown) return last_try.prospect;
        areas_.push_back(escape.area);
        report(FindingKind::trap, saved ? die(*saved) : suspect,
               why_it_is_a_trap(*graph_, (*graph_)[suspect], saved.has_value()));
    }
    for (const PlaceIndex place : escape.places) survey_->raise(place, Prospect::explained);
    return Prospect::explained;
}

TrapFinder::Escape TrapFinder::try_escaping(NodeIndex from, const Mesh& mesh, std::size_t most_work) {
    const Scratch scratch(*graph_);
    Escape escape;
    const auto on_arrival = [&](const Arrival& arrival) {
        if (escape.prospect == Prospect::unknown) note(arrival, escape);
        return escape.prospect != Prospect::unknown;
    };
    BreadthFirst flood(*graph_,
                       {.mesh = mesh, .follows_deaths = true, .minds_checkpoints = true, .on_arrival = on_arrival});
    flood.seed(from);
    for (NodeIndex at = flood.run(most_work).value_or(from); at != from; at = (*graph_)[at].parent) {
        if (!(*graph_)[at].player.alive()) escape.prospect = std::min(escape.prospect, Prospect::rescued);
    }
    escape.is_sure = escape.prospect != Prospect::unknown || flood.is_done();
    return escape;
}

void TrapFinder::note(const Arrival& arrival, Escape& escape) const {
    if (arrival.outcome == MoveResult::finished) escape.prospect = Prospect::open;
    if (arrival.outcome != MoveResult::alive || !arrival.node.has_footing()) return;

    const std::optional<PlaceIndex> place = survey_->find(arrival.node);
    const Prospect prospect = place ? survey_->places()[*place].prospect : Prospect::unknown;
    // What rescued another player there may have been another checkpoint.
    if (prospect != Prospect::rescued) escape.prospect = prospect;
    if (arrival.index == no_node) return;
    const Length side = graph_->problem().world.tuning().height * 2;
    escape.area.emplace(bucket(arrival.node.player.position.x, side), bucket(arrival.node.player.position.y, side));
    if (place) escape.places.push_back(*place);
}

bool TrapFinder::can_survive(NodeIndex from) {
    const Node start = (*graph_)[from];
    constexpr std::array<Keys, 3> plainest{Keys{}, Keys{Key::left}, Keys{Key::right}};
    for (const Keys keys : plainest) {
        graph_->restore(start);
        if (graph_->play(keys, survival_ticks) != MoveResult::died) return true;
    }

    const auto survives = [&](const Arrival& arrival) {
        if (arrival.outcome != MoveResult::alive) return arrival.outcome != MoveResult::died;
        return arrival.node.checkpoint != start.checkpoint || arrival.node.ticks - start.ticks >= survival_ticks;
    };
    // Whoever has lived longest goes on first, so a survivor is soon found.
    const auto age = [](const Node& node) { return static_cast<std::uint32_t>(node.ticks); };
    const auto may_survive = [&](const Mesh& mesh, bool must_end) {
        const Scratch scratch(*graph_);
        BreadthFirst flood(*graph_, {.mesh = mesh, .minds_ticks = true, .on_arrival = survives, .urgency = age});
        flood.seed(from);
        return flood.run(most_fine_work) || (must_end && !flood.is_done());
    };
    return may_survive(sketchy_mesh, true) || may_survive(fine_mesh, false);
}

NodeIndex TrapFinder::return_after(NodeIndex death) {
    graph_->restore((*graph_)[death]);
    graph_->await_return();
    return graph_->add(graph_->take(death));
}

NodeIndex TrapFinder::give_up(NodeIndex saved) {
    graph_->restore((*graph_)[saved]);
    graph_->play({Key::give_up});
    return return_after(graph_->add(graph_->take(saved)));
}

NodeIndex TrapFinder::die(NodeIndex saved) {
    const std::uint32_t checkpoint = (*graph_)[saved].checkpoint;
    const auto dies = [&](const Arrival& arrival) {
        return arrival.outcome == MoveResult::died && arrival.node.checkpoint == checkpoint;
    };
    BreadthFirst flood(*graph_,
                       {.mesh = coarse_mesh, .follows_deaths = true, .minds_checkpoints = true, .on_arrival = dies});
    flood.seed(saved);
    const std::optional<NodeIndex> death = flood.run(most_work_for_a_death);
    return death ? return_after(*death) : give_up(saved);
}

void TrapFinder::report(FindingKind kind, NodeIndex node, std::string message) {
    PlaytestFinding finding{kind, graph_->problem().world.player_box((*graph_)[node].player.position)};
    for (const KeyRun& move : graph_->moves_to(node)) finding.keys.append(move.keys, move.ticks);
    finding.message = std::move(message);
    report_(std::move(finding));
}

}  // namespace foothold::solver
