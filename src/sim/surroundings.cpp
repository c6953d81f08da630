#include "sim/surroundings.hpp"

namespace foothold {
namespace {

void list_overlapping(const SpatialIndex& index, const Rect& area, std::vector<std::uint32_t>& list) {
    list.clear();
    index.for_each_overlapping(
        area, [&](std::size_t at, const Rect& /*box*/) { list.push_back(static_cast<std::uint32_t>(at)); });
}

}  // namespace

Surroundings::Surroundings(const World& world) : world_(&world), machinery_(&world.initial_machinery()) {
    // Room for the worst case, so that a tick never allocates. Memory that is never touched costs nothing.
    const Level& level = world.level();
    obstacles_.reserve(level.blocks.size() + level.slopes.size() + level.live_blocks.size() +
                       world.side_walls().size());
    live_blocks_.reserve(level.live_blocks.size());
    triggers_.reserve(level.triggers.size());
    entities_.reserve(level.entities.size());
}

void Surroundings::gather(const Rect& area) {
    covered_ = area_ahead(area, covered_, world_->tuning().height * 3 / 2);
    const Rect touched = padded(covered_, touching_distance);

    obstacles_.clear();
    world_->slope_index().for_each_overlapping(
        touched, [&](std::size_t at, const Rect& /*box*/) { obstacles_.push_back(world_->slope(at)); });
    slope_count_ = obstacles_.size();
    for (const Obstacle& wall : world_->side_walls()) {
        if (overlaps(wall.box, touched)) obstacles_.push_back(wall);
    }
    const std::vector<Block>& blocks = world_->level().blocks;
    world_->block_index().for_each_overlapping(touched, [&](std::size_t at, const Rect& box) {
        obstacles_.push_back({.box = box, .one_way = blocks[at].type == BlockType::one_way});
    });
    fixed_count_ = obstacles_.size();

    list_overlapping(world_->live_block_index(), touched, live_blocks_);
    // Locks that open on one tick are reported in the level's order, whatever the index's is.
    std::ranges::sort(live_blocks_);
    list_overlapping(world_->trigger_index(), touched, triggers_);
    list_overlapping(world_->entity_index(), touched, entities_);
    place_live_blocks();
}

void Surroundings::place_live_blocks() {
    obstacles_.resize(fixed_count_);
    for (const std::uint32_t block : live_blocks_) {
        if (machinery_->parts[block].present()) obstacles_.push_back(world_->live_block_at(block, *machinery_));
    }
}

}  // namespace foothold
