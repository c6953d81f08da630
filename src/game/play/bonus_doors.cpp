#include "game/play/bonus_doors.hpp"

#include "game/disk.hpp"
#include "game/editions.hpp"

namespace foothold {

BonusDoors::BonusDoors(const Level& level, const LevelRequest& request, const Pack& pack, const Profile& profile) {
    if (std::ranges::none_of(pack.about.prices, [](int price) { return price > 0; })) return;
    const auto price_of = [&](const std::string& to) {
        const std::optional<std::size_t> index = pack.index_of(follow_reference(request, to, disk()));
        return index && !pack.is_open(*index, profile) ? pack.price_of(*index) : 0;
    };
    std::map<std::string_view, int> known_prices;
    for (std::size_t at = 0; at < level.triggers.size(); ++at) {
        const std::string& to = level.triggers[at].to;
        if (to.empty()) continue;
        const auto [known, is_new] = known_prices.try_emplace(to);
        if (is_new) known->second = price_of(to);
        if (known->second > 0) prices_[at] = known->second;
    }
    if (prices_.empty()) return;
    saved_in_pack_ = pack.coins_held(profile);
    const LevelRequest latest = level_of_edition(request).value_or(request);
    if (pack.index_of(latest)) saved_in_level_ = profile.coins_from(latest);
}

int BonusDoors::coins_held(const State& state) const {
    return saved_in_pack_ + (saved_in_level_ ? std::max(state.collected_coins.count() - *saved_in_level_, 0) : 0);
}

std::vector<std::size_t> BonusDoors::shut(const State& state) const {
    std::vector<std::size_t> doors;
    for (const auto& [door, price] : prices_) {
        if (coins_held(state) < price) doors.push_back(door);
    }
    return doors;
}

std::string BonusDoors::notice(const State& state) const {
    for (const std::size_t door : shut(state)) {
        if (state.occupied_triggers.has(door)) return price_notice(prices_.at(door), coins_held(state));
    }
    return {};
}

}  // namespace foothold
