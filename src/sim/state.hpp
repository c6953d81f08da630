#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

#include "geometry/velocity.hpp"
#include "level/abilities.hpp"
#include "sim/keys.hpp"

namespace foothold {

inline constexpr Ticks respawn_delay_ticks = 24;
/// After a hit that does not end them, the player and an enemy take no other for this long.
inline constexpr Ticks recovery_ticks = ticks_per_second;

struct Player {
    /// The top-left of the box.
    Point position{};
    Velocity velocity{};
    /// How fast the block that was last stood on moved, and how fast its belt ran. A jump takes both along.
    Velocity ground_velocity{};
    Speed belt_speed{};
    /// The sideways speed that a jump took from a moving block. Keys do not change it, so the player keeps pace.
    Speed kept_speed{};

    // Each counts down to zero.
    Ticks coyote_ticks = 0;
    Ticks jump_buffer_ticks = 0;
    Ticks jump_hold_ticks = 0;
    Ticks wall_jump_ticks = 0;
    Ticks dash_ticks = 0;
    Ticks dash_cooldown_ticks = 0;
    Ticks dash_buffer_ticks = 0;
    /// Enemies do no harm just after a hurt, or after a respawn: one beside a checkpoint would kill for ever.
    Ticks shield_ticks = 0;
    Ticks respawn_ticks = 0;

    /// So much of the player's `health` is lost.
    int hurts = 0;
    /// -1 or 1.
    int facing = 1;
    bool grounded = false;
    bool climbing = false;
    bool wall_sliding = false;
    /// These abilities have been used, and cannot be used again until they are refilled.
    Abilities spent{};
    bool swimming = false;
    /// Whether the player is on the way up from a spring.
    bool sprung = false;
    /// Whether the player has begun to drop through a one-way block, and is not yet clear of it.
    bool dropping = false;
    /// Whether the player walks against a crate.
    bool pushing = false;

    void forget_ground() {
        ground_velocity = {};
        belt_speed = {};
    }
    void refill() { spent = {}; }
    [[nodiscard]] bool alive() const { return respawn_ticks == 0; }
    [[nodiscard]] bool dashing() const { return dash_ticks > 0; }
    bool operator==(const Player&) const = default;
};

/// The condition of one thing that can change: a live block, a switch, a key, an enemy, or a switch's target.
struct PartState {
    /// Until it crumbles, comes back, sends or undoes its signal, or can be hit again.
    Ticks countdown = 0;
    /// A journey that is under way, or a cannon's firing or silence, is timed from this reading of the clock.
    Ticks timed_from = 0;
    /// A part that is parked has done so many ticks of its journey.
    Ticks parked_after = 0;
    /// An enemy has taken so many stomps.
    std::int16_t hits = 0;
    /// As `active` in the level, until a switch changes it.
    bool active = true;
    /// Crumbled, broken, unlocked, picked up or beaten; for a switch, fired its once.
    bool used = false;
    /// A block or a trigger on its journey, or a switch or a plate that is down.
    bool running = false;
    /// It would be there, but someone is in its place.
    bool waiting = false;
    /// Its signal waits for its `delay`.
    bool pending = false;
    /// Its signal has been sent and not undone, so it counts in the tallies of its targets.
    bool holds = false;

    [[nodiscard]] bool present() const { return active && !used && !waiting; }
    bool operator==(const PartState&) const = default;
};

/// How far a walker has strayed from its patrol, because blocks came or went. All zero until they do.
struct Walk {
    /// Added to the phase of its patrol.
    Length lead;
    /// How much of the last tick's stride it did not walk.
    Length held;
    /// Added to its position, once it has fallen.
    Point shift;
    Speed fall_speed;
    bool fallen = false;

    bool operator==(const Walk&) const = default;
};

/// Where a crate, or an enemy that chases or hops, has got to.
struct BodyState {
    /// The top-left of the box.
    Point position{};
    /// It came this far in the last tick.
    Point motion{};
    Speed fall_speed{};
    /// In the air, it is this far above the ground that it left.
    Length rise{};
    /// A flyer has gone along its way for this long. The time stands still while it is off that way.
    Ticks way_ticks = 0;
    /// A walker that has turned waits this much longer.
    Ticks pause_ticks = 0;
    /// -1 or 1.
    int facing = 1;
    bool grounded = false;
    /// It has seen the player, and is going for them.
    bool chasing = false;
    /// A flyer has left its way, and is not yet back.
    bool off_way = false;
    /// A crate was last stopped by something, when it was pushed or carried sideways.
    bool blocked = false;

    bool operator==(const BodyState&) const = default;
};

/// A range of parts that holds all those which are counting down or waiting, so that a tick need not look at the rest.
struct BusyParts {
    std::uint32_t first = 0;
    std::uint32_t end = 0;

    /// For when it is known only whether there are any.
    static constexpr BusyParts anywhere_if(bool any) { return {0, any ? ~std::uint32_t{0} : 0}; }
    void add(std::uint32_t part) { *this = {end == 0 ? part : std::min(first, part), std::max(end, part + 1)}; }
    explicit operator bool() const { return end > 0; }
    /// How wide the range is has no effect on play.
    bool operator==(const BusyParts& other) const { return (end > 0) == (other.end > 0); }
};

/// A set of small numbers.
class BitSet {
public:
    BitSet() = default;
    explicit BitSet(std::size_t size) : words_((size + 63) / 64) {}

    [[nodiscard]] bool has(std::size_t number) const { return (words_[number / 64] & bit(number)) != 0; }
    void insert(std::size_t number) { words_[number / 64] |= bit(number); }
    void erase(std::size_t number) { words_[number / 64] &= ~bit(number); }
    void set(std::size_t number, bool included) { included ? insert(number) : erase(number); }
    /// Calls `visit(number)` for each, in order.
    template <typename Visit>
    void for_each(const Visit& visit) const {
        // Most sets are empty on most ticks, and this finds that out without a branch for each word.
        if (std::reduce(words_.begin(), words_.end(), std::uint64_t{0}, std::bit_or()) == 0) return;
        for (std::size_t at = 0; at < words_.size(); ++at) {
            for (std::uint64_t word = words_[at]; word != 0; word &= word - 1)
                visit(static_cast<std::uint32_t>(at * 64) + static_cast<std::uint32_t>(std::countr_zero(word)));
        }
    }
    [[nodiscard]] int count() const {
        int total = 0;
        for (const std::uint64_t word : words_) total += std::popcount(word);
        return total;
    }
    [[nodiscard]] const std::vector<std::uint64_t>& words() const { return words_; }
    [[nodiscard]] std::vector<std::uint64_t>& words() { return words_; }
    bool operator==(const BitSet&) const = default;

private:
    static std::uint64_t bit(std::size_t number) { return std::uint64_t{1} << (number % 64); }

    std::vector<std::uint64_t> words_;
};

/// Everything that a death puts back.
struct Machinery {
    /// What moves on a loop is a function of this.
    Ticks clock = 0;
    BusyParts busy;
    std::vector<PartState> parts;
    /// For each of `World::watchful_walkers`.
    std::vector<Walk> walks;
    /// The shots in flight that a changing block has stopped. See `Lane`.
    BitSet ended_shots;
    /// For each of `World::bodies`.
    std::vector<BodyState> bodies;
    /// Only these bodies are moved. The others are at rest, or far from the player.
    BitSet awake;
    /// These bodies have left the area under which the world's index has them.
    BitSet strays;

    bool operator==(const Machinery&) const = default;
};

struct Checkpoint {
    /// Its index among the triggers, or -1 for the spawn.
    std::int32_t trigger = -1;
    Point position{};
    Machinery machinery;

    bool operator==(const Checkpoint&) const = default;
};

/// All that changes during play. A copy is a snapshot.
struct State {
    Ticks tick = 0;
    Keys last_keys;
    Player player;
    Machinery machinery;
    Checkpoint checkpoint;
    /// By index among the level's triggers.
    BitSet occupied_triggers;
    /// By index among the level's entities.
    BitSet collected_coins;
    int deaths = 0;
    bool finished = false;
    /// The assist that makes hazards and enemies harmless.
    bool no_damage = false;
    /// It begins as the level's setting, and a replay may turn it off.
    bool keep_ground_speed = true;

    bool operator==(const State&) const = default;
};

}  // namespace foothold
