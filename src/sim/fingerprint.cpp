#include <string_view>
#include <type_traits>

#include "level/keys.hpp"
#include "level/review.hpp"
#include "sim/replay.hpp"

namespace foothold {
namespace {

/// Hashes values, never their bytes, with the mixing step of SplitMix64.
class Hash {
public:
    template <typename... Values>
    explicit Hash(const Values&... values) {
        (add(values), ...);
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    template <typename Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number) {
        std::uint64_t mixed = (value_ ^ static_cast<std::uint64_t>(number)) + 0x9E37'79B9'7F4A'7C15U;
        mixed = (mixed ^ mixed >> 30U) * 0xBF58'476D'1CE4'E5B9U;
        mixed = (mixed ^ mixed >> 27U) * 0x94D0'49BB'1331'11EBU;
        value_ = mixed ^ mixed >> 31U;
    }
    template <typename Item>
    void add(const std::vector<Item>& items) {
        add(items.size());
        for (const Item& item : items) add(item);
    }
    void add(std::string_view text) {
        add(text.size());
        for (const char letter : text) add(static_cast<unsigned char>(letter));
    }
    void add(const Hash& other) { add(other.value_); }
    void add(Point point) { add(Hash(point.x.units(), point.y.units())); }
    void add(Velocity velocity) { add(Hash(velocity.x.units(), velocity.y.units())); }
    void add(const Rect& box) { add(Hash(box.position(), box.width.units(), box.height.units())); }
    void add(const Travel& it) { add(Hash(it.path.stops(), it.speed.units(), it.wait_ticks, it.head_start_ticks)); }
    void add(const PartState& it) {
        add(Hash(it.countdown, it.travel_mark, it.active, it.used, it.running, it.waiting));
    }
    void add(const Machinery& machinery) {
        add(Hash(machinery.clock, machinery.parts));
        for (const Walk& it : machinery.walks) {
            if (it != Walk{}) add(Hash(it.lead.units(), it.held.units(), it.shift, it.fall_speed.units(), it.fallen));
        }
    }

    std::uint64_t value_ = 0;
};

/// Only what differs from `usual` counts, so that a key added later leaves old fingerprints alone.
template <typename Thing>
std::uint64_t sum_of_named_keys(const Thing& thing, const Thing& usual) {
    std::uint64_t sum = 0;
    for (const KeyRow<Thing>& key : keys_of<Thing>()) {
        if (key.play != Play::affects || key.get == nullptr ||
            !(key.form == Form::ability || key.is_for(kind_of_thing(thing))) || key.get(thing) == key.get(usual))
            continue;
        sum += Hash(key.name, json_of(key.get(thing))).value();
    }
    return sum;
}

/// `pinned` is the hash of the members that release 1 had.
template <typename Thing>
std::uint64_t with_named_keys(const Thing& thing, const Hash& pinned) {
    const std::uint64_t named = sum_of_named_keys(thing, usual_for(thing));
    return named == 0 ? pinned.value() : Hash(pinned, named).value();
}

}  // namespace

std::uint64_t fingerprint(const Level& level) {
    const Ids exits = exit_ids(level);
    const Ids referred = named_ids(level);
    const auto link = [&](const Link& it) {
        return Hash(referred.contains(it.id) || exits.contains(it.id) ? std::string_view(it.id) : std::string_view(),
                    it.active);
    };
    // Sums, so that order does not count.
    std::uint64_t blocks = 0;
    std::uint64_t triggers = 0;
    std::uint64_t entities = 0;
    for (const Block& it : level.blocks) blocks += Hash(it.box, it.type).value();
    const Ids switched = switched_ids(level);
    for (const LiveBlock& it : level.slopes) blocks += with_named_keys(it, Hash(it.box, it.type));
    for (const LiveBlock& it : level.live_blocks) {
        if (!it.changes_by_itself() && !switched.contains(it.link.id) && !it.is_plain()) {
            blocks += with_named_keys(it, Hash(it.box, it.type));
            continue;
        }
        blocks += with_named_keys(
            it, Hash(it.box, it.type, link(it.link), it.travel, it.start, *it.lock, it.crumble_ticks, it.return_ticks));
    }
    for (const Trigger& it : level.triggers) {
        if (kind_of(it.type).traits.for_show && !exits.contains(it.link.id)) continue;
        triggers += with_named_keys(it, Hash(it.box, it.type, link(it.link), it.ends_level(), it.automatic, *it.targets,
                                             it.action, it.delay_ticks, it.once));
    }
    for (const Entity& it : level.entities) {
        if (!kind_of(it.type).traits.for_show)
            entities += with_named_keys(it, Hash(it.box, it.type, link(it.link), it.travel, it.facing));
    }
    const Tuning& tuning = level.tuning;
    const std::uint64_t player = Hash(tuning.wall_jump, tuning.dash).value() + sum_of_named_keys(tuning, {});
    return with_named_keys(level, Hash(level.spawn, level.bounds, player, blocks, triggers, entities));
}

std::uint64_t fingerprint(const State& state) {
    const Player& it = state.player;
    const Hash player(it.position, it.velocity, it.ground_velocity, it.coyote_ticks, it.jump_buffer_ticks,
                      it.jump_hold_ticks, it.wall_jump_ticks, it.dash_ticks, it.dash_cooldown_ticks, it.shield_ticks,
                      it.respawn_ticks, it.facing, it.grounded, it.climbing, it.wall_sliding, it.has_dash);
    const bool as_in_release_one = it.dash_buffer_ticks == 0 && it.has_air_jump && !it.swimming;
    const Hash checkpoint(state.checkpoint.trigger, state.checkpoint.position, state.checkpoint.machinery);
    return Hash(state.tick, state.last_keys.bits(),
                as_in_release_one ? player : Hash(player, it.dash_buffer_ticks, it.has_air_jump, it.swimming),
                state.machinery, checkpoint, state.occupied_triggers.words(), state.collected_coins.words(),
                state.deaths, state.finished, state.no_damage)
        .value();
}

}  // namespace foothold
