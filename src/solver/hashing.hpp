#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace foothold::solver {

/// Mixes numbers into 64 bits, alike on every machine.
class Hash {
public:
    template <typename... Numbers>
    constexpr Hash& add(Numbers... numbers) {
        (mix(static_cast<std::uint64_t>(numbers)), ...);
        return *this;
    }
    [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

private:
    constexpr void mix(std::uint64_t number) {
        value_ = (value_ ^ number) * 0x9E3779B97F4A7C15U + 1;
        value_ ^= value_ >> 29U;
    }

    std::uint64_t value_ = 0x2545F4914F6CDD1DU;
};

/// A set of hashes in a quarter of the memory of `std::unordered_set`. It is in many small tables, so that growing
/// one never keeps a cancellation waiting.
class HashSet {
public:
    /// Returns whether it was new.
    bool insert(std::uint64_t hash) {
        Table& table = tables_[hash >> 56U];
        if (table.used * 2 >= table.slots.size()) grow(table);
        const bool added = place(table.slots, hash | 1U);
        if (added) ++table.used;
        return added;
    }
    [[nodiscard]] std::size_t bytes() const { return slot_count_ * sizeof(std::uint64_t); }

private:
    struct Table {
        /// Linear probing; zero is empty.
        std::vector<std::uint64_t> slots;
        std::size_t used = 0;
    };

    static bool place(std::vector<std::uint64_t>& slots, std::uint64_t hash) {
        for (std::uint64_t at = hash >> 1U;; ++at) {
            std::uint64_t& slot = slots[at & (slots.size() - 1)];
            if (slot == hash) return false;
            if (slot != 0) continue;
            slot = hash;
            return true;
        }
    }

    void grow(Table& table) {
        std::vector<std::uint64_t> larger(std::max<std::size_t>(table.slots.size() * 2, 16));
        for (const std::uint64_t hash : table.slots) {
            if (hash != 0) place(larger, hash);
        }
        slot_count_ += larger.size() - table.slots.size();
        table.slots = std::move(larger);
    }

    std::array<Table, 256> tables_;
    std::size_t slot_count_ = 0;
};

}  // namespace foothold::solver
