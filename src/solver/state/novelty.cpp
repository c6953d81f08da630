#include "solver/state/novelty.hpp"

#include "solver/state/positions.hpp"

namespace foothold::solver {
namespace {

/// The player can go to meet a walker, but may have to wait for anything else.
constexpr Ticks longest_wait_for_walker = 4 * ticks_per_second;
constexpr Ticks longest_wait = 600 * ticks_per_second;
/// A moving part counts for a player in the air if it is within this many times the player's size.
constexpr int meeting_distance = 3;

}  // namespace

bool Novelty::note_meetings(const Node& node, Hash view, bool can_jump) {
    const World& world = graph_->world();
    const Machinery& machinery = graph_->state().machinery;
    const Rect area = padded(world.player_box(node.player.position),
                             can_jump ? graph_->problem().neighbourhoods.radius() : scale_ * meeting_distance);
    const Length side = std::clamp(keys_.air.position * 3 / 2, scale_ / 2, scale_ * 3);
    graph_->budget().spend(node.near->moving.size() / 2);
    bool any_new = false;
    for (const MovingPart& part : node.near->moving) {
        const std::optional<Rect> box = box_within(area, world, part.ref, machinery);
        const std::optional<std::int64_t> phase = box ? graph_->phase(part) : std::nullopt;
        if (!phase) continue;
        // An enemy is much the same all along its way there, and its way back. A block leads somewhere.
        const int stretches = part.ref.list == Subject::entity ? 2 : std::max(keys_.resolution.phases / 3, 2);
        const Point beside = node.player.position - box->position();
        any_new =
            is_new(Hash(view).add(part.ref.number(), *phase * stretches / part.period).add(square(beside, side))) ||
            any_new;
    }
    return any_new;
}

Novelty::News Novelty::note(const Node& node, std::uint64_t key, std::uint64_t context) {
    const Resolution& resolution = keys_.resolution;
    // In a race, whoever gets somewhere earlier is worth following too.
    const Ticks left = graph_->time_left(node).first;
    const auto [entry, added] = seen_.try_emplace(key, left);
    bool timing =
        left - entry->second >=
        (resolution.flying == Flying::steered ? 1 : std::max(resolution.air.ticks, left / resolution.phases / 2));
    if (timing) entry.value() = left;

    const Player& player = node.player;
    if (!node.near->moving.empty()) {
        Hash view = Hash().add(context, graph_->logic_key(node), player.velocity.x.sign(), node.keys.has(Key::jump));
        if (node.stands()) {
            for (const MovingPart& part : node.near->moving) {
                const std::optional<std::int64_t> phase = graph_->phase(part);
                if (!phase) continue;
                timing =
                    is_new(Hash(view).add(node.place, part.ref.number(), *phase * resolution.phases / part.period)) ||
                    timing;
            }
        }
        view.add(player.grounded, player.spent.bits(), nearest_step(player.velocity.y, keys_.air.fall));
        timing = note_meetings(node, view, node.stands()) || timing;
    }
    return added ? News::player : timing ? News::timing : News::none;
}

bool Novelty::claim(Key key, const Node& node, std::uint64_t context) {
    const Player& player = node.player;
    Hash view = Hash().add(key, context, graph_->logic_key(node), player.grounded, player.spent.bits());
    // A dash sets the velocity, so all that counts is whether this is the top of a jump.
    if (key == Key::dash)
        view.add(nearest_step(player.velocity.y, keys_.air.fall) == 0,
                 node.has_new_timing ? graph_->time_left(node).first : 0);
    if (key == Key::jump)
        view.add(player.grounded ? 0 : player.coyote_ticks, node.at_brink, node.keys.has(Key::jump),
                 nearest_step(player.velocity.x, keys_.ground.run));
    const Length side = (player.grounded || key == Key::jump ? keys_.ground : keys_.air).position;
    const bool is_new_here = is_new(Hash(view).add(keys_.used_up(node), bucket(player.position.x, side),
                                                   bucket(player.position.y, keys_.air.position)));
    return note_meetings(node, view, key == Key::jump) || is_new_here;
}

Ticks Novelty::claim_wait(const Node& node, std::uint64_t context) {
    const World& world = graph_->world();
    const Machinery& machinery = graph_->state().machinery;
    std::int64_t longest = graph_->time_left(node).second;
    for (const PartIndex part : node.near->stateful)
        longest = std::max<std::int64_t>(longest, state_of(part, machinery).countdown);
    for (const MovingPart& part : node.near->moving) {
        const bool is_under_way = graph_->phase(part).value_or(part.period) < part.period;
        if (!is_under_way || wear_of(world, part.ref, machinery) == Wear::gone) continue;
        const bool is_met = world.view_of(part.ref).kind.traits.walks && !keys_.resolution.is_thorough;
        longest =
            std::max(longest, std::min<std::int64_t>(part.period, is_met ? longest_wait_for_walker : longest_wait));
    }
    if (longest == 0) return 0;
    // One ride passes through many places.
    const Player& player = node.player;
    const bool rides = player.ground_velocity != Velocity{} || player.belt_speed != Speed{};
    Hash here = Hash().add(context, node.machinery.busy, rides ? graph_->logic_key(node) : node.place);
    if (rides) here.add(square(player.position, scale_ * 8));
    return is_new(here) ? static_cast<Ticks>(longest) + keys_.resolution.air.ticks : 0;
}

}  // namespace foothold::solver
