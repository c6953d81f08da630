#include "solver/search/open_list.hpp"

#include "solver/state/hashing.hpp"

namespace foothold::solver {

double OpenList::price_of(const District& district) const {
    return district.nodes.top().first + fatigue_.district * district.taken + fatigue_.place * *district.taken_in_place;
}

void OpenList::list(std::uint32_t index) {
    District& district = districts_[index];
    if (district.nodes.empty()) return;
    const double price = price_of(district);
    if (district.listed && *district.listed <= price) return;
    district.listed = price;
    queue_.emplace(price, index);
}

void OpenList::push(NodeIndex node, double price, std::uint64_t place, std::uint64_t period) {
    const auto [entry, added] =
        district_indexes_.try_emplace(Hash().add(place, period).value(), static_cast<std::uint32_t>(districts_.size()));
    if (added) districts_.emplace_back().taken_in_place = &taken_by_place_[place];
    districts_[entry->second].nodes.emplace(price, node);
    ++pushed_;
    list(entry->second);
}

std::optional<NodeIndex> OpenList::pop() {
    while (!queue_.empty()) {
        const auto [price, index] = queue_.top();
        queue_.pop();
        District& district = districts_[index];
        if (district.listed != price) continue;
        district.listed.reset();
        // Its place may have been tried at other times since it was listed. A little of that is let pass.
        if (price_of(district) > price + fatigue_.district) {
            list(index);
            continue;
        }
        const NodeIndex node = district.nodes.top().second;
        district.nodes.pop();
        ++district.taken;
        ++*district.taken_in_place;
        list(index);
        return node;
    }
    return std::nullopt;
}

std::size_t OpenList::bytes() const {
    // A vector may have twice the room that it uses, and a district is also in two hash tables.
    return (pushed_ + queue_.size()) * sizeof(Offer) * 2 + districts_.size() * (sizeof(District) + 112);
}

}  // namespace foothold::solver
