#include <string_view>

#include "level/keys.hpp"
#include "level/review.hpp"
#include "sim/replay.hpp"
#include "sim/stable_hash.hpp"

namespace foothold {
namespace {

using Hash = StableHash;

Hash hash_of(const Travel& it) { return Hash(it.path.stops(), it.speed.units(), it.wait_ticks, it.head_start_ticks); }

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
        blocks += with_named_keys(it, Hash(it.box, it.type, link(it.link), hash_of(it.travel), it.start, *it.lock,
                                           it.crumble_ticks, it.return_ticks));
    }
    for (const Trigger& it : level.triggers) {
        if (it.traits().for_show && !exits.contains(it.link.id)) continue;
        triggers +=
            with_named_keys(it, Hash(it.box, it.type, link(it.link), it.ends_level(), it.automatic, *it.signal.targets,
                                     it.signal.action, it.signal.delay_ticks, it.signal.once));
    }
    for (const Entity& it : level.entities) {
        if (!it.traits().for_show)
            entities += with_named_keys(it, Hash(it.box, it.type, link(it.link), hash_of(it.travel), it.facing));
    }
    const Tuning& tuning = level.tuning;
    const std::uint64_t player =
        Hash(tuning.abilities.has(Ability::wall_jump), tuning.abilities.has(Ability::dash)).value() +
        sum_of_named_keys(tuning, {});
    return with_named_keys(level, Hash(level.spawn, level.bounds, player, blocks, triggers, entities));
}

}  // namespace foothold
