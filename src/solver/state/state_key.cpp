#include "solver/state/state_key.hpp"

#include "solver/state/positions.hpp"

namespace foothold::solver {

std::uint64_t crates_key(const World& world, const Machinery& machinery, Point player, std::optional<Length> step) {
    constexpr int heights_near = 36;
    if (!world.has_crates()) return 0;
    std::uint64_t sum = 0;
    for (const std::uint32_t at : world.bodies()) {
        const Entity& crate = world.level().entities[at];
        if (!crate.traits().pushable || !World::is_there(world.entity_part(at), machinery)) continue;
        const BodyState& body = *world.body_of(at, machinery);
        const Point away = body.position - player;
        const bool is_near = std::max(abs(away.x), abs(away.y)) < world.tuning().height * heights_near;
        const Point size{crate.box.width, crate.box.height};
        // Where a crate is in the middle of a fall matters only when it lands.
        sum +=
            Hash()
                .add(size.x.units(), size.y.units(), body.blocked, body.grounded ? bucket(body.position.y, size.y) : 0)
                .add(is_near, is_near ? bucket(body.position.x, step.value_or(size.x)) : 0)
                .value();
    }
    return sum;
}

std::uint64_t place_key(const Graph& graph, const Node& node) {
    // A bridge of many blocks can be worn in too many ways to tell them all apart.
    constexpr int most_blocks_gone = 3;
    const World& world = graph.world();
    const Machinery& machinery = graph.state().machinery;
    int blocks_gone = 0;
    int journeys = 0;
    for (const PartRef part : node.near->losable) {
        if (part.list == Subject::entity) continue;
        const Wear wear = wear_of(world, part, machinery);
        if (world.view_of(part).shuttle.moves()) {
            journeys += static_cast<int>(wear);
        } else if (wear == Wear::gone) {
            ++blocks_gone;
        }
    }
    // A cell is no wider than the player, so no wall runs through one.
    const Point position = node.player.position;
    return Hash()
        .add(bucket(position.x, world.tuning().width),
             bucket(position.y, std::max(world.tuning().height / 2, one_unit)))
        .add(node.player.grounded, graph.logic_key(node), journeys, std::min(blocks_gone, most_blocks_gone))
        .add(crates_key(world, machinery, position))
        .value();
}

std::uint64_t spot_key(const Graph& graph, const Node& node) {
    const Player& player = node.player;
    const Length side = scale_of(graph.tuning()) * 4 / 3;
    return Hash()
        .add(square(player.position, side), graph.facts(node), player.spent.bits())
        .add(node.stands(), player.velocity.y < Speed{},
             crates_key(graph.world(), graph.state().machinery, player.position))
        .value();
}

StateKey::Steps::Steps(const Tuning& tuning, const Resolution::Steps& steps)
    : position(std::max(scale_of(tuning) * steps.position, one_unit)),
      run(std::max(tuning.run_speed / steps.speeds, Speed::thousandths(1))),
      fall(std::max(tuning.jump_speed * 2 / 3 / steps.speeds, run * 2 / 3)) {}

StateKey::StateKey(const Graph& graph, const Resolution& chosen)
    : resolution(chosen), ground(graph.tuning(), chosen.ground), air(graph.tuning(), chosen.air), graph_(&graph) {}

std::uint64_t StateKey::used_up(const Node& node) const {
    // A search that must cover a whole level cannot tell every set of parts apart, and takes no notice of stomps.
    const bool tells_which = resolution.is_thorough || resolution.flying == Flying::steered;
    Hash which;
    bool any = false;
    for (const PartIndex part : node.near->stateful) {
        const PartState& state = state_of(part, graph_->state().machinery);
        if (state.hits > 0) which.add(state.hits);
        if (!state.used) continue;
        which.add(part);
        any = any || state.countdown > 0 || graph_->world().owner_of(part).list == Subject::live_block;
    }
    return tells_which ? which.value() : any ? 1 : 0;
}

std::uint64_t StateKey::of(const Node& node) const {
    const Player& player = node.player;
    const Steps& steps = player.grounded || node.at_brink ? ground : air;
    const Ticks timer_step = resolution.air.ticks * 2;
    const bool can_dash = !player.spent.has(Ability::dash);
    Hash hash;
    hash.add(node.has_footing() ? node.place : graph_->logic_key(node), used_up(node), player.spent.bits());
    hash.add(bucket(player.position.x, steps.position), bucket(player.position.y, air.position));
    hash.add(nearest_step(player.velocity.x, steps.run), nearest_step(player.velocity.y, steps.fall));
    if (player.kept_speed != Speed{}) hash.add(nearest_step(player.kept_speed, steps.run));
    if (player.hurts > 0) hash.add(player.hurts, steps_left(player.shield_ticks, recovery_ticks / 2));
    if (graph_->world().has_crates())
        hash.add(crates_key(graph_->world(), graph_->state().machinery, player.position,
                            resolution.is_thorough ? std::optional(air.position * 2) : std::nullopt));
    hash.add(steps_left(player.jump_hold_ticks, timer_step), steps_left(player.wall_jump_ticks, timer_step));
    hash.add(node.at_brink, player.climbing, player.coyote_ticks > 1, player.dashing(),
             can_dash && player.dash_cooldown_ticks > 0, can_dash && node.keys.has(Key::dash),
             node.keys.has(Key::jump));
    return hash.value();
}

std::uint64_t StateKey::timing(const Node& node, Ticks step) const {
    Hash hash = Hash().add(steps_left(graph_->time_left(node).first, step));
    for (const MovingPart& part : node.near->moving) hash.add(graph_->phase(part).value_or(-step) / step);
    return hash.value();
}

}  // namespace foothold::solver
