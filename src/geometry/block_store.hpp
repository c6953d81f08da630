#pragma once

#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "body.hpp"
#include "dynamic_index.hpp"
#include "slots.hpp"
#include "tile_map.hpp"

namespace foothold::detail {

/// The blocks and the tiles of a `Space`. Those that have never moved are indexed apart from those that have, so that a
/// body can keep its list of them for many steps.
class BlockStore {
public:
    BlockId add(const Obstacle& block) {
        const BlockId id = blocks_.add({.box = block.box, .one_way = block.one_way, .rises = block.rises});
        blocks_[id].id = static_cast<std::int32_t>(id);
        fixed_.put(key_of(id), block.box);
        has_slopes_ = has_slopes_ || block.rises != 0;
        ++revision_;
        return id;
    }

    void remove(BlockId id) {
        if (!blocks_[id].travels) ++revision_;
        blocks_.remove(id);
        fixed_.erase(key_of(id));
        travelling_.erase(key_of(id));
        std::erase(moved_, id);
    }

    void move(BlockId id, Point position) {
        Obstacle& block = blocks_[id];
        if (block.rises != 0) throw std::invalid_argument("a slope cannot move; remove it and add another");
        if (position == block.box.position()) return;
        if (!std::exchange(block.travels, true)) {
            fixed_.erase(key_of(id));
            ++revision_;
        }
        if (block.motion == Point{}) moved_.push_back(id);
        block.motion = block.motion + position - block.box.position();
        block.box = rect_at(position, block.box.size());
        travelling_.put(key_of(id), way_of(block));
    }

    /// The blocks that have been moved since `come_to_rest`.
    [[nodiscard]] const std::vector<BlockId>& moved() const { return moved_; }
    void come_to_rest() {
        for (const BlockId id : moved_) blocks_[id].motion = {};
        moved_.clear();
    }

    void set_tiles(TileMap tiles) {
        tiles_ = std::move(tiles);
        has_slopes_ = true;
        ++revision_;
    }
    void set_tile(int column, int row, TileMap::Tile tile) {
        tiles_.set(column, row, tile);
        ++revision_;
    }

    [[nodiscard]] const Obstacle& operator[](BlockId id) const { return blocks_[id]; }
    [[nodiscard]] const TileMap& tiles() const { return tiles_; }
    [[nodiscard]] bool may_have_slopes() const { return has_slopes_; }
    /// It changes whenever the fixed blocks or the tiles do.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    // Each calls `visit(obstacle)` for those in `area`.
    template <typename Visit>
    void for_each_fixed(const Rect& area, const Visit& visit) {
        tiles_.for_each_block(area, visit);
        fixed_.for_each_overlapping(area, [&](DynamicIndex::Key key) { visit(blocks_[BlockId{key}]); });
    }
    /// This one also gives those that passed through `area` in their last move.
    template <typename Visit>
    void for_each_travelling(const Rect& area, const Visit& visit) {
        travelling_.for_each_overlapping(area, [&](DynamicIndex::Key key) { visit(blocks_[BlockId{key}]); });
    }

private:
    static DynamicIndex::Key key_of(BlockId id) { return static_cast<DynamicIndex::Key>(id); }

    Slots<BlockId, Obstacle> blocks_;
    TileMap tiles_;
    DynamicIndex fixed_;
    DynamicIndex travelling_;
    std::vector<BlockId> moved_;
    std::uint64_t revision_ = 1;
    bool has_slopes_ = false;
};

}  // namespace foothold::detail
