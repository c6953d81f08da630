#include "solver/state/moves.hpp"

namespace foothold::solver {

void list_moves(const Graph& graph, const Node& node, std::vector<Keys>& moves) {
    const World& world = graph.world();
    const Player& player = node.player;
    const Neighbourhood& near = *node.near;
    // Falling faster can only save time, or get the player down through a wind.
    const bool falls_faster = (node.machinery.busy || !near.moving.empty() || !near.updrafts.empty()) &&
                              player.velocity.y > Speed{} && world.tuning().fast_fall > Ratio{1000};
    const bool can_dash = (!player.spent.has(Ability::dash) || node.stands()) && player.dash_cooldown_ticks <= 1 &&
                          !node.keys.has(Key::dash) && graph.abilities(node).has(Ability::dash);
    const std::array table{
        std::pair(Keys{}, true),
        std::pair(Keys{Key::jump}, true),
        std::pair(Keys{Key::up}, near.ladder || near.door),
        std::pair(Keys{Key::down}, near.ladder || falls_faster),
        std::pair(Keys{Key::up, Key::jump}, near.ladder),
        std::pair(Keys{Key::down, Key::jump}, near.one_way && player.grounded && !node.keys.has(Key::jump)),
        std::pair(Keys{Key::dash}, can_dash),
        std::pair(Keys{Key::dash, Key::up}, can_dash),
        std::pair(Keys{Key::dash, Key::down}, can_dash && !player.grounded),
    };
    moves.assign(1, node.keys);
    for (auto [keys, has_a_use] : table) {
        if (!has_a_use) continue;
        for (const int direction : {0, player.facing, -player.facing}) {
            keys.set(Key::left, direction < 0);
            keys.set(Key::right, direction > 0);
            if (keys != node.keys) moves.push_back(keys);
        }
    }
}

}  // namespace foothold::solver
