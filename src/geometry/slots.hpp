#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

namespace foothold::detail {

/// A pool of items, each known by an `Id`. A reference to an item stays valid until that item is removed.
template <typename Id, typename Item>
class Slots {
public:
    Id add(Item item) {
        if (free_.empty()) {
            free_.push_back(static_cast<Id>(items_.size()));
            items_.emplace_back();
        }
        const Id id = free_.back();
        free_.pop_back();
        items_[static_cast<std::size_t>(id)] = std::move(item);
        return id;
    }

    void remove(Id id) {
        check(id);
        items_[static_cast<std::size_t>(id)].reset();
        free_.push_back(id);
    }

    [[nodiscard]] Item& operator[](Id id) { return *items_[check(id)]; }
    [[nodiscard]] const Item& operator[](Id id) const { return *items_[check(id)]; }
    [[nodiscard]] bool empty() const { return free_.size() == items_.size(); }

    /// Calls `visit(item)` for each, in the order of their ids.
    template <typename Visit>
    void for_each(const Visit& visit) {
        for (std::optional<Item>& item : items_) {
            if (item) visit(*item);
        }
    }

private:
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is also called only to throw
    std::size_t check(Id id) const {
        const auto at = static_cast<std::size_t>(id);
        if (at >= items_.size() || !items_[at]) throw std::out_of_range("nothing in this space has that id");
        return at;
    }

    std::deque<std::optional<Item>> items_;
    std::vector<Id> free_;
};

}  // namespace foothold::detail
