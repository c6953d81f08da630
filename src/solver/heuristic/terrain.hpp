#pragma once

#include <vector>

#include "solver/heuristic/grid.hpp"
#include "solver/state/wiring.hpp"

namespace foothold::solver {

/// What a cell of the grid is like to pass through.
struct Cell {
    /// In a block or a hazard that never goes away.
    bool wall : 1 = false;
    /// In one that a key or a switch could take away.
    bool shut : 1 = false;
    /// In a block that crumbles, which opens the way down only.
    bool brittle : 1 = false;
    /// Whether the player can stand at its bottom edge, or jump off a wall at its side.
    bool floor : 1 = false;
    bool solid : 1 = false;
    /// Whether some jump, spring or ladder seems to bring the player up into it, or into it going left or right.
    bool rise_into : 1 = false;
    bool leftwards_into : 1 = false;
    bool rightwards_into : 1 = false;
};

using Terrain = std::vector<Cell>;

/// Judges roughly where the player can go. Being wrong makes the search slower, and never makes an answer wrong.
class TerrainBuilder {
public:
    TerrainBuilder(const World& world, const Grid& grid, const Wiring& wiring, bool no_damage, Budget& budget);

    [[nodiscard]] Terrain terrain(const Facts& facts) const;

private:
    struct Launch {
        Rect positions;
        float height_px;
    };

    [[nodiscard]] Rect touching(const Rect& box) const;
    void add_block(Terrain& terrain, const Rect& box, BlockType type, Cell filling) const;
    void fill(Terrain& terrain, const Rect& box, Cell filling) const;
    void add_live_blocks(Terrain& terrain, const Facts& facts, std::vector<Launch>& launches) const;
    void add_ride(const LiveBlock& block, std::vector<Launch>& launches) const;
    void add_triggers(Terrain& terrain, const Facts& facts, std::vector<Launch>& launches) const;
    void add_entities(Terrain& terrain, const Facts& facts, std::vector<Launch>& launches) const;
    void add_hazard(Terrain& terrain, const Rect& box, PartIndex part, const Facts& facts) const;
    [[nodiscard]] float height_of_launch(Speed speed, Ticks hold_ticks) const;

    const World* world_;
    const Grid* grid_;
    const Wiring* wiring_;
    Budget* budget_;
    bool no_damage_;
    float jump_height_px_ = 0;
    float jump_reach_px_ = 0;
    Terrain fixed_;
};

}  // namespace foothold::solver
