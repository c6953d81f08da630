#include "import/meaning/vocabulary.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <sstream>

#include "text/wording.hpp"

namespace foothold::importing {
namespace {

/// `enemy_spawn` is an enemy, and `wall_shadows` scenery. Two words that stand together also count as one, so `one way`
/// and `OneWay` are `oneway`.
constexpr auto table = std::to_array<WordRow>({
    {{Role::scenery, Weight::firm, WordFlag::sign}, "sign signpost hint label text tutorial warning message caption"},
    {{Role::scenery, Weight::firm},
     "nocollision nocollide noncollision noncolliding noncollidable nonsolid notsolid camera npc path waypoint route "
     "enemycollision enemycollide enemycollider enemywall enemyblocker enemylimit enemybound enemyborder enemyturn "
     "enemystop enemystopper enemybarrier enemyboundary enemyedge enemyreverse enemymarker enemypaths seethrough "
     "walkthrough"},
    {{Role::secret, Weight::plain}, "secret fake"},
    {{Role::scenery, Weight::plain},
     "background backdrop back bg behind parallax decor deco decoration decorative decal detail scenery shadow "
     "shading fondo fundo fond hintergrund"},
    {{Role::one_way, Weight::firm},
     "oneway onesided unisolid semisolid semicollision semicollidable jumpthrough jumpthru passthrough passthru "
     "dropthrough fallthrough through thru jumpable dropdown toponly solidtop softplatform thinplatform cloudplatform "
     "passableplatform shelf shelves trapdoor"},
    {{role_of(EntityType::walker), Weight::plain}, "spikeenemy spikemonster spikemob"},
    {{Role::checkpoint, Weight::firm}, "checkpoint savepoint respawn"},
    {{Role::spikes, Weight::firm}, "spike thorn pincho espinho espina pique stachel stacheln kolce"},
    {{Role::hazard, Weight::firm},
     "hazard saw sawblade trap lava kill killer killing dead deadly death die fatal lethal damage hurt harm harmful "
     "danger dangerous acid poison toxic donttouch gameover muerte morte trampa armadilha piege"},
    {{Role::ladder, Weight::firm}, "ladder climb climbable escalera escada echelle leiter"},
    {{role_of(EntityType::spring), Weight::plain}, "spring springboard trampoline bouncepad jumppad bouncer"},
    {{role_of(EntityType::flyer), Weight::plain}, "flyer flying fly flies bat bird bee eagle ghost"},
    {{role_of(EntityType::walker), Weight::plain}, "walker enemy monster mob baddie enemigo inimigo ennemi gegner"},
    {{role_of(EntityType::coin), Weight::firm},
     "coin gem diamond star jewel treasure collectible collectable moneda moeda"},
    {{role_of(EntityType::key), Weight::plain}, "key"},
    {{Role::lever, Weight::plain}, "switch lever button"},
    {{Role::solid, Weight::firm},
     "collision colision collider collide collidable collideable colliding solid physics blocked blocking impassable "
     "colisiones colisao colisoes kollision"},
    {{Role::goal, Weight::firm},
     "goal exit finish win victory nextlevel levelend endlevel levelcomplete salida saida sortie ziel"},
    {{Role::spawn, Weight::firm}, "playerspawn playerstart spawnplayer"},
    {{role_of(EntityType::walker), Weight::hint},
     "slime zombie skeleton goblin spider snail crab pig boss goomba koopa spiny hedgehog frog chaser hopper"},
    {{role_of(EntityType::coin), Weight::hint}, "pickup item fruit apple cherry crystal"},
    {{Role::spawn, Weight::plain}, "player hero jugador jogador joueur spieler"},
    {{Role::platform, Weight::plain}, "platform elevator lift plataforma plateforme"},
    {{Role::spawn, Weight::plain}, "start begin beginning"},
    {{Role::spawn, Weight::plain, WordFlag::spawner}, "spawn"},
    {{Role::spawn, Weight::hint, WordFlag::spawner}, "spawner"},
    {{Role::spawn, Weight::hint}, "entry entrance"},
    {{Role::goal, Weight::hint, WordFlag::doorway},
     "door portal teleport teleporter warp leveltrigger levelchange puerta porta porte"},
    {{Role::goal, Weight::hint}, "flag flagpole end"},
    {{Role::solid, Weight::plain},
     "ground wall terrain floor ceiling land stone dirt brick block obstacle slope ramp suelo chao boden"},
    {{Role::hazard, Weight::hint}, "bomb fire pit"},
    {{Role::water, Weight::plain}, "water liquid swim swimmable"},
    {{Role::scenery, Weight::plain, WordFlag::prop}, "prop box chest barrel potion heart health powerup ammo weapon"},
    {{Role::scenery, Weight::plain}, "sky cloud light lamp torch tree bush plant flower empty air"},
    {{Role::solid, Weight::hint},
     "rock grass earth soil mud sand snow ice metal steel wood concrete pillar crate bridge"},
    {{Role::scenery, Weight::hint, WordFlag::in_front}, "foreground front fg overlay above"},
    {{Role::goal, Weight::hint}, "final ending"},
    {{Role::scenery, Weight::hint}, "trigger zone region room event sensor marker sound audio music"},
    {{Role::none, Weight::hint, WordFlag::arrival}, "arrival arrive destination dest target landing from"},
});

/// Words that say nothing, but are run together with those that do, as in `spawnpoint`.
constexpr auto fillers = name_list("layer", "tile", "map", "point", "pos", "zone", "area", "object", "level", "moving",
                                   "is", "has", "can", "enabled");
/// After one of these in a property's name, a word no longer says what the thing is.
constexpr auto turning_words =
    name_list("no", "not", "non", "ignore", "disable", "skip", "on", "show", "draw", "debug", "take", "takes");

using Rows = std::set<std::size_t>;

std::optional<std::size_t> word_row_of(const std::string& word) {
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
    return word_row_of(word) || std::ranges::find(fillers, word) != fillers.end() ||
           std::ranges::find(fillers, singular) != fillers.end();
}

/// The words of a name, with those that were run together in lower case taken apart.
std::vector<std::string> known_words_of(std::string_view name) {
    std::vector<std::string> words;
    for (const std::string& word : words_of(name)) {
        std::size_t cut = word_row_of(word) ? word.size() : 2;
        while (cut < word.size() && !(is_known(word.substr(0, cut)) && is_known(word.substr(cut)))) ++cut;
        words.push_back(word.substr(0, cut));
        if (cut < word.size()) words.push_back(word.substr(cut));
    }
    return words;
}

}  // namespace

std::span<const WordRow> word_table() { return table; }

std::vector<Meaning> meanings_in(std::string_view name) {
    const std::vector<std::string> words = known_words_of(name);
    Rows rows;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (const auto row = word_row_of(words[at])) rows.insert(*row);
        if (at == 0) continue;
        // `mob wall` is `enemy wall`.
        const std::string before = word_row_of(words[at - 1]) == word_row_of("enemy") ? "enemy" : words[at - 1];
        if (const auto row = word_row_of(before + words[at])) rows.insert(*row);
    }
    // `background collision` collides.
    if (rows.contains(*word_row_of("collision"))) rows.erase(*word_row_of("background"));
    std::vector<Meaning> meanings;
    for (const std::size_t row : rows) meanings.push_back(table.at(row).meaning);
    return meanings;
}

bool has_flag(std::string_view name, WordFlag flag) {
    return std::ranges::count(meanings_in(name), flag, &Meaning::flag) > 0;
}

Meaning meaning_of_name(std::string_view name) {
    const std::vector<Meaning> meanings = meanings_in(name);
    return meanings.empty() ? Meaning{} : meanings.front();
}

Meaning meaning_of_class(std::string_view name) {
    const std::string key = as_key(name);
    const std::optional<Role> own = key == "block" ? Role::solid : from_name<Role>(key);
    const Meaning by_words = meaning_of_name(name);
    // A map's props have pictures of their own, and whether its crates can be pushed depends on where they are.
    constexpr std::array by_other_means{Role::platform, Role::spikes, role_of(EntityType::prop),
                                        role_of(EntityType::crate)};
    const bool is_type = own >= Role::solid && std::ranges::count(by_other_means, *own) == 0;
    return is_type ? Meaning{*own, Weight::exact, by_words.flag} : by_words;
}

Meaning meaning_of_property(std::string_view name, bool is_flag) {
    std::vector<std::string> words = known_words_of(name);
    std::erase_if(words, [](const std::string& word) { return std::ranges::count(fillers, word) > 0; });
    if (words.size() > 1 && words.back() == "platform") words.pop_back();
    // From all of the words down to only the last.
    for (auto first = words.begin(); first != words.end(); ++first) {
        const std::optional<std::size_t> row = word_row_of(std::accumulate(first, words.end(), std::string()));
        const Meaning meaning = row ? table.at(*row).meaning : Meaning{};
        if (row && (first == words.begin() || meaning.weight == Weight::firm)) return meaning;
        if (!is_flag || std::ranges::count(turning_words, *first) > 0) break;
    }
    return {};
}

}  // namespace foothold::importing
