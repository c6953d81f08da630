#include "game/screens/level_card.hpp"

#include "game/disk.hpp"

namespace foothold {

LevelCard card_for(const Pack& pack, std::size_t index, const Profile& profile) {
    const LevelRequest& request = pack.levels.at(index);
    LevelCard card{.number = index + 1, .name = to_utf8(request.file.stem()), .record = profile.record_of(request)};
    card.locked = pack.in_order && index > 0 && !card.record && !profile.record_of(pack.levels[index - 1]);

    const std::optional<Level> level = load_level(request, disk()).level;
    card.broken = !level;
    if (!level) return card;
    if (!level->name.empty()) card.name = level->name;
    card.theme = level->theme;
    card.total_coins = coin_count(*level);
    return card;
}

}  // namespace foothold
