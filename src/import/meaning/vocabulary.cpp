#include "import/meaning/vocabulary.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "import/wording.hpp"

namespace foothold::importing {
namespace {

struct Row {
    Role role;
    Weight weight;
    std::string_view words;
};

/// Where a name has several of these words, the highest row wins: `enemy_spawn` is an enemy, `wall_shadows` scenery.
/// Two words that stand together also count as one, so `one way` and `OneWay` are `oneway`.
constexpr auto table = std::to_array<Row>({
    {Role::scenery, Weight::firm,
     "nocollision nocollide noncollision noncolliding noncollidable nonsolid notsolid camera npc secret fake "
     "enemycollision enemycollider enemywall enemyblocker enemylimit enemybound enemypath"},
    {Role::scenery, Weight::plain,
     "background backdrop back bg behind parallax decor deco decoration decorative decal detail scenery shadow "
     "shading"},
    {Role::one_way, Weight::firm,
     "oneway unisolid semisolid jumpthrough jumpthru passthrough dropthrough shelf shelves trapdoor"},
    {Role::checkpoint, Weight::firm, "checkpoint savepoint respawn"},
    {Role::spikes, Weight::firm, "spike thorn"},
    {Role::hazard, Weight::firm,
     "hazard saw sawblade trap lava kill killer deadly death lethal damage hurt harmful danger dangerous acid "
     "donttouch"},
    {Role::ladder, Weight::firm, "ladder climb climbable"},
    {role_of(EntityType::spring), Weight::plain, "spring trampoline bouncepad jumppad bouncer"},
    {role_of(EntityType::flyer), Weight::plain, "flyer flying fly flies bat bird bee eagle ghost"},
    {role_of(EntityType::walker), Weight::plain, "walker enemy monster mob baddie"},
    {role_of(EntityType::coin), Weight::firm, "coin gem diamond star jewel treasure collectible collectable"},
    {role_of(EntityType::key), Weight::plain, "key"},
    {Role::lever, Weight::plain, "switch lever button"},
    {Role::solid, Weight::firm, "collision collider collide collidable colliding solid physics blocked impassable"},
    {Role::goal, Weight::firm, "goal exit finish nextlevel levelend endlevel"},
    {Role::spawn, Weight::firm, "playerspawn playerstart spawnplayer"},
    {role_of(EntityType::walker), Weight::hint, "slime zombie skeleton goblin spider snail crab pig boss"},
    {role_of(EntityType::coin), Weight::hint, "pickup item fruit cherry crystal"},
    {Role::spawn, Weight::plain, "player hero"},
    {Role::platform, Weight::plain, "platform elevator lift"},
    {Role::spawn, Weight::plain, "spawn start"},
    {Role::spawn, Weight::hint, "entry entrance"},
    {Role::goal, Weight::hint, "door flag portal end"},
    {Role::solid, Weight::plain, "ground wall terrain floor ceiling land stone dirt brick block obstacle slope ramp"},
    {Role::hazard, Weight::hint, "bomb fire pit"},
    {Role::scenery, Weight::plain, "sky cloud water light lamp torch tree bush plant flower prop box chest empty air"},
    {Role::solid, Weight::hint,
     "rock grass earth soil mud sand snow ice metal steel wood concrete pillar crate bridge"},
    {Role::scenery, Weight::hint, "foreground front fg overlay"},
});

/// Words that say nothing, but are run together with those that do, as in `spawnpoint`.
constexpr auto fillers = name_list("layer", "tile", "map", "point", "pos", "zone", "area", "object", "level", "moving");

using Rows = std::set<std::size_t>;

std::optional<std::size_t> row_of(const std::string& word) {
    static const std::map<std::string, std::size_t> rows = [] {
        std::map<std::string, std::size_t> all;
        for (std::size_t row = 0; row < table.size(); ++row) {
            std::istringstream words{std::string(table[row].words)};
            for (std::string each; words >> each;) {
                all.emplace(each, row);
                all.emplace(each + (each.ends_with('h') || each.ends_with('x') ? "es" : "s"), row);
                if (each.ends_with('y')) all.emplace(each.substr(0, each.size() - 1) + "ies", row);
            }
        }
        return all;
    }();
    const auto found = rows.find(word);
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

bool is_known(const std::string& word) {
    const std::string_view singular = std::string_view(word).substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
    return row_of(word) || std::ranges::find(fillers, word) != fillers.end() ||
           std::ranges::find(fillers, singular) != fillers.end();
}

/// The words of a name, with those that were run together in lower case taken apart.
std::vector<std::string> known_words_of(std::string_view name) {
    std::vector<std::string> words;
    for (const std::string& word : words_of(name)) {
        std::size_t cut = row_of(word) ? word.size() : 2;
        while (cut < word.size() && !(is_known(word.substr(0, cut)) && is_known(word.substr(cut)))) ++cut;
        words.push_back(word.substr(0, cut));
        if (cut < word.size()) words.push_back(word.substr(cut));
    }
    return words;
}

Meaning meaning_at(std::size_t row) { return {table.at(row).role, table.at(row).weight}; }

}  // namespace

Meaning meaning_of_name(std::string_view name) {
    const std::vector<std::string> words = known_words_of(name);
    Rows rows;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (const auto row = row_of(words[at])) rows.insert(*row);
        if (const auto row = at > 0 ? row_of(words[at - 1] + words[at]) : std::nullopt) rows.insert(*row);
    }
    // `background collision` collides.
    if (rows.contains(*row_of("collision"))) rows.erase(*row_of("background"));
    return rows.empty() ? Meaning{} : meaning_at(*rows.begin());
}

Meaning meaning_of_class(std::string_view name) {
    const std::string key = as_key(name);
    const std::optional<Role> own = key == "block" ? Role::solid : from_name<Role>(key);
    // Other games have a `character` and a `power` too, which are not ours.
    if (own && own >= Role::solid && own <= role_of(EntityType::saw) && own != Role::platform && own != Role::spikes)
        return {*own, Weight::exact};
    return meaning_of_name(name);
}

Meaning meaning_of_property(std::string_view name) {
    std::string whole;
    for (const std::string& word : words_of(name)) {
        if (word != "is" && word != "has" && word != "can" && (word != "platform" || whole.empty())) whole += word;
    }
    const std::optional<std::size_t> row = row_of(whole);
    return row ? meaning_at(*row) : Meaning{};
}

}  // namespace foothold::importing
