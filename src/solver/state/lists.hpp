#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "solver/state/hashing.hpp"

namespace foothold::solver {

/// Lists are numbered in the order in which they are first seen.
using ListId = std::uint32_t;

/// Keeps each distinct value of one list of a `State` once, as its differences from the first, which is number 0.
/// Lists are told apart by their hashes. Were two ever to collide, the replay of the keys would catch it.
template <typename Item>
class Lists {
public:
    explicit Lists(const std::vector<Item>& first) : first_(first), current_(first) {}

    /// The result is valid until the next call. It is quick for the list that was last asked about.
    const std::vector<Item>& list(ListId id) {
        if (id == current_id_) return current_;
        for (const auto& [at, item] : changes_[current_id_]) current_[at] = first_[at];
        for (const auto& [at, item] : changes_[id]) current_[at] = item;
        current_id_ = id;
        return current_;
    }

    // Padding may make equal items differ as bytes, which only costs time and memory.
    ListId id_of(const std::vector<Item>& items) {
        if (bytes_of(items.data(), items.size()) == bytes_of(current_.data(), items.size())) return current_id_;
        scratch_.clear();
        Hash hash;
        for (std::size_t at = 0; at < items.size(); ++at) {
            if (items[at] == first_[at]) continue;
            scratch_.emplace_back(at, items[at]);
            hash.add(at, std::hash<std::string_view>()(bytes_of(&items[at], 1)));
        }
        const auto [entry, added] = ids_.try_emplace(hash.value(), static_cast<ListId>(changes_.size()));
        if (added) bytes_ += bytes_per_list + changes_.emplace_back(scratch_).size() * sizeof(scratch_.front());
        list(entry->second);
        return current_id_;
    }

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    using Changes = std::vector<std::pair<std::size_t, Item>>;
    /// This is a list's own size, with its entry in the table and the allocator's share.
    static constexpr std::size_t bytes_per_list = 144;

    static std::string_view bytes_of(const Item* items, std::size_t count) {
        return {reinterpret_cast<const char*>(items), count * sizeof(Item)};
    }

    std::vector<Item> first_;
    std::vector<Item> current_;
    ListId current_id_ = 0;
    std::deque<Changes> changes_ = std::deque<Changes>(1);
    HashMap<ListId> ids_{{Hash().value(), 0}};
    Changes scratch_;
    std::size_t bytes_ = 0;
};

}  // namespace foothold::solver
