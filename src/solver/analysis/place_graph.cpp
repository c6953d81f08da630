#include "solver/analysis/place_graph.hpp"

#include <set>

namespace foothold::solver {

PlaceGraph::Index PlaceGraph::index_of(std::uint64_t place) {
    const auto [entry, added] = indexes_.try_emplace(place, static_cast<Index>(ways_in_.size()));
    if (added) ways_in_.emplace_back();
    return entry->second;
}

bool PlaceGraph::connect(std::uint64_t from, std::uint64_t to, const Losses& needs) {
    Hash hash = Hash().add(from, to);
    for (const PartRef part : needs) hash.add(part.number());
    if (from == to || !known_edges_.insert(hash.value()).second) return false;
    edges_.push_back({index_of(from), index_of(to), needs});
    ways_in_[edges_.back().to].push_back(static_cast<Index>(edges_.size() - 1));
    return true;
}

// This is a depth-first search backwards from the end.
void PlaceGraph::update(Sources& sources, std::uint64_t end, const Losses& lost) const {
    sources.has.resize(ways_in_.size());
    sources.has[end] = true;
    const auto is_lost = [&](PartRef part) { return std::ranges::binary_search(lost, part); };
    for (std::vector<Index> pending; sources.edges_seen < edges_.size() || !pending.empty();) {
        if (pending.empty()) pending.push_back(static_cast<Index>(sources.edges_seen++));
        const Edge& edge = edges_[pending.back()];
        pending.pop_back();
        if (!sources.has[edge.to] || sources.has[edge.from] || std::ranges::any_of(edge.needs, is_lost)) continue;
        sources.has[edge.from] = true;
        pending.insert(pending.end(), ways_in_[edge.from].begin(), ways_in_[edge.from].end());
    }
}

bool PlaceGraph::leads(std::uint64_t place, std::uint64_t end, const Losses& lost) {
    const auto found = indexes_.find(place);
    if (found == indexes_.end()) return false;
    Sources& sources = sources_[{end, lost}];
    update(sources, end, lost);
    return sources.has[found->second];
}

Losses PlaceGraph::essential_parts(Budget& budget) const {
    std::set<PartRef> needed;
    for (const Edge& edge : edges_) needed.insert(edge.needs.begin(), edge.needs.end());
    const auto ways_out = [&](const Losses& lost) {
        budget.spend(edges_.size() / 16);
        std::array<Sources, 2> sources;
        for (const std::uint64_t end : {finish, death}) update(sources.at(end), end, lost);
        for (std::size_t at = 0; at < ways_in_.size(); ++at)
            sources[death].has[at] = sources[death].has[at] || sources[finish].has[at];
        return std::pair(sources[finish].has, sources[death].has);
    };
    const Losses all(needed.begin(), needed.end());
    const auto with_all = ways_out({});
    const auto with_none = ways_out(all);
    Losses essential;
    for (std::size_t at = 0; at < all.size() && with_all != with_none; ++at) {
        Losses others = all;
        std::erase(others, all[at]);
        if (ways_out({all[at]}) != with_all || ways_out(others) != with_none) essential.push_back(all[at]);
    }
    return essential;
}

}  // namespace foothold::solver
