#pragma once

#include "sim/world.hpp"
#include "solver/state/hashing.hpp"

namespace foothold::solver {

/// All that the player has reached, in every search of one thread.
class Coverage {
public:
    Coverage(const World& world, const State& start);

    void visit(Point position);
    void witness(const Event& event) {
        if (subject_of(event.type) == Subject::entity) entities_.insert(event.index);
        if (subject_of(event.type) == Subject::trigger) triggers_.insert(event.index);
    }

    /// Returns the area in squares of about half the player's size. Those side by side are one rectangle.
    [[nodiscard]] std::vector<Rect> area() const;
    [[nodiscard]] bool has(PartRef part) const {
        return (part.list == Subject::entity ? entities_ : triggers_).has(part.index);
    }
    /// Returns the parts that a player should be able to get to, and that were not touched. They are in order.
    [[nodiscard]] std::vector<PartRef> missed() const;
    /// This allows for the strips that `area` makes of each square.
    [[nodiscard]] std::size_t bytes() const { return boxes_.size() * sizeof(Rect) * 10; }

private:
    const World* world_;
    /// The side of a square is a power of two, so that squares line up with the usual tiles.
    Length side_ = 1_px;
    /// For each square that the top-left was in, this has the box around the player's boxes there.
    HashMap<Rect> boxes_;
    BitSet entities_;
    BitSet triggers_;
};

}  // namespace foothold::solver
