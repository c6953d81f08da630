#include "solver/analysis/survey.hpp"

namespace foothold::solver {
namespace {

/// A floor is cut into targets of this many times the player's width, since something may bar the way along it.
constexpr int longest_floor = 8;
/// An attempt may go back by this many ticks of the estimate, for a run-up.
constexpr double run_up = 30;

/// Returns the losable parts that the last move relied on.
Losses needs_of(const Arrival& arrival) {
    const World& world = arrival.graph.world();
    Losses needs;
    for (const PartRef part : arrival.node.near->losable) {
        const Wear wear = wear_of(world, part, arrival.graph.state().machinery);
        const bool may_have_killed = !arrival.node.player.alive() && part.list == Subject::entity;
        if (wear == Wear::going || (wear == Wear::gone ? arrival.graph.has_met(part) : may_have_killed))
            needs.push_back(part);
    }
    return needs;
}

/// Two saves are alike if what moves nearby is in the same places. Enemies do not count, as a return shields from them.
std::uint64_t moment_of_save(const Graph& graph, const Node& node) {
    Hash moment = Hash().add(graph.save_key(node));
    for (const MovingPart& part : node.near->moving) {
        if (!graph.world().view_of(part.ref).kind.traits.enemy) moment.add(graph.phase(part).value_or(0) / 2);
    }
    return moment.value();
}

/// Returns the stretches of floor in `area`, as positions.
std::vector<Site> floors_in(const Rect& area, HeuristicCache& cache, FactsId facts) {
    const Grid& grid = cache.grid();
    const Terrain& terrain = cache.terrain(facts);
    const Length longest = cache.problem().world.tuning().width * longest_floor;
    cache.problem().budget.spend(grid.touching(area).size() / 64);
    std::vector<Site> floors;
    for (const std::size_t at : grid.cells(area)) {
        if (!terrain[at].floor || terrain[at].wall || terrain[at].shut || terrain[at].brittle) continue;
        // A player who stands is a little above the floor.
        const Rect box = hull(grid.box_of(at), moved(grid.box_of(at), {{}, -touching_distance}));
        Rect* last = floors.empty() ? nullptr : &*floors.back().positions;
        if (last != nullptr && last->y == box.y && last->right() == box.x &&
            bucket(last->x, longest) == bucket(box.x, longest)) {
            last->width += box.width;
        } else {
            floors.push_back({.positions = box});
        }
    }
    return floors;
}

/// Returns all in `area` that may lead somewhere new: floors, slopes, rides, and the parts that do the player good.
std::vector<Site> sites_in(const Rect& area, HeuristicCache& cache, FactsId facts) {
    const Problem& problem = cache.problem();
    const Size size = problem.world.tuning().size();
    std::vector<Site> sites = floors_in(area, cache, facts);
    problem.world.slope_index().for_each_overlapping(area, [&](std::size_t /*at*/, const Rect& box) {
        sites.push_back({.positions = moved(positions_touching(box, size), {{}, -size.height / 2})});
    });
    problem.world.for_each_part_in(area, [&](PartRef part) {
        const PartView view = problem.world.view_of(part);
        const KindTraits& traits = view.kind.traits;
        const Fact fact = problem.wiring.fact(view.state, facts);
        if (part.list == Subject::live_block) {
            const Rect ride = positions_touching(problem.world.area_of(part), size);
            if (problem.world.level().live_blocks[part.index].breakable && !fact.taken) sites.push_back({part});
            if (view.shuttle.moves())
                sites.push_back({.positions = Rect{ride.x, ride.y - 1_px, ride.width,
                                                   ride.height - view.box.height - size.height + 2_px}});
        } else if (problem.wiring.may_be_there(view.state, facts) && !fact.taken && !traits.for_show && !traits.fires &&
                   !traits.pushable && (!traits.deadly || can_be_stomped(problem.world, part)) &&
                   (!traits.collectible || problem.options.all_coins || !view.signal.targets.empty())) {
            sites.push_back({part});
        }
    });
    return sites;
}

}  // namespace

Survey::Survey(HeuristicCache& cache, const State& start, SearchHooks hooks)
    : cache_(&cache), hooks_(std::move(hooks)), graph_(cache.problem(), start) {
    for (const SearchStage& stage : survey_stages) rows_.push_back({stage});
    record({graph_, graph_[0], 0});
}

bool Survey::record(const Arrival& arrival) {
    const Node& node = arrival.node;
    NodeIndex added = arrival.index;
    const auto index = [&] { return added != no_node ? added : (added = graph_.add(node)); };
    for (const Event& event : graph_.events()) {
        seen_.insert(Hash().add(graph_.logic_key(graph_[node.parent]), PartRef::of(event).number(), true).value());
        if (event.type == EventType::checkpoint && seen_.insert(moment_of_save(graph_, node)).second)
            saves_.push_back(index());
    }

    const bool has_footing = node.has_footing();
    if (has_footing && seen_.insert(node.place).second) {
        places_.push_back(index());
        if (node.player.grounded)
            seen_.insert(Hash().add(graph_.logic_key(node), cache_->grid().cell_at(node.player.position)).value());
        graph_.problem().check_memory(graph_.bytes() + place_graph_.bytes());
    }
    if (has_footing || node.finishes() || !node.player.alive()) {
        const std::uint64_t end = node.finishes() ? PlaceGraph::finish : PlaceGraph::death;
        const Losses needs = needs_of(arrival);
        if (place_graph_.connect(graph_.came_from(), has_footing ? node.place : end, needs) && has_footing) {
            for (const PartRef part : needs) uses_[part].push_back(index());
        }
    }
    if (hooks_.is_goal(arrival)) goals_.push_back(index());
    return !goals_.empty();
}

void Survey::follow(NodeIndex from, const Moves& moves) {
    goals_.clear();
    graph_.follow(from, moves, [&](NodeIndex index) { record({graph_, graph_[index], index}); });
}

NodeIndex Survey::follow_death(NodeIndex index) {
    const NodeIndex back = graph_.add_return(index);
    record({graph_, graph_[back], back});
    return back;
}

bool Survey::is_in_area(NodeIndex index) const { return !area_ || holds(*area_, graph_[index].player.position); }

std::size_t Survey::next_row() const {
    for (std::size_t at = 0; at < rows_.size(); ++at) {
        const Row& row = rows_.at(at);
        const bool has_work = row.places_seen < places_.size() || !row.targets.empty() ||
                              (row.breadth_first && !row.breadth_first->is_done());
        if (has_work && row.work_done < row.stage.patience) return at;
    }
    return rows_.size();
}

std::optional<NodeIndex> Survey::run(Thoroughness thoroughness, std::size_t until_work) {
    while (goals_.empty()) {
        if (is_done(thoroughness) || graph_.budget().work() >= until_work) return std::nullopt;
        const std::size_t at = next_row();
        Row& row = rows_.at(at);
        if (row.stage.algorithm == Algorithm::breadth_first) {
            spread(row, until_work);
        } else if (row.targets.empty()) {
            list_targets(row);
        } else {
            aim_at(row.targets.front(), row.stage);
            row.targets.pop_front();
        }
    }
    const NodeIndex goal = goals_.front();
    goals_.pop_front();
    return goal;
}

void Survey::spread(Row& row, std::size_t until_work) {
    if (!row.breadth_first) {
        const auto stops = [this](const Arrival& arrival) { return record(arrival); };
        row.breadth_first = std::make_unique<BreadthFirst>(graph_, row.stage, SearchHooks{stops, hooks_.context},
                                                           [this](NodeIndex index) { return is_in_area(index); });
    }
    while (row.places_seen < places_.size()) row.breadth_first->start_at(places_[row.places_seen++]);
    const std::size_t began = graph_.budget().work();
    row.breadth_first->run(began + std::min(until_work - began, row.stage.patience - row.work_done));
    row.work_done += graph_.budget().work() - began;
}

void Survey::list_targets(Row& row) {
    const Problem& problem = graph_.problem();
    std::map<std::uint64_t, std::vector<NodeIndex>> by_logic;
    for (; row.places_seen < places_.size(); ++row.places_seen) {
        const NodeIndex place = places_[row.places_seen];
        if (is_in_area(place)) by_logic[graph_.logic_key(graph_[place])].push_back(place);
    }

    for (const auto& [logic_key, nodes] : by_logic) {
        const Node& first = graph_[nodes.front()];
        const Length range = std::max(problem.jump.reach, problem.jump.full_height) * 3 / 2 +
                             lift_of(graph_.abilities(first), problem) * 3 / 2;
        std::vector<Rect> positions;
        Rect area = only_position(first.player.position);
        for (const NodeIndex node : nodes)
            area = hull(area, positions.emplace_back(only_position(graph_[node].player.position)));
        const SpatialIndex index(positions);
        // A flight may fall much further than it goes sideways.
        const Point fall{{}, range * 2};
        for (const Site& site : sites_in(padded(hull(area, moved(area, fall)), range), *cache_, graph_.facts(first))) {
            if (is_visited(site, logic_key)) continue;
            const Rect around = padded(cache_->positions_of(site, graph_.facts(first)).front(), range);
            Target target{site, hull(around, moved(around, Point{} - fall)), {}};
            index.for_each_overlapping(
                target.window, [&](std::size_t at, const Rect& /*box*/) { target.sources.push_back(nodes[at]); });
            if (!target.sources.empty()) row.targets.push_back(std::move(target));
        }
    }
}

bool Survey::is_visited(const Site& site, std::uint64_t logic_key) const {
    if (site.part) return seen_.contains(Hash().add(logic_key, site.part->number(), true).value());
    return std::ranges::any_of(cache_->grid().cells(*site.positions),
                               [&](std::size_t cell) { return seen_.contains(Hash().add(logic_key, cell).value()); });
}

void Survey::aim_at(const Target& target, const SearchStage& stage) {
    const Node& first = graph_[target.sources.front()];
    if (is_visited(target.site, graph_.logic_key(first))) return;
    const auto field = cache_->field_to(target.site, graph_.facts(first), target.window);
    const double within_range = cache_->rates().straight({target.window.width * 2 / 3, {}});

    Graph local(graph_.problem());
    std::vector<NodeIndex> sources = target.sources;
    std::erase_if(sources, [&](NodeIndex it) { return field->at(graph_[it].player.position) > within_range; });
    const auto estimate = [&](const Graph& /*graph*/, const Node& node, Progress& /*progress*/) {
        return field->at(node.player.position);
    };
    const auto is_goal = [&](const Arrival& it) {
        const Site& site = target.site;
        const Player& player = it.node.player;
        return (site.part ? local.has_met(*site.part) : player.grounded && holds(*site.positions, player.position)) ||
               hooks_.is_goal(it);
    };
    WeightedAStar search(local, stage, estimate, {is_goal});
    for (const NodeIndex source : sources) search.start_at(local.add_root(graph_.restore(graph_[source])));
    if (search.run(within_range + run_up) != WeightedAStar::Result::found) return;
    NodeIndex root = search.best().node;
    while (local[root].parent != no_node) root = local[root].parent;
    follow(sources[root], local.moves_to(search.best().node));
}

Lead Survey::closest_by(Heuristic& heuristic) {
    Lead closest;
    NodeIndex best = 0;
    for (const NodeIndex place : places_) {
        graph_.restore(graph_[place]);
        Progress progress = 0;
        const double estimate = heuristic.estimate(graph_, graph_[place], progress);
        if (estimate >= closest.estimate) continue;
        closest = {{}, progress, graph_[place].player.position, estimate};
        best = place;
    }
    closest.moves = graph_.moves_to(best);
    return closest;
}

}  // namespace foothold::solver
