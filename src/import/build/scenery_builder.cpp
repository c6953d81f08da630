#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "geometry/spatial_index.hpp"
#include "import/build/layout.hpp"
#include "import/build/steps.hpp"
#include "import/source_map.hpp"
#include "import/wording.hpp"

namespace foothold::importing {
namespace {

/// How much the ground depends on a picture to be seen, from the least.
enum class Need { unused, backdrop, maybe_terrain, terrain };

struct Art {
    Rect box;
    Need need;
};

bool is_within_limits(const Area& area) {
    const Vec far = area.position + area.size;
    return std::max({std::abs(area.position.x), std::abs(area.position.y), std::abs(far.x), std::abs(far.y)}) <=
           max_coordinate.to_double();
}

class SceneryBuilder {
public:
    explicit SceneryBuilder(const SourceMap& map) : map_(map), needs_(map.images.size(), Need::unused) {
        scenery_.background = map.background;
    }

    void add(const CastLayer& cast) {
        const Layer& layer = *cast.layer;
        if (layer.kind == LayerKind::values) return note_redrawn_values(cast);
        if (!layer.showing.visible) return;
        for (const Cell& cell : layer.cells) {
            const Item& item = cast.item_of(cell);
            const bool over_redrawn = layer.kind == LayerKind::generated_tiles && layer.traits.name == values_name_ &&
                                      redrawn_values_.contains({cell.x, cell.y});
            if (item.redrawn || over_redrawn) continue;
            add({cell.tile, frame_of(layer, cell, *item.tile)}, layer, cell.alpha / 255.0, need_of(cast, &item));
        }
        for (std::size_t at = 0; at < layer.objects.size(); ++at) {
            const Object& object = layer.objects[at];
            const Item* const item = at < cast.items.size() ? &cast.items[at] : nullptr;
            if (!object.visible || (item != nullptr && item->redrawn)) continue;
            for (const Stamp& stamp : object.stamps) add(stamp, layer, object.opacity, need_of(cast, item));
        }
    }

    /// Drops the pieces of images that cannot be drawn. Returns false if the ground cannot do without them.
    bool drop_faulty_images(const FileSource& files, Reporter& reporter) {
        std::vector<bool> faulty(needs_.size());
        std::vector<std::string> faults;
        bool essential = false;
        const Need greatest = needs_.empty() ? Need::unused : std::ranges::max(needs_);
        for (std::size_t at = 0; at < needs_.size(); ++at) {
            const auto fault =
                needs_[at] == Need::unused ? std::nullopt : fault_of_picture(map_.images[at].file, files);
            if (!fault) continue;
            faulty[at] = true;
            faults.push_back(fmt::format("the image `{}` {}", to_utf8(map_.images[at].file), *fault));
            essential = essential || needs_[at] == greatest;
        }
        std::erase_if(scenery_.pieces, [&](const SceneryPiece& piece) { return faulty[piece.image]; });
        if (!faults.empty()) {
            reporter.warning(0,
                             listed(faults, 3) + (essential ? ", so Foothold's theme is drawn instead of the map's art"
                                                            : ", so the map is drawn without that"));
        }
        return !essential;
    }

    /// Whether the art lies along a fair share of the blocks. An IntGrid with no rules, for one, has none.
    [[nodiscard]] bool shows_ground(const Level& level, Length tile) const {
        if (painted_whole_ || level.blocks.empty() || std::ranges::count(needs_, Need::terrain) > 0) return true;
        const SpatialIndex art = SpatialIndex::of(near_art_);
        double all = 0;
        double shown = 0;
        for (const Block& block : level.blocks) {
            const Rect top{block.box.centre().x, block.box.y, one_unit, one_unit};

            all += block.box.width.to_double();
            shown += touches(art, padded(top, tile / 4)) ? block.box.width.to_double() : 0;
        }
        return shown * 5 >= all;
    }

    [[nodiscard]] std::size_t piece_count() const { return scenery_.pieces.size(); }
    /// With only the images that are drawn.
    Scenery finish(const Level& level) {
        std::map<std::uint32_t, std::uint32_t> renumbered;
        for (SceneryPiece& piece : scenery_.pieces) {
            const auto [entry, is_new] =
                renumbered.try_emplace(piece.image, static_cast<std::uint32_t>(renumbered.size()));
            if (is_new) scenery_.images.push_back(map_.images[piece.image]);
            piece.image = entry->second;
        }
        find_bare_triggers(level);
        return std::move(scenery_);
    }

private:
    static Need need_of(const CastLayer& cast, const Item* item) {
        if (item != nullptr && is_terrain(item->role))
            return is_block(item->role) ? Need::terrain : Need::maybe_terrain;
        const bool behind = cast.verdict.role == Role::scenery && cast.verdict.weight > Weight::hint;
        return behind || item == nullptr || item->object != nullptr ? Need::backdrop : Need::maybe_terrain;
    }

    /// No player should die of something that cannot be seen.
    void find_bare_triggers(const Level& level) {
        if (painted_whole_ || level.triggers.empty()) return;
        std::erase_if(near_art_, [](const Art& art) { return art.need == Need::backdrop; });
        const SpatialIndex art = SpatialIndex::of(near_art_);
        for (std::size_t at = 0; at < level.triggers.size(); ++at) {
            const Trigger& trigger = level.triggers[at];
            if (trigger.type != TriggerType::hazard && trigger.type != TriggerType::ladder) continue;
            if (!touches(art, trigger.box)) scenery_.bare_triggers.push_back(at);
        }
    }

    void note_redrawn_values(const CastLayer& cast) {
        values_name_ = cast.layer->traits.name;
        redrawn_values_.clear();
        for (const Cell& cell : cast.layer->cells) {
            if (cast.item_of(cell).redrawn) redrawn_values_.emplace(cell.x, cell.y);
        }
    }

    void add(const Stamp& stamp, const Layer& layer, double opacity, Need need) {
        const Tile& tile = map_.tiles[stamp.tile];
        const Frame& frame = stamp.frame;
        Area area = frame.area;
        if (frame.degrees != 0) area.position = frame.place({0.5, 0.5}) - area.size * Vec{0.5, 0.5};
        if (!tile.image || !is_within_limits(area) || !is_within_limits(tile.source) ||
            piece_count() > max_scenery_pieces)
            return;

        needs_[*tile.image] = std::max(needs_[*tile.image], need);
        const Showing& showing = layer.showing;
        scenery_.pieces.push_back({.box = to_rect(area),
                                   .image = *tile.image,
                                   .source_x = static_cast<int>(tile.source.position.x),
                                   .source_y = static_cast<int>(tile.source.position.y),
                                   .source_width = static_cast<int>(tile.source.size.x),
                                   .source_height = static_cast<int>(tile.source.size.y),
                                   .degrees = static_cast<float>(std::fmod(frame.degrees, 360)),
                                   .opacity = static_cast<float>(showing.opacity * opacity),
                                   .swap_axes = frame.flips.swap_axes,
                                   .mirror_x = frame.flips.mirror_x,
                                   .mirror_y = frame.flips.mirror_y,
                                   .tint = showing.tint,
                                   .parallax_x = static_cast<float>(showing.parallax.x),
                                   .parallax_y = static_cast<float>(showing.parallax.y),
                                   .repeats_x = layer.repeats_x,
                                   .repeats_y = layer.repeats_y});
        if (showing.parallax != Vec{1, 1} || layer.repeats_x || layer.repeats_y) return;
        if (layer.kind == LayerKind::picture) {
            // A Tiled image layer has no size here, and may well be a painting of the whole level.
            painted_whole_ = painted_whole_ || area.size == Vec{};
        } else {
            near_art_.push_back({scenery_.pieces.back().box, need});
        }
    }

    const SourceMap& map_;
    Scenery scenery_;
    /// For each image.
    std::vector<Need> needs_;
    /// The pieces that move with the level.
    std::vector<Art> near_art_;
    bool painted_whole_ = false;
    /// The last IntGrid, and its cells that the game draws.
    std::string values_name_;
    std::set<std::pair<std::int32_t, std::int32_t>> redrawn_values_;
};

}  // namespace

Scenery build_scenery(const SourceMap& map, const Layout& layout, const FileSource& files, Reporter& reporter) {
    SceneryBuilder builder(map);
    for (const CastLayer& cast : layout.casting) builder.add(cast);
    if (builder.piece_count() > max_scenery_pieces) {
        reporter.warning(0, "the map has more than 4,000,000 tiles to draw, so Foothold's theme is drawn instead");
        return {};
    }
    if (builder.piece_count() == 0 || !builder.drop_faulty_images(files, reporter)) return {};
    if (!builder.shows_ground(layout.level, layout.tile)) {
        reporter.add({Severity::note, 0, "the map has no art for its ground, so Foothold's theme is drawn instead"});
        return {};
    }
    return builder.finish(layout.level);
}

}  // namespace foothold::importing
