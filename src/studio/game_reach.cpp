#include "studio/game_reach.hpp"

namespace foothold {

GameReach reach_of_game(const LevelGraph& game, const std::map<const CheckedLevel*, Playtest>& playtests) {
    const std::vector<CheckedLevel*>& listed = game.firsts();
    std::map<const CheckedLevel*, std::size_t> positions;
    for (std::size_t at = 0; at < listed.size(); ++at) positions.try_emplace(listed[at], at);

    // A level that the pack does not list has the position of the level that it was entered from.
    using Stay = std::pair<const CheckedLevel*, std::size_t>;
    std::set<Stay> visited;
    std::size_t furthest = 0;
    bool is_certain = true;
    for (std::vector<Stay> pending{{listed.front(), 0}}; !pending.empty();) {
        const auto [level, position] = pending.back();
        pending.pop_back();
        furthest = std::max(furthest, position);
        const auto tested = playtests.find(level);
        if (!visited.emplace(level, position).second || tested == playtests.end()) continue;
        is_certain = is_certain && tested->second.complete;
        for (const std::size_t exit : tested->second.exits) {
            if (const auto door = level->doors.find(exit); door != level->doors.end()) {
                const auto own = positions.find(door->second);
                pending.emplace_back(door->second, own == positions.end() ? position : own->second);
            } else if (level->world->level().triggers[exit].type == TriggerType::goal) {
                if (position + 1 == listed.size()) return {.finishes = true};
                pending.emplace_back(listed[position + 1], position + 1);
            }
        }
    }
    return {.is_certain = is_certain, .furthest = listed[furthest]};
}

}  // namespace foothold
