#include "solver/heuristic/terrain.hpp"

namespace foothold::solver {
namespace {

/// A crate may be pushed to any floor, and jumped from.
Length tallest_crate(const Level& level) {
    Length tallest;
    for (const Entity& it : level.entities)
        tallest = std::max(tallest, it.traits().pushable ? it.box.height : Length{});
    return tallest;
}

class TerrainBuilder {
public:
    TerrainBuilder(const Grid& grid, Problem& problem, FactsId facts)
        : grid_(&grid), problem_(&problem), facts_(facts) {}

    Terrain build() {
        const Level& level = problem_->world.level();
        for (const Block& block : level.blocks) add_block(block.box, block.type, {.wall = true});
        for (const LiveBlock& slope : level.slopes) add_slope(slope);
        const std::set<std::string_view> keys = problem_->wiring.keys_held(facts_);
        for (std::size_t at = 0; at < level.live_blocks.size(); ++at) add_live_block(at, keys);
        for (std::uint32_t at = 0; at < level.triggers.size(); ++at) add_part(PartRef::trigger(at));
        for (std::uint32_t at = 0; at < level.entities.size(); ++at) add_part(PartRef::entity(at));
        mark_flights(*grid_, *problem_, abilities_, heights_, terrain_);
        return std::move(terrain_);
    }

private:
    [[nodiscard]] const Tuning& tuning() const { return problem_->world.tuning(); }
    [[nodiscard]] Rect touching(const Rect& box) const { return positions_touching(box, tuning().size()); }
    [[nodiscard]] Rect standing_on(const Rect& box) const {
        return {touching(box).x, touching(box).y - one_unit, touching(box).width, one_unit};
    }
    [[nodiscard]] float height_of_launch(Speed speed, Ticks hold_ticks) const {
        const float gravity = std::max(pixels(tuning().gravity), 1.0F);
        return pixels(in_one_tick(speed) * (hold_ticks + 1)) + pixels(speed) * pixels(speed) / (2 * gravity);
    }

    void add_launch(const Rect& positions, float height_px) {
        problem_->budget.spend(4 + grid_->touching(positions).size() / 16);
        for (const std::size_t at : grid_->cells(positions)) heights_[at] = std::max(heights_[at], height_px);
    }

    void fill(const Rect& box, Cell filling) {
        for (const std::size_t at : grid_->cells(grid_->within(touching(box)))) {
            problem_->budget.spend();
            Cell& cell = terrain_[at];
            cell = {cell.wall || filling.wall, cell.shut || filling.shut, cell.brittle || filling.brittle, cell.floor,
                    cell.solid || filling.solid};
        }
    }

    void add_block(const Rect& box, BlockType type, Cell filling) {
        for (const std::size_t at : grid_->cells(standing_on(box))) terrain_[at].floor = true;
        add_launch(standing_on(box), jump_px_);
        filling.solid = true;
        if (type == BlockType::solid) fill(box, filling);
    }

    void add_slope(const LiveBlock& slope) {
        add_launch(padded(touching(slope.box), one_unit), jump_px_);
        // This quarter of its box is under its top, but a corner of the player's box may still enter it.
        const Point middle = slope.box.centre();
        const Rect quarter = rect_at({slope.rises() > 0 ? middle.x : slope.box.x, middle.y},
                                     {slope.box.width / 2, slope.box.height / 2});
        if (slope.type == BlockType::solid) fill(quarter, {.brittle = true});
    }

    void add_ride(const LiveBlock& block) {
        const Speed boosted = tuning().jump_speed + block.travel.speed * tuning().platform_boost;
        Rect from = standing_on(block.box);
        for (const Point stop : block.travel.path) {
            const Rect to = standing_on(rect_at(stop, block.box.size()));
            // A slanting leg is taken in pieces, or all of the box around it would seem to be floor.
            const int pieces = from.x != to.x && from.y != to.y ? 8 : 1;
            const Point stride{(to.x - from.x) / pieces, (to.y - from.y) / pieces};
            for (int piece = 0; piece < pieces; ++piece) {
                const Rect start = moved(from, {stride.x * piece, stride.y * piece});
                add_launch(hull(start, moved(start, stride)),
                           from.y == to.y ? jump_px_ : height_of_launch(boosted, tuning().jump_hold_ticks));
            }
            from = to;
        }
    }

    void add_live_block(std::size_t at, const std::set<std::string_view>& keys) {
        const LiveBlock& block = problem_->world.level().live_blocks[at];
        const Fact fact = problem_->wiring.fact(static_cast<PartIndex>(at), facts_);
        const bool parked = block.start == Start::on_switch && !fact.may_be_on;
        if (parked ? !block.link.active : !fact.may_be_on) return;
        if (block.moves() && !parked) return add_ride(block);
        if (keys.contains(block.lock) || (fact.may_be_off && !parked) || block.blink)
            return add_block(block.box, BlockType::one_way, {});
        const bool crumbles = block.goes_by_cells();
        add_block(block.box, block.type,
                  {.wall = problem_->world.is_fixed(at), .shut = !crumbles, .brittle = crumbles});
    }

    void add_part(PartRef part) {
        const PartView view = problem_->world.view_of(part);
        const KindTraits& traits = view.kind.traits;
        const Fact fact = problem_->wiring.fact(view.state, facts_);
        if (!problem_->wiring.may_be_there(view.state, facts_)) return;
        const Rect area = touching(problem_->world.area_of(part));
        const bool is_shielded = problem_->start.player.shield_ticks > 0 || tuning().health.value > 1;
        const bool is_harmless = problem_->start.no_damage || (traits.enemy && is_shielded) || view.blink;
        if (traits.stompable) {
            if (can_be_stomped(problem_->world, part))
                add_launch(area, height_of_launch(tuning().stomp_speed, tuning().jump_hold_ticks));
        } else if (traits.deadly && !view.shuttle.moves() && !fact.may_be_off && !is_harmless) {
            fill(view.box, {.wall = view.state == no_part, .shut = view.state != no_part});
        }
        if (traits.throws)
            add_launch(area,
                       height_of_launch(view.travel.speed > Speed{} ? view.travel.speed : tuning().spring_speed, 0));
        if (traits.refills && lift_of(abilities_, *problem_) > Length{}) add_launch(area, jump_px_ / 4);
        if (traits.climbable || traits.flows) add_launch(padded(area, one_unit), jump_px_);
    }

    const Grid* grid_;
    Problem* problem_;
    FactsId facts_;
    Abilities abilities_ = problem_->wiring.abilities(facts_);
    float jump_px_ = pixels(problem_->jump.full_height + tallest_crate(problem_->world.level()));
    Terrain terrain_ = Terrain(grid_->size());
    std::vector<float> heights_ = std::vector(grid_->size(), no_launch);
};

}  // namespace

Terrain terrain_of(const Grid& grid, Problem& problem, FactsId facts) {
    return TerrainBuilder(grid, problem, facts).build();
}

}  // namespace foothold::solver
