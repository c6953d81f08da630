#pragma once

#include <functional>
#include <map>
#include <span>

#include "sim/world.hpp"
#include "views/scene/terrain_tiler.hpp"

namespace foothold {

/// Draws the fixed solid blocks, slopes and secrets of one material as landscape. It paints square chunks as they come
/// into view and keeps them, so a frame costs the same however many blocks there are.
class TerrainPainter {
public:
    /// `roofed` is whether a `ceiling` or solid blocks close the whole top of the level.
    /// The usual ground has an empty `material`.
    TerrainPainter(const World& world, bool roofed, std::string material)
        : world_(world), roofed_(roofed), material_(std::move(material)) {}

    /// Returns one for the usual ground, and then one for each material of the theme that the level uses.
    static std::vector<TerrainPainter> for_each_material(const World& world, bool roofed, const ThemeFile& theme);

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
    /// How finely the chunks are painted.
    struct Resolution {
        /// One pixel of a chunk covers so many of the level's.
        double scale = 0;
        /// A tile is so many pixels of a chunk wide. It is 0 for ground that has no tiles.
        int tile_side = 0;

        [[nodiscard]] int margin() const { return std::max(TerrainMask::usual_margin, tile_side + 4); }
        bool operator==(const Resolution&) const = default;
    };
    /// Row, then column.
    using ChunkKey = std::pair<std::int64_t, std::int64_t>;

    /// Returns nothing if the ground is too far away for any detail.
    [[nodiscard]] std::optional<Resolution> resolution_for(const Stage& stage) const;
    [[nodiscard]] bool is_own(const Stage& stage, std::string_view look) const;
    void for_each_block(const Stage& stage, const Rect& area, const std::function<void(const Rect&)>& visit) const;
    [[nodiscard]] Rect area_of(ChunkKey key) const;
    [[nodiscard]] Image paint(const TerrainMask& mask, ChunkKey key, const Stage& stage) const;
    [[nodiscard]] TerrainMask mask_of(ChunkKey key, const Stage& stage,
                                      std::span<const std::size_t> secrets = {}) const;
    [[nodiscard]] static Layer layer_of(const Image& image, const Stage& stage);
    [[nodiscard]] Chunk paint_chunk(ChunkKey key, const Stage& stage) const;
    [[nodiscard]] Layer paint_cover(ChunkKey key, const Stage& stage, std::span<const std::size_t> secrets) const;
    void draw_layer(const Stage& stage, ChunkKey key, const Layer& layer, double opacity = 1) const;
    void draw_plain(const Stage& stage) const;

    const World& world_;
    bool roofed_;
    std::string material_;
    Resolution resolution_;
    std::map<ChunkKey, Chunk> chunks_;
    std::uint64_t frame_ = 0;
    std::uint64_t last_drawn_frame_ = 0;
};

}  // namespace foothold
