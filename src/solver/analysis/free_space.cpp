#include "solver/analysis/free_space.hpp"

#include <optional>

#include "geometry/axis.hpp"

namespace foothold::solver {
namespace {

/// The median of a sample of the walls' edges that lie inside `area`, if any does.
template <Axis A>
std::optional<Length> median_edge(const Rect& area, const std::vector<Rect>& walls,
                                  const std::vector<std::uint32_t>& indexes) {
    constexpr std::size_t sample_size = 15;
    std::vector<Length> edges;
    for (std::size_t at = 0; at < indexes.size(); at += indexes.size() / sample_size + 1) {
        for (const Length edge : {low_edge<A>(walls[indexes[at]]), high_edge<A>(walls[indexes[at]])}) {
            if (low_edge<A>(area) < edge && edge < high_edge<A>(area)) edges.push_back(edge);
        }
    }
    if (edges.empty()) return std::nullopt;
    std::ranges::sort(edges);
    return edges[edges.size() / 2];
}

}  // namespace

FreeSpace::FreeSpace(const Rect& everywhere, std::vector<Rect> walls, Budget& budget)
    : walls_(std::move(walls)), budget_(&budget), nodes_{{everywhere}} {
    for (std::uint32_t at = 0; at < walls_.size(); ++at) {
        if (overlaps(walls_[at], everywhere)) nodes_.front().walls.push_back(at);
    }
}

void FreeSpace::cut(Node& node) {
    const Rect area = node.area;
    const auto covers = [&](std::uint32_t wall) { return contains(walls_[wall], area); };
    if (const auto cover = std::ranges::find_if(node.walls, covers); cover != node.walls.end()) {
        node.walls = std::vector{*cover};
        return;
    }
    // A wall that overlaps the area without covering it has an edge inside it, so one of these exists.
    const std::optional<Length> x = median_edge<Axis::x>(area, walls_, node.walls);
    const std::optional<Length> y = median_edge<Axis::y>(area, walls_, node.walls);
    const bool upright = x && (!y || area.width > area.height);
    const Point far{area.right(), area.bottom()};
    node.halves = nodes_.size();
    for (const Rect& half : {rect_between(area.position(), upright ? Point{*x, far.y} : Point{far.x, *y}),
                             rect_between(upright ? Point{*x, area.y} : Point{area.x, *y}, far)}) {
        Node& child = nodes_.emplace_back(Node{half});
        for (const std::uint32_t wall : node.walls) {
            budget_->spend();
            if (overlaps(walls_[wall], half)) child.walls.push_back(wall);
        }
    }
    node.walls = std::vector<std::uint32_t>();
}

void FreeSpace::mark_rooms(const Rect& area, std::vector<std::size_t>& marked) {
    for (std::vector<std::size_t> pending{0}; !pending.empty();) {
        budget_->spend();
        const std::size_t index = pending.back();
        pending.pop_back();
        Node& node = nodes_[index];
        if (!overlaps(node.area, area)) continue;
        if (!node.walls.empty()) cut(node);
        if (node.halves != 0) {
            pending.insert(pending.end(), {node.halves, node.halves + 1});
        } else if (node.walls.empty() && node.flood != flood_) {
            node.flood = flood_;
            marked.push_back(index);
        }
    }
}

bool FreeSpace::flood(const std::vector<Rect>& seeds, std::size_t most_rooms, std::size_t most_bytes) {
    ++flood_;
    std::vector<std::size_t> marked;
    for (const Rect& seed : seeds) mark_rooms(seed, marked);
    for (std::size_t next = 0; next < marked.size(); ++next) {
        if (next >= most_rooms || nodes_.size() * sizeof(Node) * 2 > most_bytes) return false;
        // Rooms that meet only at a corner count as joined, which can only make a proof harder to find.
        mark_rooms(padded(nodes_[marked[next]].area, one_unit), marked);
    }
    return true;
}

bool FreeSpace::flooded(const Rect& area, std::size_t root) const {
    const Node& node = nodes_[root];
    if (!overlaps(node.area, area)) return false;
    if (node.halves == 0) return node.flood == flood_;
    return flooded(area, node.halves) || flooded(area, node.halves + 1);
}

}  // namespace foothold::solver
