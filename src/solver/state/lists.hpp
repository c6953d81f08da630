#pragma once

#include <cstring>
#include <deque>
#include <vector>

#include "sim/state.hpp"
#include "solver/state/hashing.hpp"

namespace foothold::solver {

// The bindings stop compiling when an item gains a member that these would miss.
inline void add_to(Hash& hash, const PartState& part) {
    const auto& [countdown, travel_mark, active, used, running, waiting] = part;
    hash.add(countdown, travel_mark).add_flags(active, used, running, waiting);
}

inline void add_to(Hash& hash, const Walk& walk) {
    const auto& [lead, held, shift, fall_speed, fallen] = walk;
    hash.add(lead.units(), held.units(), shift.x.units(), shift.y.units(), fall_speed.units(), fallen);
}

/// Lists are numbered in the order in which they are first seen.
using ListId = std::uint32_t;

/// Keeps each distinct value of one list of a `State` once, as its differences from the first, which is number 0.
/// Lists are told apart by their hashes. Were two ever to collide, the replay of the keys would catch it.
template <typename Item>
class Lists {
public:
    explicit Lists(const std::vector<Item>& first) : first_(first), current_(first), changes_(1) {
        ids_[Hash().value()] = 0;
    }

    /// Valid until the next call. It is quick for the list that was last asked about.
    const std::vector<Item>& list(ListId id) {
        if (id == current_id_) return current_;
        for (const Change& change : changes_[current_id_]) current_[change.at] = first_[change.at];
        for (const Change& change : changes_[id]) current_[change.at] = change.item;
        current_id_ = id;
        return current_;
    }

    ListId id_of(const std::vector<Item>& items) {
        // Padding may make equal lists differ here, which only costs the time of the loop below.
        const void* const bytes = items.data();
        if (items.empty() || std::memcmp(bytes, current_.data(), items.size() * sizeof(Item)) == 0) {
            return current_id_;
        }
        scratch_.clear();
        Hash hash;
        for (std::size_t at = 0; at < items.size(); ++at) {
            if (items[at] == first_[at]) continue;
            scratch_.push_back({at, items[at]});
            add_to(hash.add(at), items[at]);
        }
        const auto [entry, added] = ids_.try_emplace(hash.value(), static_cast<ListId>(changes_.size()));
        if (added) {
            changes_.push_back(scratch_);
            bytes_ += bytes_per_list + scratch_.size() * sizeof(Change);
        }
        list(entry->second);
        return current_id_;
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    struct Change {
        std::size_t at;
        Item item;
    };

    /// A list's own size, with its entry in the table and the allocator's share.
    static constexpr std::size_t bytes_per_list = 144;

    std::vector<Item> first_;
    std::vector<Item> current_;
    ListId current_id_ = 0;
    std::deque<std::vector<Change>> changes_;
    HashMap<ListId> ids_;
    std::vector<Change> scratch_;
    std::size_t bytes_ = 0;
};

}  // namespace foothold::solver
