#include "solver/snapshots.hpp"

#include <cstring>
#include <type_traits>

#include "solver/hashing.hpp"

// Lists are told apart by their hashes. Were two ever to collide, the replay of the route would catch it.

namespace foothold::solver {
namespace {

/// A list's own size, with its entry in a hash table and the allocator's share.
constexpr std::size_t bytes_per_list = 112;

bool same(const std::vector<PartState>& a, const std::vector<PartState>& b) {
    static_assert(std::has_unique_object_representations_v<PartState>);
    return a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(PartState)) == 0;
}

}  // namespace

Snapshots::Snapshots(const State& start, Atlas& atlas, bool keep_coins)
    : start_(&start), atlas_(&atlas), keep_coins_(keep_coins), state_(start), restored_parts_(start.machinery.parts) {
    restored_.parts = intern_parts();
    restored_.triggers = intern(start.occupied_triggers);
    restored_.coins = intern(start.collected_coins);
}

void Snapshots::restore(const Snapshot& snapshot) {
    if (snapshot.parts != restored_.parts) {
        for (const Change& change : parts_[restored_.parts].changes) {
            restored_parts_[change.part] = start_->machinery.parts[change.part];
        }
        for (const Change& change : parts_[snapshot.parts].changes) restored_parts_[change.part] = change.state;
    }
    restored_ = snapshot;

    state_.tick = start_->tick + snapshot.ticks;
    state_.last_keys = snapshot.keys;
    state_.player = snapshot.player;
    state_.machinery.clock = start_->machinery.clock + snapshot.ticks;
    state_.machinery.busy = snapshot.busy;
    state_.machinery.parts = restored_parts_;
    state_.occupied_triggers = sets_[snapshot.triggers];
    if (keep_coins_) state_.collected_coins = sets_[snapshot.coins];
    state_.finished = false;
}

Snapshot Snapshots::take() {
    Snapshot snapshot = restored_;
    snapshot.player = state_.player;
    snapshot.ticks = state_.tick - start_->tick;
    snapshot.keys = state_.last_keys;
    snapshot.busy = state_.machinery.busy;
    if (!same(state_.machinery.parts, restored_parts_)) snapshot.parts = intern_parts();
    if (state_.occupied_triggers != sets_[snapshot.triggers]) snapshot.triggers = intern(state_.occupied_triggers);
    if (keep_coins_ && state_.collected_coins != sets_[snapshot.coins]) snapshot.coins = intern(state_.collected_coins);
    return snapshot;
}

std::uint32_t Snapshots::intern_parts() {
    changes_.clear();
    Hash hash;
    for (std::uint32_t at = 0; at < state_.machinery.parts.size(); ++at) {
        const PartState& part = state_.machinery.parts[at];
        if (part == start_->machinery.parts[at]) continue;
        changes_.push_back({at, part});
        hash.add(at, part.countdown, part.travel_mark, part.active, part.used, part.running, part.waiting);
    }
    const auto [entry, added] = part_ids_.try_emplace(hash.value(), static_cast<std::uint32_t>(parts_.size()));
    if (added) {
        parts_.push_back({changes_, atlas_->id_of(atlas_->wiring().settings_of(state_.machinery))});
        bytes_ += bytes_per_list + changes_.size() * sizeof(Change);
    }
    return entry->second;
}

std::uint32_t Snapshots::intern(const BitSet& set) {
    Hash hash;
    for (const std::uint64_t word : set.words()) hash.add(word);
    const auto [entry, added] = set_ids_.try_emplace(hash.value(), static_cast<std::uint32_t>(sets_.size()));
    if (added) {
        sets_.push_back(set);
        bytes_ += bytes_per_list + set.words().size() * sizeof(std::uint64_t);
    }
    return entry->second;
}

}  // namespace foothold::solver
