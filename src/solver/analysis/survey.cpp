#include "solver/analysis/survey.hpp"

#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

constexpr PlaceIndex no_place = UINT32_MAX;

}  // namespace

// A cell is no wider than the player, so no wall runs through one.
Survey::Survey(Problem& problem, const Mesh& mesh, Purpose purpose)
    : graph_(problem),
      flood_(graph_, {.mesh = mesh,
                      .follows_deaths = purpose == Purpose::findings,
                      .on_arrival =
                          [this, purpose](const Arrival& arrival) {
                              record(arrival);
                              return purpose == Purpose::route && arrival.outcome == MoveResult::finished;
                          }}),
      cell_{problem.world.tuning().width, std::max(problem.world.tuning().height / 2, one_unit)} {
    if (!adopt({MoveResult::alive, graph_[0], 0, no_node})) flood_.seed(0);
}

std::uint64_t Survey::key_of(const Node& node) const {
    const Point position = node.player.position;
    const Neighbourhood& near = graph_.problem().neighbourhoods.around(position);
    return Hash()
        .add(bucket(position.x, cell_.width), bucket(position.y, cell_.height), node.player.grounded, node.coins)
        .add(graph_.ways_open(node.machinery), count_used_up(near, graph_.state().machinery))
        .add(count_legs(graph_.problem().world, near, graph_.state().machinery))
        .value();
}

std::optional<PlaceIndex> Survey::find(const Node& node) const {
    const auto found = place_indexes_.find(key_of(node));
    return found == place_indexes_.end() ? std::nullopt : std::optional(found->second);
}

bool Survey::adopt(const Arrival& arrival) {
    if (arrival.index == no_node || !arrival.node.has_footing() || find(arrival.node)) return false;
    settle(arrival.node, arrival.index);
    flood_.seed(arrival.index);
    return true;
}

PlaceIndex Survey::settle(const Node& node, NodeIndex index) {
    if (index == no_node) return find(node).value_or(no_place);
    const auto [entry, added] = place_indexes_.try_emplace(key_of(node), static_cast<PlaceIndex>(places_.size()));
    if (added) {
        places_.push_back({index});
        const Point position = node.player.position;
        floors_.insert(Hash().add(bucket(position.x, cell_.width * 8), bucket(position.y, cell_.height * 2)).value());
    }
    if (node_places_.size() <= index) node_places_.resize(index + std::size_t{1}, no_place);
    return node_places_[index] = entry->second;
}

void Survey::record(const Arrival& arrival) {
    has_finish_ = has_finish_ || arrival.outcome == MoveResult::finished;
    const bool stands = arrival.outcome == MoveResult::alive && arrival.node.has_footing();
    const PlaceIndex to = stands ? settle(arrival.node, arrival.index) : no_place;
    if (arrival.origin == no_node) return;

    const PlaceIndex from = node_places_[arrival.origin];
    if (arrival.outcome == MoveResult::finished) {
        raise(from, Prospect::open);
    } else if (arrival.outcome == MoveResult::died) {
        const std::uint64_t kind = graph_.return_of(arrival.node).kind;
        if (edges_.insert(Hash().add(from, kind).value()).second) deaths_[kind].push_back(from);
    } else if (to != no_place && to != from && edges_.insert(Hash().add(from, to).value()).second) {
        places_[to].sources.push_back(from);
        raise(from, places_[to].prospect);
    }
}

std::vector<PlaceIndex> Survey::deaths_before(std::uint64_t kind) const {
    const auto found = deaths_.find(kind);
    return found == deaths_.end() ? std::vector<PlaceIndex>() : found->second;
}

void Survey::raise(PlaceIndex place, Prospect prospect) {
    if (places_[place].prospect >= prospect) return;
    places_[place].prospect = prospect;
    for (std::vector<PlaceIndex> pending{place}; !pending.empty();) {
        const PlaceIndex next = pending.back();
        pending.pop_back();
        for (const PlaceIndex source : places_[next].sources) {
            if (places_[source].prospect >= prospect) continue;
            places_[source].prospect = prospect;
            pending.push_back(source);
        }
    }
}

}  // namespace foothold::solver
