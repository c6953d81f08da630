#pragma once

#include <stdexcept>
#include <utility>

#include "body_moves.hpp"
#include "floats.hpp"
#include "zone_store.hpp"

// The whole collision of a platformer, for any program to use. docs/collision-library.md explains it.

namespace foothold {

/// Holds blocks, a tile map, zones and bodies, and moves the bodies.
///
/// A step gives the same result on every machine, whatever the order in which the blocks were added. It costs the same
/// among any number of fixed blocks. A copy of a space is a snapshot. An id that names nothing throws
/// `std::out_of_range`. One space serves one thread at a time.
class Space {
public:
    BlockId add_block(const Obstacle& block) {
        check_size(block.box);
        return blocks_.add(block);
    }
    /// The block goes straight there in the next step, and carries and pushes bodies on its way.
    /// Throws `std::invalid_argument` for a slope.
    void move_block(BlockId id, Point position) { blocks_.move(id, position); }
    void remove_block(BlockId id) { blocks_.remove(id); }
    [[nodiscard]] const Obstacle& block(BlockId id) const { return blocks_[id]; }

    void set_tiles(TileMap tiles) { blocks_.set_tiles(std::move(tiles)); }
    void set_tile(int column, int row, TileMap::Tile tile) { blocks_.set_tile(column, row, tile); }
    [[nodiscard]] const TileMap& tiles() const { return blocks_.tiles(); }

    /// Calls `visit(obstacle)` for each block and tile whose box overlaps `area`. `visit` must not use the space.
    template <typename Visit>
    void for_each_block(const Rect& area, const Visit& visit) {
        blocks_.for_each_fixed(area, visit);
        blocks_.for_each_travelling(area, [&](const Obstacle& block) {
            if (overlaps(block.box, area)) visit(block);
        });
    }
    /// Whether a block or a tile, one-way or not, is in `area`. This is how to look for a ledge or a wall ahead.
    [[nodiscard]] bool has_block_in(const Rect& area) {
        bool found = false;
        for_each_block(area, [&](const Obstacle& block) { found = found || block.holds(area); });
        return found;
    }

    /// A zone stops nothing. A body that enters or leaves it says so in its `crossings`.
    ZoneId add_zone(const Rect& area) {
        check_size(area);
        return zones_.add(area);
    }
    /// The zone goes straight there in the next step, and bodies on its way cross it.
    void move_zone(ZoneId id, Point position) { zones_.move(id, position); }
    /// The bodies in it are not told that they left.
    void remove_zone(ZoneId id) {
        zones_.remove(id);
        bodies_.for_each([&](detail::BodyRecord& record) { std::erase(record.zones, id); });
    }
    [[nodiscard]] const Rect& zone(ZoneId id) const { return zones_[id]; }

    BodyId add_body(const Body& body) {
        check_size(body.box);
        return bodies_.add(body);
    }
    void remove_body(BodyId id) { bodies_.remove(id); }
    /// The reference stays valid until the body is removed.
    [[nodiscard]] Body& body(BodyId id) { return bodies_[id].body; }
    [[nodiscard]] const Body& body(BodyId id) const { return bodies_[id].body; }

    /// Lets a sixtieth of a second pass. The blocks that were moved act first, and then each body in the order of the
    /// ids.
    void step() {
        detail::BodyMoves moves(blocks_, bodies_);
        bodies_.for_each([&](detail::BodyRecord& record) { moves.begin(record); });
        if (!blocks_.moved().empty()) moves.ride_blocks();
        blocks_.come_to_rest();
        bodies_.for_each([&](detail::BodyRecord& record) { moves.move(record); });
        if (zones_.empty()) return;
        bodies_.for_each([&](detail::BodyRecord& record) { zones_.track(record); });
        zones_.come_to_rest();
    }

private:
    static void check_size(const Rect& box) {
        if (box.width <= Length{} || box.height <= Length{})
            throw std::invalid_argument("a box needs a width and a height above zero");
    }

    detail::BlockStore blocks_;
    detail::ZoneStore zones_;
    detail::BodyStore bodies_;
};

}  // namespace foothold
