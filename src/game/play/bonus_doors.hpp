#pragma once

#include "game/pack.hpp"
#include "sim/state.hpp"

namespace foothold {

/// The doors of one level that lead to bonus levels which the player has not yet opened.
class BonusDoors {
public:
    BonusDoors() = default;
    BonusDoors(const Level& level, const LevelRequest& request, const Pack& pack, const Profile& profile);

    /// Those that are shut in `state`, by index among the triggers.
    [[nodiscard]] std::vector<std::size_t> shut(const State& state) const;
    /// What to tell a player who is at a shut one; otherwise empty.
    [[nodiscard]] std::string notice(const State& state) const;

private:
    /// The run's own coins count too, since leaving by the door saves them.
    [[nodiscard]] int coins_held(const State& state) const;

    /// By index among the triggers.
    std::map<std::size_t, int> prices_;
    int saved_in_pack_ = 0;
    /// This level's part of that. Nothing if the pack does not list it, so that its coins do not count.
    std::optional<int> saved_in_level_;
};

}  // namespace foothold
