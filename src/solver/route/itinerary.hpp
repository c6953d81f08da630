#pragma once

#include <map>
#include <utility>
#include <vector>

#include "solver/route/atlas.hpp"

namespace foothold::solver {

/// One stop on the way.
struct Errand {
    Site site;
    /// The settings that are expected on the way there.
    SettingsId settings = 0;
};

/// The keys, switches and coins to visit, in order. The last errand is the goal.
using Itinerary = std::vector<Errand>;

/// Legs on which a search got stuck, and how often. The next itinerary avoids them if it can.
class Setbacks {
public:
    void note(Site from, Site to) { ++counts_[{from, to}]; }
    [[nodiscard]] float surcharge(Site from, Site to) const {
        const auto found = counts_.find({from, to});
        return found == counts_.end() ? 0 : 1500 * static_cast<float>(found->second);
    }

private:
    std::map<std::pair<Site, Site>, int> counts_;
};

/// Chooses the keys and switches that open the way, and fits `coins` in between.
Itinerary plan_itinerary(Atlas& atlas, SettingsId start, const std::vector<Site>& coins, const Setbacks& setbacks);

/// Whether there are too many errands for each to have a field over the whole level.
bool is_crowded(const Atlas& atlas, std::size_t errands);

}  // namespace foothold::solver
