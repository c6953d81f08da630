#include <fmt/format.h>

#include <cmath>

#include "import/build/cutter.hpp"
#include "import/build/depiction.hpp"
#include "level/review.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

constexpr std::uint32_t cave_colour = 0x14101F;

bool says_unseen(const Traits* traits) {
    const auto denies = [&](std::string_view key) {
        return find_property(*traits, key) != nullptr && !says(*traits, key);
    };
    return std::ranges::any_of(name_list("draw", "visible", "render"), denies) || says(*traits, "invisible");
}

/// A part that moves or vanishes, and takes its art along.
struct Wearer {
    Rect box;
    std::string_view type;
    std::uint32_t offset;
};

std::vector<Wearer> wearers_in(const Level& level) {
    std::vector<Wearer> wearers;
    const auto add = [&](const auto& part) { wearers.push_back({part.box, name_of(part.type), part.origin.offset}); };
    std::ranges::for_each(level.live_blocks, add);
    std::ranges::for_each(level.entities, add);
    const Ids switched = switched_ids(level);
    for (const Trigger& it : level.triggers) {
        if (it.moves() || !it.link.active || switched.contains(it.link.id) || it.type == TriggerType::secret) add(it);
    }
    return wearers;
}

class SceneryBuilder {
public:
    SceneryBuilder(const SourceMap& map, const Layout& layout, Documents& documents)
        : map_(map),
          layout_(layout),
          documents_(documents),
          wearers_(wearers_in(layout.level)),
          wearer_index_(SpatialIndex::of(wearers_)) {}

    Scenery build(Reporter& reporter) {
        for (const AssignedLayer& assigned : layout_.assignment) {
            if (assigned.layer->kind != LayerKind::values) continue;
            for (const Cell& cell : assigned.layer->cells)
                values_[assigned.layer->traits.name][{cell.x, cell.y}] = {&assigned, &assigned.item_of(cell)};
        }
        for (const AssignedLayer& assigned : layout_.assignment) add(assigned);
        if (!faults_.empty()) reporter.warning(0, listed(faults_, 3) + ", so the map is drawn without that");
        if (piece_count_ > max_scenery_pieces) {
            reporter.warning(0, "the map has more than 4,000,000 tiles to draw, so Foothold's theme is drawn instead");
            return {};
        }
        drop_markers(art_, layout_);
        if (art_.empty()) return std::move(scenery_);
        if (find_shown_parts(art_, layout_, scenery_)) {
            scenery_.background = map_.background;
            if (!map_.background && layout_.is_cave) scenery_.background = cave_colour;
        } else if (faults_.empty()) {
            reporter.add(
                {Severity::note, 0, "the map has no art for its ground, so that is drawn in Foothold's theme"});
        }
        for (Art& art : art_) scenery_.pieces.push_back(std::move(art.piece));
        return std::move(scenery_);
    }

private:
    void add(const AssignedLayer& assigned) {
        const Layer& layer = *assigned.layer;
        in_front_ = covers_hero(assigned);
        if (layer.kind == LayerKind::values || !layer.showing.visible ||
            std::ranges::any_of(map_.lineage(layer), says_unseen))
            return;
        const auto& values = values_[layer.kind == LayerKind::generated_tiles ? layer.source : ""];
        for (const Cell& cell : layer.cells) {
            // A tile that rules made of a value belongs to that value.
            const auto value = values.find({cell.x, cell.y});
            const bool is_of_value = value != values.end() && assigned.item_of(cell).role == Role::none &&
                                     !assigned.item_of(cell).is_hidden();
            add({cell.tile, frame_of(layer, cell, map_.tiles[cell.tile])}, cell.alpha / 255.0, assigned,
                is_of_value ? value->second : Owner{&assigned, &assigned.item_of(cell)});
        }
        for (const Item& item : assigned.items) {
            if (item.object == nullptr || !item.object->visible) continue;
            for (const Stamp& stamp : item.object->stamps)
                add(stamp, item.object->opacity, assigned, {&assigned, &item});
        }
    }

    /// By its name, or by lying above a spawn that is itself above the ground. Never one that would hide most of play,
    /// nor the art of the ground, which has the walls behind the hero in it too.
    bool covers_hero(const AssignedLayer& assigned) {
        const Layer& layer = *assigned.layer;
        const bool has_ground = std::ranges::any_of(assigned.items, is_block, &Item::role);
        const bool asks = assigned.evidence.flag == WordFlag::in_front ||
                          (above_spawn_ && !assigned.evidence.says_backdrop() && layer.objects.empty());
        above_spawn_ =
            !has_ground && (above_spawn_ || (above_ground_ && std::ranges::any_of(assigned.items, &Item::is_start)));
        above_ground_ = above_ground_ || has_ground;
        if (!asks || has_ground || share_filled(layer, layout_.level.bounds) > 0.4) return false;
        const SpatialIndex blocks = SpatialIndex::of(layout_.level.blocks);
        const auto is_on_ground = [&](const Cell& cell) {
            return blocks.any_overlapping(to_rect(area_of(layer, cell)));
        };
        return std::ranges::count_if(layer.cells, is_on_ground) * 2 <= std::ssize(layer.cells);
    }

    using Owner = std::pair<const AssignedLayer*, const Item*>;

    void add(const Stamp& stamp, double opacity, const AssignedLayer& assigned, Owner owner) {
        const Item& item = *owner.second;
        const Layer& layer = *assigned.layer;
        const Showing& showing = layer.showing;
        const Frame& frame = stamp.frame;
        Area area = frame.area;
        if (frame.degrees != 0) area.position = frame.place({0.5, 0.5}) - area.size * 0.5;
        area = {area.position * showing.zoom - showing.parallax_origin * (Vec{1, 1} - showing.parallax),
                area.size * showing.zoom};
        // The game's own pictures of these show what state they are in.
        const bool redrawn = item.role == Role::spawn || item.role == Role::checkpoint || item.role == Role::lever;
        if (item.is_hidden() || redrawn || !is_within_limits(area)) return;
        const SceneryPiece piece{.box = to_rect(area),
                                 .frames = frames_of(stamp),
                                 .degrees = static_cast<float>(std::fmod(frame.degrees, 360)),
                                 .opacity = static_cast<float>(showing.opacity * opacity),
                                 .swap_axes = frame.flips.swap_axes,
                                 .mirror_x = frame.flips.mirror_x,
                                 .mirror_y = frame.flips.mirror_y,
                                 .blend = showing.blend,
                                 .tint = showing.tint,
                                 .parallax_x = static_cast<float>(showing.parallax.x),
                                 .parallax_y = static_cast<float>(showing.parallax.y),
                                 .repeats_x = layer.repeats_x,
                                 .repeats_y = layer.repeats_y,
                                 .in_front = in_front_ && item.role == Role::none};
        if (piece.frames.empty() || piece.opacity == 0 || ++piece_count_ > max_scenery_pieces) return;
        const std::uint32_t offset =
            item.object != nullptr ? item.object->text_offset : owner.first->layer->text_offset;
        if (!dress(piece, item, offset)) art_.push_back({piece, &assigned, &item});
    }

    /// Gives the piece to the nearest part that it was drawn for, if there is one that changes.
    bool dress(const SceneryPiece& piece, const Item& item, std::uint32_t offset) {
        std::vector<std::pair<Length, Rect>> near;
        wearer_index_.for_each_overlapping(piece.box, [&](std::size_t at, const Rect& box) {
            const Point gap = box.centre() - piece.box.centre();
            if (wearers_[at].offset == offset && wearers_[at].type == type_name_of(item.role))
                near.emplace_back(abs(gap.x) + abs(gap.y), box);
        });
        if (near.empty()) return false;
        scenery_.costumes[std::ranges::min(near).second].push_back(piece);
        // A block that was cut into several is all in this one picture.
        for (const auto& [gap, box] : item.object != nullptr ? near : decltype(near){}) scenery_.costumes[box];
        return true;
    }

    /// Less those whose image cannot be drawn.
    Shared<std::vector<SceneryCut>> frames_of(const Stamp& stamp) {
        if (const auto known = frames_.find(stamp.tile); known != frames_.end() && !stamp.source) return known->second;
        const Tile& tile = map_.tiles[stamp.tile];
        std::vector<SceneryCut> cuts = tile.frames;
        if (cuts.empty() && tile.image) cuts = {cut_of(*tile.image, stamp.source.value_or(tile.source))};
        std::vector<SceneryCut> frames;
        for (SceneryCut cut : cuts) {
            const SceneryImage& image = map_.images[cut.image];
            if (const std::string& fault = documents_.measure(image.file).fault; !fault.empty()) {
                faults_.push_back(fmt::format("the image `{}` {}", to_utf8(image.file), fault));
                continue;
            }
            const auto [number, is_new] = numbers_.try_emplace(cut.image, static_cast<std::uint32_t>(numbers_.size()));
            if (is_new) scenery_.images.push_back(image);
            cut.image = number->second;
            if (cut.width > 0 && cut.height > 0) frames.push_back(cut);
        }
        return frames_[stamp.tile] = std::move(frames);
    }

    const SourceMap& map_;
    const Layout& layout_;
    Documents& documents_;
    std::vector<Wearer> wearers_;
    SpatialIndex wearer_index_;
    Scenery scenery_;
    std::vector<Art> art_;
    std::size_t piece_count_ = 0;
    std::vector<std::string> faults_;
    /// By tile, and by image: only those that are drawn are kept.
    std::map<std::uint32_t, Shared<std::vector<SceneryCut>>> frames_;
    std::map<std::uint32_t, std::uint32_t> numbers_;
    /// The cells of each IntGrid.
    std::map<std::string, std::map<std::pair<std::int32_t, std::int32_t>, Owner>> values_;
    // Of the layer in hand.
    bool in_front_ = false;
    bool above_ground_ = false;
    bool above_spawn_ = false;
};

}  // namespace

Scenery build_scenery(const SourceMap& map, const Layout& layout, Documents& documents, Reporter& reporter) {
    return SceneryBuilder(map, layout, documents).build(reporter);
}

}  // namespace foothold::importing
