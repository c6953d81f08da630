#pragma once

#include <functional>
#include <map>
#include <span>

#include "sim/world.hpp"
#include "views/scene/terrain_tiler.hpp"

namespace foothold {

/// Draws a level's fixed solid blocks, slopes and secrets as landscape. It paints square chunks as they come into view
/// and keeps them, so a frame costs the same however many blocks there are.
class TerrainPainter {
public:
    /// `roofed` is whether a `ceiling` or solid blocks close the whole top of the level.
    TerrainPainter(const World& world, bool roofed) : world_(world), roofed_(roofed) {}

    void draw(const Stage& stage);
    /// After `draw`: the ground that stands in for each secret that `is_hidden`. Once one is not, its ground fades
    /// away.
    void draw_secrets(const Stage& stage, double opacity, const std::function<bool(std::size_t trigger)>& is_hidden);
    /// Lets go of the chunks that have long been out of view.
    void end_frame();
    /// How many frames have ended since it last drew.
    [[nodiscard]] std::uint64_t idle_frames() const { return frame_ - last_drawn_frame_; }

private:
    struct Layer {
        /// Empty if the layer is.
        Texture texture;
        /// The part of the chunk that `texture` shows.
        PixelRect drawn;
    };
    struct Chunk {
        Layer ground;
        /// The secrets in and around it, and those of them that are `hidden`.
        std::vector<std::size_t> secrets;
        std::vector<std::size_t> hidden;
        /// The pixels that `hidden` change, and those that an earlier set did.
        Layer cover;
        Layer fading_cover;
        double fade_end_seconds = 0;
        std::vector<Decoration> decorations;
        std::uint64_t last_frame = 0;
    };
    /// Row, then column.
    using ChunkKey = std::pair<std::int64_t, std::int64_t>;

    [[nodiscard]] TerrainMask mask_of(ChunkKey key, const Stage& stage,
                                      std::span<const std::size_t> secrets = {}) const;
    [[nodiscard]] static Layer layer_of(const Image& image, const Stage& stage);
    [[nodiscard]] Chunk paint_chunk(ChunkKey key, const Stage& stage) const;
    [[nodiscard]] Layer paint_cover(ChunkKey key, const Stage& stage, std::span<const std::size_t> secrets) const;
    static void draw_layer(const Stage& stage, ChunkKey key, const Layer& layer, double opacity = 1);
    void draw_plain(const Stage& stage) const;

    const World& world_;
    bool roofed_;
    std::map<ChunkKey, Chunk> chunks_;
    std::uint64_t frame_ = 0;
    std::uint64_t last_drawn_frame_ = 0;
};

}  // namespace foothold
