#pragma once

#include <map>

#include "sim/world.hpp"
#include "views/scene/terrain_tiler.hpp"

namespace foothold {

/// Draws a level's fixed solid blocks as landscape. It paints square chunks as they come into view and keeps them,
/// so a frame costs the same however many blocks there are.
class TerrainPainter {
public:
    explicit TerrainPainter(const World& world);

    /// Whether solid blocks close the whole top of the level.
    [[nodiscard]] bool roofed() const { return roofed_; }
    void draw(const Stage& stage);

private:
    struct Chunk {
        /// Empty if the chunk is.
        Texture texture;
        /// The part of the chunk that `texture` shows.
        PixelRect drawn;
        std::vector<Decoration> decorations;
        std::uint64_t last_frame = 0;
    };
    /// Row, then column.
    using ChunkKey = std::pair<std::int64_t, std::int64_t>;

    [[nodiscard]] TerrainMask mask_of(const Rect& area, double scale) const;
    [[nodiscard]] Chunk paint_chunk(ChunkKey key, const Stage& stage) const;
    void draw_plain(const Stage& stage) const;

    const World& world_;
    bool roofed_;
    std::map<ChunkKey, Chunk> chunks_;
    int enlargement_ = 1;
    std::uint64_t frame_ = 0;
};

}  // namespace foothold
