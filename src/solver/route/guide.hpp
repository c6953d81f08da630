#pragma once

#include <map>
#include <vector>

#include "solver/route/itinerary.hpp"

namespace foothold::solver {

/// How many errands of the itinerary are behind.
using Stage = std::uint32_t;

/// The search's heuristic: the way to the next errand, and then the rest of the itinerary.
class Guide {
public:
    Guide(Atlas& atlas, const Itinerary& itinerary);

    /// The first errand from `stage` on that is not done in `state`.
    [[nodiscard]] Stage advance(Stage stage, const State& state, SettingsId settings) const;
    /// In ticks.
    double estimate(Stage stage, Point position, SettingsId settings);

    [[nodiscard]] Site origin(Stage stage) const;
    [[nodiscard]] Site aim(Stage stage) const { return legs_[stage].errand.site; }
    [[nodiscard]] Approach approach(Stage stage, Point position) const;

private:
    struct Leg {
        Errand errand;
        /// Whether its field need only cover its surroundings.
        bool local = false;
        /// The cost of all the legs after it.
        double rest = 0;
        /// The settings that it has fields for, besides those expected.
        std::vector<SettingsId> surprises{};
    };

    [[nodiscard]] bool done(Stage stage, const State& state, SettingsId settings) const;
    const DistanceField& field(Stage stage, SettingsId settings);

    Atlas* atlas_;
    std::vector<Leg> legs_;
    /// The search asks for the same field many times in a row.
    std::pair<Stage, SettingsId> last_asked_;
    std::shared_ptr<const DistanceField> last_field_;
    /// What the settings that were last asked about add to the field.
    double last_surcharge_ = 0;
};

}  // namespace foothold::solver
