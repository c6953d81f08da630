#pragma once

#include <deque>

#include "import/build/cutter.hpp"
#include "import/build/part_maker.hpp"
#include "level/level.hpp"

namespace foothold::importing {

/// Finds the rectangles of everything that has a role, gathering those of one kind so that they can be joined.
class PartPlacer {
public:
    PartPlacer(const SourceMap& map, const RoleAssignment& assignment, const MapFile& own, double scale,
               KeyReader& keys);

    void place(const AssignedLayer& assigned);
    /// Adds the parts to `level`. Throws `ImportError` if there are too many.
    void finish(Level& level);

    [[nodiscard]] bool met_slope() const { return cutter_.met_slope(); }

private:
    /// Parts that differ only in where they are.
    struct Batch {
        Role role;
        Part part;
        Pieces pieces{};
    };
    /// Where an item's rectangles go.
    struct Destination {
        Batch* batch = nullptr;
        /// For each of its tile's shapes, which may have a role of their own.
        std::vector<Batch*> by_shape{};
        bool slope = false;
    };

    Destination destination_of(const Item& item, const Layer& layer);
    Batch* batch_for(const Item& item, const Layer& layer, Role role);
    void place_object(const Item& item, const Destination& to);
    void place_cell(const Layer& layer, const Cell& cell, const Destination& to, SlopeFinder& slopes);
    void add_shapes(const Tile& tile, const Frame& frame, const Destination& to);
    void add_outline(const Outline& outline, Batch& batch);
    void add_area(Area area, Batch& batch) const;

    const SourceMap& map_;
    double tile_size_;
    PartMaker maker_;
    Cutter cutter_;
    std::deque<Batch> batches_;
    /// The batches of parts that have no keys, one for each role.
    std::map<Role, Batch*> plain_;
    /// The cells in which a tile's own role takes the place of solid ground.
    std::set<Rect> replaced_;
};

}  // namespace foothold::importing
