#include "formats/level_defaults.hpp"

#include "formats/part_readers.hpp"

namespace foothold {

Tuning LevelDefaults::tuning() const {
    Tuning tuning;
    for (const WrittenKey& key : player) key_named<Tuning>(key.name).set(tuning, key.value);
    return tuning;
}

LevelDefaults read_level_defaults(Fields& pack) {
    LevelDefaults defaults;
    if (const std::optional<JsonValue> player = pack.of_kind("player", JsonKind::object))
        defaults.player = keys_given_for(read_player(*player, {}, pack.reporter()), *player, {});
    if (pack.any("kinds")) defaults.kinds = NamedKinds().with_those_of(pack.object(), pack.reporter());
    return defaults;
}

}  // namespace foothold
