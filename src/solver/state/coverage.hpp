#pragma once

#include <vector>

#include "sim/world.hpp"
#include "solver/state/hashing.hpp"

namespace foothold::solver {

/// All that the player reached, over every search of one thread.
class Coverage {
public:
    Coverage(const World& world, const State& start);

    void visit(Point position);
    void witness(const Event& event) {
        if (subject_of(event.type) == Subject::entity) entities_.insert(event.index);
        if (subject_of(event.type) == Subject::trigger) triggers_.insert(event.index);
    }
    /// Takes in what another thread reached.
    void merge(const Coverage& other);

    /// In squares of about half the player's size, merged into rectangles.
    [[nodiscard]] std::vector<Rect> area() const;
    [[nodiscard]] bool has_entity(std::size_t index) const { return entities_.has(index); }
    [[nodiscard]] bool has_trigger(std::size_t index) const { return triggers_.has(index); }
    [[nodiscard]] std::size_t bytes() const;

private:
    const World* world_;
    Length side_;
    /// For each square that the top-left was in, the box around the player's boxes there.
    HashMap<Rect> boxes_;
    BitSet entities_;
    BitSet triggers_;
};

}  // namespace foothold::solver
