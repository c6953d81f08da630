#include "solver/search/timing.hpp"

namespace foothold::solver {

struct Timing::Adaptation {
    enum class Jump { as_before, held, tapped };

    /// The later keys come as much earlier or later as the press did.
    bool shifted;
    Jump jump;
    /// Left and Right make for the target, whatever they were.
    bool steers;
};

namespace {

/// A press that may be this far off needs no timing.
constexpr Ticks ample_leeway = 40;
/// A press on the ground is followed this far.
constexpr Ticks ground_horizon = 30;
/// A trial may take this much longer than the route.
constexpr Ticks longest_delay = 2 * ticks_per_second;
/// The search makes do with the first few.
constexpr std::size_t quick_adaptations = 3;
constexpr std::size_t all_adaptations = 9;

constexpr bool has_press(Keys before, Keys now) { return (now.bits() & ~before.bits()) != 0; }

Keys steered(Keys keys, int direction) {
    keys.set(Key::left, direction < 0);
    keys.set(Key::right, direction > 0);
    return keys;
}

}  // namespace

void Timing::replay(const Node& from, const Moves& moves) {
    trail_.assign(1, {from});
    graph_->restore(from);
    for (const KeyRun& move : moves) {
        for (Ticks tick = 0; tick < move.ticks && !trail_.back().node.finishes(); ++tick) {
            graph_->play(move.keys);
            const auto launch = std::ranges::find_if(graph_->events(), is_launch, &Event::type);
            trail_.push_back(
                {graph_->take(0), launch == graph_->events().end() ? std::nullopt : std::optional(launch->type)});
        }
    }
}

std::optional<Timing::Press> Timing::press_at(Ticks tick) const {
    const Keys before = after(tick).keys;
    const Keys keys = after(tick + 1).keys;
    if (!has_press(before, keys)) return std::nullopt;

    // A jump may begin some ticks after its press.
    bool jump_is_due = keys.has(Key::jump) && !before.has(Key::jump);
    bool flew = false;
    for (Ticks at = tick + 1; at <= length(); ++at) {
        const Moment& now = moment(at);
        const bool jumped = now.launch == EventType::jump;
        if (jumped && !jump_is_due) return Press{tick, std::max(at - 1, tick + 1)};
        if (now.node.finishes() || (now.launch && !jumped)) return Press{tick, at};
        jump_is_due = jump_is_due && now.node.player.jump_buffer_ticks > 0;
        if (now.node.stands() && !jump_is_due && (flew || at - tick >= ground_horizon)) return Press{tick, at};
        flew = flew || !now.node.stands();
    }
    return std::nullopt;
}

bool Timing::forgives(const Node& node, Ticks margin) {
    const Graph& graph = *graph_;
    const auto oldest_press = [&](const Node& it) {
        if (it.parent == no_node) return no_node;
        return unproven_[it.parent] == no_node && has_press(graph[it.parent].keys, it.keys) ? it.parent
                                                                                            : unproven_[it.parent];
    };
    const auto may_end_flight = [&](const Node& it, NodeIndex press) {
        return press != no_node && (it.launched || (it.stands() && (!graph[it.parent].stands() ||
                                                                    it.tick - graph[press].tick >= ground_horizon)));
    };
    // The nodes that the search starts from have had their margin, or have been let off.
    while (unproven_.size() < graph.size()) {
        const Node& given = graph[static_cast<NodeIndex>(unproven_.size())];
        NodeIndex press = oldest_press(given);
        if (may_end_flight(given, press))
            press = given.stands() || !has_press(graph[given.parent].keys, given.keys) ? no_node : given.parent;
        unproven_.push_back(press);
    }

    NodeIndex press = oldest_press(node);
    if (may_end_flight(node, press) || (press != no_node && node.finishes())) {
        if (!proves(node, press, margin)) return false;
        // The trials have used the working state, so the last move is played again.
        graph_->restore(graph[node.parent]);
        graph_->play(node.keys, node.tick - graph[node.parent].tick);
        std::ignore = graph_->take(node.parent);
    }
    if (node.result == MoveResult::alive) unproven_.push_back(press);
    return true;
}

/// Moves `unproven` on to the first press whose flight is not over by `node`.
bool Timing::proves(const Node& node, NodeIndex& unproven, Ticks margin) {
    const Graph& graph = *graph_;
    const Ticks began = graph[unproven].tick;
    NodeIndex first = unproven;
    while (graph[first].parent != no_node && graph[first].tick > began - margin) first = graph[first].parent;
    Moves moves = graph.moves_to(node.parent, first);
    moves.push_back({node.tick - graph[node.parent].tick, node.keys});
    replay(graph[first], moves);

    unproven = no_node;
    for (Ticks tick = began - graph[first].tick; tick < length() && unproven == no_node; ++tick) {
        if (!has_press(after(tick).keys, after(tick + 1).keys)) continue;
        const std::optional<Press> press = press_at(tick);
        if (!press) {
            for (unproven = node.parent; graph[unproven].tick > after(tick).tick;) unproven = graph[unproven].parent;
            continue;
        }
        find_targets(*press);
        for (const Ticks shift : {margin, -margin, margin / 2, -margin / 2}) {
            if (try_shift(*press, std::max(shift, -tick), quick_adaptations) != Trial::works) return false;
        }
    }
    return true;
}

std::vector<Timing::Press> Timing::measure(const Moves& moves) {
    replay((*graph_)[0], moves);
    std::vector<Press> presses;
    for (Ticks tick = 0; tick < length(); ++tick) {
        std::optional<Press> press = press_at(tick);
        if (!press) continue;
        find_targets(*press);
        press->late = leeway(*press, 1);
        if (press->late.ticks == ample_leeway) continue;
        press->early = leeway(*press, -1);
        if (press->early.ticks < ample_leeway) presses.push_back(*press);
    }
    return presses;
}

Timing::Leeway Timing::leeway(const Press& press, int direction) {
    // Nothing can come before the start.
    const Ticks most = direction < 0 ? std::min(press.tick, ample_leeway) : ample_leeway;
    Leeway found;
    for (Ticks stride = 4; found.ticks < most;) {
        const Ticks further = std::min(found.ticks + stride, most);
        const Trial trial = try_shift(press, further * direction, all_adaptations);
        if (trial == Trial::works) {
            found.ticks = further;
        } else if (stride > 1) {
            stride /= 2;
        } else {
            found.deadly = trial == Trial::kills;
            break;
        }
    }
    return found;
}

Timing::Trial Timing::try_shift(const Press& press, Ticks shift, std::size_t adaptations) {
    // The plainest come first.
    using enum Adaptation::Jump;
    static constexpr std::array<Adaptation, all_adaptations> table{{{true, as_before, false},
                                                                    {true, held, true},
                                                                    {false, as_before, false},
                                                                    {true, held, false},
                                                                    {true, as_before, true},
                                                                    {false, as_before, true},
                                                                    {false, held, true},
                                                                    {false, held, false},
                                                                    {true, tapped, true}}};
    // Whoever misses does not know it in time, so it is the plainest try that decides whether a miss kills.
    const Trial plainest = try_adapting(press, shift, table.front());
    for (std::size_t at = 1; at < adaptations && plainest != Trial::works; ++at) {
        if (try_adapting(press, shift, table.at(at)) == Trial::works) return Trial::works;
    }
    return plainest;
}

void Timing::find_targets(const Press& press) {
    const World& world = graph_->world();
    const FactsId first = graph_->facts(after(press.tick));
    targets_.clear();
    for (Ticks at = press.landing_tick; at <= std::min(press.landing_tick + longest_delay, length()); ++at) {
        const Node& end = after(at);
        if (at > press.landing_tick && (!end.stands() || after(at - 1).stands())) continue;
        Target& target = targets_.emplace_back(Target{moment(at)});
        // It is the door that must be got to, and not where that leads.
        if (target.end.launch == EventType::travel) target.end.node.player = after(at - 1).player;
        target.drop =
            std::max(world.tuning().height, (after(press.tick).player.position.y - end.player.position.y) * 2 / 3);
        if (first != graph_->facts(end)) target.outgrown = first;

        if (end.near->moving.empty() || !end.player.grounded) continue;
        const Rect feet = moved(world.player_box(end.player.position), {{}, touching_distance});
        const Machinery& machinery = graph_->restore(end).machinery;
        for (const MovingPart& part : end.near->moving) {
            if (part.ref.list != Subject::live_block || !overlaps(world.box_of(part.ref, machinery), feet)) continue;
            target.carrier = part.ref.index;
            target.carrier_position = world.box_of(part.ref, machinery).position();
        }
    }
}

Point Timing::offset_to(const Target& target) const {
    const State& state = graph_->state();
    const Point offset = target.end.node.player.position - state.player.position;
    if (!target.carrier) return offset;
    const Rect carrier = graph_->world().live_block_at(*target.carrier, state.machinery).box;
    return offset + carrier.position() - target.carrier_position;
}

Keys Timing::adapted_keys(const Press& press, Ticks tick, Ticks shift, const Adaptation& adaptation) const {
    const Ticks since = tick - (press.tick + shift);
    if (since < 0) return after(press.tick).keys;
    const Keys pressed = after(press.tick + 1).keys;
    if (since == 0) return pressed;

    const Ticks then = adaptation.shifted ? tick - shift : std::max(tick, press.tick);
    Keys keys = after(std::min(then + 1, press.landing_tick)).keys;
    const Player& player = graph_->state().player;
    if (adaptation.jump != Adaptation::Jump::as_before) {
        keys.set(Key::jump, adaptation.jump == Adaptation::Jump::held && pressed.has(Key::jump));
    }
    if (!adaptation.steers || (keys.has(Key::dash) && !player.spent.has(Ability::dash))) return keys;
    constexpr Ticks foresight = 3;
    // The speed that was kept from a vehicle brings fixed ground nearer, but not the vehicle.
    const Speed closing = player.velocity.x + (targets_.front().carrier ? Speed{} : player.kept_speed);
    const Length ahead = offset_to(targets_.front()).x - in_one_tick(closing) * foresight;
    return steered(keys, ahead.sign());
}

bool Timing::is_at(const Target& target) {
    if (target.end.node.finishes()) return false;
    const Player& player = graph_->state().player;
    const Size size = graph_->tuning().size();
    const Point offset = offset_to(target);
    // A flight that ends in a jump off a wall may end lower, as long as the player still gains height.
    bool there = abs(offset.x) <= size.width / 3 && offset.y >= -target.drop && offset.y <= size.height * 3;
    if (target.end.launch && target.end.launch != EventType::jump) {
        there = (abs(offset.x) <= size.width * 4 || target.end.launch == EventType::travel) &&
                std::ranges::count(graph_->last_events(), *target.end.launch, &Event::type) > 0;
    } else if (target.end.node.stands()) {
        there =
            (player.grounded || player.climbing) && abs(offset.x) <= size.width / 2 && abs(offset.y) <= size.height / 2;
    }
    return there && (!target.outgrown || graph_->facts(graph_->take(0)) != *target.outgrown);
}

std::optional<Timing::Trial> Timing::play(Keys keys) {
    const MoveResult outcome = graph_->play(keys);
    if (outcome == MoveResult::finished) return Trial::works;
    if (outcome != MoveResult::alive) return outcome == MoveResult::died ? Trial::kills : Trial::fails;
    if (std::ranges::any_of(targets_, [&](const Target& target) { return is_at(target); })) return Trial::works;
    return std::nullopt;
}

Timing::Trial Timing::try_adapting(const Press& press, Ticks shift, const Adaptation& adaptation) {
    const Player& player = graph_->state().player;
    const Ticks pressed_at = press.tick + shift;
    const Ticks due = press.landing_tick + (adaptation.shifted ? shift : std::max(shift, 0));
    graph_->restore(after(std::min(press.tick, pressed_at)));
    bool flew = false;
    for (Ticks tick = std::min(press.tick, pressed_at); tick < due + longest_delay; ++tick) {
        if (const std::optional<Trial> end = play(adapted_keys(press, tick, shift, adaptation))) return *end;
        if (tick < pressed_at) continue;
        // To land short and jump again would be another press.
        const bool stands = (player.grounded || player.climbing) && player.jump_buffer_ticks <= 1;
        if (stands && ((flew && player.grounded) || tick >= due)) return try_walking(press);
        flew = flew || !stands;
    }
    return Trial::fails;
}

Timing::Trial Timing::try_walking(const Press& press) {
    const Player& player = graph_->state().player;
    const Target& target = *std::ranges::min_element(targets_, {}, [&](const Target& candidate) {
        const Point offset = offset_to(candidate);
        return std::pair(!candidate.end.node.stands(), abs(offset.x) + abs(offset.y) * 8);
    });
    const Node& end = target.end.node;
    const int onward = (end.player.position.x - after(press.tick).player.position.x).sign();
    const Size size = graph_->tuning().size();
    for (Ticks tick = 0; tick < longest_delay; ++tick) {
        const Point offset = offset_to(target);
        const int direction = abs(offset.x) > size.width / 4 ? offset.x.sign() : 0;
        const bool climbs = end.player.climbing || player.climbing;
        Keys keys = steered({}, direction);
        keys.set(Key::up, climbs ? offset.y < Length{} : end.keys.has(Key::up));
        keys.set(Key::down, climbs && offset.y > size.height / 4);
        // Whoever lands beyond the target would not really walk back, into the enemy that was just jumped.
        if (direction == -onward) graph_->tamper().shield_ticks = 2;
        const Point before = player.position;
        if (const std::optional<Trial> result = play(keys)) return *result;
        if (player.position == before && tick > 2) break;
    }
    return Trial::fails;
}

}  // namespace foothold::solver
