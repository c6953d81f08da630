#include "solver/search/breadth_first.hpp"

namespace foothold::solver {
namespace {

/// How long a move may go on for want of getting anywhere new.
constexpr Ticks longest_barren_move = 2 * ticks_per_second;
/// Places beside something that moves are told apart coarsely in every mesh, so it takes this long to get to the next.
constexpr Ticks ticks_between_sights = 4;
/// After this many new states a move gives way to the others, or one on endless ground would never end.
constexpr int most_states_in_a_move = 256;

bool can_jump(const Player& player) { return player.grounded || player.coyote_ticks > 1; }

}  // namespace

BreadthFirst::BreadthFirst(Graph& graph, BreadthFirstRules rules)
    : graph_(&graph), rules_(std::move(rules)), novelty_(graph, rules_.mesh) {}

const Neighbourhood& BreadthFirst::around(const Node& node) const {
    return graph_->problem().neighbourhoods.around(node.player.position);
}

std::uint64_t BreadthFirst::aspect_of(const Node& node) const {
    return Hash()
        .add(node.coins, rules_.minds_checkpoints ? graph_->return_of(node).kind : 0,
             rules_.minds_ticks ? node.ticks / rules_.mesh.air.ticks : 0)
        .value();
}

void BreadthFirst::seed(NodeIndex index, std::uint32_t urgency) {
    const Node& node = (*graph_)[index];
    tasks_[urgency].push_back({index, node.has_footing() ? index : no_node, node.has_footing(), false, true});
}

void BreadthFirst::follow(const Moves& moves) {
    Ray ray{{}, 0, (*graph_)[0].has_footing() ? 0 : no_node};
    const Player& player = graph_->state().player;
    graph_->restore((*graph_)[0]);
    for (const KeyRun& move : moves) {
        ray.keys = move.keys;
        for (Ticks held = 1; held <= move.ticks; ++held) {
            const bool was_grounded = player.grounded;
            if (!advance(ray, 1, false)) return;
            // A route may touch a floor for only one tick.
            const bool is_telling = held % rules_.mesh.air.ticks == 0 || (player.grounded && !was_grounded);
            if (held < move.ticks && (!is_telling || held < graph_->problem().options.min_hold)) continue;
            arrive(ray, graph_->take(ray.last), true);
            tasks_[ray.urgency].back().carries_on = true;
        }
    }
}

std::optional<NodeIndex> BreadthFirst::run(std::size_t most_work) {
    const Budget& budget = graph_->problem().budget;
    const std::size_t began = budget.work();
    stop_.reset();
    while (!stop_ && !is_done() && budget.work() - began < most_work) {
        if (!graph_->problem().has_room_for(graph_->bytes() + novelty_.bytes() + graph_->size() * sizeof(Task))) {
            throw Interrupted(Ending::out_of_memory);
        }
        auto& [urgency, queue] = *tasks_.begin();
        const Task task = queue.front();
        urgency_ = urgency;
        queue.pop_front();
        if (queue.empty()) tasks_.erase(tasks_.begin());
        if (!rules_.admits || rules_.admits((*graph_)[task.node].player.position)) expand(task);
    }
    return stop_;
}

bool BreadthFirst::does_jump_matter(const Node& node, const Neighbourhood& near) {
    const bool held = node.keys.has(Key::jump);
    if (node.stands()) return !held;
    const bool before_the_fall = node.player.velocity.y < graph_->problem().world.tuning().apex_speed;
    if (near.stompable || node.player.swimming || (before_the_fall && (held || rules_.mesh.is_thorough))) return true;
    if (held) return false;
    graph_->play({Key::jump});
    return std::ranges::count(graph_->events(), EventType::jump, &Event::type) > 0;
}

void BreadthFirst::expand(const Task& task) {
    const Node& from = (*graph_)[task.node];
    const Neighbourhood& near = around(from);
    if (task.carries_on) cast(task, from.keys);
    graph_->restore(from);
    list_moves(graph_->problem().world, graph_->state(), near, moves_);

    const auto is_dash = [](Keys keys) { return keys.has(Key::dash); };
    if (std::ranges::any_of(moves_, is_dash) && !novelty_.claim_dash(from, near, aspect_of(from)))
        std::erase_if(moves_, is_dash);

    const bool jump_matters = does_jump_matter(from, near);
    for (const Keys keys : moves_) {
        if (jump_matters || !keys.has(Key::jump)) cast(task, keys);
    }
}

void BreadthFirst::cast(const Task& task, Keys keys) {
    Node before = (*graph_)[task.node];
    graph_->restore(before);
    const Speed speed = before.player.velocity.x;
    const bool at_full_tilt = keys.horizontal() == speed.sign() || speed == Speed{};
    Ray ray{keys, task.node, task.origin, urgency_};
    ray.flies_out = task.is_runway && at_full_tilt && keys.has(Key::jump) && !before.keys.has(Key::jump);
    ray.is_off_edge = ray.flies_out && !before.stands() && rules_.mesh.is_thorough;
    ray.flies_out = ray.flies_out || (task.may_hook && keys.has(Key::jump));
    ray.is_timely = task.is_timely;
    ray.likeness = novelty_.likeness(before, around(before), aspect_of(before));

    Ticks hold = keys == before.keys && task.node != 0 ? 0 : graph_->problem().options.min_hold;
    for (int states = 0; states < most_states_in_a_move; hold = 0) {
        const Ticks stride = before.player.grounded ? rules_.mesh.ground.ticks : rules_.mesh.air.ticks;
        if (!advance(ray, std::max(stride, hold), hold <= 1)) return;
        const Node node = graph_->take(ray.last);
        const std::uint64_t likeness_before = ray.likeness;
        ray.is_off_edge = ray.is_off_edge && node.player.velocity.y < Speed{};
        const bool added = arrive(ray, node, ray.is_off_edge);
        // Slow progress, such as a climb, would otherwise be merged with where it began.
        const bool creeps = ray.likeness == likeness_before && node.player != before.player;
        if (!goes_on(ray, node, added, creeps)) return;
        states += added ? 1 : 0;
        before = node;
    }
    tasks_[ray.urgency].back().carries_on = true;
}

bool BreadthFirst::goes_on(Ray& ray, const Node& node, bool added, bool creeps) {
    // On the ground these must be let go of before they are of use again.
    if (node.stands() && (ray.keys.has(Key::jump) || ray.keys.has(Key::dash)) && !node.player.dashing()) return false;
    const bool rests = ray.keys == Keys{} && node.stands() && node.player.velocity == Velocity{};
    if (rests && node.ticks >= ray.waits_until) {
        ray.waits_until = node.ticks + novelty_.claim_wait(node, around(node), aspect_of(node));
    }
    ray.flies_out = !node.stands() && (ray.flies_out || (added && node.launched));
    if (added || node.ticks < ray.waits_until) return true;

    const Ticks barren = node.ticks - (*graph_)[ray.last].ticks;
    if (rules_.minds_ticks && barren < rules_.mesh.air.ticks) return true;
    return (ray.is_timely && barren < ticks_between_sights) ||
           ((ray.flies_out || creeps) && barren < longest_barren_move);
}

bool BreadthFirst::advance(Ray& ray, Ticks ticks, bool may_stop_early) {
    const State& state = graph_->state();
    const Node& last = (*graph_)[ray.last];
    const bool was_at_brink = std::exchange(ray.at_brink, false);
    // Keys do nothing in a dash, but for a jump that keeps its speed.
    const bool boosts = graph_->problem().world.tuning().dash_jump_boost > Ratio{};
    const auto is_helpless = [&] { return state.player.dashing() && (!boosts || !can_jump(state.player)); };
    for (Ticks tick = 0; tick < ticks || (may_stop_early && is_helpless() && tick < longest_barren_move); ++tick) {
        const bool could_jump = can_jump(state.player);
        const Ticks since_last = state.tick - graph_->problem().start.tick - last.ticks;
        const MoveResult outcome = graph_->play(ray.keys);
        if (outcome != MoveResult::alive) {
            end(ray, outcome);
            return false;
        }
        // The last tick on which a jump can begin goes furthest, so it is never stepped over.
        const bool missed_it = could_jump && !can_jump(state.player) && state.player.velocity.y > Speed{};
        if (missed_it && may_stop_early && !was_at_brink && since_last > 0) {
            graph_->restore(last);
            graph_->play(ray.keys, since_last);
            ray.at_brink = true;
            break;
        }
    }
    return true;
}

bool BreadthFirst::arrive(Ray& ray, const Node& node, bool wanted) {
    const Neighbourhood& near = around(node);
    const std::uint64_t aspect = aspect_of(node);
    ray.likeness = novelty_.likeness(node, near, aspect, ray.at_brink);
    const Novelty::News news = novelty_.note(node, near, ray.likeness, aspect);
    const bool newly_saved = rules_.follows_deaths && node.checkpoint != (*graph_)[ray.last].checkpoint &&
                             saved_.insert(graph_->return_of(node).moment).second;
    const bool adds = wanted || newly_saved || news != Novelty::News::none;
    const NodeIndex index = adds ? graph_->add(node) : no_node;
    if (adds || node.has_footing()) tell(MoveResult::alive, node, index, ray.origin);
    if (!adds) return false;

    ray.last = index;
    ray.is_timely = news == Novelty::News::timing;
    if (node.has_footing()) ray.origin = index;
    if (node.has_footing() && rules_.urgency) ray.urgency = rules_.urgency(node);
    if (rules_.puts_off_timing) ray.urgency = ray.is_timely ? 0 : 1;
    const bool is_runway =
        (node.stands() || can_jump(node.player)) && novelty_.claim_runway(node, near, aspect + (ray.at_brink ? 1 : 0));
    tasks_[ray.urgency].push_back({index, ray.origin, is_runway, ray.is_timely, false, ray.is_off_edge});
    return true;
}

void BreadthFirst::end(const Ray& ray, MoveResult outcome) {
    if (outcome == MoveResult::died && !rules_.follows_deaths) return;
    const Node node = graph_->take(ray.last);
    tell(outcome, node, no_node, ray.origin);
    if (outcome != MoveResult::died || !returned_.insert(graph_->return_of(node).kind).second) return;

    const NodeIndex death = graph_->add(node);
    graph_->await_return();
    const NodeIndex back = graph_->add(graph_->take(death));
    tell(MoveResult::alive, (*graph_)[back], back, no_node);
    seed(back);
}

void BreadthFirst::tell(MoveResult outcome, const Node& node, NodeIndex index, NodeIndex origin) {
    if (rules_.on_arrival({outcome, node, index, origin}) && !stop_) {
        stop_ = index != no_node ? index : graph_->add(node);
    }
}

}  // namespace foothold::solver
