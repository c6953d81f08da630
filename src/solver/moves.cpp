#include "solver/moves.hpp"

namespace foothold::solver {

void list_moves(const Tuning& tuning, const Player& player, Keys held, const Neighbourhood& near,
                std::vector<Keys>& moves) {
    moves.clear();
    const auto add_with_each_direction = [&](Keys keys) {
        for (const int direction : {0, player.facing, -player.facing}) {
            keys.set(Key::left, direction < 0);
            keys.set(Key::right, direction > 0);
            if (keys != held) moves.push_back(keys);
        }
    };
    add_with_each_direction({});
    add_with_each_direction({Key::jump});
    if (near.ladder || near.door) add_with_each_direction({Key::up});
    if (near.ladder) {
        add_with_each_direction({Key::down});
        add_with_each_direction({Key::up, Key::jump});
    }
    if (near.one_way && player.grounded && !held.has(Key::jump)) add_with_each_direction({Key::down, Key::jump});

    const bool charged = player.has_dash || player.grounded || player.climbing;
    if (tuning.dash && charged && player.dash_cooldown_ticks <= 1 && !held.has(Key::dash)) {
        add_with_each_direction({Key::dash});
        add_with_each_direction({Key::dash, Key::up});
        if (!player.grounded) add_with_each_direction({Key::dash, Key::down});
    }
}

}  // namespace foothold::solver
