#include "solver/graph/flood.hpp"

namespace foothold::solver {
namespace {

/// How long a move may go on for want of getting anywhere new.
constexpr Ticks longest_barren_move = 2 * ticks_per_second;
/// After this many new states a move gives way to the others, or one on endless ground would never end.
constexpr int most_states_in_a_move = 256;

bool can_jump(const Player& player) { return player.grounded || player.coyote_ticks > 1; }

}  // namespace

Flood::Flood(Graph& graph, FloodRules rules) : graph_(&graph), rules_(std::move(rules)), novelty_(graph, rules_.mesh) {}

const Neighbourhood& Flood::around(const Node& node) const {
    return graph_->problem().neighbourhoods.around(node.player.position);
}

std::uint64_t Flood::aspect_of(const Node& node) const {
    return Hash()
        .add(node.coins, rules_.minds_checkpoints ? graph_->return_of(node).kind : 0,
             rules_.minds_ticks ? node.ticks : 0)
        .value();
}

void Flood::seed(NodeIndex index, std::uint32_t urgency) {
    const Node& node = (*graph_)[index];
    tasks_[urgency].push_back({index, node.has_footing() ? index : no_node, node.has_footing(), true});
}

void Flood::follow(const Moves& moves) {
    Ray ray{{}, 0, no_node};
    for (const KeyRun& move : moves) {
        ray.keys = move.keys;
        for (Ticks left = move.ticks; left > 0; left -= rules_.mesh.air.ticks) {
            graph_->restore((*graph_)[ray.last]);
            bool at_brink = false;
            if (!advance(ray, std::min(left, rules_.mesh.air.ticks), false, at_brink)) return;
            const Node node = graph_->take(ray.last);
            arrive(ray, node, novelty_.likeness(node, around(node), aspect_of(node)), true, false);
            tasks_[ray.urgency].back().carries_on = true;
        }
    }
}

std::optional<NodeIndex> Flood::run() {
    stop_.reset();
    while (!stop_ && !tasks_.empty()) {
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

bool Flood::does_jump_matter(const Node& node, const Neighbourhood& near) {
    const bool held = node.keys.has(Key::jump);
    if (node.stands()) return !held;
    const bool before_the_fall = node.player.velocity.y < graph_->problem().world.tuning().apex_speed;
    if (near.enemy || (before_the_fall && (held || rules_.mesh.is_thorough))) return true;
    if (held) return false;
    graph_->play({Key::jump});
    return std::ranges::count(graph_->events(), EventType::jump, &Event::type) > 0;
}

void Flood::expand(const Task& task) {
    const Node& from = (*graph_)[task.node];
    const Neighbourhood& near = around(from);
    if (task.carries_on) cast(task, from.keys);
    list_moves(graph_->problem().world.tuning(), from.player, from.keys, near, moves_);

    graph_->restore(from);
    const auto is_dash = [](Keys keys) { return keys.has(Key::dash); };
    if (std::ranges::any_of(moves_, is_dash) && !novelty_.claim_dash(from, near, aspect_of(from)))
        std::erase_if(moves_, is_dash);

    const bool jump_matters = does_jump_matter(from, near);
    for (const Keys keys : moves_) {
        if (jump_matters || !keys.has(Key::jump)) cast(task, keys);
    }
}

void Flood::cast(const Task& task, Keys keys) {
    Node before = (*graph_)[task.node];
    graph_->restore(before);
    Ray ray{keys, task.node, task.origin, urgency_};
    std::uint64_t likeness_before = novelty_.likeness(before, around(before), aspect_of(before));
    Ticks hold = keys == before.keys && task.node != 0 ? 0 : graph_->problem().options.min_hold;
    const bool at_full_tilt =
        keys.horizontal() == before.player.velocity.x.sign() || before.player.velocity.x == Speed{};
    const bool takes_off = at_full_tilt && keys.has(Key::jump) && !before.keys.has(Key::jump);

    for (int states = 0;; hold = 0) {
        const Ticks stride = before.player.grounded ? rules_.mesh.ground.ticks : rules_.mesh.air.ticks;
        bool at_brink = false;
        if (!advance(ray, std::max(stride, hold), hold <= 1, at_brink)) return;
        const Node node = graph_->take(ray.last);
        const Neighbourhood& near = around(node);
        const std::uint64_t likeness = novelty_.likeness(node, near, aspect_of(node) + (at_brink ? 1 : 0));
        const bool added = arrive(ray, node, likeness, false, at_brink);
        if (added && ++states == most_states_in_a_move) {
            tasks_[ray.urgency].back().carries_on = true;
            return;
        }

        if (node.stands() && (keys.has(Key::jump) || keys.has(Key::dash)) && !node.player.dashing()) return;
        if (keys == Keys{} && node.stands() && node.player.velocity == Velocity{} && node.ticks >= ray.waits_until) {
            ray.waits_until = node.ticks + novelty_.claim_wait(node, near, aspect_of(node));
        }
        ray.flies_out = !node.stands() && (ray.flies_out || (takes_off && task.is_runway) || (added && node.launched));
        // Slow progress, such as a climb, would otherwise be merged with where it began.
        const bool creeping = likeness == likeness_before && node.player != before.player;
        const bool barren = node.ticks - (*graph_)[ray.last].ticks >= longest_barren_move;
        if (!added && node.ticks >= ray.waits_until && (barren || !(ray.flies_out || creeping))) return;
        before = node;
        likeness_before = likeness;
    }
}

bool Flood::advance(Ray& ray, Ticks ticks, bool may_stop_early, bool& at_brink) {
    const Player& player = graph_->state().player;
    const Ticks began = graph_->state().tick;
    for (Ticks tick = 0; tick < ticks || (may_stop_early && player.dashing() && tick < longest_barren_move); ++tick) {
        const bool could_jump = can_jump(player);
        const Outcome outcome = graph_->play(ray.keys);
        if (outcome != Outcome::alive) {
            end(ray, outcome);
            return false;
        }
        // The last tick on which a jump can begin goes furthest, so it is never stepped over.
        at_brink = may_stop_early && tick > 0 && could_jump && !can_jump(player) && player.velocity.y > Speed{};
        if (at_brink) {
            const Node& last = (*graph_)[ray.last];
            graph_->restore(last);
            graph_->play(ray.keys, began + tick - graph_->state().tick);
            break;
        }
    }
    return true;
}

bool Flood::arrive(Ray& ray, const Node& node, std::uint64_t likeness, bool wanted, bool at_brink) {
    const Neighbourhood& near = around(node);
    const Novelty::News news = novelty_.note(node, near, likeness, aspect_of(node));
    const bool newly_saved = rules_.follows_deaths && node.checkpoint != (*graph_)[ray.last].checkpoint &&
                             saved_.insert(graph_->return_of(node).moment).second;
    const bool adds = wanted || newly_saved || news != Novelty::News::none;
    const NodeIndex index = adds ? graph_->add(node) : no_node;
    if (adds || node.has_footing()) tell(Outcome::alive, node, index, ray.origin);
    if (!adds) return false;

    ray.last = index;
    if (node.has_footing()) ray.origin = index;
    if (node.has_footing() && rules_.urgency) ray.urgency = rules_.urgency(node);
    const bool can_take_off = at_brink || node.stands() || can_jump(node.player);
    const bool is_runway = can_take_off && novelty_.claim_runway(node, near, aspect_of(node) + (at_brink ? 1 : 0));
    tasks_[ray.urgency].push_back({index, ray.origin, is_runway, false});
    return true;
}

void Flood::end(const Ray& ray, Outcome outcome) {
    if (outcome == Outcome::died && !rules_.follows_deaths) return;
    const Node node = graph_->take(ray.last);
    tell(outcome, node, no_node, ray.origin);
    if (outcome != Outcome::died || !returned_.insert(graph_->return_of(node).kind).second) return;

    const NodeIndex death = graph_->add(node);
    graph_->await_return();
    const NodeIndex back = graph_->add(graph_->take(death));
    tell(Outcome::alive, (*graph_)[back], back, no_node);
    seed(back);
}

void Flood::tell(Outcome outcome, const Node& node, NodeIndex index, NodeIndex origin) {
    if (rules_.on_arrival({outcome, node, index, origin}) && !stop_)
        stop_ = index != no_node ? index : graph_->add(node);
}

}  // namespace foothold::solver
