#include "import/build/part_placer.hpp"

#include <algorithm>

#include "import/documents.hpp"
#include "level/spikes.hpp"

namespace foothold::importing {
namespace {

void check_size(const Level& level, std::size_t blocks_to_come = 0) {
    if (level.blocks.size() + level.live_blocks.size() + blocks_to_come > max_blocks) {
        throw ImportError("the map takes more than the limit of 2,000,000 blocks", 0);
    }
    if (std::max(level.triggers.size(), level.entities.size()) > max_other_parts) {
        throw ImportError("the map has more than the limit of 100,000 triggers, or of 100,000 entities", 0);
    }
}

/// Puts a part at `box`, from where its path then counts.
template <typename Traveller>
Traveller placed(Traveller part, const Rect& box) {
    part.box = box;
    std::vector<Point> stops = part.travel.path.stops();
    for (Point& stop : stops) stop = stop + box.position();
    part.travel.path = Path(std::move(stops));
    return part;
}

void add_blocks(const LiveBlock& block, Pieces pieces, Level& level) {
    check_size(level, pieces.slopes.size());
    for (const auto& [box, side] : pieces.slopes) level.live_blocks.emplace_back(placed(block, box)).slope = side;
    std::vector<Rect>& boxes = pieces.boxes;
    // A one-way block has a top in every row.
    if (!block.goes_by_cells()) {
        boxes =
            joined(std::move(boxes), block.type == BlockType::solid ? Joining::rows_then_columns : Joining::in_rows);
    }
    check_size(level, boxes.size());
    for (const Rect& box : boxes) {
        if (!block.is_plain() || !block.link.id.empty()) {
            level.live_blocks.push_back(placed(block, box));
        } else {
            level.blocks.push_back({box, block.type, block.origin});
        }
    }
}

void add_triggers(const Trigger& trigger, std::vector<Rect> boxes, Level& level) {
    const bool upright = trigger.traits().climbable;
    for (const Rect& box :
         joined(std::move(boxes), upright ? Joining::columns_then_rows : Joining::rows_then_columns)) {
        level.triggers.push_back(placed(trigger, box));
        check_size(level);
    }
}

void add_spikes(Trigger spikes, const std::vector<Rect>& cells, const SupportFinder& supports, Level& level) {
    std::map<Facing, std::vector<Rect>> halves;
    for (const Rect& cell : cells) {
        const Facing facing = spikes.facing.value_or(supports.facing_of(cell).value_or(Facing::up));
        const Rect exact = to_rect(to_area(half_next_to_support(cell, facing)));
        if (exact.width > Length{} && exact.height > Length{}) halves[facing].push_back(exact);
    }
    for (auto& [facing, boxes] : halves) {
        spikes.facing = facing;
        add_triggers(spikes, std::move(boxes), level);
    }
}

/// A tile that the author calls lava is lava, even where a collision layer or an IntGrid has its cell too.
bool replaces_ground(const Item& item) {
    const bool is_other_terrain = item.role == Role::solid ? item.told_role == "slope" : is_terrain(item.role);
    return item.rule == Rule::told_singly && item.object == nullptr && is_other_terrain;
}

}  // namespace

PartPlacer::PartPlacer(const SourceMap& map, const RoleAssignment& assignment, const MapFile& own, double scale,
                       KeyReader& keys)
    : map_(map), tile_size_(scale * own_tile_size), maker_(map, assignment, own, scale, keys), cutter_(tile_size_) {
    for (const AssignedLayer& assigned : assignment) {
        if (std::ranges::none_of(assigned.items, replaces_ground)) continue;
        for (const Cell& cell : assigned.layer->cells) {
            if (replaces_ground(assigned.item_of(cell))) replaced_.insert(to_rect(area_of(*assigned.layer, cell)));
        }
    }
}

void PartPlacer::place(const AssignedLayer& assigned) {
    const Layer& layer = *assigned.layer;
    std::vector<Destination> destinations;
    for (const Item& item : assigned.items) {
        destinations.push_back(destination_of(item, layer));
        if (item.object != nullptr && destinations.back().batch != nullptr) place_object(item, destinations.back());
    }
    SlopeFinder slopes(layer);
    for (const Cell& cell : layer.cells) {
        const Destination& to = destinations[assigned.item_by_tile.at(cell.tile)];
        const bool is_replaced = !replaced_.empty() && assigned.item_of(cell).role == Role::solid &&
                                 !replaces_ground(assigned.item_of(cell)) &&
                                 replaced_.contains(to_rect(area_of(layer, cell)));
        if (to.batch != nullptr && !is_replaced) place_cell(layer, cell, to, slopes);
    }
}

PartPlacer::Destination PartPlacer::destination_of(const Item& item, const Layer& layer) {
    if (item.role == Role::none || item.role == Role::spawn || item.count == 0) return {};
    // Spikes that were given a shape hurt in all of it.
    const auto shaped = [](Role role) { return role == Role::spikes ? Role::hazard : role; };
    const Role role =
        item.has_shapes() || item.is_bare_shape() || says(item.traits(), "path") ? shaped(item.role) : item.role;
    Destination to{batch_for(item, layer, role)};
    if (to.batch == nullptr || item.tile == nullptr || !is_terrain(role)) return to;

    to.slope = is_block(role) && (is_slope(*item.tile) || (item.told_role == "slope" && !item.kind));
    for (const TileShape& shape : item.tile->shapes) {
        const Evidence own = evidence_of(shape.traits);
        if (is_special(own.role) && is_terrain(own.role) && shaped(own.role) != role) {
            to.by_shape.push_back(batch_for(item, layer, shaped(own.role)));
        } else {
            to.by_shape.push_back(own.passable && is_block(role) ? nullptr : to.batch);
        }
    }
    return to;
}

PartPlacer::Batch* PartPlacer::batch_for(const Item& item, const Layer& layer, Role role) {
    std::optional<Part> part = maker_.make(item, layer, role);
    if (!part) return nullptr;
    bool plain = false;
    if (auto* block = std::get_if<LiveBlock>(&*part)) {
        plain = block->is_plain() && !maker_.is_target(block->link.id);
        if (plain) block->link.id = {};
    } else if (const auto* trigger = std::get_if<Trigger>(&*part)) {
        plain = item.object == nullptr && trigger->link.id.empty() && trigger->link.active && trigger->text.empty() &&
                trigger->exit_text.empty() && !trigger->facing && trigger->to.empty() &&
                trigger->signal.targets.empty() && !trigger->moves() && !trigger->blink && trigger->look.empty() &&
                role != Role::wind;
    }
    if (plain && plain_.contains(role)) return plain_[role];
    Batch* const batch = &batches_.emplace_back(Batch{role, std::move(*part)});
    if (plain) plain_[role] = batch;
    if (const auto* block = std::get_if<LiveBlock>(&batch->part)) {
        batch->pieces.may_slope = !block->changes_by_itself() && !maker_.is_target(block->link.id);
        batch->pieces.only_tops = block->type == BlockType::one_way;
    }
    return batch;
}

void PartPlacer::place_object(const Item& item, const Destination& to) {
    const Outline& outline = item.object->outline;
    if (!to.by_shape.empty()) return add_shapes(*item.tile, item.object->stamps.front().frame, to);
    if (const std::optional<Vec> size = item.size_from_kind(); size && !is_entity(item.role)) {
        const Vec foot = area_around(outline).position;
        return add_area({foot - *size * Vec{0.5, 1}, *size}, *to.batch);
    }
    // An enemy that is drawn as a line sets off from its first point.
    if (is_enemy(to.batch->role) && !outline.filled) return add_area({outline.points.front(), {}}, *to.batch);
    add_outline(outline, *to.batch);
}

void PartPlacer::place_cell(const Layer& layer, const Cell& cell, const Destination& to, SlopeFinder& slopes) {
    const Tile& tile = map_.tiles[cell.tile];
    if (!to.by_shape.empty()) return add_shapes(tile, frame_of(layer, cell, tile), to);
    if (to.slope) return add_outline(slopes.outline_of(cell, tile), *to.batch);
    add_area(area_filled_by(layer, cell, tile), *to.batch);
}

void PartPlacer::add_shapes(const Tile& tile, const Frame& frame, const Destination& to) {
    const Vec size = tile.source.size == Vec{} ? frame.area.size : tile.source.size;
    for (std::size_t at = 0; at < tile.shapes.size(); ++at) {
        if (to.by_shape[at] != nullptr) add_outline(frame.place(tile.shapes[at].outline, size), *to.by_shape[at]);
    }
}

void PartPlacer::add_outline(const Outline& outline, Batch& batch) {
    const Area area = area_around(outline);
    if (is_block(batch.role)) return cutter_.add(outline, batch.pieces);
    // The box around a large hazard could kill far from where it is drawn.
    if ((batch.role == Role::hazard || batch.role == Role::water) &&
        std::min(area.size.x, area.size.y) > tile_size_ * 2) {
        return Cutter(tile_size_ * 4).add(outline, batch.pieces);
    }
    add_area(area, batch);
}

void PartPlacer::add_area(Area area, Batch& batch) const {
    const auto resize = [&](Vec size, Vec anchor) { area = {area.position + (area.size - size) * anchor, size}; };
    constexpr Vec centred{0.5, 0.5};
    constexpr Vec standing{0.5, 1};
    if (const auto* entity = std::get_if<Entity>(&batch.part)) {
        const bool stands = kind_of(entity->type).traits.stands;
        resize({entity->box.width.to_double(), entity->box.height.to_double()}, stands ? standing : centred);
        return batch.pieces.boxes.push_back(rect_at(to_point(area.position), entity->box.size()));
    }
    if (area.size == Vec{}) resize({tile_size_, tile_size_ * 2}, standing);
    if (area.size.x == 0) resize({tile_size_ / 2, area.size.y}, centred);
    if (area.size.y == 0) resize({area.size.x, tile_size_ / 4}, standing);
    const Rect box = to_rect(area);
    if (box.width > Length{} && box.height > Length{}) batch.pieces.boxes.push_back(box);
}

void PartPlacer::finish(Level& level) {
    for (Batch& batch : batches_) {
        if (const auto* block = std::get_if<LiveBlock>(&batch.part)) add_blocks(*block, std::move(batch.pieces), level);
    }
    std::optional<SupportFinder> supports;
    for (Batch& batch : batches_) {
        if (const auto* entity = std::get_if<Entity>(&batch.part)) {
            for (const Rect& box : batch.pieces.boxes) {
                level.entities.push_back(placed(*entity, box));
                check_size(level);
            }
        } else if (batch.role == Role::spikes) {
            if (!supports) supports.emplace(level);
            add_spikes(std::get<Trigger>(batch.part), batch.pieces.boxes, *supports, level);
        } else if (const auto* trigger = std::get_if<Trigger>(&batch.part)) {
            add_triggers(*trigger, std::move(batch.pieces.boxes), level);
        }
    }
}

}  // namespace foothold::importing
