#include "solver/heuristic/terrain.hpp"

#include "sim/jump_measures.hpp"
#include "solver/heuristic/flight.hpp"
#include "solver/state/positions.hpp"

namespace foothold::solver {

TerrainBuilder::TerrainBuilder(const World& world, const Grid& grid, const Wiring& wiring, bool no_damage,
                               Budget& budget)
    : world_(&world), grid_(&grid), wiring_(&wiring), budget_(&budget), no_damage_(no_damage), fixed_(grid.size()) {
    const JumpMeasures jump = measure_jump(world.tuning());
    jump_height_px_ = pixels(jump.full_height);
    jump_reach_px_ = pixels(jump.reach);
    for (const Block& block : world.level().blocks) add_block(fixed_, block.box, block.type, {.wall = true});
    for (const LiveBlock& slope : world.level().slopes) {
        // The quarter of its box that is wholly under its top.
        const Point middle = slope.box.centre();
        const Point corner{slope.rises() > 0 ? middle.x : slope.box.x, middle.y};
        add_block(fixed_, rect_at(corner, {slope.box.width / 2, slope.box.height / 2}), slope.type, {.wall = true});
    }
}

Rect TerrainBuilder::touching(const Rect& box) const { return positions_touching(box, world_->tuning().size()); }

void TerrainBuilder::fill(Terrain& terrain, const Rect& box, Cell filling) const {
    const Patch inside = grid_->within(touching(box));
    budget_->spend(4 + inside.size() / 16);
    grid_->for_each_cell(inside, [&](std::size_t at) {
        Cell& cell = terrain[at];
        cell.wall = cell.wall || filling.wall;
        cell.shut = cell.shut || filling.shut;
        cell.brittle = cell.brittle || filling.brittle;
        cell.solid = cell.solid || filling.solid;
    });
}

void TerrainBuilder::add_block(Terrain& terrain, const Rect& box, BlockType type, Cell filling) const {
    const Rect area = touching(box);
    const Patch top = grid_->touching({area.x, area.y - one_unit, area.width, one_unit});
    budget_->spend(4 + top.size() / 16);
    grid_->for_each_cell(top, [&](std::size_t at) { terrain[at].floor = true; });
    filling.solid = true;
    if (type == BlockType::solid) fill(terrain, box, filling);
}

float TerrainBuilder::height_of_launch(Speed speed, Ticks hold_ticks) const {
    const float gravity = std::max(pixels(world_->tuning().gravity), 1.0F);
    return pixels(in_one_tick(speed) * (hold_ticks + 1)) + pixels(speed) * pixels(speed) / (2 * gravity);
}

void TerrainBuilder::add_ride(const LiveBlock& block, std::vector<Launch>& launches) const {
    const Tuning& tuning = world_->tuning();
    const float boosted =
        height_of_launch(tuning.jump_speed + block.travel.speed * tuning.platform_boost, tuning.jump_hold_ticks);
    budget_->spend(block.travel.path.size());
    Rect from = touching(block.box);
    from = {from.x, from.y - one_unit, from.width, one_unit};
    for (const Point stop : block.travel.path) {
        const Rect to =
            rect_at(touching(rect_at(stop, block.box.size())).position() - Point{{}, one_unit}, from.size());
        // A slanting leg is taken in pieces, or all of the box around it would seem to be floor.
        const int pieces = from.x != to.x && from.y != to.y ? 8 : 1;
        const Point stride{(to.x - from.x) / pieces, (to.y - from.y) / pieces};
        for (int piece = 0; piece < pieces; ++piece) {
            const Rect start = moved(from, {stride.x * piece, stride.y * piece});
            launches.push_back({hull(start, moved(start, stride)), from.y == to.y ? jump_height_px_ : boosted});
        }
        from = to;
    }
}

void TerrainBuilder::add_live_blocks(Terrain& terrain, const Facts& facts, std::vector<Launch>& launches) const {
    const std::vector<LiveBlock>& blocks = world_->level().live_blocks;
    const std::set<std::string_view> keys = wiring_->keys_held(facts);
    for (std::size_t at = 0; at < blocks.size(); ++at) {
        const LiveBlock& block = blocks[at];
        const Fact setting = wiring_->fact(static_cast<PartIndex>(at), facts);
        const bool parked = block.start == Start::on_switch && !setting.may_be_on;
        if (parked ? !block.link.active : !setting.may_be_on) continue;

        if (block.moves() && !parked) {
            add_ride(block, launches);
        } else if (keys.contains(block.lock) || (setting.may_be_off && !parked)) {
            add_block(terrain, block.box, BlockType::one_way, {});
        } else {
            const bool crumbles = block.crumble_ticks > 0;
            add_block(terrain, block.box, block.type,
                      {.wall = world_->is_fixed(at), .shut = !crumbles, .brittle = crumbles});
        }
    }
}

void TerrainBuilder::add_hazard(Terrain& terrain, const Rect& box, PartIndex part, const Facts& facts) const {
    if (no_damage_ || wiring_->fact(part, facts).may_be_off) return;
    fill(terrain, box, {.wall = part == no_part, .shut = part != no_part});
}

void TerrainBuilder::add_triggers(Terrain& terrain, const Facts& facts, std::vector<Launch>& launches) const {
    const std::vector<Trigger>& triggers = world_->level().triggers;
    for (std::size_t at = 0; at < triggers.size(); ++at) {
        const Trigger& trigger = triggers[at];
        const PartIndex part = world_->trigger_part(at);
        if (trigger.type == TriggerType::hazard && !trigger.moves()) add_hazard(terrain, trigger.box, part, facts);
        const bool bears = trigger.type == TriggerType::ladder || trigger.type == TriggerType::water ||
                           trigger.type == TriggerType::wind;
        if (bears && wiring_->fact(part, facts).may_be_on) {
            launches.push_back({padded(touching(trigger_area(*world_, at)), one_unit), jump_height_px_});
        }
    }
}

void TerrainBuilder::add_entities(Terrain& terrain, const Facts& facts, std::vector<Launch>& launches) const {
    const Tuning& tuning = world_->tuning();
    const Abilities abilities = wiring_->abilities(facts);
    const std::vector<Entity>& entities = world_->level().entities;
    for (std::size_t at = 0; at < entities.size(); ++at) {
        const Entity& entity = entities[at];
        const PartIndex part = world_->entity_part(at);
        if (!wiring_->fact(part, facts).may_be_on) continue;

        const Shuttle& shuttle = world_->entity_shuttle(at);
        const Rect area = touching(world_->patrol(at).area);
        if (entity.type == EntityType::saw) {
            if (!shuttle.moves()) add_hazard(terrain, entity.box, part, facts);
        } else if (kind_of(entity.type).traits.stompable) {
            launches.push_back({area, height_of_launch(tuning.stomp_speed, tuning.jump_hold_ticks)});
        } else if (entity.type == EntityType::spring) {
            const Speed speed = entity.travel.speed > Speed{} ? entity.travel.speed : tuning.spring_speed;
            launches.push_back({area, height_of_launch(speed, 0)});
        } else if (entity.type == EntityType::crystal && (abilities.dash || abilities.air_jump)) {
            launches.push_back({area, jump_height_px_ / 4});
        }
    }
}

Terrain TerrainBuilder::terrain(const Facts& facts) const {
    Terrain terrain = fixed_;
    std::vector<Launch> launches;
    add_live_blocks(terrain, facts, launches);
    for (const LiveBlock& slope : world_->level().slopes)
        launches.push_back({padded(touching(slope.box), one_unit), jump_height_px_});
    add_triggers(terrain, facts, launches);
    add_entities(terrain, facts, launches);

    std::vector<float> heights(terrain.size(), no_launch);
    for (std::size_t at = 0; at < terrain.size(); ++at) {
        if (terrain[at].floor) heights[at] = jump_height_px_;
    }
    for (const Launch& launch : launches) {
        const Patch patch = grid_->touching(launch.positions);
        budget_->spend(4 + patch.size() / 16);
        grid_->for_each_cell(patch, [&](std::size_t at) { heights[at] = std::max(heights[at], launch.height_px); });
    }
    mark_flights(*grid_, Flight(world_->tuning(), wiring_->abilities(facts), jump_height_px_, jump_reach_px_), heights,
                 terrain, *budget_);
    return terrain;
}

}  // namespace foothold::solver
