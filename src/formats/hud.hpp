#pragma once

#include <array>
#include <string_view>

namespace foothold {

/// What a pack lets its players see, in play and in its menus.
struct Hud {
    /// The clock, best times and medals.
    bool timer = true;
    bool deaths = true;
    bool coins = true;
    /// The solver's way through a level, and the offers to show it.
    bool hints = true;
    /// The dots along the way of a moving block.
    bool paths = true;

    bool operator==(const Hud&) const = default;
};

struct HudKey {
    std::string_view name;
    bool Hud::* shown;
};

inline constexpr std::array hud_keys{HudKey{"timer", &Hud::timer}, HudKey{"deaths", &Hud::deaths},
                                     HudKey{"coins", &Hud::coins}, HudKey{"hints", &Hud::hints},
                                     HudKey{"paths", &Hud::paths}};

}  // namespace foothold
