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
                       world.side_walls().size() + (world.has_crates() ? level.entities.size() + 1 : 0));
    sleepers_.reserve(world.bodies().size());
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
    if (!world_->bodies().empty()) list_overlapping(world_->waking_index(), touched, sleepers_);
    place_live_blocks();
}

void Surroundings::place_live_blocks() {
    obstacles_.resize(fixed_count_);
    for (const std::uint32_t block : live_blocks_) {
        if (world_->block_present(block, *machinery_)) obstacles_.push_back(world_->live_block_at(block, *machinery_));
    }
    if (world_->has_crates()) place_bodies();
}

void Surroundings::place_bodies() {
    const Rect touched = padded(covered_, touching_distance);
    const auto place = [&](const Obstacle& it) {
        // What has already moved in this tick will not make way.
        const bool is_carried = it.box.bottom() <= viewpoint_.top && it.motion == Point{};
        if (!is_carried && overlaps(way_of(it), touched)) obstacles_.push_back(it);
    };
    for_each_entity([&](std::uint32_t at) {
        const Entity& entity = world_->level().entities[at];
        if (at == viewpoint_.self || !World::is_there(world_->entity_part(at), *machinery_)) return;
        if (entity.traits().pushable) {
            place(world_->body_at(at, *machinery_));
        } else if (viewpoint_.player && (entity.hunts() || entity.keeps_to_the_ground())) {
            place({.box = world_->entity_box(at, *machinery_), .travels = true});
        }
    });
    if (viewpoint_.player) place({.box = *viewpoint_.player, .travels = true});
}

}  // namespace foothold
