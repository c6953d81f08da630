#pragma once

#include <cstdint>

#include "solver/state/neighbourhood.hpp"
#include "solver/state/wiring.hpp"

namespace foothold::solver {

/// How finely a pass moves, and tells states apart.
struct Grain {
    /// New keys are held this long, and then for `stride` ticks at a time.
    Ticks hold;
    Ticks stride;
    /// How many steps of position make the player's size, of velocity the running speed, and of time a second.
    int places;
    int speeds;
    int moments;

    bool operator==(const Grain&) const = default;
};

/// Decides which states are too alike to search from both. Time counts only through what is near the player.
class StateKey {
public:
    StateKey(const World& world, const Wiring& wiring, const Grain& grain);

    /// Equal for states that are alike.
    [[nodiscard]] std::uint64_t of(const State& state, const Neighbourhood& near) const;
    /// Together these name a district of the frontier: about a tile, for half a second.
    [[nodiscard]] std::uint64_t place_of(const Player& player) const;
    [[nodiscard]] std::uint64_t period_of(const Machinery& machinery, const Neighbourhood& near) const;

private:
    [[nodiscard]] std::uint64_t timing(const Machinery& machinery, const Neighbourhood& near, Ticks step) const;

    Grain grain_;
    Length place_step_;
    Length district_side_;
    Speed run_step_;
    Speed fall_step_;
    Ticks time_step_;
    const World* world_;
    const Wiring* wiring_;
};

}  // namespace foothold::solver
