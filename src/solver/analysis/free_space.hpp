#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "geometry/rect.hpp"
#include "solver/state/budget.hpp"

namespace foothold::solver {

/// The positions that no wall covers, exactly, as rectangular rooms.
///
/// A k-d tree that is cut along the walls' edges, and only where it is looked at. So a small enclosure in a huge level
/// costs little more than in a small one.
class FreeSpace {
public:
    /// Both are rectangles of positions.
    FreeSpace(const Rect& everywhere, std::vector<Rect> walls, Budget& budget);

    /// Marks the rooms that can be reached from `seeds`, and forgets the marks of the flood before.
    /// Returns whether it marked them all: it gives up after `most_rooms`, or once the tree outgrows `most_bytes`.
    bool flood(const std::vector<Rect>& seeds, std::size_t most_rooms, std::size_t most_bytes);
    [[nodiscard]] bool flooded(const Rect& area) const { return flooded(area, 0); }

private:
    struct Node {
        Rect area;
        /// Those that overlap it, until it is cut in two.
        std::vector<std::uint32_t> walls{};
        /// The first of its halves, or zero.
        std::size_t halves = 0;
        int flood = 0;
    };

    void cut(Node& node);
    void mark_rooms(const Rect& area, std::vector<std::size_t>& marked);
    [[nodiscard]] bool flooded(const Rect& area, std::size_t root) const;

    std::vector<Rect> walls_;
    Budget* budget_;
    std::deque<Node> nodes_;
    int flood_ = 0;
};

}  // namespace foothold::solver
