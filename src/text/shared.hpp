#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace foothold {

/// A text or a list that never changes, and so is not copied with its owner: one entry of a legend may fill
/// thousands of cells. It reads like what it holds.
// NOLINTBEGIN(google-explicit-constructor)
template <typename Items>
class Shared {
public:
    Shared() = default;
    template <typename From = Items>
        requires(!std::same_as<From, Shared> &&
                 (std::convertible_to<From, Items> ||
                  (std::same_as<From, std::string_view> && std::same_as<Items, std::string>)))
    Shared(From items) : items_(std::make_shared<const Items>(std::move(items))) {}

    /// Copies have one address, by which work on them can be done once.
    const Items& operator*() const {
        static const Items none;
        return items_ ? *items_ : none;
    }
    operator const Items&() const { return **this; }
    operator std::string_view() const
        requires std::same_as<Items, std::string>
    {
        return **this;
    }

    [[nodiscard]] auto begin() const { return (**this).begin(); }
    [[nodiscard]] auto end() const { return (**this).end(); }
    [[nodiscard]] bool empty() const { return !items_ || items_->empty(); }
    [[nodiscard]] std::size_t size() const { return (**this).size(); }

    bool operator==(const Shared& other) const { return **this == *other; }

private:
    std::shared_ptr<const Items> items_;
};
// NOLINTEND(google-explicit-constructor)

using Text = Shared<std::string>;
using Texts = Shared<std::vector<std::string>>;

}  // namespace foothold
